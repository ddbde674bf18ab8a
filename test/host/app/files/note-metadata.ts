import type * as api from "obsidian";
import { isModern } from "../core/profile";
import { frontmatterOf, type Section, splitSections } from "../markdown/sections";

const CODE_OR_LINK = /(`+).*?\1|(!?)\[\[([^\]|]+?)(?:\\?\|([^\]]*))?\]\]/g;

/** What the app indexes of a note. Links in fences and inline code are not links. */
export function metadataOf(text: string): api.CachedMetadata {
  const lines = text.split("\n");
  const starts = [0];
  for (const line of lines) starts.push(starts[starts.length - 1] + line.length + 1);
  const at = (line: number, col: number) => ({ line, col, offset: starts[line] + col });
  const span = ({ lineStart, lineEnd }: Section) => ({
    start: at(lineStart, 0),
    end: at(lineEnd, lines[lineEnd].length),
  });

  const cache: api.CachedMetadata = {};
  for (const section of splitSections(text)) {
    const { type, id, level, lineStart, lineEnd, fences } = section;
    const position = span(section);
    (cache.sections ??= []).push({ type, position, ...(id && { id }) });
    if (id) (cache.blocks ??= {})[id.toLowerCase()] = { id, position };
    if (level) (cache.headings ??= []).push({ heading: section.text.replace(/^#+\s*|\s*$/g, ""), level, position });
    if (type === "yaml") Object.assign(cache, frontmatterMetadata(text, position));
    if (type === "yaml" || type === "code") continue;
    for (let line = lineStart; line <= lineEnd; line++) {
      if (fences.some(([first, last]) => line >= first && line <= last)) continue;
      for (const { 0: original, 2: bang, 3: link, 4: alias, index = 0 } of lines[line].matchAll(CODE_OR_LINK)) {
        if (!link) continue;
        const position = { start: at(line, index), end: at(line, index + original.length) };
        (cache[bang ? "embeds" : "links"] ??= []).push({ link, original, displayText: alias ?? link, position });
      }
    }
  }
  return cache;
}

function frontmatterMetadata(text: string, position: api.Pos) {
  const frontmatter = frontmatterOf(text);
  if (!frontmatter) return {};
  if (!isModern) return { frontmatter: { ...frontmatter, position } };
  const frontmatterLinks = Object.entries(frontmatter).flatMap(([key, value]) =>
    [value].flat().flatMap((original) => {
      const link = typeof original === "string" && /^\[\[([^\]|]+)(\|.*)?\]\]$/.exec(original)?.[1];
      return link ? [{ key, link, original }] : [];
    })
  );
  return { frontmatter, frontmatterPosition: position, frontmatterLinks };
}

export function linksIn(cache: api.CachedMetadata | null): { link: string; original: string; position?: api.Pos }[] {
  const { links = [], embeds = [], frontmatterLinks = [] } = { frontmatterLinks: undefined, ...cache };
  return [...links, ...embeds, ...frontmatterLinks];
}

/** The first and last line of a `#Heading` or a `#^block`. */
export function linesOfSubpath(text: string, subpath: string): [number, number] | undefined {
  const { blocks = {}, headings = [] } = metadataOf(text);
  const wanted = subpath.slice(1).toLowerCase();
  const block = Object.values(blocks).find(({ id }) => `^${id.toLowerCase()}` === wanted);
  if (block) return [block.position.start.line, block.position.end.line];
  const index = headings.findIndex(({ heading }) => heading.toLowerCase() === wanted);
  if (index < 0) return undefined;
  const next = headings.slice(index + 1).find(({ level }) => level <= headings[index].level);
  return [headings[index].position.start.line, (next?.position.start.line ?? Infinity) - 1];
}
