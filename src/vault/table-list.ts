import { countIn } from "../common/collections";
import type { Campaign } from "../engine/campaign";
import { blockTableCard, plainTableCard } from "../engine/views/cards";
import type { TableCard } from "../engine/views/view-models";
import { linkToTable, tableBlocksIn } from "../language/model/table-finder";
import { isPrep, NoteSource } from "../language/notes/note-source";
import { placeIn, Problem, warningAt } from "../language/problem";
import { isBareList, PlainTable } from "../tables/plain";
import type { LiveVault } from "./live-vault";

export type ListedTable = TableCard & { path: string; line: number };

const listed = (path: string, line: number, card: TableCard | undefined): ListedTable[] =>
  card ? [{ ...card, path, line }] : [];

const blocksIn = (campaign: Campaign, note: NoteSource): ListedTable[] =>
  tableBlocksIn(note).flatMap(({ span }) =>
    listed(note.path, span.line, blockTableCard(campaign, note.path, span.line))
  );

function tablesIn(campaign: Campaign, note: NoteSource, isWanted: (table: PlainTable) => boolean): ListedTable[] {
  const { path } = note;
  const counts = new Map<number, number>();
  return note.plainTables().flatMap((table) => {
    const { firstLine } = table;
    const index = countIn(counts, firstLine) - 1;
    return isWanted(table) ? listed(path, firstLine, plainTableCard(campaign, path, firstLine, index)) : [];
  });
}

const notesOf = (vault: LiveVault, wanted: (path: string) => boolean): NoteSource[] =>
  vault
    .paths()
    .filter(wanted)
    .sort()
    .flatMap((path) => vault.note(path) ?? []);

/** Every roll table in the notes that `wanted` picks, faulty ones too, by path and line. */
export const listTables = (vault: LiveVault, wanted: (path: string) => boolean): ListedTable[] =>
  notesOf(vault, wanted).flatMap((note) => {
    const campaign = vault.campaigns.of(note.path);
    return [...blocksIn(campaign, note), ...tablesIn(campaign, note, ({ rollTable }) => rollTable)].sort(
      (a, b) => a.line - b.line
    );
  });

/** Bullets that may be for rolling: any in the open note, and elsewhere those with a heading or a note to themselves. */
export const listBareLists = (vault: LiveVault, open?: string): ListedTable[] =>
  notesOf(vault, () => true).flatMap((note) => {
    const campaign = vault.campaigns.of(note.path);
    const counts = (table: PlainTable): boolean =>
      note.path === open || (table.alone && isPrep(note.path, campaign.folder));
    return tablesIn(campaign, note, (table) => isBareList(table) && counts(table));
  });

/** Why the odds of Markdown tables and lists may not be as meant. Any of them can be rolled without a rule that uses it. */
export const doubtsAboutPlainTables = (vault: LiveVault): Problem[] =>
  notesOf(vault, (path) => isPrep(path, vault.campaigns.of(path).folder)).flatMap((note) =>
    note
      .plainTables()
      .filter(({ rollTable, alone, faults }) => (rollTable || alone) && !faults.length)
      .flatMap(({ warnings }) =>
        warnings.map(({ span, message, fixes }) => warningAt(placeIn(note.path, span), message, fixes))
      )
  );

/** Among roll tables, a bare list under a heading is one too. */
const forRolling = (tables: PlainTable[]): PlainTable[] =>
  tables.some(({ rollTable }) => rollTable) ? tables.filter(({ rollTable, heading }) => rollTable || heading) : [];

/** What a stat could hold to mean each of a campaign's own tables: a title, or a link. */
export function ownTables(vault: LiveVault, { folder }: Campaign): string[] {
  const names = notesOf(vault, (path) => isPrep(path, folder)).flatMap((note) => [
    ...tableBlocksIn(note).map(({ title }) => title.text),
    ...forRolling(note.plainTables()).map((table) => linkToTable(vault.lookup, note.path, table)),
  ]);
  return [...new Set(names)];
}
