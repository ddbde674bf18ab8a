/** Where a result goes when the GM writes it into a note. Nothing that is there already is replaced. */
import { splitLines } from "../../../markdown/blocks";
import { findStructures } from "../../../markdown/structures";
import { marginOf } from "../../../markdown/margin";
import type { RollAnchor } from "./roll-anchors";

export interface Insertion {
  /** From 0, as the app's editor counts. */
  line: number;
  ch: number;
  text: string;
}

/** Changes a note as it stands at that moment, in its editor or on disk. */
export type Insert = (path: string, plan: (text: string) => Insertion | undefined) => Promise<void>;

const BLOCK_ID_LINE = /^[\s>]*\^[\p{L}\p{M}\p{N}_-]+\s*$/u;

/** After its code, or in a paragraph of its own under its table and that table's block id. */
export function insertionAt(anchor: RollAnchor, text: string, result: string): Insertion {
  const around = findStructures(text).filter(
    ({ firstLine, lastLine }) => firstLine <= anchor.line && anchor.line <= lastLine
  );
  const grid = around.find(({ form }) => form === "grid");
  if (anchor.is === "code") {
    return { line: anchor.line - 1, ch: anchor.end, text: ` → ${grid ? result.replace(/\\?\|/g, "\\|") : result}` };
  }
  const lines = splitLines(text);
  const isEmpty = (line = ""): boolean => /^[\s>]*$/.test(line);
  let last = ((grid ?? around[0])?.lastLine ?? anchor.line) - 1;
  const next = lines.findIndex((line, at) => at > last && !isEmpty(line));
  if (next >= 0 && BLOCK_ID_LINE.test(lines[next])) last = next;
  // Indented like its items, the result would become part of the last one.
  const margin = anchor.is === "list" ? /^[\s>]*/.exec(lines[anchor.line - 1])?.[0] ?? "" : marginOf(lines[last]);
  const gap = `\n${margin.trimEnd()}`;
  return {
    line: last,
    ch: lines[last].length,
    text: `${gap}\n${margin}→ ${result}${isEmpty(lines[last + 1]) ? "" : gap}`,
  };
}

/** The text with the insertion made, in the line breaks that it already uses. */
export function inserted(text: string, { line, ch, text: words }: Insertion): string {
  const parts = text.split(/(\r\n?|\n)/);
  const own = parts[line * 2];
  parts[line * 2] = own.slice(0, ch) + words.replace(/\n/g, parts[1] ?? "\n") + own.slice(ch);
  return parts.join("");
}

/** In a paragraph at the note's end. */
export function insertionAfter(text: string, result: string): Insertion {
  const lines = splitLines(text);
  const line = lines.length - 1;
  return { line, ch: lines[line].length, text: `${lines[line] ? "\n\n" : "\n"}${result}\n` };
}
