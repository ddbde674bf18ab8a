import { Fragment, h, VNode } from "preact";
import type { Placed } from "../api";
import { countIn, gatherRuns } from "../common/collections";
import { Labelled } from "./labelled";
import { RunButtons } from "./run/run-buttons";

/** Buttons that follow one another share a row, and one place for their forms and stories. */
const isButton = (line: Placed): line is Extract<Placed, { is: "button" }> => line.is === "button";

/** `show` and `button` lines. With `leading`, the buttons are the note's own and keep their last story in view. */
export function PlacedLines({ id, lines, leading }: { id: string; lines: Placed[]; leading?: boolean }): VNode {
  // Lines appear and disappear with their `when`, so each is keyed by its content and not by its position.
  const seen = new Map<string, number>();
  const idFor = (name: string): string => `${id} ${name} ${countIn(seen, name)}`;
  const groups = gatherRuns(lines, isButton);
  // A run may hide the very button that started it, and its story must stay in view.
  if (!lines.some(isButton)) groups.push([]);
  return (
    <Fragment>
      {groups.map((group) => {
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
