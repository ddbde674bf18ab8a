/** Finds columns in pasted lines: between bars or tabs, or as several ranges before each result. */
import { gridLine, isRule } from "../../../markdown/grids";
import { readNamedDie } from "../../../tables/header";
import { countsUp, hasSpans, isBlank, readRanges } from "../../../tables/ranges";
import { PastedLine, refuse, rejoined, tidied } from "./pasted-lines";

export interface PastedGrid {
  /** The lines above and below it. */
  heading: string[];
  footing: string[];
  header: string[];
  rows: string[][];
}

const COLUMN_GAP = / {3,}/;
const RANGE_OR_DASH = /^(?:\d+(?:[\p{Pd}\u2212]\d+|\+)?|\p{Pd})$/u;
/** A word of a header, with any brackets after it: `Day (d12)`. */
const HEADER_WORD = /[^\s(]+(?: ?\([^)]*\))?/g;
const OWN_ROLLS = /`(?:dice|wm)[^`]*`|^\^[\w-]+$/;

type Cells = string[] | undefined;

const texts = (lines: PastedLine[]): string[] => lines.map(({ raw }) => tidied(raw));
const barsIn = ({ raw }: PastedLine): ReturnType<typeof gridLine> => gridLine({ text: raw, line: 1, column: 1 });

/** `cells` has an entry for each line. A line without cells, among those with them, is the end of a wrapped cell. */
function gridOf(lines: PastedLine[], cells: Cells[]): PastedGrid {
  const start = cells.findIndex(Boolean);
  const end = cells.map(Boolean).lastIndexOf(true) + 1;
  const rows: string[][] = [];
  cells.slice(start, end).forEach((row, at) => {
    const above = rows[rows.length - 1];
    if (row) rows.push([...row]);
    else above.push(rejoined(above.pop() ?? "", tidied(lines[start + at].raw)));
  });
  const [header, ...body] = rows;
  const long = body.find((row) => row.slice(header.length).some(Boolean));
  if (long) refuse(`The row “${long.join(" ")}” has more cells than the header's ${header.length}.`);
  return { heading: texts(lines.slice(0, start)), footing: texts(lines.slice(end)), header, rows: body };
}

function betweenBars(all: PastedLine[]): PastedGrid | undefined {
  const lines = all.filter((line) => {
    const bars = barsIn(line);
    return !(bars && isRule(bars));
  });
  if (lines.length === all.length) return undefined;
  if (texts(lines).some((text) => OWN_ROLLS.test(text)))
    refuse("This Markdown table rolls as it stands. As a block, it would lose its block id or the code in its cells.");
  const cells = lines.map((line) => barsIn(line)?.cells.map(({ text }) => tidied(text).replace(/\\\|/g, "|")));
  return cells.some(Boolean) ? gridOf(lines, cells) : undefined;
}

/** With a number and one result to a line, the gap is only a space. */
function betweenGaps(lines: PastedLine[]): PastedGrid | undefined {
  const cells = lines.map((line): Cells => {
    const gap = line.raw.includes("\t") ? "\t" : undefined;
    const bars = gap ? undefined : barsIn(line)?.cells.map(({ text }) => text);
    const parts = bars ?? line.raw.trimEnd().split(gap ?? COLUMN_GAP);
    return !line.bulleted && parts.filter((part) => part.trim()).length > 1 ? parts.map(tidied) : undefined;
  });
  const rows = cells.filter((row): row is string[] => !!row);
  const isWide = (row: string[]): boolean => {
    const [first, , third] = row.filter(Boolean);
    return third !== undefined || !readRanges(first);
  };
  const hasBars = lines.some(({ raw }) => /^\s*\|/.test(raw));
  if (rows.length < 2 || !(hasBars || rows.filter(isWide).length * 2 > rows.length)) return undefined;
  if (rows[0].some((cell) => readRanges(cell))) {
    refuse(
      `These rows have ${rows[0].length} columns and no header. Put a line above them that names each, with tabs or bars between.`
    );
  }
  const grid = gridOf(lines, cells);
  // After the last row there is no telling a footnote from the end of a cell, but a small letter goes on.
  const last = grid.rows[grid.rows.length - 1];
  while (/^\p{Ll}/u.test(grid.footing[0] ?? "")) last.push(rejoined(last.pop() ?? "", grid.footing.shift() ?? ""));
  return grid;
}

/** `01-50 01-10 Shepherds`: each column of ranges counts up by itself, which numbers appearing do not. */
function afterRanges(lines: PastedLine[]): PastedGrid | undefined {
  const words = texts(lines).map((text) => text.split(" "));
  const leads = (row: string[], count: number): boolean =>
    row.length > count && row.slice(0, count).every((word) => RANGE_OR_DASH.test(word));
  const isRolled = (column: number): boolean => {
    const ranges = words.filter((row) => leads(row, column + 1)).flatMap((row) => readRanges(row[column]) ?? []);
    return countsUp(ranges) && (column === 0 || (hasSpans(ranges) && ranges[0][0] <= 2));
  };
  let count = 0;
  while (isRolled(count)) count++;
  const start = words.findIndex((row) => leads(row, count));
  if (count < 2 || words.slice(start).some((row) => readRanges(row[0]) && !leads(row, count))) return undefined;
  const header = texts(lines)[start - 1]?.match(HEADER_WORD) ?? [];
  // A die that stands alone is for all the columns.
  const dice = header.filter((word) => readNamedDie(word)?.label === "");
  const names = header.filter((word) => !dice.includes(word));
  if (names.length !== count && names.length !== count + 1) {
    refuse(`Each row starts with ${count} ranges. Put a line above them with one word for each, such as “Day Night”.`);
  }
  const rows: string[][] = [];
  for (const row of words.slice(start)) {
    const above = rows[rows.length - 1];
    if (leads(row, count)) rows.push([...row.slice(0, count), row.slice(count).join(" ")]);
    else above[count] = rejoined(above[count], row.join(" "));
  }
  return {
    heading: [...texts(lines.slice(0, start - 1)), ...dice],
    footing: [],
    header: [...names, "Result"].slice(0, count + 1),
    rows,
  };
}

/** A block holds one table, so several columns of ranges for the same results make a grid each. */
export function gridForEachRange(grid: PastedGrid): PastedGrid[] {
  const { header, rows } = grid;
  const rowsOf = (column: number): string[][] => rows.filter((row) => !isBlank(row[column] ?? ""));
  const count = header.findIndex((_, column) => {
    const ranges = rowsOf(column).map((row) => readRanges(row[column])?.[0]);
    // The second of two dice starts again in each group, and a column of levels has no spans.
    const rises = ranges.every((range, at) => range && !(at > 0 && range[0] === ranges[0]?.[0]));
    const read = ranges.flatMap((range) => (range ? [range] : []));
    return !(rises && hasSpans(read) && countsUp(read));
  });
  if (count < 2) return [grid];
  const narrowed = (row: string[], column: number): string[] => [row[column], ...row.slice(count)];
  return header.slice(0, count).map((_, column) => ({
    ...grid,
    header: narrowed(header, column),
    rows: rowsOf(column).map((row) => narrowed(row, column)),
  }));
}

export const gridIn = (lines: PastedLine[]): PastedGrid | undefined =>
  betweenBars(lines) ?? betweenGaps(lines) ?? afterRanges(lines);
