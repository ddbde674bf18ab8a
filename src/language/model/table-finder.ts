import { parseLink } from "../../../grammar/link";
import { nameKey } from "../../../grammar/names";
import type { Link, TableDeclaration } from "../../../grammar/syntax";
import { cached, groupBy } from "../../common/collections";
import { joined } from "../../common/wording";
import { tableFromBlock } from "../../tables/block";
import { choosePlainTable } from "../../tables/choose";
import { readTableRoll, withoutFlags } from "../../tables/dice-roller";
import { PlainTable } from "../../tables/plain";
import { byPlace, Declared } from "../notes/catalog";
import { faultIn } from "../notes/faults";
import { twiceDeclared } from "../notes/layers";
import { isBuiltIn, NoteSource, NoteLookup } from "../notes/note-source";
import { declarationsIn } from "../notes/stamps";
import { fail, orElse, Place, startOf } from "../problem";
import type { Program } from "../program";
import { asWritten, failUnknown } from "../suggest";
import { builtInKey } from "./built-in-names";
import { occasionsOf } from "./occasions";
import { Table } from "./tables";

const blocksOfNote = new WeakMap<NoteSource, TableDeclaration[]>();
const blocksByTitle = new WeakMap<NoteSource, Map<string, TableDeclaration[]>>();

export const tableBlocksIn = (note: NoteSource): TableDeclaration[] =>
  cached(blocksOfNote, note, () =>
    declarationsIn(note).filter((node): node is TableDeclaration => node.is === "table")
  );

const blockTitled = (note: NoteSource, title: string): TableDeclaration | undefined =>
  cached(blocksByTitle, note, () => groupBy(tableBlocksIn(note), (node) => node.title.key)).get(nameKey(title))?.[0];

const linkTo = (lookup: NoteLookup, path: string, anchor?: string, column?: string): string =>
  `[[${lookup.linkTo(path)}${anchor ? `#${anchor}` : ""}${column ? `|${column.replace(/[[\]|]/g, "")}` : ""}]]`;

const anchorOf = ({ ids: [id], heading }: PlainTable): string | undefined => (id ? `^${id}` : heading);

export function linkToTable(lookup: NoteLookup, path: string, table: PlainTable, column?: string): string {
  return linkTo(lookup, path, anchorOf(table), column ?? (table.sharesGrid ? table.columns[0].title : undefined));
}

/** Which table a title or a link means. */
export class Tables {
  private readonly made = new Map<TableDeclaration | PlainTable, Table>();
  /** By the first table of each grid. */
  private readonly grids = new Map<PlainTable, Table>();

  constructor(private readonly program: Program) {}

  names(): string[] {
    const keys = new Set(this.program.layers.flatMap((layer) => [...layer.tables.keys()]));
    return [...keys].map((key) => this.winners(key)[0].node.title.text);
  }

  /** A vault's table does not take the place of a newer built-in one, unless its title starts with `built-in`. */
  find(key: string, path = ""): Table | undefined {
    const { layers, builtInNames } = this.program;
    const isKeptApart = isBuiltIn(path) && !builtInNames.isReplaceable("table", key);
    const builtIn = isKeptApart
      ? layers.flatMap(({ folder, tables }) => (isBuiltIn(folder) ? [...tables.get(key)] : [])).pop()
      : undefined;
    const won = builtIn ? this.winners(builtInKey(key))[0] ?? builtIn : this.winners(key)[0];
    return won && this.declared(won);
  }

  /** The key of the table with this title, if there is one. */
  titled(title: string): string | undefined {
    return this.winners(nameKey(title)).length ? nameKey(title) : undefined;
  }

  declared(declared: Declared<TableDeclaration>): Table {
    const { node, path } = declared;
    return cached(this.made, node, () => {
      const { text } = node.title;
      const written = (column?: string): string => (column ? linkTo(this.program.lookup, path, text, column) : text);
      const table = new Table(this.program, tableFromBlock(node), path, written);
      const peers = this.winners(node.title.key);
      const rival = peers.some((peer) => peer.node === node) && peers.find((peer) => peer.node !== node);
      if (rival) table.problems.unshift(twiceDeclared(`The table "${node.title.text}"`, declared, rival));
      // Lines that did not parse leave gaps in the table, so report only the syntax error.
      if (node.broken) table.problems.splice(0, Infinity, faultIn(this.program, declared));
      return table;
    });
  }

