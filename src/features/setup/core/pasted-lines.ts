/** One line copied from a book, and the numbers that it may start with. */
import { fail, startOf } from "../../../language/problem";
import { splitLines } from "../../../markdown/blocks";
import { bareText, Range, reachOf, readRanges } from "../../../tables/ranges";

export interface PastedLine {
  /** As pasted, with the tabs and spaces that may mark its columns. */
  raw: string;
  /** In single spaces, without its bullet. */
  whole: string;
  bulleted: boolean;
}

export interface NumberedLine extends PastedLine {
  numbers: string;
  reach: Range;
  /** The punctuation between the numbers and the text, if any. */
  mark: string;
  text: string;
}

const NUMBERS =
  /^\**([<>≤≥]?=? ?\d+(?:(?: ?[\p{Pd}\u2212] ?| to |, ?)\d+(?![\dd]))*(?:\+| or (?:less|more))?)\**(?:([.:)])(?!\d+\b)\**\s*|\s+(?:([\p{Pd}|])\s+)?|$)(.*)$/u;
const BEFORE_DASH = /^(\d\S*) (\p{Pd})() (?!\d+ \p{Pd} )(.*)$/u;
const DASH_BEFORE_WORDS = /^\s*\d\S*\s\p{Pd}\s\D/mu;
const BULLET = /^(?:[-*+–—]\s+|[•●▪◦]\s*)/;

/** Stops the conversion with a message for the GM. */
export function refuse(message: string): never {
  return fail(startOf(""), `${message} Nothing was changed.`);
}

export const isNumbered = (line: PastedLine | undefined): line is NumberedLine => !!line && "numbers" in line;

export const tidied = (text: string): string =>
  text
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .trim();

/** `dashed` is for a list that puts a spaced dash after its numbers, where `2 - 12 rats` is row 2. */
export function readLine(raw: string, dashed = false): PastedLine | NumberedLine {
  const whole = tidied(raw).replace(BULLET, "");
  const line = { raw, whole, bulleted: BULLET.test(tidied(raw)) };
  const [, numbers, stop, dash, text] = (dashed ? BEFORE_DASH.exec(whole) : null) ?? NUMBERS.exec(whole) ?? [];
  const ranges = numbers && readRanges(numbers);
  return ranges
    ? { ...line, numbers: bareText(numbers), reach: reachOf(ranges), mark: stop || dash || "", text }
    : line;
}

export function readLines(text: string): PastedLine[] {
  const dashed = DASH_BEFORE_WORDS.test(text);
  return splitLines(text)
    .map((line) => readLine(line, dashed))
    .filter(({ whole }) => whole !== "");
}

/** Mends a line that was wrapped. */
export const rejoined = (start: string, more: string): string =>
  /\p{L}[-\u00AD]$/u.test(start) ? start + more : `${start} ${more}`.trim();
