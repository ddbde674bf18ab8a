import type { SourceLine } from "../../grammar/syntax";
import { placeLine, readBlocks, Token } from "./blocks";

export interface Fence {
  lines: SourceLine[];
  /** The lines joined by LF. */
  source: string;
  /** The line of the opening mark. */
  firstLine: number;
  /** The line of the closing mark or, with none, the fence's last line. */
  lastLine: number;
  closed: boolean;
  /** The line that ended it early, by falling out of the callout or list that the fence is in. */
  brokenAt?: { line: number; quoted: boolean };
}

const OPENING = /[`~]{3}[^\S\n]*wildmarch/i;
const LANGUAGE = /^\s*wildmarch(?:\s|$)/i;

/** A nested fence that has no closing mark was cut short if the next mark in the note would have closed it. */
function breakAfter({ markup, level }: Token, lines: string[], first: number, after: number): Fence["brokenAt"] {
  const next = level > 0 ? lines.slice(after).find((line) => line.includes(markup)) : undefined;
  if (!next || /[^\s>`~]/.test(next)) return undefined;
  return { line: after + 1, quoted: lines[first].trimStart().startsWith(">") };
}

function fenceFrom(token: Token, [first, after]: [number, number], noteLines: string[]): Fence {
  const source = token.content.replace(/\n$/, "");
  const texts = token.content === "" ? [] : source.split("\n");
  const closed = after - first - 1 > texts.length;
  return {
    lines: texts.map((text, index) => placeLine(noteLines, first + 1 + index, text)),
    source,
    firstLine: first + 1,
    lastLine: after,
    closed,
    brokenAt: closed ? undefined : breakAfter(token, noteLines, first, after),
  };
}

/** Every `wildmarch` fence in a note, wherever it is nested. */
export function findFences(text: string): Fence[] {
  if (!OPENING.test(text)) return [];
  const { lines, tokens } = readBlocks(text);
  const fences: Fence[] = [];
  for (const token of tokens) {
    if (token.type === "fence" && token.map && LANGUAGE.test(token.info))
      fences.push(fenceFrom(token, token.map, lines));
  }
  return fences;
}

export const fenced = (lines: string[]): string[] => ["```wildmarch", ...lines, "```"];
