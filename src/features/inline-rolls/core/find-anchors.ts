import { splitLines } from "../../../markdown/blocks";
import { findInlineCode } from "../../../markdown/inline-code";
import { findPlainTables } from "../../../tables/plain";

export interface RollAnchorMatch {
  is: "code" | "table" | "list";
  /** What follows `wm:`, or the first line of a table or list. */
  source: string;
  /** From 1. */
  line: number;
  /** Offsets in its line. */
  start: number;
  end: number;
  /** Its line, or a table's first lines. */
  context: string;
}

/** One for each grid or list that has a die to show. */
function tablesIn(text: string, lines: string[]): RollAnchorMatch[] {
  const rolled = findPlainTables(text, "").filter(({ showsDie }) => showsDie);
  return [...new Map(rolled.map((table) => [table.firstLine, table])).values()].map(({ form, firstLine, lastLine }) => {
    const own = lines[firstLine - 1];
    const context = lines.slice(firstLine - 1, Math.min(firstLine + 4, lastLine)).join("\n");
    return {
      is: form === "grid" ? "table" : "list",
      source: own.trim(),
      line: firstLine,
      start: 0,
      end: own.length,
      context,
    };
  });
}

/** The inline code, tables and lists in a note that roll, from the top down. */
export function findRollAnchors(text: string): RollAnchorMatch[] {
  const lines = splitLines(text);
  const code = findInlineCode(text).map(
    ({ text: source, span: { line, column, end } }): RollAnchorMatch => ({
      is: "code",
      source,
      line,
      start: column - 1,
      end: end - 1,
      context: lines[line - 1],
    })
  );
  return [...tablesIn(text, lines), ...code].sort((a, b) => a.line - b.line);
}
