import { diceText, dieName } from "../../../dice/notation";
import type { NoteSource } from "../../../language/notes/note-source";
import { dieOf } from "../../../tables/lookup";
import type { PlainTable } from "../../../tables/plain";

export type TableDie = Pick<PlainTable, "showsDie" | "reading"> & { label: string };

const dieLabel = (table: PlainTable): string => (table.die ? dieName(diceText(dieOf(table))) : "Roll");

/** One for each table in the grid or list that starts at this line. */
export function tableDiceAt(note: NoteSource | undefined, line: number): TableDie[] {
  const tables = (note?.plainTables() ?? []).filter(({ firstLine }) => firstLine === line);
  return tables.map((table) => ({
    label: tables.length > 1 ? `${dieLabel(table)} ${table.columns[0].title}` : dieLabel(table),
    showsDie: table.showsDie,
    reading: table.reading,
  }));
}
