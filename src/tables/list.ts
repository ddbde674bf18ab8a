import type { Words } from "../../grammar/syntax";
import type { List } from "../markdown/structures";
import { plainRow, textProse } from "./draft";
import type { Draft, DraftRow } from "./draft";
import { readRanges } from "./ranges";

/** `1-3: wolves`, `4. bears`, `**5-6** elk`, `7 – boar` or `8-9 deer`. */
const NUMBERED = [
  /^(\*\*[^*]{1,30}\*\*)\s*[:.)\p{Pd}]?\s+/u,
  /^([^:]{1,30}):\s+/,
  /^([^.)]{1,30})[.)]\s+/,
  /^(\S{1,30})\s+\p{Pd}\s+(?!\d+\s)/u,
];

function splitNumbers({ text, span }: Words): { numbers: Words; result: Words } | undefined {
  const match = NUMBERED.map((form) => form.exec(text)).find((found) => found && readRanges(found[1]));
  if (!match) return undefined;
  return {
    numbers: { text: match[1], span: { ...span, end: span.column + match[1].length } },
    result: { text: text.slice(match[0].length), span: { ...span, column: span.column + match[0].length } },
  };
}

function rowOf([first, ...more]: Words[], numbers?: Words): DraftRow {
  const text = [first, ...more].map((line) => line.text).join(" ");
  return { ...plainRow(first.span, [textProse({ text, span: first.span })]), numbers };
}

function bulletRows({ items }: List): DraftRow[] {
  const filled = items.map(({ lines }) => lines).filter((lines) => lines.length > 0);
  const splits = filled.map(([first]) => splitNumbers(first));
  const numbered = splits.filter(Boolean).length * 2 > filled.length;
  return filled.map((lines, index) => {
    const split = numbered ? splits[index] : undefined;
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
  const rows = list.items[0]?.number === undefined ? bulletRows(list) : numberedRows(list);
  const span = rows[0]?.span ?? { line: list.firstLine, column: 1, end: 1 };
  return { span, by: rows.some(({ numbers }) => numbers) ? "numbers" : "place", titles: [], rows, faults: [] };
}
