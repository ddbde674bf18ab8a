import type { SourceLine, Words } from "../../grammar/syntax";
import { placeLine, readBlocks, Token } from "./blocks";
import { GridLine, gridLine, isRule, wordsIn } from "./grids";

/** What stands between one heading and the next. */
export interface Section {
  structures: number;
  /** Lines of text and fences, outside grids and lists. */
  otherLines: number;
}

interface Placed {
  section: Section;
  firstLine: number;
  lastLine: number;
  /** Block ids, without their `^`. */
  ids: string[];
  /** The headings it stands under, outermost first. */
  headings: string[];
  /** The line of text just before it. */
  leadIn: string;
}

export interface Grid extends Placed {
  form: "grid";
  /** The header, then the body. */
  lines: GridLine[];
}

export interface ListItem {
  /** As typed in a numbered list. */
  number?: number;
  /** The item's first paragraph. Lists nested in it are left out. */
  lines: Words[];
  line: number;
}

export interface List extends Placed {
  form: "list";
  items: ListItem[];
}

export type Structure = Grid | List;

const BLOCK_ID = /(?:^|[\s|])\^([\p{L}\p{M}\p{N}_-]+)\s*$/u;

function splitId(source: SourceLine): { rest: SourceLine; id?: string } {
  const id = source.text.includes("^") ? BLOCK_ID.exec(source.text)?.[1] : undefined;
  return { id, rest: id ? { ...source, text: source.text.slice(0, source.text.lastIndexOf("^")) } : source };
}

class StructureReader {
  readonly found: Structure[] = [];
  private readonly headings: { depth: number; text: string }[] = [];
  /** For each depth of nesting, how many structures were found before the latest block there began. */
  private readonly foundBefore: number[] = [];
  private leadIn = "";
  private section: Section = { structures: 0, otherLines: 0 };
  private list?: { structure: List; level: number };

  constructor(private readonly lines: string[]) {}

  read(token: Token, next: Token | undefined): void {
    const { type, level, map } = token;
    if (type.endsWith("list_close") && level === this.list?.level) this.list = undefined;
    if (!map || type === "inline") return;
    if (type === "paragraph_open" && next) return this.readText(next, level);
    if (type === "heading_open" && next?.content.includes("\n")) return this.readText(next, level);
    this.foundBefore[level] = this.found.length;
    if (type === "fence") this.section.otherLines++;
    if (type === "heading_open" && next && !this.list) this.enterHeading(Number(token.tag[1]), next.content);
    else if (type === "heading_open" && next) this.readText(next, level);
    else if (type.endsWith("list_open") && !this.list) {
      this.list = { structure: { form: "list", items: [], ...this.placeAt(map[0] + 1) }, level };
      this.found.push(this.list.structure);
    } else if (type === "list_item_open" && this.list?.level === level - 1) {
      this.list.structure.items.push({
        number: token.info ? Number(token.info) : undefined,
        lines: [],
        line: map[0] + 1,
      });
    }
  }

  private enterHeading(depth: number, text: string): void {
    while (this.headings.length > 0 && this.headings[this.headings.length - 1].depth >= depth) this.headings.pop();
    this.headings.push({ depth, text });
    this.section = { structures: 0, otherLines: 0 };
    this.leadIn = "";
  }

  private placeAt(line: number): Placed {
    const { leadIn, section } = this;
    section.structures++;
    this.leadIn = "";
    return {
      firstLine: line,
      lastLine: line,
      ids: [],
      headings: this.headings.map(({ text }) => text),
      leadIn,
      section,
    };
  }

  /** A paragraph may hold text, grids and block ids with no blank line between them. */
  private readText(inline: Token, level: number): void {
    const first = inline.map?.[0] ?? 0;
    const parts = inline.content.split("\n").map((text, index) => splitId(placeLine(this.lines, first + index, text)));
    const gridLines = parts.map(({ rest }) => gridLine(rest));
    let grid: Grid | undefined;
    parts.forEach(({ rest, id }, index) => {
      const line = gridLines[index];
      const under = gridLines[index + 1];
      if (line && !grid && under && isRule(under)) {
        this.foundBefore[level] = this.found.length;
        grid = { form: "grid", lines: [line], ...this.placeAt(rest.line) };
        this.found.push(grid);
      } else if (line && grid) {
        if (!isRule(line)) grid.lines.push(line);
        grid.lastLine = rest.line;
      } else {
        grid = undefined;
        if (rest.text.trim()) this.readWords(wordsIn(rest), level, index > 0);
      }
      if (id) this.giveId(id, level, rest.text.trim() === "");
    });
  }

  private readWords(words: Words, level: number, continues: boolean): void {
    this.foundBefore[level] = this.found.length;
    if (!this.list) {
      this.leadIn = words.text;
      this.section.otherLines++;
      return;
    }
    const { structure } = this.list;
    const { lines } = structure.items[structure.items.length - 1];
    const follows = continues && lines[lines.length - 1]?.span.line === words.span.line - 1;
    if (level === this.list.level + 2 && (lines.length === 0 || follows)) lines.push(words);
    structure.lastLine = words.span.line;
  }

  /** Applies a block id to the block before it. After a callout, that means every grid or list in the callout. */
  private giveId(id: string, level: number, alone: boolean): void {
    const named = this.found.slice(this.foundBefore[level] ?? this.found.length);
    if (named.length === 0 && this.list && (alone || level === this.list.level + 2)) named.push(this.list.structure);
    for (const structure of named) structure.ids.push(id);
  }
}

/** The grids and outermost lists of a note, in order. */
export function findStructures(text: string): Structure[] {
  const { lines, tokens } = readBlocks(text);
  const reader = new StructureReader(lines);
  tokens.forEach((token, index) => reader.read(token, tokens[index + 1]));
  return reader.found;
}
