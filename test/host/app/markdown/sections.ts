import MarkdownIt from "markdown-it";
import { parseYaml } from "../core/utilities";

export interface Section {
  type: string;
  text: string;
  lineStart: number;
  lineEnd: number;
  /** The first and last line of each fence in it, at any depth. */
  fences: [number, number][];
  /** For a fence, the first word after the backticks, and the text inside. */
  language?: string;
  source?: string;
  level?: number;
  id?: string;
}

export const FRONTMATTER = /^---\r?\n((?:[^]*?\n)??)---[ \t]*(?:\r?\n|$)/;

const TYPES = new Map([
  ["fence", "code"],
  ["code_block", "code"],
  ["html_block", "html"],
  ["hr", "thematicBreak"],
  ["bullet_list_open", "list"],
  ["ordered_list_open", "list"],
]);

/** Teaches a parser the `%%` comment that starts a line and may run over many. */
export function blockComments(parser: MarkdownIt): void {
  parser.block.ruler.before(
    "fence",
    "comment",
    (state, start, end, silent) => {
      const lineAt = (line: number) => state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
      if (!lineAt(start).startsWith("%%") || lineAt(start).includes("%%", 2)) return false;
      if (silent) return true;
      let last = start + 1;
      while (last < end - 1 && !lineAt(last).includes("%%")) last++;
      state.line = Math.min(last + 1, end);
      Object.assign(state.push("comment", "", 0), { map: [start, state.line], hidden: true });
      return true;
    },
    { alt: ["paragraph"] }
  );
}

const blockParser = new MarkdownIt({ html: true }).use(blockComments);
blockParser.core.ruler.enableOnly(["normalize", "block"]);

export function frontmatterOf(text: string): Record<string, unknown> | undefined {
  try {
    const value = parseYaml(FRONTMATTER.exec(text)?.[1] ?? "");
    return value && typeof value === "object" ? value : undefined;
  } catch {
    return undefined;
  }
}

/** A note's top-level blocks, which the app draws and caches one by one. */
export function splitSections(text: string): Section[] {
  const lines = text.split(/\r?\n/);
  const sections: Section[] = [];
  const add = (type: string, lineStart: number, lineEnd: number, rest?: Partial<Section>) =>
    sections.push({
      type,
      lineStart,
      lineEnd,
      text: lines.slice(lineStart, lineEnd + 1).join("\n"),
      fences: [],
      ...rest,
    });

  const head = FRONTMATTER.exec(text)?.[0] ?? "";
  if (head) add("yaml", 0, head.trimEnd().split("\n").length - 1);
  const body = head.replace(/[^\n]/g, "") + text.slice(head.length).replace(/^\ufeff/, "");
  for (const { type, map, level, tag, info, content } of blockParser.parse(body, {})) {
    if (!map) continue;
    let last = map[1] - 1;
    while (last > map[0] && !lines[last]?.trim()) last--;
    if (level === 0) {
      const isCallout = type === "blockquote_open" && /^\s*>\s*\[!/.test(lines[map[0]]);
      add(isCallout ? "callout" : TYPES.get(type) ?? type.replace("_open", ""), map[0], last, {
        ...(type === "fence" && { language: info.trim().split(/\s/)[0], source: content.replace(/\n$/, "") }),
        ...(type === "heading_open" && { level: Number(tag[1]) }),
      });
    }
    if (type === "fence") sections.last()?.fences.push([map[0], last]);
  }
  sections.forEach((section, index) => {
    const id = section.type === "code" ? undefined : /(?:^|\s)\^([A-Za-z0-9-]+)\s*$/.exec(section.text)?.[1];
    // An id that stands alone names the block before it.
    if (id) (section.text.trim() === `^${id}` ? sections[index - 1] ?? section : section).id = id;
  });
  return sections;
}

/** Names each section so that it keeps its name while its text does. Words after a fence's language do not count. */
export function keyed(sections: Section[]): [string, Section][] {
  const seen = new Map<string, number>();
  return sections.map((section) => {
    const text = section.language ? `${section.language}\n${section.source}` : section.text;
    seen.set(text, (seen.get(text) ?? 0) + 1);
    return [`${seen.get(text)} ${section.type} ${text}`, section];
  });
}
