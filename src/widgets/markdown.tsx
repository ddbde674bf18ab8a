import MarkdownIt from "markdown-it";
import type StateInline from "markdown-it/lib/rules_inline/state_inline";
import { ComponentChild, Fragment, h, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Token } from "../markdown/blocks";
import { useWidget } from "./context";
import { Link } from "./link";

const WIKILINK = /(!?)\[\[([^[\]\n]+)\]\]/y;
const HIGHLIGHT = /==([^=\s](?:[^=\n]*[^=\s])?)==/y;
const LINE_BREAK = /<br\s*\/?>/iy;
const MARKUP = /[\\*_`~[=<&\n]/;
const WEB_ADDRESS = /^(?:https?|mailto|obsidian):/i;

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

// The app's renderer is asynchronous and lets HTML through. This one makes elements from tokens, so text stays text.
const parser = new MarkdownIt();
parser.inline.ruler.before("link", "wikilink", tokenFor(WIKILINK, "wikilink"));
parser.inline.ruler.before("link", "highlight", tokenFor(HIGHLIGHT, "highlight"));
parser.inline.ruler.before("link", "line-break", tokenFor(LINE_BREAK, "hardbreak"));

const tokensOf = (text: string): Token[] => parser.parseInline(text, {})[0]?.children ?? [];

function splitLink(inside: string): { target: string; label: string } {
  const [target, ...alias] = inside.split(/\\?\|/);
  return { target: target.trim(), label: alias.join("|") || target.replace(/^#/, "").replace(/#/g, " > ") };
}

function Wikilink({ inside, embedded }: { inside: string; embedded: boolean }): VNode {
  const { app, path } = useWidget();
  const { target, label } = splitLink(inside);
  const image = embedded ? app.imageAddress(target, path) : undefined;
  return image ? <img class="wm-image" src={image} alt={target} /> : <Link to={target}>{label}</Link>;
}

function leaf(token: Token): ComponentChild {
  switch (token.type) {
    case "wikilink":
      return <Wikilink inside={token.meta[2]} embedded={token.meta[1] === "!"} />;
    case "highlight":
      return <mark>{nodesOf(token.meta[1])}</mark>;
    case "code_inline":
      return <code>{token.content}</code>;
    case "softbreak":
    case "hardbreak":
      return <br />;
    default:
      return token.content;
  }
}

function wrapped(opening: Token, children: ComponentChild[]): ComponentChild {
  if (opening.tag !== "a") return h(opening.tag, null, children);
  const address = opening.attrGet("href") ?? "";
  if (!WEB_ADDRESS.test(address)) return <Link to={parser.normalizeLinkText(address)}>{children}</Link>;
  return (
    <a class="external-link" href={address} target="_blank" rel="noopener">
      {children}
    </a>
  );
}

/** Takes tokens up to the one that closes the element they are in. */
function nodesFrom(tokens: Iterator<Token>): ComponentChild[] {
  const nodes: ComponentChild[] = [];
  for (let next = tokens.next(); !next.done && next.value.nesting >= 0; next = tokens.next())
    nodes.push(next.value.nesting > 0 ? wrapped(next.value, nodesFrom(tokens)) : leaf(next.value));
  return nodes;
}

const nodesOf = (text: string): ComponentChild[] => (MARKUP.test(text) ? nodesFrom(tokensOf(text).values()) : [text]);

/** One line of Markdown, with `[[links]]`. */
export function Markdown({ text }: { text: string }): VNode {
  return useMemo(() => <Fragment>{nodesOf(text)}</Fragment>, [text]);
}

/** The words of a line of Markdown, for places that cannot hold markup. */
export function plainText(text: string): string {
  const words = (token: Token): string => {
    if (token.type === "wikilink") return splitLink(token.meta[2]).label;
    if (token.type === "highlight") return plainText(token.meta[1]);
    return token.type.endsWith("break") ? " " : token.content;
  };
  return MARKUP.test(text) ? tokensOf(text).map(words).join("") : text;
}
