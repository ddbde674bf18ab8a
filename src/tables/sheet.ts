import type { Prose, Span } from "../../grammar/syntax";
import { DraftRow, plainRow, textProse, Title } from "./draft";
import { isRollWord, readNamedDie } from "./header";
import { countsUp, isBlank, readRanges } from "./ranges";

/** A header and the rows under it, each with one cell for every title. */
export interface Sheet {
  span: Span;
  titles: Title[];
  rows: DraftRow[];
}

function isBold({ text }: Prose): boolean {
  return /^(\*\*|__).+\1$/.test(text);
}

function isAllBold({ cells }: DraftRow): boolean {
  return cells.every((cell) => cell.text === "" || isBold(cell));
}

function announcesNumbers(text: string): boolean {
  return isRollWord(text) || readNamedDie(text) !== undefined;
}

function firstNumber(row: DraftRow | undefined, column: number): number | undefined {
  return row && readRanges(row.cells[column].text)?.[0][0];
}

/** Whether a body row is really the header of the rows after it. */
function isHeader(row: DraftRow, next: DraftRow | undefined, above: Sheet): boolean {
  if (!next || firstNumber(row, 0) !== undefined) return false;
  const captions = above.titles.filter(({ text }) => text !== "").length;
  const awaitsHeader = above.rows.length === 0 && captions < Math.min(2, above.titles.length);
  if (awaitsHeader && captions === 0 && isAllBold(row) && !isAllBold(next)) return true;
  return row.cells.some(({ text }, column) => {
    const starts = firstNumber(next, column);
    if (starts === undefined || readRanges(text)) return false;
    if (awaitsHeader) return column === 0 || (captions === 0 && row.cells[0].text !== "" && isRollWord(text));
    const title = above.titles[column].text;
    const wasAnnounced = announcesNumbers(title);
    // In any column but the first, dice under "No." are the number of creatures appearing and not a header.
    if (wasAnnounced && announcesNumbers(text) && (column === 0 || text === title || readNamedDie(title))) return true;
    return column === 0 && starts === 1 && firstNumber(above.rows[0], 0) === 1 && (wasAnnounced || isAllBold(row));
  });
}

/** A bold word alone on a row, among numbered rows, only labels them. */
function isCaption({ cells: [first, ...others] }: DraftRow, next: DraftRow | undefined): boolean {
  const alone = others.length > 0 && others.every(({ text }) => text === "");
  return alone && isBold(first) && !readRanges(first.text) && firstNumber(next, 0) !== undefined;
}

/** Pads a grid's rows to one width, drops its empty rows, and cuts it wherever a new header starts. */
export function sheetsOf({ span, titles, rows }: Sheet): Sheet[] {
  const filled = rows.filter(({ cells }) => cells.some(({ text }) => !isBlank(text)) || cells.length === 1);
  const width = filled.reduce((most, { cells }) => Math.max(most, cells.length), titles.length);
  const pad = <Cell>(cells: Cell[], at: Span): (Cell | Prose)[] =>
    Array.from({ length: width }, (_, column) => cells[column] ?? textProse({ text: "", span: at }));
  const body = filled
    .filter(({ cells }) => cells.some(({ text }) => text !== ""))
    .map((row) => ({ ...row, cells: pad(row.cells, row.span) }));
  const sheets: Sheet[] = [{ span, titles: pad(titles, span), rows: [] }];
  body.forEach((row, index) => {
    const sheet = sheets[sheets.length - 1];
    if (isHeader(row, body[index + 1], sheet)) {
      const keepsDie =
        sheet.rows.length === 0 && announcesNumbers(sheet.titles[0].text) && !announcesNumbers(row.cells[0].text);
      if (sheet.rows.length === 0) sheets.pop();
      sheets.push({
        span: row.span,
        titles: keepsDie ? [sheet.titles[0], ...row.cells.slice(1)] : row.cells,
        rows: [],
      });
    } else if (!isCaption(row, body[index + 1])) sheet.rows.push(row);
  });
  return sheets;
}

/** Turns a table whose numbers run along its header, with a row for each kind of result, so that they run down. */
export function upright(sheet: Sheet): Sheet {
  const { span, titles, rows } = sheet;
  const labelled = announcesNumbers(titles[0]?.text ?? "");
  const numbers = titles.slice(labelled ? 1 : 0);
  const ranges = numbers.map(({ text }) => readRanges(text));
  const isSideways =
    (labelled || rows.length === 1) &&
    ranges.every(Boolean) &&
    countsUp(ranges.flatMap((each) => each ?? [])) &&
    !rows.some(({ cells }) => readRanges(cells[0]?.text ?? ""));
  if (!isSideways || rows.length === 0) return sheet;
  const empty = textProse({ text: "", span });
  const cellsAt = (column: number): Prose[] => [
    textProse(titles[column]),
    ...rows.map(({ cells }) => cells[column] ?? empty),
  ];
  return {
    span,
    titles: labelled ? cellsAt(0) : [empty, empty],
    rows: numbers.map((title) => plainRow(title.span, cellsAt(titles.indexOf(title)))),
  };
}
