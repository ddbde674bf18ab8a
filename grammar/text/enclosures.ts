/** Quotes, braces and links: the stretches of a line in which commas, pipes and `//` mean nothing. */
import { endOfLink } from "../link";
import type { Words } from "../syntax";
import { isSpace, part } from "./words";

export function isQuote(char: string): boolean {
  return char === '"' || char === "“" || char === "”" || char === "„";
}

/** Where the quote or brace at `at` ends, after its closer, or -1. Each may hold the other. */
export function endOfEnclosure(text: string, at: number): number {
  const open = [text[at]];
  for (let next = at + 1; next < text.length; next++) {
    const char = text[next];
    const inner = open[open.length - 1];
    if (char === "\\") next++;
    else if (char === "{") open.push(char);
    else if (inner === "{") {
      if (char === "}") open.pop();
      else if (isQuote(char)) open.push(char);
      else if (char === "[") next = Math.max(next, endOfLink(text, next) - 1);
    } else if (char === "„" || (char === "“" && inner !== "„")) open.push(char);
    else if (isQuote(char)) open.pop();
    if (open.length === 0) return next + 1;
  }
  return -1;
}

/**
 * Visits each place outside links, braces and (unless `inQuotes`) quotes, until `visit` returns true, and gives that
 * place or -1. An opener that never closes is an ordinary character.
 */
export function findUnenclosed(text: string, visit: (at: number) => boolean | void, inQuotes = false): number {
  let quotesClose = !inQuotes;
  let bracesClose = true;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    let end = at;
    if (char === "\\") end = at + 2;
    else if (char === "[") end = endOfLink(text, at);
    else if (char === "{" && bracesClose) bracesClose = (end = endOfEnclosure(text, at)) > 0;
    else if (quotesClose && isQuote(char)) quotesClose = (end = endOfEnclosure(text, at)) > 0;
    if (end > at) at = end - 1;
    else if (visit(at)) return at;
  }
  return -1;
}

/** Where the line's comment starts, or -1. */
export function commentStart(text: string): number {
  if (!text.includes("//")) return -1;
  return findUnenclosed(text, (at) => text.startsWith("//", at) && (at === 0 || isSpace(text, at - 1)));
}

export function withoutComment(words: Words): Words {
  const comment = commentStart(words.text);
  return part(words, 0, comment < 0 ? undefined : comment);
}

/** 1 for an opening bracket of either shape, -1 for a closing one. */
export function bracketStep(char: string): number {
  if (char === "(" || char === "[") return 1;
  return char === ")" || char === "]" ? -1 : 0;
}
