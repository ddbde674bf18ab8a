import type { Title } from "./draft";
import { isChanceWord, isRollWord, isWeightWord, NamedDie, ODDS_MARK, readNamedDie } from "./header";
import { spansRows } from "./infer-die";
import { bareText, byLow, countsUp, hasSpans, isBlank, Range, readRanges } from "./ranges";
import { percentTotal } from "./shares";
import type { Sheet } from "./sheet";

export interface Column {
  index: number;
  title: Title;
  named?: NamedDie;
  /** The cells that are not blank. */
  filled: string[];
  /** The numbers in those cells, from top to bottom. */
  ranges: Range[];
  /** Most of its cells are numbers or ranges. */
  numeric: boolean;
}

export function columnsOf({ titles, rows }: Sheet): Column[] {
  const columns = titles.map((title, index): Column => {
    const filled = rows.map(({ cells }) => cells[index].text).filter((text) => !isBlank(text));
    const read = title.type ? [] : filled.map(readRanges).filter((ranges): ranges is Range[] => ranges !== undefined);
    const named = title.type ? undefined : readNamedDie(title.text);
    return { index, title, named, filled, ranges: read.flat(), numeric: read.length * 2 > filled.length };
  });
  return columns.filter(({ title, filled }) => title.text !== "" || filled.length > 0);
}

export function hasRepeats({ ranges }: Column): boolean {
  const sorted = [...ranges].sort(byLow);
  return sorted.some(([low], index) => index > 0 && low <= sorted[index - 1][1]);
}

function rises({ ranges }: Column): boolean {
  return ranges.every(([low], index) => index === 0 || low > ranges[index - 1][0]);
}

/** Whether its header names a die or says "Roll", and its cells agree with that. */
function isAnnounced(column: Column, first: boolean): boolean {
  const { named, numeric, title, ranges, filled } = column;
  if (!named) return !title.type && isRollWord(title.text) && (first ? ranges.length > 0 : numeric);
  return numeric || (first && filled.length > 0 && (named.label === "" || ranges.length > 0));
}

/** `| Encounter | Forest | Hills |`, with ranges from 1 under each terrain. */
function isRangeColumn(column: Column): boolean {
  return column.numeric && hasSpans(column.ranges) && countsUp(column.ranges) && column.ranges[0][0] <= 3;
}

function mainNumbers(columns: Column[], dieIsKnown: boolean): Column | undefined {
  const [first] = columns;
  if (isAnnounced(first, true)) return first;
  // After the first column, "No." or "#" may be the number appearing, so it counts only if its numbers rise in order.
  const announced = columns.find(
    (column) => isAnnounced(column, false) && (countsUp(column.ranges) || column.named?.label === "")
  );
  if (announced) return announced;
  const isUntitled = first.title.text === "" || dieIsKnown;
  const { text } = first.title;
  const mayBeChances = isChanceWord(text) || isWeightWord(text) || ODDS_MARK.test(text);
  const looksRolled =
    hasSpans(first.ranges) ||
    (percentTotal(first.filled) === undefined && (isUntitled || (countsUp(first.ranges) && !mayBeChances)));
  return first.numeric && looksRolled ? first : columns.find(isRangeColumn);
}

function coversOwnDie(column: Column): boolean {
  const die = column.named?.die;
  return die !== undefined && hasSpans(column.ranges) && !hasRepeats(column) && spansRows(die, column.ranges);
}

function isMoreNumbers(column: Column, main: Column, columns: Column[]): boolean {
  if (!column.numeric) return false;
  const position = columns.indexOf(column);
  const sameTitle = bareText(column.title.text) === bareText(main.title.text);
  if (column.named) return column.named.label === "" || sameTitle || countsUp(column.ranges) || coversOwnDie(column);
  if (
    !main.named &&
    main.title.text !== "" &&
    !isRollWord(main.title.text) &&
    isRangeColumn(main) &&
    isRangeColumn(column)
  ) {
    return true;
  }
  const hasOwnResults = !columns[position - 1]?.numeric && (position < columns.length - 1 || main !== columns[0]);
  if (!hasOwnResults) return false;
  // A repeated title marks a second number column even if its numbers have a typo. Otherwise half of a folded table
  // would be read as results.
  if (sameTitle && column.title.text !== "") return true;
  if (!rises(column) && !countsUp(column.ranges)) return false;
  const takesOver = main.ranges.some(([, high]) => high + 1 === column.ranges[0][0]);
  return column.title.text === "" && (takesOver || countsUp(column.ranges));
}

/** The columns that hold the numbers to roll, left to right. */
export function numberColumns(columns: Column[], dieIsKnown: boolean): Column[] {
  const main = columns.length > 1 ? mainNumbers(columns, dieIsKnown) : undefined;
  if (!main) return [];
  const found = columns.filter((column) => column === main || isMoreNumbers(column, main, columns));
  return found.length < columns.length ? found : [main];
}
