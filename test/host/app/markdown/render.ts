import type * as api from "obsidian";
import { Component } from "../core/events";
import { handlerFor, registry } from "../core/registry";
import { uniqueId } from "../core/unique-id";
import { parseLinktext } from "../core/utilities";
import { metadataCache } from "../files/metadata-cache";
import { linesOfSubpath } from "../files/note-metadata";
import { vault } from "../files/vault";
import { toDom } from "./html";
import { frontmatterOf, splitSections } from "./sections";

const DEEPEST_EMBED = 4;
const IMAGE = /^(png|jpe?g|gif|svg|webp|bmp)$/;

/** Where some Markdown is being drawn. */
export interface Place {
  sourcePath: string;
  /** Unloads whatever the processors add. */
  owner: Component;
  frontmatter?: unknown;
  sectionInfo?: () => api.MarkdownSectionInformation | null;
  depth?: number;
}

export class MarkdownRenderChild extends Component {
  constructor(public containerEl: HTMLElement) {
    super();
  }
}

function contextFor({ sourcePath, owner, frontmatter, sectionInfo }: Place): api.MarkdownPostProcessorContext {
  return {
    docId: uniqueId(),
    sourcePath,
    frontmatter,
    addChild: (child) => void owner.addChild(child as unknown as Component),
    getSectionInfo: () => sectionInfo?.() ?? null,
  };
}

async function reporting(job: () => unknown) {
  try {
    await job();
  } catch (error) {
    console.error(error);
  }
}

/** Hands a block to its language's processor, which finds `el` not yet in the document. */
export function renderCodeBlock(language: string, source: string, el: HTMLElement, place: Place): Promise<void> {
  el.addClass(`block-language-${language}`);
  return reporting(() => handlerFor(language)?.(source, el, contextFor(place)));
}

export const postProcess = (el: HTMLElement, place: Place) =>
  Promise.all(registry.postProcessors.map((process) => reporting(() => process(el, contextFor(place)))));

/** Draws Markdown into `el`. The promise waits for every processor and embed. */
export async function renderSection(markdown: string, el: HTMLElement, place: Place): Promise<void> {
  el.append(toDom(markdown));
  for (const link of el.findAll("a.internal-link")) {
    const { path } = parseLinktext(link.getAttr("data-href") ?? "");
    link.toggleClass("is-unresolved", !metadataCache.getFirstLinkpathDest(path, place.sourcePath));
  }
  const embeds = el.findAll(".internal-embed");
  const blocks = el.findAll("pre > code[class]").map((code) => {
    const language = code.className.replace("language-", "");
    if (!handlerFor(language)) return undefined;
    const block = createDiv();
    code.parentElement?.replaceWith(block);
    // Unlike Live Preview, this leaves the last newline on the source.
    return renderCodeBlock(language, code.getText(), block, place);
  });
  await Promise.all([
    ...blocks,
    postProcess(el, place),
    ...embeds.map((embed) => renderEmbed(embed.getAttr("src") ?? "", embed, place)),
  ]);
}

/** Draws a whole text with no section info, as embeds, previews and PDF export do. */
export async function renderNote(text: string, el: HTMLElement, place: Place): Promise<void> {
  const sections = splitSections(text).filter(({ type }) => type !== "yaml");
  const within = { ...place, sectionInfo: undefined, frontmatter: frontmatterOf(text) };
  await Promise.all(sections.map((section) => renderSection(section.text, el.createDiv(), within)));
}

export async function renderEmbed(linktext: string, el: HTMLElement, { sourcePath, owner, depth = 0 }: Place) {
  const { path, subpath } = parseLinktext(linktext);
  const file = metadataCache.getFirstLinkpathDest(path, sourcePath);
  if (!file) return el.setText(`"${linktext}" is not created yet.`);
  if (IMAGE.test(file.extension)) return void el.createEl("img", { attr: { src: vault.getResourcePath(file) } });
  if (file.extension !== "md" || depth >= DEEPEST_EMBED) return el.setText(file.name);
  const text = await vault.cachedRead(file);
  const [first, last] = subpath ? linesOfSubpath(text, subpath) ?? [0, -1] : [0, Infinity];
  el.addClass("markdown-embed");
  el.dataset.sourcePath = file.path;
  const content = createDiv("markdown-embed-content markdown-preview-view markdown-rendered");
  const drawing = renderNote(
    text
      .split("\n")
      .slice(first, last + 1)
      .join("\n"),
    content,
    { sourcePath: file.path, owner, depth: depth + 1 }
  );
  el.append(content);
  await drawing;
}

export class MarkdownRenderer extends MarkdownRenderChild {
  static renderMarkdown(markdown: string, el: HTMLElement, sourcePath: string, owner: Component): Promise<void> {
    if (!owner) console.error("renderMarkdown needs a component, or what it draws is never unloaded.");
    const drawn = createDiv();
    const drawing = renderSection(markdown, drawn, { sourcePath, owner: owner ?? new Component() });
    el.append(...drawn.children);
    return drawing;
  }

  static render(_app: unknown, ...args: Parameters<typeof MarkdownRenderer.renderMarkdown>): Promise<void> {
    return MarkdownRenderer.renderMarkdown(...args);
  }
}

/**
 * The HTML that PDF export captures: whatever is there once the processors' promises have settled.
 * Each canvas has its pixels in `data-printed`.
 */
export async function print(text: string, sourcePath: string): Promise<string> {
  const owner = new Component();
  owner.load();
  const sheet = document.body.createDiv("print");
  await renderNote(text, sheet.createDiv("markdown-preview-view markdown-rendered"), { sourcePath, owner });
  for (const canvas of sheet.querySelectorAll("canvas")) canvas.dataset.printed = canvas.toDataURL();
  const html = sheet.innerHTML;
  owner.unload();
  sheet.remove();
  return html;
}
