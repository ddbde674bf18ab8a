export type Range = [low: number, high: number];

/** A cell's text without emphasis, and with every kind of space, dash and digit changed to the plain one. */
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
const UP_TO = "to|through|thru|bis|à|a|al|até|do|till|tot|до|至|到";
const SINGLE = new RegExp(`^${NUMBER}$`);
const BETWEEN = new RegExp(`^${NUMBER} ?(?:--?(?=\\d)|-+ |-|${UP_TO}|~|\\.{2,3}) ?${NUMBER}(\\+?)$`);
const NEGATIVE_SPAN = /^(-\d{1,9}) ?- ?(-\d{1,9})$/;
const OPEN_AFTER = new RegExp(`^${NUMBER} ?([+-])$`);
const OPEN_BEFORE = new RegExp(`^([<>])(=?) ?${NUMBER}$`);

const BETWEEN_PIECES = /, (?:or|and) |[,;/&、]| (?:or|and|oder|und|ou|et|o|y|e|lub|eller|или) /;

/** Rewrites that remove decoration around a number without changing its value. */
const SPELLINGS: [RegExp, string][] = [
  [/<\/?[a-z][^<>]*>|\[\^[^\]]*\]|[*†‡]+$|\bnat(?:ural)? /g, ""],
  [/^\[([^\]]+)\]\([^)]*\)$/, "$1"],
  [/^(?:\((.+)\)|\[([^[\]]+)\]|\$(.+)\$)$/, "$1$2$3"],
  [/(\d) \((?!or |and )\p{L}[^()\d]*\)$/u, "$1"],
  [/&(?:[nm]dash|minus|#821[12]);|\.-/g, "-"],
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
  for (const piece of plain.split(BETWEEN_PIECES)) {
    const range = readPiece(piece.trim());
    if (!range) return undefined;
    ranges.push(range);
  }
  return ranges;
}

/** Whether one row takes up where another left off. After 16 comes 21 on a d66, and after 9 or 99 a die shows 0. */
export const follows = (last: number, next: number): boolean =>
  next === last + 1 || (last % 10 === 6 && next === last + 5) || (next === 0 && last % 10 === 9);

/** Whether most rows continue from the row before. This tells a column of rolls from a column of prices. */
export function countsUp(ranges: Range[]): boolean {
  const steps = ranges.filter(([low], index) => index > 0 && follows(ranges[index - 1][1], low)).length;
  return steps > 0 && steps * 2 >= ranges.length - 1;
}

export const hasSpans = (ranges: Range[]): boolean => ranges.some(([low, high]) => low !== high);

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
