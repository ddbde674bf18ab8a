import { countIn } from "../common/collections";
import type { Campaign } from "../engine/campaign";
import { blockTableCard, plainTableCard } from "../engine/views/cards";
import type { TableCard } from "../engine/views/shown";
import { linkToTable, tableBlocksIn } from "../language/model/table-finder";
import type { NoteSource } from "../language/notes/note-source";
import type { PlainTable } from "../tables/plain";
import type { LiveVault } from "./live-vault";

export type ListedTable = TableCard & { path: string; line: number };

function tablesIn(campaign: Campaign, note: NoteSource): ListedTable[] {
  const { path } = note;
  const listed = (line: number, card: TableCard | undefined): ListedTable[] => (card ? [{ ...card, path, line }] : []);
  const inBlocks = tableBlocksIn(note).flatMap(({ span }) =>
    listed(span.line, blockTableCard(campaign, path, span.line))
  );
  const counts = new Map<number, number>();
  const inMarkdown = note.plainTables().flatMap(({ firstLine, rollTable }) => {
    const index = countIn(counts, firstLine) - 1;
    return rollTable ? listed(firstLine, plainTableCard(campaign, path, firstLine, index)) : [];
  });
  return [...inBlocks, ...inMarkdown].sort((a, b) => a.line - b.line);
}

/** Every roll table in the notes that `wanted` picks, faulty ones too, by path and line. */
export const listTables = (vault: LiveVault, wanted: (path: string) => boolean): ListedTable[] =>
  vault
    .paths()
    .filter(wanted)
    .sort()
    .flatMap((path) => vault.note(path) ?? [])
    .flatMap((note) => tablesIn(vault.campaigns.of(note.path), note));

/** Among roll tables, a bare list under a heading is one too. */
const forRolling = (tables: PlainTable[]): PlainTable[] =>
  tables.some(({ rollTable }) => rollTable) ? tables.filter(({ rollTable, heading }) => rollTable || heading) : [];

/** What a stat could hold to mean each of a campaign's own tables: a title, or a link. */
export function ownTables(vault: LiveVault, { folder }: Campaign): string[] {
  const isPrep = (path: string): boolean =>
    path.startsWith(folder) && !/^(?:Journal|Handouts|Hexes)\//.test(path.slice(folder.length));
  const notes = vault
    .paths()
    .filter(isPrep)
    .sort()
    .flatMap((path) => vault.note(path) ?? []);
  const names = notes.flatMap((note) => [
    ...tableBlocksIn(note).map(({ title }) => title.text),
    ...forRolling(note.plainTables()).map((table) => linkToTable(vault.shelf, note.path, table)),
  ]);
  return [...new Set(names)];
}
