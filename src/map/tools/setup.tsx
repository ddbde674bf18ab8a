import { h, VNode } from "preact";
import { useState } from "preact/hooks";
import { centreOf } from "../../hex/plane";
import { IMAGE_BOX_FORM, readImageBox } from "../../language/model/map";
import { boxAsText, draggedBox } from "../../vault/map/picture-box";
import { Choice, Field, MapButton, Tick } from "../controls";
import type { Bench, Desk, Tool } from "../desk";

const set = (bench: Bench, key: string, value: string): Promise<boolean> =>
  bench.write(`Set the map's ${key}`, (editor) => editor.setting(key, value ? [value] : []));

interface SettingProps {
  bench: Bench;
  label: string;
  name: string;
  value: string;
  hint: string;
  /** Gives the line's value, or says what is wrong. */
  read(typed: string): string | { fault: string };
}

/** Writes when the GM presses Enter or leaves the field. */
function Setting({ bench, label, name, value, hint, read }: SettingProps): VNode {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const finish = async (typed: string): Promise<void> => {
    const line = typed && read(typed);
    if (typeof line !== "string") return bench.host.notify(line.fault);
    await set(bench, name, line);
    setDraft(undefined);
  };
  return (
    <Field label={label}>
      <input
        type="text"
        class="wm-input"
        placeholder={hint}
        value={draft ?? value}
        onInput={(event) => setDraft(event.currentTarget.value)}
        onChange={(event) => finish(event.currentTarget.value.trim())}
      />
    </Field>
  );
}

const readMiles = (typed: string): string | { fault: string } =>
  Number(typed) > 0 && Number(typed) < 1e9
    ? String(Number(typed))
    : { fault: "Miles must be a number above 0, such as 6." };

function readBox(typed: string): string | { fault: string } {
  const box = readImageBox(typed.split(","));
  return box ? boxAsText(box) : { fault: `Give the picture's ${IMAGE_BOX_FORM}.` };
}

function PictureSettings({ bench }: { bench: Bench }): VNode {
  const { host, scene, geography, pictureBox, desk, change } = bench;
  const { lining, hidden } = desk();
  const readImage = (typed: string): string | { fault: string } => {
    const link = typed.replace(/^!?\[\[|\]\]$/g, "");
    const found = host.imageAddress(link, geography.declaredAt?.path ?? host.campaign.folder);
    return found ? `[[${link}]]` : { fault: `There is no picture called “${link}” in this vault.` };
  };
  return (
    <div class="wm-row">
      <Setting
        bench={bench}
        label="Picture"
        name="image"
        value={scene.image?.link ?? ""}
        hint="my map.png"
        read={readImage}
      />
      {pictureBox && (
        <Setting
          bench={bench}
          label="Its box"
          name="image-box"
          value={boxAsText(pictureBox)}
          hint="left, top, width, height"
          read={readBox}
        />
      )}
      {pictureBox && (
        <MapButton
          pressed={lining !== undefined}
          onClick={() => change({ lining: lining ? undefined : {}, hidden: { ...hidden, picture: false } })}
        >
          Line it up
        </MapButton>
      )}
      {lining && (
        <span class="wm-map-step" role="status">
          {lining.pinned
            ? "2. Do the same with a hex near the opposite corner."
            : "1. Drag the middle of a hex in the picture onto the grid's hex that it should be."}
        </span>
      )}
    </div>
  );
}

export const isShown = (hidden: Desk["hidden"], part: keyof Desk["hidden"], overPicture: boolean): boolean =>
  part === "terrain" ? !overPicture || hidden.terrain === false : !hidden[part];

export const setupTool: Tool = {
  sign: "setup",
  label: "Setup",
  Options({ bench }) {
    const { layout, miles } = bench.scene;
    const { hidden } = bench.desk();
    const overPicture = bench.pictureBox !== undefined && !hidden.picture;
    const parts: (keyof Desk["hidden"])[] = ["numbers", "names", "regions"];
    if (bench.pictureBox) parts.push("picture");
    if (overPicture) parts.push("terrain");
    return (
      <div class="wm-map-options">
        <div class="wm-row">
          <span class="wm-muted">Show</span>
          {parts.map((part) => (
            <Tick
              key={part}
              label={part}
              value={isShown(hidden, part, overPicture)}
              onChange={(shown) => bench.change({ hidden: { ...hidden, [part]: !shown } })}
            />
          ))}
        </div>
        <div class="wm-row wm-map-short">
          <Choice
            label="Tops"
            value={layout.pointy ? "pointy" : "flat"}
            choices={[
              ["flat", "flat"],
              ["pointy", "pointy"],
            ]}
            onChange={(value) => set(bench, "hexes", value)}
          />
          <Choice
            label={layout.pointy ? "Rows to the right" : "Lower columns"}
            value={layout.shifted}
            choices={[
              ["even", "even"],
              ["odd", "odd"],
            ]}
            onChange={(value) => set(bench, layout.pointy ? "shifted" : "lower", value)}
          />
          <Setting bench={bench} label="Miles a hex" name="miles" value={String(miles)} hint="" read={readMiles} />
        </div>
        <PictureSettings bench={bench} />
      </div>
    );
  },
  stroke: (bench) =>
    bench.desk().lining &&
    (async (phase, hex, point) => {
      const { pinned, from, start } = bench.desk().lining ?? {};
      if (phase === "start") return bench.change({ lining: { pinned, from: point, start: bench.pictureBox } });
      if (phase === "cancel" || !from || !start) return bench.change({ lining: { pinned } });
      const to = phase === "end" ? centreOf(bench.scene.layout, hex) : point;
      const box = draggedBox(start, from, to, pinned);
      bench.change({ lining: { pinned, from, start, box } });
      if (phase === "move") return;
      await set(bench, "image-box", boxAsText(box));
      bench.change({ lining: pinned ? undefined : { pinned: to } });
    }),
};
