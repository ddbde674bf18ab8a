import { ComponentChild, h, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { Core, Span, Token, tokensOf } from "../api";
import { splitLines } from "../markdown/blocks";
import { classes } from "./controls";

/** The lines of a note in the vault or in a built-in rulebook. */
export const linesOf = (core: Core, path: string): string[] => splitLines(core.notes.text(path) ?? "");

function marked(text: string, { column, end }: Span): ComponentChild[] {
  const spot = text.slice(column - 1, end - 1) || " ";
  return [text.slice(0, column - 1), <mark>{spot}</mark>, text.slice(Math.max(column, end) - 1)];
}

function coloured(text: string, tokens: Token[]): ComponentChild[] {
  const endOf = (token: Token | undefined): number => (token ? token.span.end - 1 : 0);
  const parts = tokens.map(({ span, role }, index) => [
    text.slice(endOf(tokens[index - 1]), span.column - 1),
    <span class={`wm-code-${role}`}>{text.slice(span.column - 1, span.end - 1)}</span>,
  ]);
  return [parts, text.slice(endOf(tokens[tokens.length - 1]))];
}

function tokensByLine(lines: string[]): Token[][] {
  const byLine = lines.map((): Token[] => []);
  for (const token of tokensOf(lines.map((text, line) => ({ text, line, column: 1 }))))
    byLine[token.span.line].push(token);
  return byLine;
}

interface SourceProps {
  lines: string[];
  /** The number of the first of them. */
  first: number;
  spot?: Span;
}

export function Source({ lines, first, spot }: SourceProps): VNode {
  const tokens = useMemo(() => tokensByLine(lines), [lines.join("\n")]);
  return (
    <div class="wm-source">
      {lines.map((text, index) => {
        const here = spot?.line === first + index;
        return (
          <div class={classes("wm-source-line", here && "wm-spot")} data-line={first + index}>
            <span>{here ? marked(text, spot) : coloured(text, tokens[index])}</span>
          </div>
        );
      })}
    </div>
  );
}
