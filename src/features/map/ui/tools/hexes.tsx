import { Fragment, h, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Hex, hexId } from "../../../../hex/coordinates";
import { Choice, MapButton, Tick } from "../controls";
import { statText } from "../scenes";
import { LIST_ROWS, MapUiState, Tool, ToolContext } from "../ui-state";
import { Brushes, brushStroke, strokePreview } from "./brush";
import { openHex } from "./look";

interface Column {
  heading: string;
  text(hex: Hex): string;
  /** What to sort by, when that is not the text. */
  rank?(hex: Hex): number;
}

const collator = new Intl.Collator(undefined, { numeric: true });

function columnsOf({ host, scene: { terrain, tint, places } }: ToolContext): {
  columns: Column[];
  isKeyed(hex: Hex): boolean;
} {
  const keyText = (hex: Hex): string => (places.has(hex) ? places.get(hex)?.title || "Keyed" : "");
  const columns: Column[] = [
    { heading: "Hex", text: hexId, rank: (hex) => hex },
    { heading: "Key", text: keyText },
    { heading: "Terrain", text: (hex) => terrain.at(hex)?.name ?? "" },
    { heading: "Region", text: (hex) => statText(host, hex, "region") },
  ];
  if (tint)
    columns.push({
      heading: tint.label,
      text: (hex) => tint.layer.at(hex)?.name ?? "",
      rank: (hex) => tint.layer.numberAt(hex),
    });
  return { columns, isKeyed: (hex) => places.has(hex) };
}

function sorted(hexes: Hex[], { text, rank }: Column, descending: boolean): Hex[] {
  const texts = rank ? [] : hexes.map(text);
  const order = new Map([...new Set(texts)].sort(collator.compare).map((each, at) => [each, each ? at : Infinity]));
  return hexes
    .map((hex, at) => ({ hex, place: rank?.(hex) ?? order.get(texts[at]) ?? 0 }))
    .sort((a, b) => (descending ? b.place - a.place : a.place - b.place) || a.hex - b.hex)
    .map(({ hex }) => hex);
}

function choose({ ui, change }: ToolContext, hexes: Hex[], wanted: boolean): void {
  const chosen = new Set(ui().chosen);
  for (const hex of hexes) wanted ? chosen.add(hex) : chosen.delete(hex);
  change({ chosen });
}

function HexList({ context }: { context: ToolContext }): VNode {
  const { list, chosen } = context.ui();
  const arrange = (patch: Partial<MapUiState["list"]>): void => context.change({ list: { ...list, ...patch } });
  const { columns, isKeyed } = useMemo(() => columnsOf(context), [context.scene]);
  const [all, unkeyed] = useMemo(() => {
    const hexes = sorted(context.scene.terrain.hexes(), columns[list.by] ?? columns[0], list.descending);
    return [hexes, hexes.filter((hex) => !isKeyed(hex))];
  }, [columns, list.by, list.descending]);
  const listed = list.unkeyed ? unkeyed : all;
  const tick = (hex: Hex): void => {
    choose(context, [hex], !chosen.has(hex));
    context.reveal(hex);
  };
  return (
    <div class="wm-map-panel wm-stack">
      <Stocking context={context} />
      <div class="wm-row wm-muted">
        <Tick
          label={`Unkeyed only (${unkeyed.length} of ${all.length})`}
          value={list.unkeyed}
          onChange={(only) => arrange({ unkeyed: only })}
        />
        <MapButton look="quiet" onClick={() => context.change({ chosen: new Set(listed) })}>
          Select these
        </MapButton>
      </div>
      <div class="wm-map-list">
        <table>
          <thead>
            <tr>
              <th aria-label="Selected" />
              {columns.map(({ heading }, by) => (
                <th key={heading} aria-sort={by !== list.by ? undefined : list.descending ? "descending" : "ascending"}>
                  <button
                    type="button"
                    class="wm-bare"
                    onClick={() => arrange({ by, descending: by === list.by && !list.descending })}
                  >
                    {heading}
                    {by === list.by && (list.descending ? " ↓" : " ↑")}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {listed.slice(0, list.rows).map((hex) => (
              <tr key={hex} data-selected={chosen.has(hex) || undefined}>
                <td>
                  <input
                    type="checkbox"
                    aria-label={`Select ${hexId(hex)}`}
                    checked={chosen.has(hex)}
                    onChange={() => tick(hex)}
                  />
                </td>
                <td>
                  <button
                    type="button"
                    class="wm-bare wm-map-link"
                    onClick={(event) => openHex(context, hex, event.ctrlKey || event.metaKey)}
                  >
                    {hexId(hex)}
                  </button>
                </td>
                <td>{columns[1].text(hex) || <em class="wm-muted">unkeyed</em>}</td>
                {columns.slice(2).map(({ heading, text }) => (
                  <td key={heading}>{text(hex)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        {listed.length > list.rows && (
          <MapButton look="quiet" onClick={() => arrange({ rows: list.rows + LIST_ROWS })}>
            Show more ({listed.length - list.rows} left)
          </MapButton>
        )}
      </div>
    </div>
  );
}

function Selecting({ context }: { context: ToolContext }): VNode {
  const { chosen } = context.ui();
  return (
    <div class="wm-map-options">
      <div class="wm-row">
        <Brushes context={context} />
        <span role="status">{chosen.size} selected</span>
        <MapButton look="quiet" disabled={!chosen.size} onClick={() => context.change({ chosen: new Set() })}>
          Select none
        </MapButton>
      </div>
    </div>
  );
}

/** It is in the panel, which scrolls, because its results can be long. */
function Stocking({ context }: { context: ToolContext }): VNode {
  const { host, ui, change } = context;
  const { chosen, stockWith } = ui();
  const choices = useMemo(() => host.core.map.stockChoices(host.campaign), [context.outline]);
  const hexes = useMemo(() => [...chosen].sort((a, b) => a - b).map(hexId), [chosen]);
  const ready = hexes.length > 0 && stockWith !== "";
  return (
    <Fragment>
      <Choice
        label="Stock with"
        value={stockWith}
        choices={choices}
        onChange={(source) => change({ stockWith: source })}
      />
      {ready ? (
        host.runButton({ is: "stock", source: stockWith, hexes }, "Stock these hexes")
      ) : (
        <div class="wm-row">
          <MapButton disabled onClick={() => undefined}>
            Stock these hexes
          </MapButton>
        </div>
      )}
    </Fragment>
  );
}

export const hexesTool: Tool = {
  sign: "hexes",
  label: "Hexes",
  Options: Selecting,
  Panel: HexList,
  marks: ({ ui }) => ({ ...strokePreview(ui(), "#9a8fd8"), selected: ui().chosen }),
  stroke: (context) =>
    brushStroke(context, (hexes) => {
      const { chosen, erasing } = context.ui();
      const onMap = hexes.filter((hex) => context.scene.terrain.has(hex));
      choose(context, onMap, !erasing && !onMap.every((hex) => chosen.has(hex)));
    }),
};
