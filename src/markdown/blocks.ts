import MarkdownIt from "markdown-it";
import type Token from "markdown-it/lib/token";
import type { SourceLine } from "../../grammar/syntax";
import { withoutComments } from "./comments";
import { frontmatterExtent } from "./frontmatter";

export type { Token };

/** A note's lines, and the block tokens whose `map` counts those lines from 0. */
export interface Blocks {
  lines: string[];
  tokens: Token[];
}

// The library's table rule is off, because it keeps no positions and drops extra cells. grids.ts finds tables instead.
const parser = new MarkdownIt().disable(["table", "reference"]);

/** Indentation and the gap after a marker are often pasted as no-break spaces. */
const LEADING_MARKS = /^[\s>#*+\-\d.)]+/;

function withPlainMarks(line: string): string {
  return line.includes("\u00A0") ? line.replace(LEADING_MARKS, (marks) => marks.replace(/\u00A0/g, " ")) : line;
}

export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** Runs only the block pass, with the frontmatter and the comments blanked. */
export function readBlocks(text: string): Blocks {
  const written = splitLines(text.replace(/^\uFEFF/, "")).map(withPlainMarks);
  const frontmatter = frontmatterExtent(text);
  if (frontmatter) written.fill("", 0, splitLines(text.slice(0, frontmatter.end)).length);
  const lines = /%%|<!--/.test(text) ? withoutComments(written) : written;
  const tokens: Token[] = [];
  parser.block.parse(lines.join("\n"), parser, {}, tokens);
  return { lines, tokens };
}

/** Gives the line and column of `text`, which the parser took from the end of the note's line `index`. */
export function placeLine(lines: string[], index: number, text: string): SourceLine {
  // The parser may have turned part of a tab into spaces, so only the text after them is sure to be there.
  const words = text.trimStart();
  const start = lines[index].lastIndexOf(words) - (text.length - words.length);
  return { text, line: index + 1, column: Math.max(start, 0) + 1 };
}
