import type { Hex } from "../../hex/coordinates";
import type { NoteSource } from "../../language/notes/note-source";
import type { Program } from "../../language/program";

/** What its block and its note say of a hex. */
export class KeyedHex {
  readonly title: string;
  /** It has a block with stats or hooks. */
  readonly declared: boolean;
  readonly home: string | undefined;
  /** The terrain as its block writes it. */
  readonly terrain: string | undefined;
  /** Its stats may differ from those of other hexes with the same terrain. */
  readonly singular: boolean;
  private readonly note: NoteSource | undefined;
  private readonly written: string[];

  constructor({ things, homes }: Program, readonly hex: Hex) {
    const thing = things.hex(hex);
    const lines = thing.declarations.flatMap(({ node }) => node.stats);
    const terrain = lines.find(({ name }) => name.key === "terrain");
    [this.note] = homes.notesOf(thing);
    this.home = this.note?.path;
    this.title = thing.title;
    this.declared = lines.length > 0 || thing.declarations.some(({ node }) => node.hooks.length > 0);
    this.written = lines.map(({ name }) => name.key);
    this.terrain = terrain?.value.text;
    // A link may lead elsewhere from another note.
    const isPlain = !terrain || !(terrain.items || terrain.value.text.includes("["));
    this.singular = !isPlain || this.mayGive("effects") || this.note?.mayHave("terrain") === true;
  }

  /** False only if neither its block nor its note has this stat. */
  mayGive(key: string): boolean {
    return this.written.includes(key) || this.note?.mayHave(key.split("-")[0]) === true;
  }
}

// Cached, because there can be thousands and an edit changes only one. The catalog makes new entries for an edited
// note.
const known = new WeakMap<object, { block: object | undefined; keyed: KeyedHex }>();

function keyedHex(program: Program, hex: Hex): KeyedHex {
  const { catalog, layers } = program;
  const homes = catalog.hexHomes.get(hex);
  const blocks = catalog.hexBlocks.get(hex);
  const block = blocks.values().next().value;
  const entry = homes.values().next().value ?? block;
  const elsewhere = layers.some((layer) => layer !== catalog && layer.hexBlocks.has(hex));
  if (elsewhere || homes.size > 1 || blocks.size > 1 || !entry) return new KeyedHex(program, hex);
  let found = known.get(entry);
  if (!found || found.block !== block) known.set(entry, (found = { block, keyed: new KeyedHex(program, hex) }));
  return found.keyed;
}

/** The hexes that have a block or a note. */
export function keyedHexesOf(program: Program): Map<Hex, KeyedHex> {
  const all = new Map<Hex, KeyedHex>();
  for (const hex of program.things.keyedHexes()) all.set(hex, keyedHex(program, hex));
  return all;
}
