import { h, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Result } from "../../../api";
import { Hex, hexAt } from "../../../hex/coordinates";
import { rectangleAround, widened } from "../../../hex/plane";
import { Group } from "../../../widgets/group";
import { BLANK_SHEET } from "../shared/scene";
import { Choice, MapButton, MapIconName } from "./controls";
import { HexMap, Legend } from "./hex-map";
import { useMapClasses, usePicture } from "./hooks";
import type { MapHost } from "./host";
import { previewOf } from "./preview";
import { sceneOf } from "./scenes";
import { hexesTool } from "./tools/hexes";
import { lookTool } from "./tools/look";
import { regionTool, terrainTool } from "./tools/paint";
import { partyTool } from "./tools/party";
import { pathTool } from "./tools/path";
import { revealTool } from "./tools/reveal";
import { routeTool } from "./tools/route";
import { isShown, setupTool } from "./tools/setup";
import type { MapUiState, ToolContext } from "./ui-state";

const TOOLS = [lookTool, routeTool, terrainTool, regionTool, pathTool, partyTool, revealTool, hexesTool, setupTool];
/** How far beyond its edge a map can be painted at one stroke. */
const ROOM_TO_GROW = 4;
const NAMES_LEGIBLE = 56;

interface Props {
  host: MapHost;
  inNote: boolean;
  ui(): MapUiState;
  change(patch: Partial<MapUiState>): void;
}

const reporter =
  (host: MapHost) =>
  async (pending: Promise<Result>): Promise<boolean> => {
    const result = await pending;
    for (const notice of [...result.notices, ...("message" in result ? [result.message] : [])]) host.notify(notice);
    return result.status === "done";
  };

/** Each stroke builds on what the one before it wrote. */
let lastWrite: Promise<unknown> = Promise.resolve();

/** The GM's map with all its tools. */
export function GmMap({ host, inNote, ui, change }: Props): VNode {
  const [element, classes] = useMapClasses(inNote);
  const surface = useRef<{ reveal(hex: Hex): void }>(null);
  const { tint, hidden, viewport, imageAlignment } = ui();
  const tool = TOOLS.find(({ sign }) => sign === ui().tool) ?? lookTool;
  const body = useRef<HTMLDivElement>(null);
  // In a narrow tab, the last tool's panel may have been scrolled over the map.
  useLayoutEffect(() => body.current?.scrollTo(0, 0), [tool]);
  const { core, campaign, viewpoint } = host;
  const outline = core.map.outline(campaign, viewpoint);
  const scene = sceneOf(host, tint);
  const { image, extent } = scene;
  const loaded = usePicture(image !== undefined, image && host.imageAddress(image.link, image.from));
  const picture = loaded === "missing" ? undefined : loaded;
  const pictureBox = image &&
    picture && { ...image.box, height: image.box.height ?? (image.box.width * picture.height) / picture.width };
  const sheet = useMemo(() => {
    const corners = [hexAt(BLANK_SHEET.left, BLANK_SHEET.top), hexAt(BLANK_SHEET.right, BLANK_SHEET.bottom)];
    return (extent && rectangleAround(extent.left === 1 ? corners : [], widened(extent, ROOM_TO_GROW))) ?? BLANK_SHEET;
  }, [extent]);

  const report = reporter(host);
  const inTurn = (write: () => Promise<Result>): Promise<boolean> => {
    const commit = (): Promise<boolean> => report(write());
    return (lastWrite = lastWrite.then(commit, commit));
  };

  const context: ToolContext = {
    host,
    inNote,
    outline,
    scene,
    sheet,
    pictureBox,
    ui,
    change,
    report,
    inTurn,
    reveal: (hex) => surface.current?.reveal(hex),
    write: (label, edit) => inTurn(() => core.map.edit(campaign, label, edit)),
  };
  const backdrop =
    picture && pictureBox && !hidden.picture ? { image: picture, box: imageAlignment?.box ?? pictureBox } : undefined;
  const translucent = backdrop !== undefined;
  const shows = useMemo(
    () => ({
      numbers: !hidden.numbers,
      names: !hidden.names,
      regions: !hidden.regions || tool === regionTool,
      terrain: isShown(hidden, "terrain", translucent) || tool === terrainTool,
      translucent,
      margin: tool.grows || !extent ? sheet : undefined,
    }),
    [hidden, translucent, tool, sheet]
  );
  const marks = useMemo(() => tool.marks?.(context) ?? {}, [ui(), scene]);
  const party = scene.parties.find(({ playing }) => playing);
  const tints = useMemo(() => core.map.tintChoices(campaign), [outline]);
  const legend = scene.tint?.layer.swatches ?? (shows.terrain ? scene.terrain.swatches : []);

  return (
    <div ref={element} class={classes}>
      <Toolbar context={context} />
      {tool.Options && <tool.Options context={context} />}
      <div ref={body} class="wm-map-body">
        <div class="wm-map-main">
          <HexMap
            label="Map"
            handle={surface}
            picture={useMemo(() => ({ scene, shows, marks, backdrop }), [scene, shows, marks, picture])}
            {...{ inNote, viewport }}
            focus={party && { hex: party.at, scale: NAMES_LEGIBLE }}
            onPick={(hex, keys) => tool.pick?.(context, hex, keys)}
            onStroke={tool.stroke?.(context)}
            preview={(hex) => !ui().stroke && !imageAlignment?.from && previewOf(host, hex, tint)}
          />
          <div class="wm-map-foot">
            <UndoRedo host={host} />
            <div class="wm-row">
              {extent ? (
                <Choice
                  label="Colour by"
                  value={scene.tint ? tint : ""}
                  choices={tints}
                  onChange={(key) => change({ tint: key })}
                />
              ) : (
                <span class="wm-muted">
                  There is no map yet. {tool === terrainTool ? "Drag to paint one." : "Choose Terrain, and paint one."}
                </span>
              )}
              <Legend swatches={legend} />
              {loaded === "missing" && <span role="alert">The picture “{image?.link}” could not be shown.</span>}
            </div>
            {host.runError}
          </div>
        </div>
        {tool.Panel && <tool.Panel context={context} />}
      </div>
    </div>
  );
}

function Toolbar({ context: { ui, change } }: { context: ToolContext }): VNode {
  const take = (tool: MapIconName): void =>
    change({ tool, stops: [], erasing: false, imageAlignment: undefined, subject: { ...ui().subject, path: "" } });
  return (
    <Group class="wm-map-bar" label="Map tools">
      {TOOLS.map(({ sign, label }) => (
        <MapButton key={sign} look="quiet" sign={sign} pressed={sign === ui().tool} onClick={() => take(sign)}>
          {label}
        </MapButton>
      ))}
    </Group>
  );
}

function UndoRedo({ host }: { host: MapHost }): VNode {
  const history = host.core.play.history(host.campaign);
  const steps = [
    { sign: "undo", word: "Undo", run: host.core.play.undoable(host.campaign) },
    { sign: "redo", word: "Redo", run: history.redoable() },
  ] as const;
  return (
    <div class="wm-map-history">
      {steps.map(({ sign, word, run }) => (
        <MapButton
          key={sign}
          look="quiet"
          sign={sign}
          label={run ? `${word}: ${run.label}` : word}
          disabled={!run}
          onClick={() => host.step(sign, run?.id)}
        />
      ))}
    </div>
  );
}
