import { nameKey } from "../../../grammar/names";
import type { Link, ThingDeclaration } from "../../../grammar/syntax";
import { cached } from "../../common/collections";
import { Hex, hexId, parseHex, parseHexTitle } from "../../hex/coordinates";
import { Thing } from "../data/values";
import { byPlace, Declared, hexOfNote, placeOf } from "../notes/catalog";
import { twiceDeclared } from "../notes/layers";
import { inOtherCampaign, noteName } from "../notes/note-source";
import { thingsIn } from "../notes/stamps";
import { fail, Place, Problem } from "../problem";
import type { Program } from "../program";
import { asWritten, failUnknown } from "../suggest";
import { Kind } from "./kinds";

/** A thing's title or, for a hex, its number. */
export const nameOf = (thing: Thing): string => (thing.hex < 0 ? thing.title : thing.key);

/** A thing's title or, for a hex, its number and then its title. */
export const fullTitle = (thing: Thing): string => (thing.hex < 0 ? thing.title : `${thing.key} ${thing.title}`.trim());

/** Which things there are, and which one a name or a link means. */
export class Things {
  /** Set by `gatherThings`. */
  campaign!: Thing;
  /** Errors that make a thing's stats unsafe to read or write, such as being declared twice. */
  readonly faults = new Map<Thing, Problem>();
  private readonly byKind = new Map<Kind, Map<string, Thing>>();
  private readonly hexes = new Map<Hex, Thing>();
  private readonly lists = new Map<Kind, Thing[]>();
  private readonly unlistedIndexes = new Map<Kind, number[]>();
  private count = 0;

  constructor(private readonly program: Program) {}

  /** Every thing of a kind but `hex`, retired or not. */
  of(kind: Kind): Thing[] {
    return cached(this.lists, kind, () => [...(this.byKind.get(kind)?.values() ?? [])]);
  }

  all(): Thing[] {
    return [...this.byKind.keys()].flatMap((kind) => this.of(kind));
  }

  /** `made` are things that a run has made, which are searched too. */
  find(kind: Kind, name: string, made?: readonly Thing[]): Thing | undefined {
    const { kinds, layers } = this.program;
    if (kind === kinds.area)
      return this.find(kinds.hex, name) ?? this.find(kinds.region, name, made) ?? this.find(kinds.terrain, name, made);
    if (kind !== kinds.hex) {
      const key = keyOf(name);
      return this.byKind.get(kind)?.get(key) ?? made?.find((thing) => thing.kind === kind && thing.key === key);
    }
    const numbered = parseHex(name) ?? parseHexTitle(name)?.hex;
    const hexes =
      numbered === undefined ? new Set(layers.flatMap((layer) => [...layer.hexTitles.get(nameKey(name))])) : [numbered];
    const [hex, another] = hexes;
    return hex === undefined || another !== undefined ? undefined : this.hex(hex);
  }

  named(key: string): Thing[] {
    return this.program.kinds.all().flatMap((kind) => this.find(kind, key) ?? []);
  }

  hex(hex: Hex): Thing {
    return this.hexes.get(hex) ?? this.makeHex(hex);
  }

  /** The hexes that have a block or a note. */
  keyedHexes(): Set<Hex> {
    return new Set(this.program.layers.flatMap((layer) => [...layer.hexBlocks.keys(), ...layer.hexHomes.keys()]));
  }

  hexTitle(hex: Hex): string {
    const { catalog } = this.program;
    const written = parseHexTitle(this.hexBlocks(hex)[0]?.node.title.text ?? "")?.title;
    const [home] = catalog.hexHomes.get(hex);
    return written || (home && hexOfNote(home.note, catalog.folder)?.title) || "";
  }

  ensure(kind: Kind, title: string): Thing {
    return cached(
      cached(this.byKind, kind, () => new Map<string, Thing>()),
      keyOf(title),
      () => {
        this.lists.delete(kind);
        return new Thing(this.count++, kind, title, keyOf(title));
      }
    );
  }

