import type * as api from "obsidian";
import type { Offers } from "../core/offers";
import { isModern, since1x } from "../core/profile";
import { getLinkpath, stringifyYaml } from "../core/utilities";
import { FRONTMATTER, frontmatterOf } from "../markdown/sections";
import { Modal } from "../ui/modal";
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

type Link = ReturnType<typeof linksIn>[number] & { target: TFile };

/** Rewrites links where they stood when they were noted, whatever stands there now. */
function relinked(text: string, links: Link[], sourcePath: string): string {
  const updated = ({ original, target }: Link) =>
    original.replace(/\[\[[^\]|#\\]+/, () => `[[${metadataCache.fileToLinktext(target, sourcePath)}`);
  for (const link of [...links].sort((a, b) => (b.position?.start.offset ?? 0) - (a.position?.start.offset ?? 0))) {
    if (!link.position) continue;
    const start = Number(text.startsWith("\ufeff") && isModern);
    text =
      text.slice(0, start + link.position.start.offset) + updated(link) + text.slice(start + link.position.end.offset);
  }
  const inFrontmatter = links.filter(({ position }) => !position);
  if (!inFrontmatter.length) return text;
  const follow = (value: unknown): unknown => {
    const link = inFrontmatter.find(({ original }) => original === value);
    return Array.isArray(value) ? value.map(follow) : link ? updated(link) : value;
  };
  return rewritten(text, (frontmatter) =>
    Object.keys(frontmatter).forEach((key) => (frontmatter[key] = follow(frontmatter[key])))
  );
}

/** The app's question after a rename. It waits for as long as the user does. */
function askToUpdateLinks(): Promise<boolean> {
  return new Promise((answer) => {
    const modal = new Modal();
    modal.titleEl.setText("Update links");
    modal.onClose = () => answer(false);
    modal.contentEl.createEl("button", { text: "Just once" }).onClickEvent(() => {
      answer(true);
      modal.close();
    });
    modal.open();
  });
}

async function renameAndRelink(file: TAbstractFile, newPath: string) {
  const moving = new Set<TAbstractFile>();
  Vault.recurseChildren(file, (each) => moving.add(each));
  const targetOf = (link: string, note: TFile) => metadataCache.getFirstLinkpathDest(getLinkpath(link), note.path);
  // The app waits for its cache to catch up, which comes to the same as reading each note.
  const noted = await Promise.all(
    vault.getMarkdownFiles().map(async (note) => ({
      note,
      links: linksIn(metadataOf(await vault.read(note))).flatMap((link): Link[] => {
        const target = targetOf(link.link, note);
        return target && moving.has(target) ? [{ ...link, target }] : [];
      }),
    }))
  );
  await vault.rename(file, newPath);
  const broken = noted
    .map(({ note, links }) => ({ note, links: links.filter(({ link, target }) => targetOf(link, note) !== target) }))
    .filter(({ links }) => links.length);
  if (!broken.length || !(vault.getConfig("alwaysUpdateLinks") || (await askToUpdateLinks()))) return;
  for (const { note, links } of broken)
    await vault.adapter._process(note.path, (text) => relinked(text, links, note.path));
}

export class FileManager implements Offers<api.FileManager> {
  private readonly renames = { promise: Promise.resolve() };
  /** Outside obsidian.d.ts, and known only of later versions. */
  readonly updateQueue = isModern ? this.renames : undefined;

  getNewFileParent() {
    return vault.getRoot();
  }

  generateMarkdownLink(file: TFile, sourcePath: string, subpath = "", alias = "") {
    const link = `[[${metadataCache.fileToLinktext(file, sourcePath)}${subpath}${alias && `|${alias}`}]]`;
    return file.extension === "md" ? link : `!${link}`;
  }

  renameFile(file: TAbstractFile, newPath: string) {
    const rename = () => renameAndRelink(file, newPath);
    return (this.renames.promise = this.renames.promise.then(rename, rename));
  }

  trashFile(file: TAbstractFile) {
    const option = vault.getConfig("trashOption");
    return option === "none" ? vault.delete(file) : vault.trash(file, option === "system");
  }

  processFrontMatter(file: TFile, edit: Edit) {
    return editProperties(file, edit);
  }
}

since1x(FileManager.prototype, "processFrontMatter", "trashFile");

export const fileManager = new FileManager();
