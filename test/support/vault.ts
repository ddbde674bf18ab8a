/**
 * A vault in memory, with a session on it.
 *   const vault = await openVault(exampleNotes());
 *   await vault.run("day", { dice: [4, 2], answers: { way: "southeast" } });
 */
import moment from "moment";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { VaultFiles } from "../../src/vault/files";
import { Session } from "../../src/vault/session";
import type { RunOptions, SessionOptions } from "../../src/vault/session";

export type Notes = Record<string, string>;

export function notesIn(root: string, folder = ""): Notes {
  const notes: Notes = {};
  for (const entry of readdirSync(join(root, folder), { withFileTypes: true })) {
    const path = folder + entry.name;
    if (entry.name.startsWith(".")) continue;
    if (entry.isDirectory()) Object.assign(notes, notesIn(root, `${path}/`));
    else notes[path] = readFileSync(join(root, path), "utf8");
  }
  return notes;
}

export const exampleNotes = () => notesIn("test/fixtures/example");

export const outsideJournal = (notes: Notes): Notes =>
  Object.fromEntries(Object.entries(notes).filter(([path]) => !/(^|\/)Journal\//.test(path)));

export class MemoryFiles implements VaultFiles {
  readonly texts: Map<string, string>;
  /** Typing that an editor holds and has not saved. */
  readonly unsaved = new Map<string, string>();
  /** The path of each write so far. */
  readonly writes: string[] = [];
  /** Decides whether a write fails, `before` it lands or `after`. */
  failWrite?: (path: string, count: number) => boolean | "before" | "after";

  constructor(notes: Notes) {
    this.texts = new Map(Object.entries(notes));
  }

  snapshot(): Notes {
    return Object.fromEntries(this.texts);
  }

  async list() {
    return [...this.texts.keys()];
  }

  async read(path: string) {
    return this.texts.get(path);
  }

  async replace(path: string, expected: string, text: string) {
    return this.texts.get(path) === expected && this.write(path, text);
  }

  async create(path: string, text: string) {
    return !this.texts.has(path) && this.write(path, text);
  }

  async trash(path: string) {
    this.write(path, undefined);
  }

  async flush(path: string) {
    const typed = this.unsaved.get(path);
    if (typed !== undefined) this.texts.set(path, typed);
    this.unsaved.delete(path);
  }

  async unsettled() {
    return [...this.unsaved.keys()];
  }

  exclusive<T>(work: () => Promise<T>) {
    return work();
  }

  private write(path: string, text: string | undefined) {
    const failure = this.failWrite?.(path, this.writes.length);
    if (failure && failure !== "after") throw new Error("The disk is full.");
    this.writes.push(path);
    if (text === undefined) this.texts.delete(path);
    else this.texts.set(path, text);
    if (failure) throw new Error("The disk went away.");
    return true;
  }
}

export interface RunOptions extends RunOptions {
  dice?: number[];
  answers?: Record<string, string | string[]>;
}

export class TestVault {
  session: Session;

  constructor(readonly files: MemoryFiles, private readonly options: SessionOptions) {
    this.session = new Session(files, options);
  }

  /** The first campaign. */
  get campaign() {
    return this.session.vault.campaigns.all()[0];
  }

  text(path: string) {
    return this.files.texts.get(path);
  }

  /** Runs a rule to its end unless `unattended` is false. Several answers to one name are used in order. */
  run(source: string, { dice = [], answers = {}, ...how }: RunOptions = {}) {
    const given = { faces: dice, answers: Object.entries(answers).map(([name, value]) => [name, [value].flat()]) };
    return this.session.start(this.campaign, { is: "run", source }, { unattended: true, given, ...how } as RunOptions);
  }

  undo(how?: RunOptions) {
    return this.session.undo(this.campaign, how);
  }

  redo(how?: RunOptions) {
    return this.session.redo(this.campaign, how);
  }

  /** Edits a note as the GM would. `undefined` deletes it. */
  async write(path: string, text: string | undefined) {
    if (text === undefined) this.files.texts.delete(path);
    else this.files.texts.set(path, text);
    await this.session.vault.noteChanged(path);
  }

  /** Renames a note or a folder as the app would, and lets the links be updated. */
  async rename(from: string, to: string) {
    for (const [path, text] of [...this.files.texts]) {
      if (path !== from && !path.startsWith(`${from}/`)) continue;
      this.files.texts.delete(path);
      this.files.texts.set(to + path.slice(from.length), text);
    }
    this.session.vault.noteRenamed(from, to);
    return this.session.vault.updateLinks();
  }

  /** Forgets all but the files. */
  async restart() {
    this.session.vault.close();
    this.session = new Session(this.files, this.options);
    await this.session.vault.open();
  }
}

/** Opens these notes, or a copy of the folder at this path. */
export async function openVault(notes: Notes | string, options: Partial<SessionOptions> = {}) {
  let seed = 0;
  const files = new MemoryFiles(typeof notes === "string" ? notesIn(notes) : notes);
  const vault = new TestVault(files, { now: () => moment(), seed: () => ++seed, ...options });
  await vault.session.vault.open();
  return vault;
}
