import type { Words } from "../../grammar/syntax";
import type { List } from "../markdown/structures";
import { Draft, DraftRow, plainRow, textProse } from "./draft";
import { countsUp, hasSpans, readRanges } from "./ranges";
import { withSharesInRows } from "./shares";

/** `1-3: wolves`, `4. bears`, `**5-6** elk`, or `7 – boar`. */
const NUMBERED = [
  /^(\*\*[^*]{1,30}\*\*)\s*[:.)\p{Pd}]?\s+/u,
  /^([^:]{1,30}):\s+/,
  /^([^.)]{1,30})[.)]\s+/,
  /^(\S{1,30})\s+\p{Pd}\s+(?!\d+\s)/u,
];

/** `1-3 wolves`, `(4-5) bears` or `elk (6)`. One such item may as well be telling how many there are. */
const LOOSELY_NUMBERED = [
  /^([([`]?\d+(?:\s?[\p{Pd}\u2212,]\s?\d+(?![\dd]))*\+?[)\]`]?)(?:\s*(?:[-=]>|[|=→:\p{Pd}])\s*|\s+)/u,
  /\s[([]([^()[\]]{1,30})[)\]]$/,
];

interface Split {
  numbers: Words;
  result: Words;
}

function splitNumbers({ text, span }: Words, forms = NUMBERED): Split | undefined {
  const match = forms.map((form) => form.exec(text)).find((found) => found && readRanges(found[1]));
  if (!match) return undefined;
  const part = (words: string, from: number): Words => ({
    text: words,
    span: { ...span, column: span.column + from, end: span.column + from + words.length },
  });
  return {
    numbers: part(match[1], text.indexOf(match[1], match.index)),
    result: match.index > 0 ? part(text.slice(0, match.index), 0) : part(text.slice(match[0].length), match[0].length),
  };
}

/**
 * Splits each item into its numbers and its text, if most items have numbers. Loosely written numbers count only if
 * they are ranges in rising order.
 */
function splitsOf(items: Words[]): (Split | undefined)[] {
  const splitBy = (forms: RegExp[]): (Split | undefined)[] => {
    const splits = items.map((item) => splitNumbers(item, forms));
    return splits.filter(Boolean).length * 2 > items.length ? splits : [];
  };
  const countsOff = (splits: (Split | undefined)[]): boolean => {
    const ranges = splits.flatMap((split) => readRanges(split?.numbers.text ?? "") ?? []);
    return hasSpans(ranges) && countsUp(ranges);
  };
  return LOOSELY_NUMBERED.map((form) => splitBy([...NUMBERED, form])).find(countsOff) ?? splitBy(NUMBERED);
}

function rowOf([first, ...more]: Words[], numbers?: Words): DraftRow {
  const text = [first, ...more].map((line) => line.text).join(" ");
  return { ...plainRow(first.span, [textProse({ text, span: first.span })]), numbers };
}

function bulletRows({ items }: List): DraftRow[] {
  const filled = items.map(({ lines }) => lines).filter((lines) => lines.length > 0);
  const splits = splitsOf(filled.map(([first]) => first));
  return filled.map((lines, index) => {
    const split = splits[index];
    return split ? rowOf([split.result, ...lines.slice(1)], split.numbers) : rowOf(lines);
  });
}

/** Markdown takes a line such as `2-3. bears` for more of the item above, but the GM meant a row. */
function numberedRows({ items }: List): DraftRow[] {
  const entries: { numbers: Words; lines: Words[] }[] = [];
  for (const { number, lines, line } of items) {
    const [first = { text: "", span: { line, column: 1, end: 1 } }, ...more] = lines;
    entries.push({ numbers: { text: String(number), span: first.span }, lines: [first] });
    for (const words of more) {
      const split = splitNumbers(words);
      if (split) entries.push({ numbers: split.numbers, lines: [split.result] });
      else entries[entries.length - 1].lines.push(words);
    }
  }
  // Markdown shows a list counting up from its first number, whatever was typed after that.
  const start = entries.length === items.length ? items[0].number : undefined;
  return entries.map(({ numbers, lines }, index) =>
    rowOf(lines, start === undefined ? numbers : { ...numbers, text: String(start + index) })
  );
}

export function draftOfList(list: List): Draft {
  const whole = list.items.filter(({ lines }) => lines.length > 0).map(({ lines }) => rowOf(lines));
  const rows = list.items[0]?.number === undefined ? bulletRows(list) : numberedRows(list);
  const span = rows[0]?.span ?? { line: list.firstLine, column: 1, end: 1 };
  const draft = withSharesInRows({ span, by: "place", titles: [], rows: whole, faults: [] });
  const ranges = rows.flatMap(({ numbers }) => readRanges(numbers?.text ?? "") ?? []);
  if (draft.by === "weights" && !(hasSpans(ranges) && countsUp(ranges))) return draft;
  const by = rows.some(({ numbers }) => numbers) ? "numbers" : "place";
  return { ...draft, by, rows, warnings: hasSpans(ranges) ? [] : draft.warnings };
}
