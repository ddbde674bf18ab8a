import { parseLink } from "../../../grammar/link";
import { nameKey, slipsBetween } from "../../../grammar/names";
import type { Link, ThingDeclaration } from "../../../grammar/syntax";
import { cached, groupBy } from "../../common/collections";
import { Hex, hexId, parseHex, parseHexTitle } from "../../hex/coordinates";
import { isBlank } from "../data/shapes";
import { itemType } from "../data/types";
import { Thing } from "../data/values";
import { byPlace, Declared, hexOfNote, placeOf } from "../notes/catalog";
import { itemsOf, Layered, twiceDeclared, winner } from "../notes/layers";
import { noteName, NoteSource } from "../notes/note-source";
import { stampOf, thingsIn } from "../notes/stamps";
import { attempt, fail, Place, placeIn, Problem, problemAt } from "../problem";
import type { Program } from "../program";
import { asWritten, failUnknown } from "../suggest";
import { Kind, slip } from "./kinds";

/** A hex goes by its number. */
export const nameOf = (thing: Thing): string => (thing.hex < 0 ? thing.title : thing.key);

/** A hex's title has its number in front. */
export const fullTitle = (thing: Thing): string => (thing.hex < 0 ? thing.title : `${thing.key} ${thing.title}`.trim());

/** Which things there are, and which one a name or a link means. */
export class Things {
  campaign!: Thing;
  /** Faults that leave a thing's stats in doubt. */
  readonly faults = new Map<Thing, Problem>();
  private readonly byKind = new Map<Kind, Map<string, Thing>>();
  private readonly hexes = new Map<Hex, Thing>();
  private readonly lists = new Map<Kind, Thing[]>();

  constructor(private readonly program: Program) {}

  gather(): void {
    const { kinds, catalog, map, layers } = this.program;
    const blocks = this.program
      .declared("thing")
      .filter(({ node }) => node.kind.key !== "hex" && node.kind.key !== "rulebook");
    for (const all of groupBy(blocks, ({ node }) => `${node.kind.key} ${nameKey(node.title.text)}`).values()) {
      this.guarded(() => this.declare(all));
    }
    for (const { terrain } of map.legend) this.ensure(kinds.terrain, terrain);
    const terrainLines = [
      ...layers.flatMap(({ hexTerrains }) => [...hexTerrains.keys()].map((key) => [...hexTerrains.get(key)][0])),
      ...blocks.flatMap(({ node, path }) =>
        node.stats.filter((line) => line.name.key === "terrain").map((line) => ({ node: line, path }))
      ),
    ];
    for (const { node, path } of terrainLines) this.mentionTerrain(node.value.text, placeIn(path, node.value.span));
    for (const layer of layers) for (const note of layer.general) this.guarded(() => this.readStamp(note));
    const owner = catalog.owner?.node.kind.key === "campaign" ? catalog.owner.node.title.text : undefined;
    this.campaign = owner
      ? this.ensure(kinds.campaign, owner)
      : this.of(kinds.campaign)[0] ?? this.ensure(kinds.campaign, "Campaign");
    for (const thing of this.all()) this.findLinkedCharacters(thing);
  }

  /** Every thing of a kind but `hex`, retired or not. */
  of(kind: Kind): Thing[] {
    return cached(this.lists, kind, () => [...(this.byKind.get(kind)?.values() ?? [])]);
  }

  all(): Thing[] {
    return [...this.byKind.keys()].flatMap((kind) => this.of(kind));
  }

