import { Fragment, h, VNode } from "preact";
import { countIn, gatherRuns } from "../common/collections";
import type { Placed, Shown } from "../engine/views/view-models";
import { Fold } from "./controls";
import { Markdown } from "./markdown";
import { Contained } from "./mount";
import { RunButtons } from "./run/run-buttons";
import { ShownView } from "./shown";

interface LabelledProps {
  id: string;
  label?: string;
  folded?: boolean;
  shown: Shown;
}

export function Labelled({ id, label, folded, shown }: LabelledProps): VNode {
  const view = (
    <Contained>
      <ShownView shown={shown} id={id} />
    </Contained>
  );
  if (folded)
    return (
      <Fold
        id={id}
        summary={
          <span>
            <Markdown text={label ?? (shown.is === "text" ? "more" : shown.is)} />
          </span>
        }
      >
        {view}
      </Fold>
    );
  return (
    <div class="wm-shown" data-shown={shown.is}>
      {label && (
        <span class="wm-shown-label wm-muted">
          <Markdown text={label} />
        </span>
      )}
      {view}
    </div>
  );
}

/** Buttons that follow one another share a row, and one place for their forms and stories. */
const isButton = (line: Placed): line is Extract<Placed, { is: "button" }> => line.is === "button";

/** `show` and `button` lines. With `leading`, the buttons are the note's own and keep their last story in view. */
export function PlacedLines({ id, lines, leading }: { id: string; lines: Placed[]; leading?: boolean }): VNode {
  // Lines come and go with their `when`, so each is named by what it is and not by where it stands.
  const seen = new Map<string, number>();
  const idFor = (name: string): string => `${id} ${name} ${countIn(seen, name)}`;
  return (
    <Fragment>
      {gatherRuns(lines, isButton).map((group) => {
        const own = idFor(Array.isArray(group) ? "buttons" : group.shown.is);
        return Array.isArray(group) ? (
          <RunButtons key={own} id={own} buttons={group} leading={leading} />
        ) : (
          <Labelled key={own} id={own} label={group.label} folded={group.folded} shown={group.shown} />
        );
      })}
    </Fragment>
  );
}
