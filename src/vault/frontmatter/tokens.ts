import type { Stored } from "../../engine/outcome";
import { FrontmatterField, noteName, Written } from "../../language/notes/note-source";

/** One scalar as YAML source: bare and harmless, or in double quotes as JSON writes them. */
export type Token = string;

/** What a key holds. `undefined` is no value. */
export type YamlValue = Token | Token[] | undefined;

const WORDS = /^\p{L}(?:[\p{L}\p{M}\p{N} '._-]*[\p{L}\p{M}\p{N}])?$/u;
const RESERVED = /^(?:none|null|true|false|yes|no|on|off|y|n|e\d+)$/i;
const HARMLESS = /^[-+.]?[\p{L}\p{N}][\p{L}\p{M}\p{N} '._+-]*$/u;
const UNPRINTABLE = /[\u007F-\u00A0\u2028\u2029\uFEFF\uFFFE\uFFFF]/g;
const NUMBER = /^[-+]?(?:\d+\.?\d*|\.\d+)$/;

export const unicodeEscape = (character: string): string =>
  `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

export const quoted = (text: string): Token => JSON.stringify(text).replace(UNPRINTABLE, unicodeEscape);

export const textOf = (token: Token): string => (token.startsWith('"') ? JSON.parse(token) : token);

/** Quotes whatever YAML, or the language, would take for anything but this text. */
export const tokenFor = (text: string): Token => (WORDS.test(text) && !RESERVED.test(text) ? text : quoted(text));

export const tokensIn = (held: YamlValue): Token[] => (held === undefined ? [] : Array.isArray(held) ? held : [held]);

export function heldFor(stored: Stored | undefined): YamlValue {
  if (Array.isArray(stored)) return stored.flatMap((item) => tokensIn(heldFor(item)));
  if (typeof stored === "string") return tokenFor(stored);
  return stored === undefined ? undefined : String(stored ?? "none");
}

const writtenToken = (written: Written): Token =>
  !written.quoted && HARMLESS.test(written.text) ? written.text : quoted(written.text);

export function heldIn(field: FrontmatterField | undefined): YamlValue {
  const value = field?.value;
  return Array.isArray(value) ? value.map(writtenToken) : value && writtenToken(value);
}

export const sourceOf = (held: Token | Token[]): string => (Array.isArray(held) ? `[${held.join(", ")}]` : held);

/**
 * A value reduced to what survives the app's rewriting of YAML: 0507 becomes 507, True becomes true, and a link loses
 * its path.
 */
function meaningOf(token: Token): string | number {
  const text = textOf(token);
  if (NUMBER.test(text)) return Number(text);
  const link = /^\[\[([^|\]]*)[^\]]*\]\]$/.exec(text);
  if (link) return `[[${noteName(link[1]).toLowerCase()}]]`;
  return /^(?:true|false)$/i.test(text) ? text.toLowerCase() : text;
}

export function sameMeaning(a: Token[], b: Token[]): boolean {
  return a.length === b.length && a.every((token, at) => token === b[at] || meaningOf(token) === meaningOf(b[at]));
}
