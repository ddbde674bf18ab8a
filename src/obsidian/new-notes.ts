import { Notice, Plugin, TFile } from "obsidian";
import { causeOf, recordIds } from "../api";
import { freeName } from "../common/wording";

/** Obsidian's help says "a couple of minutes". */
const NEW_FOR_MS = 5 * 60_000;

const isNew = (file: TFile): boolean => Date.now() - file.stat.ctime < NEW_FOR_MS;

/** Without their links, which the app rewrites by itself. */
const wordedLines = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.replace(/\[\[.*?\]\]/g, "").trim())
    .filter((line) => /[\p{L}\p{N}]/u.test(line));

/** An edit keeps something: one of a journal note's runs, or a line of any other note. */
function isAnotherNote(before: string, after: string): boolean {
  const partsOf = recordIds(before).length ? recordIds : wordedLines;
  const parts = partsOf(before);
  const kept = new Set(partsOf(after));
  return parts.length > 0 && !parts.some((part) => kept.has(part));
}

/**
 * When two devices each make a note with one name, Obsidian Sync may put the other device's in the place of this
 * one's without merging them. Where either is a note of ours, the text that was replaced is kept as a conflict copy.
 */
export class NewNotes {
  /** What this device last wrote or typed in each. */
  private readonly texts = new WeakMap<TFile, string>();

  constructor(private readonly plugin: Plugin) {
    const { vault, workspace } = plugin.app;
    plugin.registerEvent(workspace.on("quick-preview", (file, text) => this.remember(file, text)));
    plugin.registerEvent(vault.on("modify", (file) => file instanceof TFile && this.compare(file)));
  }

  remember(file: TFile, text: string): void {
    if (isNew(file)) this.texts.set(file, text);
  }

  /** For a note that this device is about to write. */
  forget(file: TFile): void {
    this.texts.delete(file);
  }

  private async compare(file: TFile): Promise<void> {
    const before = this.texts.get(file);
    if (before === undefined || !isNew(file)) return this.forget(file);
    const after = await this.plugin.app.vault.read(file).catch(() => before);
    if (this.texts.get(file) !== before) return;
    this.remember(file, after);
    if (`${before}${after}`.includes("wildmarch") && isAnotherNote(before, after)) await this.keepCopy(file, before);
  }

  private async keepCopy({ path }: TFile, text: string): Promise<void> {
    const { vault } = this.plugin.app;
    const pathFor = (mark: string): string => path.replace(/\.md$/i, ` (${mark}).md`);
    const copy = pathFor(freeName("conflicted copy", (mark) => vault.getAbstractFileByPath(pathFor(mark))));
    const outcome = await vault.create(copy, text).then(
      () => `What it held is now in ${copy}.`,
      (error) => `What it held could not be kept, so look in File recovery. ${causeOf(error)}`
    );
    new Notice(`${path} was replaced by another note with its name, probably by sync. ${outcome}`, 0);
  }
}