  /**
   * A thing for a run to keep, which the program does not list. The nth that any run makes of a kind has the same
   * index and the same defaults, so that a long forecast does not use up ever more indexes.
   */
  unlisted(kind: Kind, title: string, madeAfter: readonly Thing[]): Thing {
    const index = (cached(this.unlistedIndexes, kind, (): number[] => [])[madeAfter.length] ??= this.count++);
    return new Thing(index, kind, title, keyOf(title), -1, madeAfter);
  }

  /** The thing that a link means. A note linked where a character is wanted is one, with no block needed. */
  linked(link: Link, from: string, kind?: Kind, made?: readonly Thing[]): Thing | undefined {
    const { kinds, homes, lookup, catalog } = this.program;
    const target = this.program.follow(link, from);
    // Another campaign's note is never a home here, or play would write to it.
    const note = target && inOtherCampaign(lookup, target.path, catalog.folder) ? undefined : target;
    const suits = (thing: Thing): boolean => !kind || thing.kind === kind || thing.kind.family === kind;
    const resident = note && homes.residentOf(note);
    const declared = note ? thingsIn(note).flatMap((node) => this.declaredBy(node) ?? []) : [];
    const inNote = [...new Set([...(resident ? [resident] : []), ...declared])].filter(suits);
    const called = (name?: string): Thing | undefined =>
      inNote.find((thing) => name && [thing.key, nameKey(thing.title)].includes(keyOf(name)));
    const name = noteName(note?.path ?? link.note);
    const byName = (): Thing | undefined => {
      const all = kind ? [this.find(kind, name, made)] : this.named(nameKey(name));
      return all.length === 1 ? all[0] : undefined;
    };
    const found =
      called(link.alias) ??
      called(link.anchor) ??
      (resident && suits(resident) ? resident : undefined) ??
      (inNote.length === 1 ? inNote[0] : called(name));
    if (found) return found;
    if (kind !== kinds.character || !note || resident) return byName();
    // Two notes of one name are two people, told apart by their folders.
    const namesake = this.find(kind, name);
    const title = namesake?.linkedNotes.length && !namesake.declarations.length ? note.path.replace(/\.md$/, "") : name;
    const character = this.ensure(kind, title);
    homes.link(character, note);
    return character;
  }

  declaredBy(node: ThingDeclaration): Thing | undefined {
    const kind = this.program.kinds.find(node.kind.key);
    return kind && this.find(kind, node.title.text);
  }

  private hexBlocks(hex: Hex): Declared<ThingDeclaration>[] {
    const { layers } = this.program;
    for (let at = layers.length - 1; at >= 0; at--) {
      if (layers[at].hexBlocks.has(hex)) return [...layers[at].hexBlocks.get(hex)].sort(byPlace);
    }
    return [];
  }

  private makeHex(hex: Hex): Thing {
    const thing = new Thing(this.count++, this.program.kinds.hex, this.hexTitle(hex), hexId(hex), hex);
    const [block, rival] = this.hexBlocks(hex);
    if (block) thing.declarations.push(block);
    if (rival) this.faults.set(thing, twiceDeclared(`Hex ${thing.key}`, rival, block));
    this.hexes.set(hex, thing);
    return thing;
  }
}

/** A title of punctuation or emoji alone is its own key. */
const keyOf = (title: string): string => nameKey(title) || title;

export function failNoThing(program: Program, kind: Kind, name: string, place: Place): never {
  if (kind === program.kinds.hex) fail(place, `"${name}" is not a hex. Write column then row, such as 0507 or 105.12.`);
  const otherwise =
    kind === program.kinds.character ? `Link to a note, as in [[${name}]], or write "character ${name}".` : "";
  const known = program.things.of(kind).map((thing) => thing.title);
  return failUnknown(place, `There is no ${kind.name} "${name}".`, name, known, { otherwise, written: asWritten });
}

export const declaredAt = (thing: Thing): Place | undefined =>
  thing.declarations.length ? placeOf(thing.declarations[thing.declarations.length - 1]) : undefined;
