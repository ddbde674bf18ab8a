import { countIn } from "../common/collections";
import { findStructures, Structure } from "../markdown/structures";
import { readCell } from "./cell";
import { Draft, plainRow, textProse } from "./draft";
import { NamedDie, ODDS_MARK, readNamedDie } from "./header";
import { draftsOfGrid } from "./layout";
import { draftOfList } from "./list";
import { bareText, hasSpans } from "./ranges";
import { settle, Settled } from "./settle";
import { upright } from "./sheet";
import type { TableData, TableRow } from "./table";

export type PlainTable = TableData & {
  /** Block ids, without their `^`. */
  ids: string[];
  /** The nearest heading above it. */
  heading?: string;
  /** Every heading it stands under, outermost first. */
  headings: string[];
  firstLine: number;
  lastLine: number;
  form: "grid" | "list";
  /** Other tables stand in its grid, so a link has to name its first column. */
  sharesGrid: boolean;
  /** Its heading has nothing else under it, except a line that leads into it. */
  alone: boolean;
  /** Its note draws a die beside it. */
  showsDie: boolean;
  /** It is evidently meant for rolling: it has a die, numbers, weights or a block id. */
  rollTable: boolean;
};

const GENERIC_COLUMN = /^(?:results?|column-\d+)$/;
/** Matches a header that is Dice Roller code for rolling the table. It is not used as the column's name. */
const ROLLS_TABLE = /^`dice[^`]*\[\[[^`]*`$/;
/**
 * A numbered list that does not start at 1 needs this many items (those of 2d4) to be a table. A shorter one is more
 * likely a list of instructions that continues.
 */
const FEWEST_SUMMED_ROWS = 7;

function draftsOf(structure: Structure): Draft[] {
  if (structure.form === "list") return [draftOfList(structure)];
  const [header, ...body] = structure.lines;
  const rows = body.map(({ span, cells }) => plainRow(span, cells.map(textProse)));
  const titles = header.cells.map((cell, column) =>
    column > 0 && ROLLS_TABLE.test(cell.text) ? { ...cell, text: "" } : cell
  );
  return draftsOfGrid(upright({ span: header.span, titles, rows }), false);
}

function nearbyDice({ leadIn, headings }: Structure): NamedDie[] {
  return [leadIn, ...headings.slice(-1)]
    .flatMap((text) => readNamedDie(text) ?? [])
    .filter(({ die, onlyForCells }) => die || onlyForCells);
}

const saysOdds = ({ by, titles }: Draft): boolean =>
  by === "weights" || titles.some(({ text }) => ODDS_MARK.test(text));

function isMeantForRolling(structure: Structure, draft: Draft, table: Settled): boolean {
  if (structure.ids.length > 0 || table.namesDie || saysOdds(draft)) return true;
  if (draft.by === "place") return false;
  return structure.form === "grid" || table.die !== undefined || draft.rows.length >= FEWEST_SUMMED_ROWS;
}

/**
 * Whether to draw a die beside it. Most numbered lists are instructions, and a block id may be there only for
 * embedding, so neither is enough.
 */
function showsDie({ form, ids }: Structure, draft: Draft, { namesDie, rows, faults }: Settled): boolean {
  if (namesDie || saysOdds(draft)) return true;
  if (form === "grid") return ids.length > 0 && draft.reading !== undefined;
  return faults.length === 0 && (ids.length > 0 || rows.some(({ ranges }) => hasSpans(ranges)));
}

function isAlone({ section, leadIn }: Structure): boolean {
  const leadsIn = /[:：`]\W*$/.test(leadIn) || readNamedDie(leadIn) !== undefined;
  return section.structures === 1 && section.otherLines <= (leadsIn ? 1 : 0);
}

function plainTable(structure: Structure, draft: Draft, sharesGrid: boolean, noteName: string): PlainTable {
  const { ids, headings, firstLine, lastLine, form } = structure;
  const heading = headings[headings.length - 1];
  const table = settle(draft, {
    title: heading ? bareText(heading) : noteName,
    nearbyDice: draft.named ? [] : nearbyDice(structure),
    whereToName: form === "grid" ? "in the header" : "on the line above the list",
  });
  for (const row of table.rows)
    row.cells = row.cells.map((cell, at) => readCell(cell, table.columns[at].type !== undefined, table.faults));
  return {
    ...table,
    ids,
    heading,
    headings,
    firstLine,
    lastLine,
    form,
    sharesGrid,
    alone: isAlone(structure),
    showsDie: showsDie(structure, draft, table),
    rollTable: isMeantForRolling(structure, draft, table),
  };
}

/** Bullets with nothing to say whether they are for rolling. A list of tasks is not. */
export function isBareList({ form, rollTable, rows, faults }: PlainTable): boolean {
  const isTask = ({ cells }: TableRow): boolean => /^\[.\]\s/.test(cells[0].text);
  return form === "list" && !rollTable && rows.length > 1 && faults.length === 0 && !rows.some(isTask);
}

/** In a note that has roll tables, a bulleted list that is alone under a heading gets a die too. */
function withDiceForLists(tables: PlainTable[]): PlainTable[] {
  if (!tables.some(({ showsDie }) => showsDie)) return tables;
  return tables.map((table) => (table.alone && isBareList(table) ? { ...table, showsDie: true } : table));
}

/** Tables that share a heading go by their first column, or else their block id. */
function tellApart(tables: PlainTable[]): PlainTable[] {
  const uses = new Map<string, number>();
  for (const { title, rollTable } of tables) if (rollTable) countIn(uses, title);
  return tables.map((table) => {
    const [{ title, key }] = table.columns;
    const own = GENERIC_COLUMN.test(key) ? table.ids[0] : title;
    return own && (uses.get(table.title) ?? 0) > 1 ? { ...table, title: own } : table;
  });
}

/** Every grid and list in a note, read as a table. One grid may give several. */
export function findPlainTables(text: string, noteName: string): PlainTable[] {
  const tables = findStructures(text).flatMap((structure) =>
    draftsOf(structure).map((draft, _, all) => plainTable(structure, draft, all.length > 1, noteName))
  );
  return withDiceForLists(tellApart(tables));
}