  find(kind: Kind, name: string): Thing | undefined {
    const { kinds, layers } = this.program;
    if (kind === kinds.area)
      return this.find(kinds.hex, name) ?? this.find(kinds.region, name) ?? this.find(kinds.terrain, name);
    if (kind !== kinds.hex) return this.byKind.get(kind)?.get(keyOf(name));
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
        return new Thing(kind, title, keyOf(title));
      }
    );
  }

  /** Takes back a thing that a run made. */
  forget(thing: Thing): void {
    this.byKind.get(thing.kind)?.delete(thing.key);
    this.lists.delete(thing.kind);
  }

  /** The thing that a link means. A note linked where a character is wanted is one, with no block needed. */
  linked(link: Link, from: string, kind?: Kind): Thing | undefined {
    const { kinds, homes } = this.program;
    const note = this.program.follow(link, from);
    const suits = (thing: Thing): boolean => !kind || thing.kind === kind || thing.kind.family === kind;
    const resident = note && homes.residentOf(note);
    const declared = note ? thingsIn(note).flatMap((node) => this.declaredBy(node) ?? []) : [];
    const inNote = [...new Set([...(resident ? [resident] : []), ...declared])].filter(suits);
    const called = (name?: string): Thing | undefined =>
      inNote.find((thing) => name && [thing.key, nameKey(thing.title)].includes(keyOf(name)));
    const name = noteName(note?.path ?? link.note);
    const byName = (): Thing | undefined => {
      const all = kind ? [this.find(kind, name)] : this.named(nameKey(name));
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

  private guarded(work: () => void): void {
    attempt(work, (problem) => void this.program.problems.push(problem));
  }

  private kindNamed(name: string, place: Place, otherwise: string): Kind {
    const { kinds } = this.program;
    const known = [...kinds.names(), "table", "rule", "scale", "map", "button", "show"];
    return (
      kinds.find(nameKey(name)) ?? failUnknown(place, `"${name}" is not a kind of thing.`, name, known, { otherwise })
    );
  }

  private declare(all: Layered<ThingDeclaration>[]): void {
    const { kind: word, title } = all[all.length - 1].node;
    const kind = this.kindNamed(
      word.text,
      placeIn(all[all.length - 1].path, word.span),
      /^(?:when|whenever|every|upon|at)$/.test(word.key)
        ? `To have something happen, write "on enter", "on leave" or "on new-day".`
        : `To make it one, write "stats of ${word.key}".`
    );
    const thing = this.ensure(kind, title.text);
    const { won, clash } = winner(`The ${kind.name} "${title.text}"`, all);
    const merges = kind === this.program.kinds.terrain;
    thing.declarations.push(...(merges ? all : [won]));
    const fault = merges ? clashingLine(all) : clash;
    if (fault) this.faults.set(thing, fault);
  }

  private mentionTerrain(name: string, place: Place): void {
    const { terrain } = this.program.kinds;
    if (isBlank(name) || parseLink(name) || this.find(terrain, name)) return;
    const meant = this.of(terrain).find((known) => slipsBetween(known.key, nameKey(name)) === 1);
    if (meant) this.program.problems.push(slip(place, `This makes a new terrain, "${name}".`, meant.title));
    this.ensure(terrain, name);
  }

  private readStamp(note: NoteSource): void {
    const stamp = stampOf(note);
    if (!stamp || !note.stamp || stamp.kind === "hex") return;
    const place = placeIn(note.path, note.stamp.span);
    const kind = this.kindNamed(
      stamp.kind,
      place,
      `The "wildmarch" key names what this note is home to, such as "party".`
    );
    const blocks = thingsIn(note).filter((node) => node.kind.key === kind.name);
    if (!stamp.name && blocks.length > 1) {
      const [first, second] = blocks.map((node) => node.title.text);
      const problem = problemAt(
        place,
        `This stamp could mean ${first} or ${second}. Write "wildmarch: ${kind.name} ${first}".`
      );
      for (const block of blocks) this.faults.set(this.ensure(kind, block.title.text), problem);
      fail(place, problem.message);
    }
    const { owner } = this.program.catalog;
    const fixed = kind.name === "campaign" && owner?.node.kind.key === "campaign" ? owner.node.title.text : undefined;
    this.program.homes.stamp(
      this.ensure(kind, fixed ?? (stamp.name || blocks[0]?.title.text || noteName(note.path))),
      note
    );
  }

  /** Members are characters from the start, so that rules can name and list them before any is read. */
  private findLinkedCharacters(thing: Thing): void {
    const { character } = this.program.kinds;
    for (const { key, type } of thing.kind.stats.values()) {
      if (itemType(type) !== character.type) continue;
      const home = this.program.homes.notesOf(thing)[0];
      const stored = [home?.frontmatter().fields.get(key)?.value ?? []].flat();
      const lines = thing.declarations.flatMap(({ node, path }) =>
        node.stats.filter((line) => line.name.key === key).map((line) => ({ line, path }))
      );
      const written = [
        ...lines.flatMap(({ line, path }) => itemsOf(line).map(({ text }) => ({ text, path }))),
        ...stored.map(({ text }) => ({ text, path: home.path })),
      ];
      for (const { text, path } of written) {
        for (const link of text.match(/\[\[.*?\]\]/g)?.flatMap((found) => parseLink(found) ?? []) ?? [])
          this.linked(link, path, character);
      }
    }
  }

  private hexBlocks(hex: Hex): Declared<ThingDeclaration>[] {
    const { layers } = this.program;
    for (let at = layers.length - 1; at >= 0; at--) {
      if (layers[at].hexBlocks.has(hex)) return [...layers[at].hexBlocks.get(hex)].sort(byPlace);
    }
    return [];
  }

  private makeHex(hex: Hex): Thing {
    const thing = new Thing(this.program.kinds.hex, this.hexTitle(hex), hexId(hex), hex);
    const [block, rival] = this.hexBlocks(hex);
    if (block) thing.declarations.push(block);
    if (rival) this.faults.set(thing, twiceDeclared(`Hex ${thing.key}`, rival, block));
    this.hexes.set(hex, thing);
    return thing;
  }
}

/** A title of punctuation or emoji alone is its own key. */
const keyOf = (title: string): string => nameKey(title) || title;

function clashingLine(all: Layered<ThingDeclaration>[]): Problem | undefined {
  const lines = all.flatMap(({ node, path, layer }) =>
    node.stats.map((line) => ({ node: line.name, text: line.value.text, path, layer }))
  );
  for (const group of groupBy(lines, ({ node, layer }) => `${layer} ${node.key}`).values()) {
    const rival = group.find(({ text }) => text !== group[0].text);
    if (rival) return twiceDeclared(`This terrain's "${rival.node.text}"`, rival, group[0]);
  }
  return undefined;
}

export function failNoThing(program: Program, kind: Kind, name: string, place: Place): never {
  if (kind === program.kinds.hex) fail(place, `"${name}" is not a hex. Write column then row, such as 0507 or 105.12.`);
  const otherwise =
    kind === program.kinds.character ? `Link to a note, as in [[${name}]], or write "character ${name}".` : "";
  const known = program.things.of(kind).map((thing) => thing.title);
  return failUnknown(place, `There is no ${kind.name} "${name}".`, name, known, { otherwise, written: asWritten });
}

export const declaredAt = (thing: Thing): Place | undefined =>
  thing.declarations.length ? placeOf(thing.declarations[thing.declarations.length - 1]) : undefined;
