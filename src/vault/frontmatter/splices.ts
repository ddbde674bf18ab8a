import { CST, isAlias, isMap, isSeq, Lexer, ParsedNode } from "yaml";
import { commonEnds, withoutEnds } from "../../common/ends";
import { endOf, Entries, Entry } from "./entries";
import { heldIn, sourceOf, Token, tokenFor, tokensIn } from "./tokens";

/** Puts `text` in place of the YAML from `from` to `to`. */
export interface Splice {
  from: number;
  to: number;
  text: string;
  /** The key that it changes, unless it adds one. */
  entry?: Entry;
}

const lineStart = (yaml: string, at: number): number => (at === 0 ? 0 : yaml.lastIndexOf("\n", at - 1) + 1);
const lineEnd = (yaml: string, at: number): number => at + yaml.slice(at).search(/\r?\n|$/);
const inBraces = ({ document }: Entries): boolean => isMap(document.contents) && !!document.contents.flow;
const indentAt = (yaml: string, at: number): string => /^ */.exec(yaml.slice(lineStart(yaml, at), at))?.[0] ?? "";

export function addition(block: Entries, name: string, held: Token | Token[], eol: string): Splice {
  const { yaml, entries } = block;
  const text = `${tokenFor(name)}: ${sourceOf(held)}`;
  const last: Entry | undefined = entries[entries.length - 1];
  if (inBraces(block)) {
    const at = last ? last.end : (block.document.contents?.range[0] ?? 0) + 1;
    return { from: at, to: at, text: last ? `, ${text}` : text };
  }
  return { from: yaml.length, to: yaml.length, text: (last ? indentAt(yaml, last.start) : "") + text + eol };
}

export function removal(block: Entries, entry: Entry): Splice {
  const { yaml, entries } = block;
  if (!inBraces(block)) return { from: lineStart(yaml, entry.start), to: yaml.indexOf("\n", entry.end) + 1, text: "" };
  const index = entries.indexOf(entry);
  if (index > 0) return { from: entries[index - 1].end, to: entry.end, text: "" };
  return { from: entry.start, to: entries[1]?.start ?? entry.end, text: "" };
}

/** Changes only the items that differ, and keeps the list's own style. */
function itemSplice(yaml: string, entry: Entry, tokens: Token[], eol: string): Splice | undefined {
  const old = tokensIn(heldIn(entry));
  if (!isSeq(entry.node) || !Array.isArray(entry.value) || !old.length || !tokens.length) return undefined;
  const { flow } = entry.node;
  const items = entry.node.items as ParsedNode[];
  if (items.length !== old.length) return undefined;
  const [head, tail] = commonEnds(old, tokens);
  const added = withoutEnds(tokens, [head, tail]);
  const kept = old.length - tail;
  const startOf = (index: number): number => items[index].range[0];
  const after = (index: number): number =>
    flow ? endOf(yaml, items[index]) : lineEnd(yaml, endOf(yaml, items[index]));
  const gap = flow ? ", " : `${eol}${indentAt(yaml, startOf(0))}- `;
  if (head === kept) {
    if (head === 0) return { from: startOf(0), to: startOf(0), text: added.map((token) => token + gap).join("") };
    return { from: after(head - 1), to: after(head - 1), text: added.map((token) => gap + token).join("") };
  }
  if (added.length) return { from: startOf(head), to: endOf(yaml, items[kept - 1]), text: added.join(gap) };
  if (head > 0) return { from: after(head - 1), to: after(kept - 1), text: "" };
  return { from: startOf(0), to: startOf(kept), text: "" };
}

/** The ways to give a key a new value, the least disturbing first. */
export function replacements({ yaml }: Entries, entry: Entry, held: Token | Token[], eol: string): Splice[] {
  const { node, colon, end } = entry;
  const text = sourceOf(held);
  const items = Array.isArray(held) ? itemSplice(yaml, entry, held, eol) : undefined;
  const alone = node && node.range[0] < end && (isAlias(node) || !node.tag) && !(isSeq(node) && !node.flow);
  return [
    ...(items ? [items] : []),
    ...(alone ? [{ from: node.range[0], to: end, text }] : []),
    { from: colon, to: end, text: `${node?.anchor ? ` &${node.anchor}` : ""} ${text}` },
  ];
}

function commentsWithin(yaml: string, { from, to }: Splice): string[] {
  if (!yaml.slice(from, to).includes("#")) return [];
  const comments: string[] = [];
  let at = 0;
  let previous = "";
  for (const token of new Lexer().lex(yaml)) {
    if (token.startsWith("#") && previous !== CST.SCALAR && at >= from && at < to) comments.push(token.trimEnd());
    if (token !== CST.SCALAR && token !== CST.DOCUMENT && token !== CST.FLOW_END) at += token.length;
    previous = token;
  }
  return comments;
}

/** Applies a splice. Comments in the replaced text are the GM's writing, so they are moved to lines above the key. */
export function spliced(yaml: string, splice: Splice, eol: string): string {
  const { entry } = splice;
  const above = Math.min(splice.from, entry ? lineStart(yaml, entry.start) : splice.from);
  const comments = commentsWithin(yaml, splice).map((comment) => comment + eol);
  return (
    yaml.slice(0, above) + comments.join("") + yaml.slice(above, splice.from) + splice.text + yaml.slice(splice.to)
  );
}
