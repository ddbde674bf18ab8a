import type * as api from "obsidian";
import { Events } from "../core/events";
import type { Offers } from "../core/offers";
import { getLinkpath, nameOf, parentOf } from "../core/utilities";
import { linksIn, metadataOf } from "./note-metadata";
import { type TAbstractFile, TFile, vault } from "./vault";

const INDEXING_DELAY = 300;

export class MetadataCache extends Events implements Offers<api.MetadataCache> {
  /** Each note's text when last indexed. It is parsed when first asked for. */
  private readonly indexed = new Map<TAbstractFile, { text: string; cache?: api.CachedMetadata }>();
  private filesByName: Map<string, TFile[]> | undefined;

  /** Notes found at start-up count as cached already, so no `changed` fires for them. */
  _start() {
    for (const file of vault.getMarkdownFiles()) this.index(file);
    this.filesByName = undefined;
    for (const name of ["create", "delete", "rename"]) vault.on(name, () => (this.filesByName = undefined));
    for (const name of ["create", "modify"])
      vault.on(name, (file) => setTimeout(() => this.reindex(file), INDEXING_DELAY));
    vault.on("delete", (file) => {
      if (this.indexed.has(file)) this.trigger("deleted", file, this.getFileCache(file));
      this.indexed.delete(file);
    });
    this.trigger("resolved");
  }

  getFileCache(file: TFile): api.CachedMetadata | null {
    const note = this.indexed.get(file);
    return note ? (note.cache ??= metadataOf(note.text)) : null;
  }

  getCache(path: string) {
    const file = vault._file(path);
    return file && this.getFileCache(file);
  }

  getFirstLinkpathDest(linkpath: string, sourcePath: string): TFile | null {
    if (!linkpath) return vault._file(sourcePath);
    const wanted = linkpath.toLowerCase();
    const rank = ({ path }: TFile) =>
      [wanted, `${wanted}.md`].includes(path.toLowerCase())
        ? 0
        : parentOf(path) === parentOf(sourcePath)
        ? 1
        : path.length;
    const matches = [wanted, `${wanted}.md`].flatMap((ending) =>
      this.named(nameOf(ending)).filter(({ path }) => `/${path.toLowerCase()}`.endsWith(`/${ending}`))
    );
    return matches.sort((a, b) => rank(a) - rank(b))[0] ?? null;
  }

  fileToLinktext(file: TFile, _sourcePath: string, omitMdExtension = true) {
    const text = this.named(file.name.toLowerCase()).length > 1 ? file.path : file.name;
    return omitMdExtension ? text.replace(/\.md$/, "") : text;
  }

  get resolvedLinks() {
    const countsFor = (file: TFile) => {
      const counts: Record<string, number> = Object.create(null);
      for (const { link } of linksIn(this.getFileCache(file))) {
        const target = this.getFirstLinkpathDest(getLinkpath(link), file.path);
        if (target) counts[target.path] = (counts[target.path] ?? 0) + 1;
      }
      return counts;
    };
    return Object.fromEntries(vault.getMarkdownFiles().map((file) => [file.path, countsFor(file)]));
  }

  private named(name: string): TFile[] {
    if (!this.filesByName) {
      this.filesByName = new Map();
      for (const file of vault.getFiles())
        this.filesByName.set(file.name.toLowerCase(), [file, ...this.named(file.name.toLowerCase())]);
    }
    return this.filesByName.get(name) ?? [];
  }

  private index(file: TFile): string {
    const text = vault.adapter._textOf(file.path) ?? "";
    this.indexed.set(file, { text });
    return text;
  }

  private reindex(file: TAbstractFile) {
    if (!(file instanceof TFile) || file.extension !== "md" || !file.parent) return;
    const text = this.index(file);
    this.trigger("changed", file, text, this.getFileCache(file));
    this.trigger("resolve", file);
    this.trigger("resolved");
  }
}

export const metadataCache = new MetadataCache();
