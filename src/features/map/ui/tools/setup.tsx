import { h, VNode } from "preact";
import { useState } from "preact/hooks";
import { IMAGE_BOX_FORM, readImageBox } from "../../../../api";
import { centreOf } from "../../../../hex/plane";
import { boxAsText, draggedBox } from "../../shared/picture-box";
import { Choice, Field, MapButton, Tick } from "../controls";
import type { MapUiState, Tool, ToolContext } from "../ui-state";

const set = (context: ToolContext, key: string, value: string): Promise<boolean> =>
  context.write(`Set the map's ${key}`, { is: "setting", key, items: value ? [value] : [] });

interface SettingProps {
  context: ToolContext;
  label: string;
  name: string;
  value: string;
  hint: string;
  /** Gives the line's value, or says what is wrong. */
  read(typed: string): string | { fault: string };
}

/** Writes when the GM presses Enter or leaves the field. */
function Setting({ context, label, name, value, hint, read }: SettingProps): VNode {
  const [draft, setDraft] = useState<string | undefined>(undefined);
  const finish = async (typed: string): Promise<void> => {
    const line = typed && read(typed);
    if (typeof line !== "string") return context.host.notify(line.fault);
    await set(context, name, line);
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

function PictureSettings({ context }: { context: ToolContext }): VNode {
  const { host, scene, outline, pictureBox, ui, change } = context;
  const { imageAlignment, hidden } = ui();
  const readImage = (typed: string): string | { fault: string } => {
    const link = typed.replace(/^!?\[\[|\]\]$/g, "");
    const found = host.imageAddress(link, outline.declaredAt?.path ?? host.campaign.folder);
    return found ? `[[${link}]]` : { fault: `There is no picture called “${link}” in this vault.` };
  };
  return (
    <div class="wm-row">
      <Setting
        context={context}
        label="Picture"
        name="image"
        value={scene.image?.link ?? ""}
        hint="my map.png"
        read={readImage}
      />
      {pictureBox && (
        <Setting
          context={context}
          label="Its box"
          name="image-box"
          value={boxAsText(pictureBox)}
          hint="left, top, width, height"
          read={readBox}
        />
      )}
      {pictureBox && (
        <MapButton
          pressed={imageAlignment !== undefined}
          onClick={() =>
            change({ imageAlignment: imageAlignment ? undefined : {}, hidden: { ...hidden, picture: false } })
          }
        >
          Line it up
        </MapButton>
      )}
      {imageAlignment && (
        <span class="wm-map-step" role="status">
          {imageAlignment.pinned
            ? "2. Do the same with a hex near the opposite corner."
            : "1. Drag the middle of a hex in the picture onto the grid's hex that it should be."}
        </span>
      )}
    </div>
  );
}

export const isShown = (
  hidden: MapUiState["hidden"],
  part: keyof MapUiState["hidden"],
  overPicture: boolean
): boolean => (part === "terrain" ? !overPicture || hidden.terrain === false : !hidden[part]);

export const setupTool: Tool = {
  sign: "setup",
  label: "Setup",
  Options({ context }) {
    const { layout, miles } = context.scene;
    const { hidden } = context.ui();
    const overPicture = context.pictureBox !== undefined && !hidden.picture;
    const parts: (keyof MapUiState["hidden"])[] = ["numbers", "names", "regions"];
    if (context.pictureBox) parts.push("picture");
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
              onChange={(shown) => context.change({ hidden: { ...hidden, [part]: !shown } })}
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
            onChange={(value) => set(context, "hexes", value)}
          />
          <Choice
            label={layout.pointy ? "Rows to the right" : "Lower columns"}
            value={layout.shifted}
            choices={[
              ["even", "even"],
              ["odd", "odd"],
            ]}
            onChange={(value) => set(context, layout.pointy ? "shifted" : "lower", value)}
          />
          <Setting context={context} label="Miles a hex" name="miles" value={String(miles)} hint="" read={readMiles} />
        </div>
        <PictureSettings context={context} />
      </div>
    );
  },
  stroke: (context) =>
    context.ui().imageAlignment &&
    (async (phase, hex, point) => {
      const { pinned, from, start } = context.ui().imageAlignment ?? {};
      if (phase === "start")
        return context.change({ imageAlignment: { pinned, from: point, start: context.pictureBox } });
      if (phase === "cancel" || !from || !start) return context.change({ imageAlignment: { pinned } });
      const to = phase === "end" ? centreOf(context.scene.layout, hex) : point;
      const box = draggedBox(start, from, to, pinned);
      context.change({ imageAlignment: { pinned, from, start, box } });
      if (phase === "move") return;
      await set(context, "image-box", boxAsText(box));
      context.change({ imageAlignment: pinned ? undefined : { pinned: to } });
    }),
};
