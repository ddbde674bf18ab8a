import type { Frontmatter, FrontmatterField, Written } from "../../language/notes/note-source";
import { frontmatterExtent } from "../../markdown/frontmatter";
import { isUtf16 } from "../notes/text";
import { brokenFrontmatter, readEntries } from "./entries";

export const STAMP_KEY = "wildmarch";
export const REVISION_KEY = "wildmarch-revision";

const NO_FIELDS: Frontmatter = { fields: new Map() };
/** What is evidently meant for frontmatter, though the app would not take it for that. */
const MISFENCED = /^\s*---[ \t]*(?:\r\n?|\n)((?:[\p{L}\p{N}_ -]+:.*(?:\r\n?|\n|$))(?:.+(?:\r\n?|\n|$))*)/u;
const STAMP_LINE = /^([ \t]*["']?wildmarch["']?[ \t]*:[^\S\r\n]*["']?)([^#"'\r\n]*(?:'[^\s#][^#"'\r\n]*)*)/im;
const SIMPLE_STAMP = /^(wildmarch: )((?!null\b)[a-z][\w .-]*\w)\r?\n(?![\s#])/m;

/** The YAML of a note, also when the lines around it are wrong. */
export function yamlOf(text: string): string {
  const extent = frontmatterExtent(text);
  return extent ? text.slice(extent.start, extent.end) : MISFENCED.exec(text)?.[1] ?? "";
}

const unreadable = (cause: string): Frontmatter => ({
  ...NO_FIELDS,
  fault: brokenFrontmatter({ line: 1, column: 1, end: 4 }, cause),
});

function fenceFault(text: string): string {
  if (!/^\uFEFF?---/.test(text)) return "nothing may come before their opening ---";
  return /\r(?!\n)/.test(text)
    ? "its lines end in a bare carriage return. Save it with LF or CRLF"
    : "they need a closing --- line";
}

export function readFrontmatter(text: string): Frontmatter {
  if (isUtf16(text)) return unreadable("it is saved as UTF-16, where Obsidian needs UTF-8");
  const yaml = yamlOf(text);
  if (!yaml) return NO_FIELDS;
  if (!frontmatterExtent(text)) return unreadable(fenceFault(text));
  const { entries, fault } = readEntries(yaml);
  if (fault) return { ...NO_FIELDS, fault };
  const fields = new Map<string, FrontmatterField>();
  for (const { key, name, span, value, fault } of entries) {
    const first = fields.get(key);
    const why = first ? `It is there twice, on lines ${first.span.line} and ${span.line}. Keep one.` : fault;
    fields.set(key, { name, span, value, ...(why ? { fault: why } : {}) });
  }
  return { fields };
}

function stampMatching(pattern: RegExp, yaml: string): Written | undefined {
  const match = pattern.exec(yaml);
  const text = match?.[2].trim();
  if (!match || !text) return undefined;
  const column = match[1].length + 1;
  const line = yaml.slice(0, match.index).split("\n").length + 1;
  return { text, quoted: false, span: { line, column, end: column + text.length } };
}

/** Most stamps are plain enough to read without parsing, which matters in a vault of ten thousand. */
export function readStamp(yaml: string, frontmatter: () => Frontmatter): Written | undefined {
  const simple = stampMatching(SIMPLE_STAMP, yaml);
  if (simple || !/wildmarch/i.test(yaml)) return simple;
  const { fields, fault } = frontmatter();
  const field = fields.get(STAMP_KEY);
  if (fault || field?.fault) return stampMatching(STAMP_LINE, yaml);
  return Array.isArray(field?.value) ? field?.value[0] : field?.value;
}
