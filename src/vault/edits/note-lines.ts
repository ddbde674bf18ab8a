import { nameKey } from "../../../grammar/names";
import type { Span, StatLine } from "../../../grammar/syntax";
import { fenced } from "../../markdown/fences";

/** A declaration with `name: value` lines under it. */
interface Indented {
  span: Span;
  lines: StatLine[];
  /** Where any other line under it starts, to copy its indentation. */
  sibling?: Span;
}

/** What would end a name in a legend or a list, or start something else. */
const NOT_IN_NAMES = /\/\/|[,:|[\]{}()"“”`]/g;
/** A longer list is written down the page. */
const LONGEST_LIST_LINE = 2000;

/** Why a name cannot stand in a block, if it cannot. */
export function faultInName(name: string): string | undefined {
  if (!nameKey(name)) return "A name needs a letter or a digit.";
  const mark = name.match(NOT_IN_NAMES)?.[0];
  return mark && `A name cannot hold “${mark}”.`;
}

export const asName = (text: string): string => text.replace(NOT_IN_NAMES, " ").replace(/\s+/g, " ").trim();

/** Words on one line, with nothing that opens a comment. */
export const asTitle = (text = ""): string =>
  text
    .replace(/\s+/g, " ")
    .replace(/(^| )\/\/+/g, "$1/")
    .trim();

/** A list stat under a declaration. */
export function listLines(key: string, items: string[], margin = "  "): string[] {
  const inOneLine = items.join(", ");
  if (inOneLine.length <= LONGEST_LIST_LINE) return items.length ? [`${margin}${key}: ${inOneLine}`] : [];
  return [`${margin}${key}:`, ...items.map((item) => `${margin}  - ${item}`)];
}

const lineEndOf = (text: string): string => /\r\n?|\n/.exec(text)?.[0] ?? "\n";

export const statLineOf = (lines: StatLine[], key: string): StatLine | undefined =>
  lines.find((line) => line.name.key === nameKey(key));

/** Edits a note line by line. Numbers always mean the lines as first read, and all else stays byte for byte. */
export class NoteLines {
  private readonly lines: { text: string; end: string; removed?: boolean; before: string[]; after: string[] }[] = [];
  private readonly lineEnd: string;

  constructor(text: string) {
    const parts = text.split(/(\r\n?|\n)/);
    for (let at = 0; at < parts.length; at += 2) {
      this.lines.push({ text: parts[at], end: parts[at + 1] ?? "", before: [], after: [] });
    }
    this.lineEnd = lineEndOf(text);
  }

  text(line: number): string {
    return this.lines[line - 1].text;
  }

  /** The quote marks and indentation that a line starts with. */
  margin(line: number): string {
    return /^[\s>]*/.exec(this.text(line))?.[0] ?? "";
  }

  /** One replacement to a line. */
  replace({ line, column, end }: Span, text: string): void {
    const old = this.text(line);
    this.lines[line - 1].text = old.slice(0, column - 1) + text + old.slice(end - 1);
  }

  addBefore(line: number, text: string): void {
    this.lines[line - 1].before.push(text);
  }

  addAfter(line: number, text: string): void {
    this.lines[line - 1].after.push(text);
  }

  /** The margin for a new line under a declaration. */
  marginUnder({ span, lines, sibling }: Indented): string {
    const child = lines[0]?.name.span ?? sibling;
    return child ? this.margin(child.line) : `${this.margin(span.line)}  `;
  }

  /** Sets a `name: value` line, keeping its comment, or with no items removes it. A list of `- item` lines stays one. */
  setStat(under: Indented, key: string, items: string[]): void {
    const stat = statLineOf(under.lines, key);
    if (!stat) {
      const after = under.lines.filter((line) => !line.items).pop()?.name.span ?? under.span;
      for (const line of listLines(key, items, this.marginUnder(under))) this.addAfter(after.line, line);
      return;
    }
    const { line } = stat.name.span;
    const listed = stat.items ?? [];
    const kept = new Map(listed.map((item) => [item.text, this.text(item.span.line)]));
    for (const item of listed) this.lines[item.span.line - 1].removed = true;
    if (!items.length) this.lines[line - 1].removed = true;
    else if (listed.length) {
      for (const item of items) this.addAfter(line, kept.get(item) ?? `${this.margin(listed[0].span.line)}- ${item}`);
    } else if (items.join(", ").length > LONGEST_LIST_LINE) {
      this.replace(stat.value.span, "");
      for (const item of items) this.addAfter(line, `${this.margin(line)}  - ${item}`);
    } else if (stat.value.text) this.replace(stat.value.span, items.join(", "));
    else {
      const column = this.text(line).indexOf(":", stat.name.span.end - 1) + 2;
      this.replace({ line, column, end: column }, ` ${items.join(", ")}`);
    }
  }

  toString(): string {
    return this.lines
      .map(({ text, end, removed, before, after }) => {
        const all = [...before, ...(removed ? [] : [text]), ...after];
        return all.length ? all.join(end || this.lineEnd) + end : "";
      })
      .join("");
  }
}

/** The note with one more block at its end. */
export function withBlock(text: string | undefined, lines: string[]): string {
  const lineEnd = lineEndOf(text ?? "");
  const gap = !text || /(\r?\n){2}$/.test(text) ? "" : /[\r\n]$/.test(text) ? lineEnd : lineEnd + lineEnd;
  return (text ?? "") + gap + [...fenced(lines), ""].join(lineEnd);
}
