import { nameKey } from "../../../grammar/names";
import type { Declaration, Hook, Span, StatLine, TableDeclaration, ThingDeclaration } from "../../../grammar/syntax";
import { MultiMap } from "../../common/collections";
import { Hex, parseHexTitle } from "../../hex/coordinates";
import { Shape, shapeOf } from "../data/shapes";
import { Place, placeIn } from "../problem";
import { noteName, NoteSource } from "./note-source";
import { declarationsIn, soleThingIn, stampOf } from "./stamps";

export interface Declared<T> {
  node: T;
  path: string;
}

export const placeOf = ({ node, path }: Declared<{ span: Span }>): Place => placeIn(path, node.span);

export const byPlace = (a: Declared<{ span: Span }>, b: Declared<{ span: Span }>): number =>
  a.path === b.path ? a.node.span.line - b.node.span.line : a.path < b.path ? -1 : 1;

export const eventOf = (hook: Hook): string => (hook.rule ? `${hook.event} ${hook.rule.key}` : hook.event);

const isHexBlock = (node: Declaration): node is ThingDeclaration => node.is === "thing" && node.kind.key === "hex";

/** A note that may be a hex's home. A stamped one outranks the others. */
export interface HexHome {
  note: NoteSource;
  stamped: boolean;
}

/** The hex that a note stands for, if any. `folder` is its campaign's. */
export function hexOfNote(note: NoteSource, folder: string): { hex: Hex; title: string } | undefined {
  const stamp = stampOf(note);
  if (stamp && stamp.kind !== "hex") return undefined;
  const named = parseHexTitle(noteName(note.path));
  const titled = (found?: { hex: Hex; title: string }): typeof found =>
    found && !found.title && named?.hex === found.hex ? named : found;
  if (stamp?.name) return titled(parseHexTitle(stamp.name));
  if (stamp) {
    const blocks = declarationsIn(note).filter(isHexBlock);
    return blocks.length === 0 ? named : blocks.length === 1 ? titled(parseHexTitle(blocks[0].title.text)) : undefined;
  }
  const sole = soleThingIn(note);
  if (sole?.kind.key === "hex") return titled(parseHexTitle(sole.title.text));
  return note.path.slice(folder.length, folder.length + 6).toLowerCase() === "hexes/" ? named : undefined;
}

/**
 * The declarations of one campaign or rulebook, kept up note by note.
 * Hexes and tables can number thousands, so they are found by key and never listed to build a program.
 */
export class Catalog {
  readonly notes = new Map<string, NoteSource>();
  /** Notes that declare or are stamped as anything but hexes and tables. */
  readonly general = new Set<NoteSource>();
  readonly tables = new MultiMap<string, Declared<TableDeclaration>>();
  readonly hexBlocks = new MultiMap<Hex, Declared<ThingDeclaration>>();
  readonly hexHomes = new MultiMap<Hex, HexHome>();
  readonly hexTitles = new MultiMap<string, Hex>();
  /** Stat lines in hex blocks, under `key shape`. */
  readonly hexStats = new MultiMap<`${string} ${Shape}`, Declared<StatLine>>();
  readonly hexTerrains = new MultiMap<string, Declared<StatLine>>();
  readonly hexHooks = new MultiMap<string, Hook>();
  readonly hexesWithEffects = new MultiMap<Hex, NoteSource>();
  private readonly removals = new Map<string, (() => void)[]>();

  constructor(
    readonly folder: string,
    /** The `campaign` or `rulebook` block that it belongs to. */
    public owner?: Declared<ThingDeclaration>
  ) {}

  put(note: NoteSource): void {
    this.remove(note.path);
    const { path } = note;
    const removals: (() => void)[] = [];
    let general = note.stamp !== undefined && stampOf(note)?.kind !== "hex";
    for (const node of declarationsIn(note)) {
      if (node.is === "table") removals.push(this.tables.add(node.title.key, { node, path }));
      else if (isHexBlock(node)) this.addHexBlock({ node, path }, removals);
      else if (node.is !== "show" && node.is !== "button") general = true;
    }
    const hex = hexOfNote(note, this.folder)?.hex;
    if (hex !== undefined) {
      removals.push(this.hexHomes.add(hex, { note, stamped: note.stamp !== undefined }));
      if (note.mayHave("effects")) removals.push(this.hexesWithEffects.add(hex, note));
    }
    if (general) this.general.add(note);
    this.notes.set(path, note);
    this.removals.set(path, removals);
  }

  remove(path: string): void {
    const note = this.notes.get(path);
    if (!note) return;
    this.removals.get(path)?.forEach((remove) => remove());
    this.removals.delete(path);
    this.general.delete(note);
    this.notes.delete(path);
  }

  private addHexBlock(block: Declared<ThingDeclaration>, removals: (() => void)[]): void {
    const { node, path } = block;
    const found = parseHexTitle(node.title.text);
    if (!found) return;
    removals.push(this.hexBlocks.add(found.hex, block));
    if (found.title) removals.push(this.hexTitles.add(nameKey(found.title), found.hex));
    for (const line of node.stats) {
      const declared = { node: line, path };
      if (line.name.key === "terrain") removals.push(this.hexTerrains.add(nameKey(line.value.text), declared));
      else removals.push(this.hexStats.add(`${line.name.key} ${shapeOf(line)}`, declared));
    }
    for (const hook of node.hooks) removals.push(this.hexHooks.add(eventOf(hook), hook));
  }
}
