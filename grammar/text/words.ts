import { nameKey } from "../names";
import type { Name, Span, Words } from "../syntax";

/** One name. A hyphen belongs to it only between two letters, and an apostrophe only before one. */
const WORD = /(?:[\p{L}\p{M}](?:[-‐‑](?=\p{L}))?|[\p{N}_\u200c-\u200d]|['’](?=\p{L}))+/uy;
const SPACE = /[\s\u200b]/;

export function isSpace(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  return code <= 32 || (code >= 0xa0 && SPACE.test(text[at]));
}

/** Where a sticky pattern that starts at `at` ends, or `at` itself if it does not match. */
export function endOfMatch(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

export function endOfWord(text: string, at: number): number {
  return text[at] === "'" || text[at] === "’" ? at : endOfMatch(WORD, text, at);
}

export function wordsAt(text: string, line: number, column: number): Words {
  return { text, span: { line, column, end: column + text.length } };
}

export function spanIn({ span }: Words, from: number, to: number): Span {
  return { line: span.line, column: span.column + from, end: span.column + to };
}

/** The empty place just after `span`, where a fix adds something. */
export function after(span: Span): Span {
  return { line: span.line, column: span.end, end: span.end };
}

/** The empty place just before `span`. */
export function before(span: Span): Span {
  return { line: span.line, column: span.column, end: span.column };
}

/** A stretch of `words`, trimmed. */
export function part(words: Words, from: number, to = words.text.length): Words {
  const { text } = words;
  while (from < to && isSpace(text, from)) from++;
  while (to > from && isSpace(text, to - 1)) to--;
  return { text: text.slice(from, to), span: spanIn(words, from, to) };
}

/** Other languages end a heading with a colon, and GMs copy that. It is no part of a title. */
export function withoutFinalColon(words: Words): Words {
  return words.text.endsWith(":") ? part(words, 0, words.text.length - 1) : words;
}

export function nameOf({ text, span }: Words): Name {
  return { text, span, key: nameKey(text) };
}

/** A line cut after its first word, which chooses how the rest is read. */
export interface Opening {
  /** In lower case; empty if the line starts with something else. */
  word: string;
  first: Words;
  rest: Words;
}

export function openingOf(words: Words): Opening {
  const end = endOfWord(words.text, 0);
  const first = part(words, 0, end);
  return { word: first.text.toLowerCase(), first, rest: part(words, end) };
}

/** Shows what the GM wrote inside a message. */
export function quoted(text: string): string {
  return `\`${text.length > 40 ? `${text.slice(0, 39)}…` : text}\``;
}
