import { h } from "preact";
import { capitalised } from "../../../../common/wording";
import { joinedUp } from "../../../../hex/plane";
import { PATH_KINDS } from "../../shared/line-art";
import { Choice, MapButton } from "../controls";
import type { Tool, ToolContext } from "../ui-state";
import { checkedName, sameName, setSubject, SubjectChoice, subjectOf } from "./subject";

const pathNames = (context: ToolContext): string[] => context.outline.paths.map(({ thing }) => thing.name);

/** "Road 2", for a GM who has not thought of a name. */
function spareName(context: ToolContext, kind: string): string {
  for (let number = 1; ; number++) {
    const name = `${capitalised(kind)} ${number}`;
    if (!pathNames(context).some((other) => sameName(other, name))) return name;
  }
}

async function save(context: ToolContext): Promise<void> {
  const { stops, pathKind } = context.ui();
  const typed = subjectOf(context, "path").trim() || spareName(context, pathKind);
  const name = pathNames(context).find((other) => sameName(other, typed)) ?? checkedName(context, "path", typed);
  if (!name || !(await context.write(`Draw ${name}`, { is: "path", name, kind: pathKind, hexes: stops }))) return;
  setSubject(context, "path", "");
  context.change({ stops: [] });
}

export const pathTool: Tool = {
  sign: "path",
  label: "Path",
  grows: true,
  Options({ context }) {
    const { stops, pathKind } = context.ui();
    const name = subjectOf(context, "path");
    const choose = (next: string, chosen: boolean): void => {
      const path = context.outline.paths.find(({ thing }) => thing.name === next);
      setSubject(context, "path", next);
      if (chosen) context.change({ stops: path?.hexes ?? [], pathKind: path?.kind || pathKind });
    };
    const kinds = [...new Set([...PATH_KINDS, pathKind, ...context.outline.paths.flatMap(({ kind }) => kind || [])])];
    return (
      <div class="wm-map-options">
        <div class="wm-row">
          <SubjectChoice kind="path" names={pathNames(context)} name={name} onChange={choose} />
          <Choice
            label="Kind"
            value={pathKind}
            choices={kinds.map((kind) => [kind, kind])}
            onChange={(kind) => context.change({ pathKind: kind })}
          />
        </div>
        <div class="wm-row">
          <MapButton look="main" disabled={stops.length < 2} onClick={() => save(context)}>
            {pathNames(context).some((other) => sameName(other, name)) ? "Redraw path" : "Save path"}
          </MapButton>
          <MapButton disabled={!stops.length} onClick={() => context.change({ stops: stops.slice(0, -1) })}>
            Back a hex
          </MapButton>
          <span class="wm-muted">Click where it starts, then each bend.</span>
        </div>
      </div>
    );
  },
  marks: ({ ui }) => (ui().stops.length ? { line: ui().stops, selected: new Set(ui().stops.slice(-1)) } : {}),
  pick({ ui, change, scene }, hex) {
    const { stops } = ui();
    change({ stops: [...stops.slice(0, -1), ...joinedUp(scene.layout, [...stops.slice(-1), hex])] });
  },
};
