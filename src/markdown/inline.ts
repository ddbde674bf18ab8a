import MarkdownIt from "markdown-it";
import type StateInline from "markdown-it/lib/rules_inline/state_inline";
import type { Token } from "./blocks";

const WIKILINK = /(!?)\[\[([^[\]\n]+)\]\]/y;
const HIGHLIGHT = /==([^=\s](?:[^=\n]*[^=\s])?)==/y;
const LINE_BREAK = /<br\s*\/?>/iy;
export const MARKUP = /[\\*_`~[=<&\n]/;

function tokenFor(pattern: RegExp, type: string): (state: StateInline, silent: boolean) => boolean {
  return (state, silent) => {
    pattern.lastIndex = state.pos;
    const match = pattern.exec(state.src);
    if (!match || pattern.lastIndex > state.posMax) return false;
    if (!silent) state.push(type, "", 0).meta = match;
    state.pos += match[0].length;
    return true;
  };
}

// The app's renderer is asynchronous and lets HTML through. Widgets make elements from these tokens, so text stays text.
const parser = new MarkdownIt();
parser.inline.ruler.before("link", "wikilink", tokenFor(WIKILINK, "wikilink"));
parser.inline.ruler.before("link", "highlight", tokenFor(HIGHLIGHT, "highlight"));
parser.inline.ruler.before("link", "line-break", tokenFor(LINE_BREAK, "hardbreak"));

export const inlineTokens = (text: string): Token[] => parser.parseInline(text, {})[0]?.children ?? [];

export const linkAddress = (href: string): string => parser.normalizeLinkText(href);

export function splitLink(inside: string): { target: string; label: string } {
  const [target, ...alias] = inside.split(/\\?\|/);
  return { target: target.trim(), label: alias.join("|") || target.replace(/^#/, "").replace(/#/g, " > ") };
}

/** The words of a line of Markdown, for places that cannot hold markup. */
export function plainText(text: string): string {
  const words = (token: Token): string => {
    if (token.type === "wikilink") return splitLink(token.meta[2]).label;
    if (token.type === "highlight") return plainText(token.meta[1]);
    return token.type.endsWith("break") ? " " : token.content;
  };
  return MARKUP.test(text) ? inlineTokens(text).map(words).join("") : text;
}
