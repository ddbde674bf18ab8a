import { parseLink } from "../../../grammar/link";
import { nameKey } from "../../../grammar/names";
import type { Link, TableDeclaration } from "../../../grammar/syntax";
import { cached } from "../../common/collections";
import { joined } from "../../common/wording";
import { tableFromBlock } from "../../tables/block";
import { choosePlainTable } from "../../tables/choose";
import { PlainTable } from "../../tables/plain";
import { byPlace, Declared } from "../notes/catalog";
import { faultIn } from "../notes/faults";
import { twiceDeclared } from "../notes/layers";
import type { NoteSource, Shelf } from "../notes/note-source";
import { declarationsIn } from "../notes/stamps";
import { fail, orElse, Place, startOf } from "../problem";
import type { Program } from "../program";
import { asWritten, failUnknown } from "../suggest";
import { Table } from "./tables";

export const tableBlocksIn = (note: NoteSource): TableDeclaration[] =>
  declarationsIn(note).filter((node): node is TableDeclaration => node.is === "table");

export function linkToTable(shelf: Shelf, path: string, { ids: [id], heading }: PlainTable): string {
  const anchor = id ? `^${id}` : heading;
  return `[[${shelf.linkTo(path)}${anchor ? `#${anchor}` : ""}]]`;
}

/** Which table a title or a link means. */
export class Tables {
  private readonly made = new Map<TableDeclaration | PlainTable, Table>();

  constructor(private readonly program: Program) {}

  names(): string[] {
    const keys = new Set(this.program.layers.flatMap((layer) => [...layer.tables.keys()]));
    return [...keys].map((key) => this.winners(key)[0].node.title.text);
  }

  find(key: string): Table | undefined {
    const [won] = this.winners(key);
    return won && this.declared(won);
  }

  /** The key of the table with this title, if there is one. */
  titled(title: string): string | undefined {
    return this.winners(nameKey(title)).length ? nameKey(title) : undefined;
  }

  declared(declared: Declared<TableDeclaration>): Table {
    const { node, path } = declared;
    return cached(this.made, node, () => {
      const table = new Table(this.program, tableFromBlock(node), path, () => node.title.text);
      const peers = this.winners(node.title.key);
      const rival = peers.some((peer) => peer.node === node) && peers.find((peer) => peer.node !== node);
      if (rival) table.problems.unshift(twiceDeclared(`The table "${node.title.text}"`, declared, rival));
      // The lines that did not parse leave gaps that are no fault of their own.
      if (node.broken) table.problems.splice(0, Infinity, faultIn(this.program, declared));
      return table;
    });
  }

  plain(data: PlainTable, path: string): Table {
    return cached(
      this.made,
      data,
      () => new Table(this.program, data, path, () => linkToTable(this.program.shelf, path, data))
    );
  }

  linked(link: Link, place: Place): Table {
    const { anchor } = link;
    const note = this.program.follow(link, place.path);
    if (!note)
      return (anchor ? undefined : this.find(nameKey(link.note))) ?? fail(place, `There is no note [[${link.note}]].`);
    const blocks = tableBlocksIn(note);
    const titled = blocks.find(({ title }) => title.key === nameKey(anchor ?? link.alias ?? ""));
    if (titled) return this.declared({ node: titled, path: note.path });
    if (!anchor && blocks.length && !note.plainTables().some(({ rollTable }) => rollTable)) {
      if (blocks.length === 1) return this.declared({ node: blocks[0], path: note.path });
      fail(
        place,
        `[[${link.note}]] holds ${joined(blocks.map(({ title }) => title.text))}. Write the title of the one you mean.`
      );
    }
    const chosen = choosePlainTable(note.plainTables(), anchor);
    return "fault" in chosen
      ? fail(place, `In [[${link.note || note.path}]]: ${chosen.fault}`)
      : this.plain(chosen, note.path);
  }

  isLinked(link: Link, path: string): boolean {
    return orElse(() => Boolean(this.linked(link, startOf(path))), false);
  }

  /** A table as a stat's value: a title, a link, or Dice Roller's code for one. */
  read(text: string, place: Place): Table {
    const link = parseLink(text.replace(/^`dice:\s*(.*)`$/, "$1").replace(/^!(?=\[\[)/, ""));
    if (link) return this.linked(link, place);
    const otherwise = `Declare one with "table ${text}", or link to one in a note.`;
    return (
      this.find(nameKey(text)) ??
      failUnknown(place, `There is no table "${text}".`, text, this.names(), { otherwise, written: asWritten })
    );
  }

  /** The strongest layer's tables of one name. More than one is a fault. */
  private winners(key: string): Declared<TableDeclaration>[] {
    const { layers } = this.program;
    for (let at = layers.length - 1; at >= 0; at--)
      if (layers[at].tables.has(key)) return [...layers[at].tables.get(key)].sort(byPlace);
    return [];
  }
}
