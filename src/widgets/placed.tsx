import { Fragment, h, VNode } from "preact";
import { countIn } from "../common/collections";
import type { Placed, Shown } from "../engine/views/shown";
import { Fold } from "./controls";
import { Markdown } from "./markdown";
import { Contained } from "./mount";
import { RunButtons } from "./run/run-buttons";
import { ShownView } from "./shown";

type PlacedAs<K extends Placed["is"]> = Extract<Placed, { is: K }>;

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
function grouped(lines: Placed[]): (PlacedAs<"show"> | PlacedAs<"button">[])[] {
  const groups: ReturnType<typeof grouped> = [];
  for (const line of lines) {
    const last = groups[groups.length - 1];
    if (line.is === "show") groups.push(line);
    else if (Array.isArray(last)) last.push(line);
    else groups.push([line]);
  }
  return groups;
}

/** `show` and `button` lines. With `leading`, the buttons are the note's own and keep their last story in view. */
export function PlacedLines({ id, lines, leading }: { id: string; lines: Placed[]; leading?: boolean }): VNode {
  // Lines come and go with their `when`, so each is named by what it is and not by where it stands.
  const seen = new Map<string, number>();
  const idFor = (name: string): string => {
    countIn(seen, name);
    return `${id} ${name} ${seen.get(name)}`;
  };
  return (
    <Fragment>
      {grouped(lines).map((group) => {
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
