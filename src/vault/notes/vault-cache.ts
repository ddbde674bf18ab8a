import { Campaigns } from "../../engine/campaigns";
import type { VaultFiles } from "../files";
import { Journal } from "../journal/journal";
import { isNote } from "./paths";
import { NoteStore } from "./note-store";

const WRITE_TRIES = 5;

export const causeOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** A file could not be read or written. */
export class FileError extends Error {}

/** Holds the vault as it was last read. All reading and writing of files goes through it. */
export class VaultCache {
  readonly lookup = new NoteStore();
  readonly campaigns = new Campaigns(this.lookup);
  readonly journal = new Journal(this.campaigns);
  /** Notes whose last read or write failed, and why. What they hold is not known. */
  readonly unreadNotes = new Map<string, string>();
  /** Folders whose files could not be listed, and why. */
  readonly unreadFolders = new Map<string, string>();
  /** Increases at every change. */
  version = 0;
  /** The path of each note that was put or removed, in order, for readers that keep up by looking at just those. */
  readonly changedPaths: string[] = [];

  constructor(private readonly files: VaultFiles) {}

  text(path: string): string | undefined {
    return this.lookup.notes.get(path)?.text;
  }

  put(path: string, text: string | undefined): void {
    const note = this.lookup.put(path, text);
    this.version++;
    if (!note) return;
    this.changedPaths.push(path);
    this.campaigns.put(note);
    this.journal.put(path, text);
  }

  remove(path: string): void {
    this.unreadNotes.delete(path);
    this.lookup.remove(path);
    this.campaigns.remove(path);
    this.journal.put(path, undefined);
    this.changedPaths.push(path);
    this.version++;
  }

  /** Call when a file changes. Reads it again. */
  async notice(path: string): Promise<void> {
    if (isNote(path)) await this.refresh(path).catch(() => this.version++);
    else if (!this.lookup.index.paths.has(path)) this.put(path, undefined);
  }

  /** Saves any typing in these notes and reads them again. */
  async freshen(paths: Iterable<string>): Promise<void> {
    for (const path of new Set(paths)) {
      await this.touching(path, "saved", () => this.files.flush(path));
      await this.refresh(path);
    }
  }

  /**
   * Reads again every note that may have changed without an event. If one cannot be read, that is an error only for its
   * own campaign.
   */
  async settle(folder: string | undefined): Promise<void> {
    const paths = new Set([...(await this.files.unsettled()).filter(isNote), ...this.unreadNotes.keys()]);
    for (const path of paths) {
      await this.freshen([path]).catch((error) => {
        if (this.campaigns.of(path).folder === folder) throw error;
      });
    }
  }

  /** Changes a note as it is on disk, trying again if someone else writes first. `undefined` text is no note. */
  async update(path: string, change: (text: string | undefined) => string | undefined): Promise<void> {
    for (let tries = 0; tries < WRITE_TRIES; tries++) {
      await this.freshen([path]);
      const before = this.text(path);
      const after = change(before);
      if (after === before) return;
      if (after === undefined) {
        await this.touching(path, "moved to the trash", () => this.files.trash(path));
        return this.remove(path);
      }
      const write = (): Promise<boolean> =>
        before === undefined ? this.files.create(path, after) : this.files.replace(path, before, after);
      if (await this.touching(path, "written", write)) return this.put(path, after);
    }
    throw new FileError(`${path} could not be written, because something else keeps changing it or has its name.`);
  }

  private async refresh(path: string): Promise<void> {
    const text = await this.touching(path, "read", () => this.files.read(path));
    if (this.unreadNotes.delete(path)) this.version++;
    if (text === this.text(path)) return;
    if (text === undefined) this.remove(path);
    else this.put(path, text);
  }

  private async touching<T>(path: string, verb: string, work: () => Promise<T>): Promise<T> {
    try {
      return await work();
    } catch (error) {
      this.unreadNotes.set(path, causeOf(error));
      throw new FileError(`${path} could not be ${verb}: ${causeOf(error).replace(/\.$/, "")}.`);
    }
  }
}
