import { ComponentChild, h, VNode } from "preact";
import type { Span } from "../../grammar/syntax";
import { splitLines } from "../markdown/blocks";
import type { Session } from "../vault/session";
import { classes } from "./controls";
import "./source.css";

/** The lines of a note in the vault or in a built-in rulebook. */
export const linesOf = (session: Session, path: string): string[] => splitLines(session.text(path) ?? "");

function marked(text: string, { column, end }: Span): ComponentChild[] {
  const spot = text.slice(column - 1, end - 1) || " ";
  return [text.slice(0, column - 1), <mark>{spot}</mark>, text.slice(Math.max(column, end) - 1)];
}

interface SourceProps {
  lines: string[];
  /** The number of the first of them. */
  first: number;
  spot?: Span;
}

export function Source({ lines, first, spot }: SourceProps): VNode {
  return (
    <div class="wm-source">
      {lines.map((text, index) => {
        const here = spot?.line === first + index;
        return (
          <div class={classes("wm-source-line", here && "wm-spot")} data-line={first + index}>
            <span>{here ? marked(text, spot) : text}</span>
          </div>
        );
      })}
    </div>
  );
}
