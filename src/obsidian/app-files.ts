import { MarkdownView, Plugin, TFile, Vault } from "obsidian";
import { folderOf, VaultFiles } from "../api";
import type { NewNotes } from "./new-notes";
import { trash } from "./trash";

const BOM = "\uFEFF";
/**
 * Writing a note between two quick keystrokes would lose one. If typing continues after a save, wait this long for a
 * pause.
 */
const LULL_MS = 300;
const LULL_PATIENCE_MS = 3000;

/** From 1.1.0 the app can read and write a note in one step. */
type NewerVault = Vault & { process?(file: TFile, change: (text: string) => string): Promise<string> };

/** The vault's files, through the app. */
export class AppFiles implements VaultFiles {
  private readonly vault: NewerVault;
  /** Saving a note that nobody typed in would turn its CRLF into LF, so only these are saved. */
  private readonly typedIn = new WeakSet<TFile>();
  private readonly lastKeystroke = new WeakMap<TFile, number>();
  private readonly lastSave = new WeakMap<TFile, number>();

  /** Until `started`, the app's list of files is incomplete. */
  constructor(
    private readonly plugin: Plugin,
    private readonly started: Promise<unknown>,
    private readonly newNotes?: NewNotes
  ) {
    this.vault = plugin.app.vault;
    const typed = (file: TFile): void => {
      this.typedIn.add(file);
      this.lastKeystroke.set(file, performance.now());
    };
    plugin.registerEvent(plugin.app.workspace.on("quick-preview", typed));
  }

  async list(): Promise<string[]> {
    await this.started;
    return this.vault.getFiles().map(({ path }) => path);
  }

  async read(path: string): Promise<string | undefined> {
    const file = this.fileAt(path);
    return file && this.vault.read(file);
  }

  async replace(path: string, expected: string, text: string): Promise<boolean> {
    const file = this.fileAt(path);
    if (!file) return false;
    // From 1.1.13 `read` hides a byte order mark. `process` does not, and a write drops a mark that it is not given.
    const stored = new TextDecoder("utf-8", { ignoreBOM: true }).decode(await this.vault.readBinary(file));
    const hidden = stored === BOM + expected ? BOM : "";
    if (stored !== hidden + expected || this.typedIn.has(file)) return false;
    let written = true;
    const ifUnchanged = (now: string): string => {
      written = now === stored || now === expected;
      return written ? hidden + text : now;
    };
    this.newNotes?.forget(file);
    await (this.vault.process ? this.vault.process(file, ifUnchanged) : this.vault.modify(file, hidden + text));
    if (written) this.newNotes?.remember(file, text);
    return written;
  }

  async create(path: string, text: string): Promise<boolean> {
    const { adapter } = this.vault;
    if (await adapter.exists(path)) return false;
    const folder = folderOf(path).slice(0, -1);
    if (folder && !(await adapter.exists(folder))) await this.vault.createFolder(folder);
    const file = await this.vault.create(path, text);
    this.newNotes?.remember(file, text);
    return true;
  }

  async trash(path: string): Promise<void> {
    const file = this.fileAt(path);
    if (file) await trash(this.plugin.app, file);
  }

  async flush(path: string): Promise<void> {
    const file = this.fileAt(path);
    if (!file || !this.typedIn.has(file)) return;
    if (performance.now() - (this.lastSave.get(file) ?? -Infinity) < LULL_PATIENCE_MS) await this.lullIn(file);
    this.lastSave.set(file, performance.now());
    this.typedIn.delete(file);
    try {
      await Promise.all(this.openNotes().map((view) => view.file === file && view.save()));
    } catch (error) {
      this.typedIn.add(file);
      throw error;
    }
  }

  async unsettled(): Promise<string[]> {
    return this.openNotes().map((view) => view.file.path);
  }

  /** The app is the only program that plays its vault, and the core already queues its own work. */
  exclusive<T>(work: () => Promise<T>): Promise<T> {
    return work();
  }

  private async lullIn(file: TFile): Promise<void> {
    const giveUp = performance.now() + LULL_PATIENCE_MS;
    const wait = (): number => Math.min((this.lastKeystroke.get(file) ?? 0) + LULL_MS, giveUp) - performance.now();
    while (wait() > 0) await new Promise((resolve) => window.setTimeout(resolve, wait()));
  }

  private fileAt(path: string): TFile | undefined {
    const file = this.vault.getAbstractFileByPath(path);
    return file instanceof TFile ? file : undefined;
  }

  private openNotes(): MarkdownView[] {
    const views = this.plugin.app.workspace.getLeavesOfType("markdown").map((leaf) => leaf.view);
    return views.filter((view): view is MarkdownView => view instanceof MarkdownView && !!view.file);
  }
}
