import type { Moment } from "moment";
import { logBug } from "../common/bugs";
import type { Campaigns } from "../engine/campaigns";
import type { PlayOptions } from "../engine/play";
import type { NoteSource, NoteLookup } from "../language/notes/note-source";
import { Failure, Problem } from "../language/problem";
import type { VaultFiles } from "./files";
import { causeOf, FileError, VaultCache } from "./notes/vault-cache";
import { readVault } from "./notes/opening";
import { isNote } from "./notes/paths";
import { allProblems } from "./problems";
import { Queue } from "./queue";
import type { Result, ResultStatus } from "./result";
import { RunCoordinator } from "./runs/run-coordinator";
import { Renames } from "./runs/renames";
import { Conflict } from "./runs/run-writer";

/** Follows a vault's files as they change, tells whoever listens, and lets one writer in at a time. */
export class LiveVault {
  ready = false;
  /** Grows each time that subscribers are told. */
  revision = 0;
  readonly cache: VaultCache;

  readonly coordinator: RunCoordinator;
  private readonly queue = new Queue();
  private readonly renames: Renames;
  private readonly listeners = new Set<() => void>();
  private opening?: Promise<void>;
  private hold?: Promise<void>;
  private closed = false;
  private announced = 0;
  private found?: { version: number; problems: Problem[] };

  constructor(
    private readonly files: VaultFiles,
    private readonly now: () => Moment,
    realDice: () => PlayOptions["realDice"]
  ) {
    this.cache = new VaultCache(files);
    this.coordinator = new RunCoordinator(this.cache, realDice);
    this.renames = new Renames(this.cache, this.coordinator.open);
  }

  get campaigns(): Campaigns {
    return this.cache.campaigns;
  }

  get lookup(): NoteLookup {
    return this.cache.lookup;
  }

  /** Reads the notes, and never writes. */
  open(): Promise<void> {
    return (this.opening ??= this.queue.add(async () => {
      await readVault(this.cache, this.files, () => this.closed);
      this.ready = !this.closed;
      this.announce();
    }));
  }

  /** Lets the write that is under way finish, and starts no more. */
  close(): void {
    this.closed = true;
    this.listeners.clear();
  }

  text(path: string): string | undefined {
    return this.cache.lookup.note(path)?.text;
  }

  note(path: string): NoteSource | undefined {
    return this.lookup.note(path);
  }

  paths(): string[] {
    return [...this.cache.lookup.notes.keys()];
  }

  problems(): Problem[] {
    const { version } = this.cache;
    if (this.found?.version !== version) this.found = { version, problems: allProblems(this.cache) };
    return this.found.problems;
  }

  /** Saves typing in open notes and reads it. */
  refresh(): Promise<void> {
    return this.following(() => this.cache.settle(undefined));
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  /** For a file that was made or modified. */
  noteChanged(path: string): Promise<void> {
    return this.following(() => this.cache.notice(path));
  }

  /** For a file or a folder. */
  noteRemoved(path: string): void {
    this.soon(() => this.cache.lookup.index.under(path).forEach((each) => this.cache.remove(each)));
  }

  /** For a file or a folder. Links are left until `updateLinks` or the next run. */
  noteRenamed(from: string, to: string): void {
    this.soon(() => {
      if (!this.renames.add(from, to) && isNote(to) && !this.note(to)) void this.noteChanged(to);
    });
  }

  /** Begins no write until another writer has finished. Changes to notes are still followed. */
  holdWrites(finished: Promise<void>): void {
    this.hold = finished;
    void finished.then(() => this.hold === finished && (this.hold = undefined));
  }

  updateLinks(): Promise<Result> {
    return this.writing(undefined, async () => ({ status: "done" }));
  }

  /** Tells the subscribers. */
  announce(): void {
    this.announced = this.cache.version;
    this.revision++;
    for (const listener of [...this.listeners]) listener();
  }

  /** Does the work alone, on notes that are up to date. `folder` is the campaign it is for. */
  async writing(folder: string | undefined, work: () => Promise<ResultStatus>): Promise<Result> {
    const notices: string[] = [];
    const job = async (): Promise<ResultStatus> => {
      await this.cache.settle(folder);
      await this.renames.updateLinks(this.now(), notices);
      return work();
    };
    const opened = this.open();
    while (this.hold) await this.hold;
    const status = await this.queue.add(async (): Promise<ResultStatus> => {
      if (this.closed) return { status: "nothing", message: "Wildmarch has been switched off." };
      return opened.then(() => this.files.exclusive(job)).catch((error) => this.statusFor(error, folder));
    });
    this.announce();
    return { ...status, notices };
  }

  private statusFor(error: unknown, folder: string | undefined): ResultStatus {
    if (error instanceof Failure) return { status: "failed", message: error.message, problem: error.problem };
    if (error instanceof Conflict) return { status: "conflict", message: error.message, conflicts: error.conflicts };
    if (!(error instanceof FileError)) logBug(error);
    const runIndex = folder === undefined ? undefined : this.cache.journal.of(folder);
    const begun = runIndex?.interrupted().length;
    return {
      status: "interrupted",
      message: causeOf(error) + (begun ? " The next run or undo will finish what was begun." : ""),
    };
  }

  private async following(work: () => Promise<void> | void): Promise<void> {
    await this.queue.add(async () => (this.closed ? undefined : work()));
    if (!this.queue.busy && this.announced !== this.cache.version) this.announce();
  }

  /** Applies a change now, or after any read or write that is under way. A burst of changes is announced once. */
  private soon(change: () => void): void {
    const busy = this.queue.busy;
    if (!busy) change();
    void this.following(busy ? change : () => undefined);
  }
}