  plain(data: PlainTable, path: string): Table {
    return cached(
      this.made,
      data,
      () => new Table(this.program, data, path, (column) => linkToTable(this.program.lookup, path, data, column))
    );
  }

  /** The tables of one grid as one, if each is for a time that a clock can tell. */
  private byClock(grid: PlainTable[], path: string): Table | undefined {
    const { program } = this;
    const occasions = occasionsOf(
      program,
      grid.map(({ columns }) => columns[0].title)
    );
    const variants = occasions.flatMap((occasion, at) =>
      occasion ? { occasion, table: this.plain(grid[at], path) } : []
    );
    if (variants.length < grid.length) return undefined;
    const [first] = grid;
    const written = (): string => linkTo(program.lookup, path, anchorOf(first));
    return cached(this.grids, first, () => new Table(program, first, path, written, { grid: variants }));
  }

  /** A link's shown text names a column, if the table has one of that name. */
  linked(link: Link, place: Place): Table {
    const table = this.wholeLinked(link, place);
    const column = link.alias === undefined ? undefined : table.columnAt.get(nameKey(link.alias));
    const isToldAlready =
      column === table.main && (("sharesGrid" in table.data && table.data.sharesGrid) || table.columns.length === 1);
    return column === undefined || isToldAlready ? table : table.narrowedTo(column);
  }

  private wholeLinked(link: Link, place: Place): Table {
    const { anchor } = link;
    const note = this.program.follow(link, place.path);
    if (!note)
      return (anchor ? undefined : this.find(nameKey(link.note))) ?? fail(place, `There is no note [[${link.note}]].`);
    const blocks = tableBlocksIn(note);
    const titled = blockTitled(note, anchor ?? link.alias ?? "");
    if (titled) return this.declared({ node: titled, path: note.path });
    if (!anchor && blocks.length && !note.plainTables().some(({ rollTable }) => rollTable)) {
      if (blocks.length === 1) return this.declared({ node: blocks[0], path: note.path });
      fail(
        place,
        `[[${link.note}]] holds ${joined(blocks.map(({ title }) => title.text))}. Write the title of the one you mean.`
      );
    }
    const chosen = choosePlainTable(note.plainTables(), anchor, link.alias);
    if (!("fault" in chosen)) return this.plain(chosen, note.path);
    const timed = chosen.grid && this.byClock(chosen.grid, note.path);
    return timed ?? fail(place, `In [[${link.note || note.path}]]: ${chosen.fault}`);
  }

  isLinked(link: Link, path: string): boolean {
    return orElse(() => Boolean(this.linked(link, startOf(path))), false);
  }

  /** A table as a stat's value: a title, a link, or Dice Roller's code for one. */
  read(text: string, place: Place): Table {
    const code = /^`dice:\s*(.*)`$/.exec(text)?.[1];
    const roll = code === undefined ? undefined : readTableRoll(withoutFlags(code));
    const link = roll?.times === "" ? roll.link : parseLink(text);
    if (link) return this.linked({ ...link, alias: roll?.column ?? link.alias }, place);
    const otherwise = `Declare one with "table ${text}", or link to one in a note.`;
    return (
      this.find(nameKey(text)) ??
      failUnknown(place, `There is no table "${text}".`, text, this.names(), { otherwise, written: asWritten })
    );
  }

  /** The tables of this name in the highest layer that has any. More than one is an error. */
  private winners(key: string): Declared<TableDeclaration>[] {
    const { layers } = this.program;
    for (let at = layers.length - 1; at >= 0; at--)
      if (layers[at].tables.has(key)) return [...layers[at].tables.get(key)].sort(byPlace);
    return [];
  }
}
