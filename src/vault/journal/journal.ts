import type { Campaigns } from "../../engine/campaigns";
import { Place, Problem, problemAt, startOf, warningAt } from "../../language/problem";
import { fileName, originalOf } from "../notes/paths";
import { RunIndex } from "./run-index";
import { Filed, readPage } from "./page";
import type { JournalRecord } from "./record";
import { Replaced } from "./replaced";

export const dayPath = (folder: string, party: string | null, day: number): string =>
  `${folder}Journal/${fileName(party ?? "Campaign")}/Day ${String(day).padStart(3, "0")}.md`;

export const renamesPath = (folder: string): string => `${folder}Journal/Renamed notes.md`;

const recordsIn = (page: Filed[]): JournalRecord[] =>
  page.flatMap(({ record }) => (typeof record === "object" ? [record] : []));

function lacking(records: JournalRecord[], among: JournalRecord[]): JournalRecord[] {
  const present = new Set(records);
  return among.filter((record) => !present.has(record));
}

const placeOf = (path: string, filed: Filed | undefined): Place => startOf(path, (filed?.index ?? 0) + 1);

/** Every record in the vault, wherever the GM has moved its note. Each belongs to the campaign that covers that note. */
export class Journal {
  private readonly pages = new Map<string, Filed[]>();
  private readonly unreadable = new Set<string>();
  /** The records that each changed note had when the indexes were last updated. */
  private readonly changed = new Map<string, JournalRecord[]>();
  private readonly runIndexes = new Map<string, RunIndex>();
  private readonly replaced = new WeakMap<RunIndex, Replaced>();
  private folders = "";

  constructor(private readonly campaigns: Campaigns) {}

  put(path: string, text: string | undefined): void {
    const old = this.pages.get(path);
    const all = text === undefined ? [] : readPage(text, old);
    // A sync service's conflict copy may hold a day that another device played.
    const page = originalOf(path) ? all.filter(({ record }) => typeof record === "object" && record.is === "run") : all;
    if (!old && !page.length) return;
    if (!this.changed.has(path)) this.changed.set(path, recordsIn(old ?? []));
    if (page.length) this.pages.set(path, page);
    else this.pages.delete(path);
    if (recordsIn(page).length < page.length) this.unreadable.add(path);
    else this.unreadable.delete(path);
  }

  of(folder: string): RunIndex {
    this.catchUp();
    let runIndex = this.runIndexes.get(folder);
    if (!runIndex) {
      const filed: [string, JournalRecord][] = [];
      for (const [path, page] of this.pages) {
        if (this.campaigns.of(path).folder === folder) for (const record of recordsIn(page)) filed.push([path, record]);
      }
      const replaced = new Replaced();
      for (const [, record] of filed) replaced.add(record);
      const current = filed.filter(([, record]) => !replaced.has(record));
      this.runIndexes.set(folder, (runIndex = new RunIndex(folder, current)));
      this.replaced.set(runIndex, replaced);
    }
    return runIndex;
  }

  placeOf(path: string, id: string): Place {
    return placeOf(
      path,
      this.pages.get(path)?.find(({ record }) => typeof record === "object" && record.id === id)
    );
  }

  /** Errors are records in a later format. To write around them would put the campaign's runs out of order. */
  problems(): Problem[] {
    return [...this.unreadable].flatMap((path) =>
      (this.pages.get(path) ?? []).flatMap((filed) => {
        if (typeof filed.record === "object") return [];
        return filed.record === "newer"
          ? problemAt(placeOf(path, filed), "This run was recorded by a newer Wildmarch. Update it here to play on.")
          : warningAt(
              placeOf(path, filed),
              "The record of this run is damaged, so it cannot be undone. Restore the note from a backup, or delete this line."
            );
      })
    );
  }

  private catchUp(): void {
    const folders = JSON.stringify(this.campaigns.all().map((campaign) => campaign.folder));
    if (folders !== this.folders) this.runIndexes.clear();
    this.folders = folders;
    const updates = [...(this.runIndexes.size ? this.changed : [])].map(([path, old]) => {
      const now = recordsIn(this.pages.get(path) ?? []);
      const gone = lacking(now, old);
      const come = lacking(old, now);
      return { path, folder: this.campaigns.of(path).folder, gone, come };
    });
    this.changed.clear();
    for (const { folder, gone, come } of updates) {
      const runIndex = this.runIndexes.get(folder);
      const replaced = runIndex && this.replaced.get(runIndex);
      const hasCopies = runIndex?.copies.size || replaced?.found;
      if (hasCopies || [...gone, ...come].some((record) => record.is === "rename")) this.runIndexes.delete(folder);
      for (const record of gone) {
        runIndex?.delete(record);
        replaced?.delete(record);
      }
    }
    for (const { path, folder, come } of updates) for (const record of come) this.add(folder, path, record);
  }

  /** If the record shows that some note is a copy, the index is dropped, to be made again from the originals. */
  private add(folder: string, path: string, record: JournalRecord): void {
    const runIndex = this.runIndexes.get(folder);
    const replaced = runIndex && this.replaced.get(runIndex);
    if (!runIndex || !replaced) return;
    replaced.add(record);
    runIndex.add(path, record);
    const ids = record.is === "run" ? [record.id, ...(record.replaces ?? []).map(([id]) => id)] : [];
    const affected = ids.flatMap((id) => [runIndex.entry(id) ?? [], runIndex.partsOf(id)].flat());
    if (runIndex.copies.size || affected.some((entry) => replaced.has(entry.record))) this.runIndexes.delete(folder);
  }
}
