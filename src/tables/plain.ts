import { countIn } from "../common/collections";
import type { Dice } from "../dice/dice";
import { findStructures, Structure } from "../markdown/structures";
import { readCell } from "./cell";
import { Draft, plainRow, textProse } from "./draft";
import { readNamedDie } from "./header";
import { draftsOfGrid } from "./layout";
import { draftOfList } from "./list";
import { bareText } from "./ranges";
import { settle } from "./settle";
import { upright } from "./sheet";
import type { TableData } from "./table";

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
  /** Its own header names the die. */
  namesDie: boolean;
  /** It is evidently meant for rolling: it has a die, numbers, weights or a block id. */
  rollTable: boolean;
};

const GENERIC_COLUMN = /^(?:results?|column-\d+)$/;
/** A result column is often headed by Dice Roller code that rolls the table, which is no name for it. */
const ROLLS_TABLE = /^`dice[^`]*\[\[[^`]*`$/;
/** Fewer numbered items than a 2d4 has, not starting at 1, are likelier the rest of some instructions. */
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

function nearbyDice({ leadIn, headings }: Structure): Dice[] {
  return [leadIn, ...headings.slice(-1)].flatMap((text) => readNamedDie(text)?.die ?? []);
}

function isMeantForRolling(structure: Structure, draft: Draft, table: TableData): boolean {
  if (structure.ids.length > 0 || draft.named) return true;
  if (draft.by === "place") return false;
  return structure.form === "grid" || table.die !== undefined || draft.rows.length >= FEWEST_SUMMED_ROWS;
}

function plainTable(structure: Structure, draft: Draft, noteName: string): PlainTable {
  const { ids, headings, firstLine, lastLine, form } = structure;
  const heading = headings[headings.length - 1];
  const table = settle(draft, {
    title: heading ? bareText(heading) : noteName,
    nearbyDice: draft.by === "numbers" && !draft.named ? nearbyDice(structure) : [],
    whereToName: form === "grid" ? "in the header" : "on the line above the list",
  });
  for (const row of table.rows)
    row.cells = row.cells.map((cell, at) => readCell(cell, table.columns[at].type !== undefined, table.faults));
  const rollTable = isMeantForRolling(structure, draft, table);
  return {
    ...table,
    ids,
    heading,
    headings,
    firstLine,
    lastLine,
    form,
    namesDie: draft.named !== undefined,
    rollTable,
  };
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
  return tellApart(
    findStructures(text).flatMap((structure) =>
      draftsOf(structure).map((draft) => plainTable(structure, draft, noteName))
    )
  );
}
