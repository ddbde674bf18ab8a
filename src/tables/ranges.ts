export type Range = [low: number, high: number];

/** A cell without its emphasis, in one spelling for every kind of space, dash and digit. */
export function bareText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/<\/?(?:b|i|u|em|strong|br|center)\s*\/?>|&nbsp;/gi, " ")
    .replace(/^([*_]+)(.*[^*_])\1$/, "$2")
    .replace(/\*\*|__|==|[`\\\u200B-\u200D\u2060\uFEFF]/g, "")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
}

const NUMBER = "([+-]?\\d{1,9})";
const SINGLE = new RegExp(`^${NUMBER}$`);
const BETWEEN = new RegExp(`^${NUMBER} ?(?:--?(?=\\d)|-+ |-|to|bis|à|a|~|\\.{2,3}) ?${NUMBER}(\\+?)$`);
const NEGATIVE_SPAN = /^(-\d{1,9}) ?- ?(-\d{1,9})$/;
const OPEN_AFTER = new RegExp(`^${NUMBER} ?([+-])$`);
const OPEN_BEFORE = new RegExp(`^([<>])(=?) ?${NUMBER}$`);

const SPELLINGS: [RegExp, string][] = [
  [/ ?(?:or|and|&|oder|ou|o) (?:less|lower|fewer|below|under|weniger|moins|menos|meno)\b/g, "-"],
  [/ ?(?:or|and|&|oder|ou|o) (?:more|higher|greater|above|over|up|better|mehr|plus|más|mais|più)/g, "+"],
  [/≤|⩽|=<|&le;|up to/g, "<="],
  [/≥|⩾|=>|&ge;/g, ">="],
  [/&lt;|less than|under|below/g, "<"],
  [/&gt;|more than|over|above/g, ">"],
  [/\b1,000\b/g, "1000"],
  [/%|[.:)]$/g, ""],
];

function readPiece(piece: string): Range | undefined {
  let match: RegExpExecArray | null;
  const at = (group: number): number => Number(match?.[group]) + 0;
  if ((match = SINGLE.exec(piece))) return [at(1), at(1)];
  if ((match = NEGATIVE_SPAN.exec(piece) ?? BETWEEN.exec(piece))) return [at(1), match[3] ? Infinity : at(2)];
  if ((match = OPEN_AFTER.exec(piece))) return match[2] === "+" ? [at(1), Infinity] : [-Infinity, at(1)];
  if (!(match = OPEN_BEFORE.exec(piece))) return undefined;
  const strict = match[2] ? 0 : 1;
  return match[1] === "<" ? [-Infinity, at(3) - strict] : [at(3) + strict, Infinity];
}

/** The numbers of a row, as written: `00` is still 0 and a range may run backwards. */
export function readRanges(text: string): Range[] | undefined {
  if (/^\d{1,9}$/.test(text)) return [[Number(text), Number(text)]];
  if (text.length > 200 || !/\p{N}/u.test(text)) return undefined;
  const plain = SPELLINGS.reduce((words, [from, to]) => words.replace(from, to), bareText(text).toLowerCase());
  const ranges: Range[] = [];
  for (const piece of plain.split(/, (?:or|and) |[,;/&]| or | and /)) {
    const range = readPiece(piece.trim());
    if (!range) return undefined;
    ranges.push(range);
  }
  return ranges;
}

/** An empty cell, or a dash standing for one. */
export function isBlank(text: string): boolean {
  return text === "" || /^-*$/.test(bareText(text));
}

export function rangeText([low, high]: Range): string {
  if (low === -Infinity) return `${high} or less`;
  if (high === Infinity) return `${low}+`;
  if (low === high) return String(low);
  return low < 0 ? `${low} to ${high}` : `${low}-${high}`;
}

export function byLow(a: Range, b: Range): number {
  return a[0] === b[0] ? 0 : a[0] - b[0];
}

/** The lowest and the highest number in any of the ranges. */
export function reachOf(ranges: Range[]): Range {
  return ranges.reduce<Range>(
    ([low, high], range) => [Math.min(low, range[0]), Math.max(high, range[1])],
    [Infinity, -Infinity]
  );
}
