import type { Words } from "../../grammar/syntax";
import { readBlocks } from "./blocks";

const INLINE_CODE = /(`+)(.*?[^`])\1(?!`)/g;

/** What follows `wm:` in a piece of inline code, if it is ours. */
export const inlineSource = (code: string): string | undefined =>
  /^\s*wm:\s*(\S.*?)\s*$/.exec(code)?.[1].replace(/\\\|/g, "|");

/** Our pieces of inline code in a line, with their backticks. */
export function inlineCodeIn(line: string): { source: string; start: number; end: number }[] {
  const found = [];
  INLINE_CODE.lastIndex = 0;
  for (let match; line.includes("wm:") && (match = INLINE_CODE.exec(line)); ) {
    const source = inlineSource(match[2]);
    if (source) found.push({ source, start: match.index, end: INLINE_CODE.lastIndex });
  }
  return found;
}

/** Every piece of `wm:` code in a note's prose, leaving out fences and comments. */
export function findInlineCode(text: string): Words[] {
  if (!text.includes("wm:")) return [];
  const { lines, tokens } = readBlocks(text);
  return tokens.flatMap(({ type, map }) =>
    type !== "inline" || !map
      ? []
      : lines.slice(map[0], map[1]).flatMap((line, index) =>
          inlineCodeIn(line).map(({ source, start, end }) => ({
            text: source,
            span: { line: map[0] + index + 1, column: start + 1, end: end + 1 },
          }))
        )
  );
}
