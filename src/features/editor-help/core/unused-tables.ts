import { parseLink } from "../../../../grammar/link";
import { splitList } from "../../../../grammar/lists";
import { nameKey } from "../../../../grammar/names";
import { parseBlock, sourceLines } from "../../../../grammar/parse";
import type { Declaration, Link } from "../../../../grammar/syntax";
import type { NoteSource } from "../../../language/notes/note-source";
import { declarationsIn } from "../../../language/notes/stamps";
import { orElse, placeIn, Problem, warningAt } from "../../../language/problem";
import type { Program } from "../../../language/program";
import { Node, nodesIn } from "../../../../grammar/nodes";

function inlineNodes(text: string): Node[] {
  const lines = (text.match(/`wm:[^`\n]+/g) ?? []).map((code) =>
    code.replace(/^`wm:\s*(?:(?:show|button)\s)?/, "show ")
  );
  return lines.length > 0 ? nodesIn(parseBlock(sourceLines(lines.join("\n"))).declarations) : [];
}

/** A table's own title does not count as a use of it. */
const bodyOf = (declaration: Declaration): unknown =>
  declaration.is === "table" ? [declaration.die, declaration.rows] : declaration;

const nodesOf = (note: NoteSource): Node[] => [
  ...nodesIn(declarationsIn(note).map(bodyOf)),
  ...[...note.frontmatter().fields.values()].flatMap(({ value }) => value ?? []),
];

/** The keys of the tables that a name, a value, a cell or a link could mean. */
function keysOf({ tables }: Program, node: Node, path: string): string[] {
  const { text = "", span } = node;
  const linked = (link: Link): string[] => orElse(() => [nameKey(tables.linked(link, placeIn(path, span)).title)], []);
  if (node.is === "link") return linked(node as Node & Link);
  return [text, ...splitList({ text, span }).map((item) => item.text)].flatMap((name) => {
    const link = parseLink(name);
    return link ? linked(link) : nameKey(name);
  });
}

/** In a campaign with no party, the GM rolls each table from its card, so none is unused. */
export function unusedTables(program: Program, texts: [path: string, text: string][]): Problem[] {
  const { catalog, layers, things, kinds } = program;
  if (catalog.owner?.node.kind.key === "rulebook" || things.of(kinds.party).length === 0) return [];
  const unused = new Set(catalog.tables.keys());
  const strike = (path: string, nodes: () => Node[]): void => {
    for (const node of unused.size > 0 ? nodes() : [])
      for (const key of keysOf(program, node, path)) unused.delete(key);
  };
  for (const layer of layers) {
    if (layer !== catalog) for (const key of layer.tables.keys()) unused.delete(key);
    for (const note of layer.notes.values()) strike(note.path, () => nodesOf(note));
  }
  for (const [path, text] of texts) if (path.startsWith(catalog.folder)) strike(path, () => inlineNodes(text));
  return [...unused].flatMap((key) =>
    [...catalog.tables.get(key)].map(({ node: { title }, path }) =>
      warningAt(
        placeIn(path, title.span),
        `Nothing uses the table "${title.text}", so it is rolled only from its card.`
      )
    )
  );
}
