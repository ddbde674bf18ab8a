import type * as api from "obsidian";
import type { Offers } from "../core/offers";
import { since1x } from "../core/profile";
import { getLinkpath, stringifyYaml } from "../core/utilities";
import { FRONTMATTER, frontmatterOf } from "../markdown/sections";
import { metadataCache } from "./metadata-cache";
import { linksIn, metadataOf } from "./note-metadata";
import { type TAbstractFile, type TFile, Vault, vault } from "./vault";

type Edit = (frontmatter: Record<string, unknown>) => void;

/** Writes the whole block anew, as the Properties pane does: comments, spare quotes and leading zeros go. */
function rewritten(text: string, edit: Edit): string {
  const frontmatter = frontmatterOf(text) ?? {};
  edit(frontmatter);
  return `---\n${stringifyYaml(frontmatter)}---\n${text.replace(FRONTMATTER, "")}`;
}

export async function editProperties(file: TFile, edit: Edit): Promise<void> {
  await vault.adapter._process(file.path, (text) => rewritten(text, edit));
}

/** Points the indexed links in a text at the files' present names. */
function relinked(text: string, targets: Map<string, TFile>, sourcePath: string): string {
  const updated = (original: string) =>
    original.replace(/\[\[([^\]|#\\]+)/, (start, path) => {
      const target = targets.get(path);
      const holds = !target || metadataCache.getFirstLinkpathDest(path, sourcePath) === target;
      return holds ? start : `[[${metadataCache.fileToLinktext(target, sourcePath)}`;
    });
  const links = linksIn(metadataOf(text)).filter(({ original }) => updated(original) !== original);
  const inBody = links.flatMap(({ position }) => position ?? []).sort((a, b) => b.start.offset - a.start.offset);
  for (const { start, end } of inBody) {
    text = text.slice(0, start.offset) + updated(text.slice(start.offset, end.offset)) + text.slice(end.offset);
  }
  if (inBody.length === links.length) return text;
  const follow = (value: unknown): unknown =>
    Array.isArray(value)
      ? value.map(follow)
      : links.some(({ original }) => original === value)
      ? updated(String(value))
      : value;
  return rewritten(text, (frontmatter) =>
    Object.keys(frontmatter).forEach((key) => (frontmatter[key] = follow(frontmatter[key])))
  );
}

export class FileManager implements Offers<api.FileManager> {
  getNewFileParent() {
    return vault.getRoot();
  }

  generateMarkdownLink(file: TFile, sourcePath: string, subpath = "", alias = "") {
    const link = `[[${metadataCache.fileToLinktext(file, sourcePath)}${subpath}${alias && `|${alias}`}]]`;
    return file.extension === "md" ? link : `!${link}`;
  }

  async renameFile(file: TAbstractFile, newPath: string) {
    const moving = new Set<TAbstractFile>();
    Vault.recurseChildren(file, (each) => moving.add(each));
    const linking = vault.getMarkdownFiles().map((note) => {
      const targets = new Map<string, TFile>();
      for (const { link } of linksIn(metadataCache.getFileCache(note))) {
        const target = metadataCache.getFirstLinkpathDest(getLinkpath(link), note.path);
        if (target && moving.has(target)) targets.set(getLinkpath(link), target);
      }
      return { note, targets };
    });
    await vault.rename(file, newPath);
    for (const { note, targets } of linking.filter(({ targets }) => targets.size)) {
      const text = await vault.read(note);
      const updated = relinked(text, targets, note.path);
      if (updated !== text) await vault.modify(note, updated);
    }
  }

  processFrontMatter(file: TFile, edit: Edit) {
    return editProperties(file, edit);
  }
}

since1x(FileManager.prototype, "processFrontMatter");

export const fileManager = new FileManager();
