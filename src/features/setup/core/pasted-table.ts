/** Lines copied from a book, made into a table. */
import { diceText, dieName } from "../../../dice/notation";
import { plainRow } from "../../../tables/draft";
import { isRollWord, readNamedDie } from "../../../tables/header";
import { inferDie } from "../../../tables/infer-die";
import { numberRows } from "../../../tables/numbered";
import { asTitle } from "../../../vault/edits/note-lines";
import { gridForEachRange, gridIn, PastedGrid } from "./pasted-columns";
import { readLines } from "./pasted-lines";
import { listIn, PastedRow } from "./pasted-rows";

const NOWHERE = { line: 1, column: 1, end: 1 };
/** A sentence, or a line as long as one, is no title. */
const PROSE = /\s.*\s.*[.,;]$|^.{61}/;

/** Braces and `//` stay text, and dice that open a row become its number appearing. */
const asProse = (text: string): string =>
  text
    .replace(/\u00AD/g, "")
    .replace(/\{/g, "\\{")
    .replace(/(^|\s)\/\//g, "$1/\\/")
    .replace(/^(\d*d\d+(?: ?[-+x×] ?\d+)?)(?= \p{L}|$)/iu, "{$1}");

function dieOfRows(rows: PastedRow[]): string | undefined {
  if (!rows[0].numbers) return undefined;
  const drafts = rows.map(({ numbers = "" }) => ({
    ...plainRow(NOWHERE, []),
    numbers: { text: numbers, span: NOWHERE },
  }));
  const die = inferDie(numberRows(drafts, undefined, []).flat());
  return die && diceText(die);
}

/** The title, the die that is named nearest to the rows, and the lines that say more than those. */
function readHeading(heading: string[]): { title: string; die?: string; remarks: string[] } {
  const lines = heading.map((line) => {
    const text = line.replace(/^#+ /, "").replace(/^\*\*(.+)\*\*$/, "$1");
    const named = readNamedDie(text);
    const label = asTitle((named?.die ? named.label : text).replace(/:|^\| /g, ""));
    return { text, die: named?.die, label: named?.die && isRollWord(label) ? "" : label };
  });
  const titled = lines.find(({ text, label }) => /\p{L}/u.test(label) && !PROSE.test(text));
  const die = lines.flatMap((line) => line.die ?? []).pop();
  const isSpent = (line: typeof lines[number]): boolean =>
    (line === titled || !line.label) && (line.die ?? die) === die;
  return {
    title: titled?.label ?? "",
    die: die && diceText(die),
    remarks: lines.filter((line) => !isSpent(line)).map(({ text }) => text),
  };
}

function gridLines({ header, rows }: PastedGrid): string[] {
  const all = [header, ...rows.map((row) => header.map((_, at) => asProse(row[at] ?? "")))].map((row) =>
    row.map((cell) => cell.replace(/\[\[[^[\]]*\]\]|\|/g, (found) => (found === "|" ? "\\|" : found)))
  );
  const widths = header.map((_, at) => all.reduce((most, row) => Math.max(most, row[at].length), 0));
  return all.map((row) => `| ${row.map((cell, at) => cell.padEnd(Math.min(widths[at], 30))).join(" | ")} |`);
}

const comments = (lines: string[]): string[] => lines.map((line) => `// ${line}`);

const listLines = (rows: PastedRow[]): string[] =>
  rows.map(({ numbers, text }) => `${numbers ? `${numbers}:` : "-"} ${asProse(text)}`);

/**
 * The lines of a `table` declaration, with any prose kept as comments. Where the die is in doubt it is left out, and
 * the checker asks for it. Where the rows are in doubt, it throws a `Failure` that says why.
 */
export function tableFromLines(text: string, unique: (title: string) => string): string[] | undefined {
  const lines = readLines(text);
  const declared = (title: string, die: string | undefined, body: string[]): string[] => [
    `table ${unique(title || "New table")}${die ? `: ${dieName(die)}` : ""}`,
    ...body.map((line) => `  ${line}`),
  ];
  const grid = gridIn(lines);
  if (!grid) {
    const { heading, rows } = listIn(lines);
    if (rows.length < 2) return undefined;
    const { title, die, remarks } = readHeading(heading);
    return declared(title, die ?? dieOfRows(rows), [...comments(remarks), ...listLines(rows)]);
  }
  if (!grid.rows.length) return undefined;
  const { title, die, remarks } = readHeading(grid.heading);
  return gridForEachRange(grid).flatMap((each, _, all) => {
    const column = all.length > 1 ? readHeading([each.header[0]]).title : "";
    return declared(`${title} ${column}`.trim(), die, [
      ...comments(remarks),
      ...gridLines(each),
      ...comments(grid.footing),
    ]);
  });
}
