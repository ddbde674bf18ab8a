import { ComponentChild, Fragment, h, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Token } from "../markdown/blocks";
import { useWidget } from "./context";
import { Link } from "./link";
import { inlineTokens, linkAddress, MARKUP, splitLink } from "../markdown/inline";

export { plainText } from "../markdown/inline";

const WEB_ADDRESS = /^(?:https?|mailto|obsidian):/i;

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
  if (!WEB_ADDRESS.test(address)) return <Link to={linkAddress(address)}>{children}</Link>;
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

const nodesOf = (text: string): ComponentChild[] =>
  MARKUP.test(text) ? nodesFrom(inlineTokens(text).values()) : [text];

/** One line of Markdown, with `[[links]]`. */
export function Markdown({ text }: { text: string }): VNode {
  return useMemo(() => <Fragment>{nodesOf(text)}</Fragment>, [text]);
}
