/** Lines copied from a book, made into a table. */
import { diceText, dieName } from "../../dice/notation";
import { splitLines } from "../../markdown/blocks";
import { plainRow } from "../../tables/draft";
import { readNamedDie } from "../../tables/header";
import { inferDie } from "../../tables/infer-die";
import { numberRows } from "../../tables/numbered";
import { bareText, follows, Range, reachOf, readRanges } from "../../tables/ranges";

interface Row {
  numbers?: string;
  text: string;
}

type Pasted = { whole: string } & ({ numbers: string; text: string; reach: Range } | { numbers?: undefined });

const NUMBERS =
  /^\**([<>≤≥]?=? ?\d+(?:(?: ?[\p{Pd}\u2212] ?| to |, ?)\d+(?![\dd]))*(?:\+| or (?:less|more))?)\**(?:[.:)]\**\s*|\s+(?:[\p{Pd}|]\s+)?|$)(.*)$/u;
const BEFORE_DASH = /^(\d\S*) \p{Pd} (?!\d+ \p{Pd} )(.*)$/u;
const DASH_BEFORE_WORDS = /^\s*\d\S*\s\p{Pd}\s\D/mu;
const BULLET = /^[-*+•●▪◦–—]\s+/;
const NOWHERE = { line: 1, column: 1, end: 1 };

/** Where a list puts a spaced dash after its numbers, `2 - 12 rats` is row 2. */
function readLine(line: string, dashed: boolean): Pasted {
  const whole = line
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .trim();
  const [, numbers, text] = (dashed ? BEFORE_DASH.exec(whole) : null) ?? NUMBERS.exec(whole.replace(BULLET, "")) ?? [];
  const ranges = numbers && readRanges(numbers);
  return ranges ? { whole, numbers: bareText(numbers), text, reach: reachOf(ranges) } : { whole };
}

/** A wrapped line may start with a number too, so a row has to fit the count better than any line after it. */
function numberedRows(lines: Pasted[]): Row[] {
  const rows: Row[] = [];
  let last: number | undefined;
  const isNext = (line: Pasted): boolean => !!line.numbers && (last === undefined || follows(last, line.reach[0]));
  lines.forEach((line, index) => {
    const later = lines.slice(index + 1);
    const goesOn = (high: number): boolean => later.some((each) => !!each.numbers && follows(high, each.reach[0]));
    const skipsAhead = (low: number, high: number): boolean =>
      !later.some(isNext) && (low > (last ?? 0) || low !== high || goesOn(high));
    if (line.numbers && (isNext(line) || skipsAhead(...line.reach))) {
      rows.push({ numbers: line.numbers, text: line.text });
      last = line.reach[1];
    } else rows[rows.length - 1].text = joined(rows[rows.length - 1].text, line.whole);
  });
  return rows;
}

const joined = (start: string, more: string): string =>
  /\p{L}[-\u00AD]$/u.test(start) ? start + more : `${start} ${more}`.trim();

/** Braces and `//` stay text, and dice that open a row become its number appearing. */
const asProse = (text: string): string =>
  text
    .replace(/\u00AD/g, "")
    .replace(/\{/g, "\\{")
    .replace(/(^|\s)\/\//g, "$1/\\/")
    .replace(/^(\d*d\d+(?: ?[-+x×] ?\d+)?)(?= \p{L}|$)/iu, "{$1}");

function dieOfRows(rows: Row[]): string | undefined {
  const drafts = rows.map(({ numbers = "" }) => ({
    ...plainRow(NOWHERE, []),
    numbers: { text: numbers, span: NOWHERE },
  }));
  const die = inferDie(numberRows(drafts, undefined, []).flat());
  return die && diceText(die);
}

/** The lines of a `table` declaration. Where the die is in doubt it is left out, and the checker asks for it. */
export function tableFromLines(text: string, unique: (title: string) => string): string[] | undefined {
  const lines = splitLines(text)
    .map((line) => readLine(line, DASH_BEFORE_WORDS.test(text)))
    .filter(({ whole }) => whole !== "");
  const firstRow = lines.findIndex(({ numbers }) => numbers);
  const numbered = firstRow >= 0 && firstRow <= 2 && lines.filter(({ numbers }) => numbers).length > 1;
  const above = numbered ? lines.slice(0, firstRow).map(({ whole }) => whole.replace(/^#+ /, "")) : [];
  const rows = numbered
    ? numberedRows(lines.slice(firstRow))
    : lines.map(({ whole }): Row => ({ text: whole.replace(BULLET, "") }));
  if (rows.length < 2) return undefined;
  const named = above.map(readNamedDie);
  const title = above.map((line, at) => named[at]?.label ?? line.replace(/:/g, "")).find(Boolean) ?? "New table";
  const written = named.find((each) => each?.die)?.die;
  const die = written ? diceText(written) : numbered && dieOfRows(rows);
  return [
    `table ${unique(title)}${die ? `: ${dieName(die)}` : ""}`,
    ...rows.map(({ numbers, text }) => `  ${numbers ? `${numbers}:` : "-"} ${asProse(text)}`),
  ];
}
