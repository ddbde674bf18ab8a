import {
  Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  Pair,
  ParsedNode,
  parseDocument,
  YAMLError,
} from "yaml";
import { nameKey } from "../../../grammar/names";
import type { Fault, Span } from "../../../grammar/syntax";
import type { FrontmatterField, Written } from "../../language/notes/note-source";

/** One key of a frontmatter block. Offsets count from the start of its YAML. */
export interface Entry extends FrontmatterField {
  key: string;
  start: number;
  /** Just after the colon. */
  colon: number;
  /** Just after the value's last character. */
  end: number;
  node: ParsedNode | null;
}

export interface Entries {
  yaml: string;
  document: Document.Parsed;
  entries: Entry[];
  fault?: Fault;
}

const BARE_LINK = /^\[\[[^[\]\n]+\]\]$/;
const EMPTY = /^(?:~|null|Null|NULL|)$/;
const CURLY_QUOTED = /^[“„](.*)[”“]$|^‘(.*)’$/s;
const NO_BREAK_SPACE_AFTER_KEY = /^([^\s:][^:\n]*:)\u00A0/gm;

const CAUSES: Partial<Record<YAMLError["code"], string>> = {
  MISSING_CHAR: "a quote, a bracket or a colon is missing",
  TAB_AS_INDENT: "a line is indented with a tab, where it needs spaces",
  BAD_INDENT: "a line is indented differently from its neighbours, or a bracket is not closed",
  BLOCK_AS_IMPLICIT_KEY: "a value that holds a colon needs double quotes around it",
  MULTILINE_IMPLICIT_KEY: "each line needs a name, a colon and a space before its value",
  UNEXPECTED_TOKEN: 'something follows a finished value. Several links are written ["[[One]]", "[[Two]]"]',
};

export const brokenFrontmatter = (span: Span, cause: string): Fault => ({
  span,
  message: `The properties at the top of this note cannot be read: ${cause}.`,
});

/** The end of a node's text, without the blank space that the library counts in. */
export function endOf(yaml: string, node: ParsedNode): number {
  const last = isSeq(node) && !node.flow ? node.items[node.items.length - 1] : undefined;
  if (isNode(last)) return endOf(yaml, last as ParsedNode);
  let end = node.range[1];
  while (end > 0 && " \t\r\n".includes(yaml[end - 1])) end--;
  return end;
}

function parse(yaml: string): Entries {
  const lineCounter = new LineCounter();
  // The failsafe schema leaves every scalar as text, so 0507 keeps its zero.
  const document = parseDocument(yaml.replace(NO_BREAK_SPACE_AFTER_KEY, "$1 "), {
    schema: "failsafe",
    uniqueKeys: false,
    keepSourceTokens: true,
    prettyErrors: false,
    lineCounter,
  });

  function spanOf(start: number, end: number): Span {
    const { line, col } = lineCounter.linePos(start);
    const lineEnd = lineCounter.lineStarts[line] ?? yaml.length + 1;
    return { line: line + 1, column: col, end: col + Math.max(Math.min(end, lineEnd - 1) - start, 1) };
  }

  const resolved = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);

  /** `null` for what no stat can hold. */
  function scalarOf(at: ParsedNode | null): Written | undefined | null {
    if (!at) return undefined;
    const node = resolved(at) as ParsedNode | undefined;
    if (isMap(node)) return null;
    const span = spanOf(at.range[0], endOf(yaml, at));
    if (isSeq(node)) {
      const source = yaml.slice(node.range[0], node.range[1]);
      if (BARE_LINK.test(source)) return { text: source, quoted: false, span };
      // The Properties pane takes a bare link for a list in a list, and saves it as one.
      const inner = node.items.length === 1 ? node.items[0] : undefined;
      const name = isSeq(inner) && inner.items.length === 1 ? inner.items[0] : undefined;
      return isScalar(name) ? { text: `[[${name.source}]]`, quoted: false, span } : null;
    }
    if (!isScalar(node)) return null;
    const text = node.source ?? "";
    if (node.type !== "PLAIN") return { text, quoted: true, span };
    const curly = CURLY_QUOTED.exec(text);
    if (curly) return { text: curly[1] ?? curly[2], quoted: true, span };
    return EMPTY.test(text) ? undefined : { text, quoted: false, span };
  }

  function valueOf(node: ParsedNode | null): Pick<Entry, "value" | "fault"> {
    const scalar = scalarOf(node);
    if (scalar !== null) return { value: scalar };
    const list = resolved(node);
    const items = isSeq(list) ? list.items.map((item) => (isNode(item) ? scalarOf(item as ParsedNode) : null)) : [null];
    if (items.includes(null)) return { value: undefined, fault: "It holds nested values, not one value or a list." };
    return { value: items.flatMap((item) => (item ? [item] : [])) };
  }

  function entryOf({ key, value: node, srcToken }: Pair<ParsedNode | null, ParsedNode | null>): Entry[] {
    if (!key) return [];
    const name = isScalar(key) ? key.source : yaml.slice(key.range[0], key.range[1]);
    const colon = (srcToken?.sep?.find((token) => token.type === "map-value-ind")?.offset ?? key.range[1] - 1) + 1;
    const empty = !node || (node.range[0] === node.range[1] && !node.anchor && !node.tag);
    const start = key.range[0];
    const end = empty ? colon : endOf(yaml, node);
    return [{ name, key: nameKey(name), span: spanOf(start, key.range[1]), start, colon, end, node, ...valueOf(node) }];
  }

  const broken = (at: number, cause: string): Entries => {
    const start = Math.min(at, Math.max(yaml.trimEnd().length - 1, 0));
    return { yaml, document, entries: [], fault: brokenFrontmatter(spanOf(start, yaml.length), cause) };
  };
  const { contents, errors } = document;
  if (errors.length) {
    const [{ code, message, pos }] = errors;
    // The parser reports an unclosed quote at the end of the block, so find the line where it opened.
    const open = /closing .quote/.test(message) && /^.*?[:-][ \t]+(?:"[^"\n]*|'[^'\n]*)$/m.exec(yaml);
    return open ? broken(open.index, "a quote is not closed") : broken(pos[0], CAUSES[code] ?? message);
  }
  if (isMap(contents)) return { yaml, document, entries: contents.items.flatMap(entryOf) };
  if (!contents || contents.range[0] === contents.range[1]) return { yaml, document, entries: [] };
  return broken(contents.range[0], "each line needs a name, a colon and a space before its value");
}

/** Cached, because a write parses each version of a block several times: to plan, to check and to save. */
const recent = new Map<string, Entries>();
const RECENT = { blocks: 64, characters: 100_000, atLeast: 3 };
let characters = 0;

export function readEntries(yaml: string): Entries {
  const entries = recent.get(yaml) ?? parse(yaml);
  if (!recent.delete(yaml)) characters += yaml.length;
  recent.set(yaml, entries);
  for (const oldest of recent.keys()) {
    if (recent.size <= (characters > RECENT.characters ? RECENT.atLeast : RECENT.blocks)) break;
    recent.delete(oldest);
    characters -= oldest.length;
  }
  return entries;
}
