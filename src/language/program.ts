import { nameKey } from "../../grammar/names";
import type { Declaration, Link, TypeSyntax } from "../../grammar/syntax";
import { listOf, NAMED_TYPES, Type } from "./data/types";
import { BuiltInNames } from "./model/built-in-names";
import { declareStats } from "./model/declare-stats";
import { FieldFinder } from "./model/field-finder";
import { gatherThings } from "./model/gather-things";
import { Homes } from "./model/homes";
import { Hooks } from "./model/hooks";
import { Kinds } from "./model/kinds";
import { HexMap, mapOf } from "./model/map";
import { Rules } from "./model/rules";
import { Scales } from "./model/scales";
import { Tables } from "./model/table-finder";
import { Things } from "./model/things";
import type { Catalog } from "./notes/catalog";
import { generalDeclarations, Layered, layersOf, Rulebooks } from "./notes/layers";
import { isBuiltIn, noteName, NoteSource, NoteLookup } from "./notes/note-source";
import type { Observer } from "./observer";
import { prelude, PRELUDE_PATH } from "./prelude";
import { placeIn, Problem } from "./problem";
import { failUnknown } from "./suggest";

export interface ProgramOptions {
  observer?: Observer;
  /** Whether its lines and loops report to a `Tracer`. Runs need that to key their dice; forecasts are faster without. */
  traced?: boolean;
}

/**
 * What a campaign's blocks mean. Building one costs little, because rules, tables and hexes
 * are read when first wanted, so any edit to a block simply starts a new one.
 */
export class Program {
  /** Faults in how the declarations fit together. Each rule, table and thing keeps its own. */
  readonly problems: Problem[] = [];
  /** Set when an included rulebook is missing. No rule may run then, since any of them might behave differently. */
  readonly incomplete: Problem | undefined;

  observer: Observer | undefined;
  readonly traced: boolean;
  readonly layers: Catalog[];
  readonly builtInNames: BuiltInNames;
  readonly map: HexMap;
  readonly scales: Scales;
  readonly kinds: Kinds;
  readonly things: Things;
  readonly homes: Homes;
  readonly tables: Tables;
  readonly rules: Rules;
  readonly hooks: Hooks;
  readonly fields = new FieldFinder(this);
  private readonly declarations: Layered<Declaration>[];

  /** `linkedNames` gains the key of each note name that a link is followed to. */
  constructor(
    readonly catalog: Catalog,
    rulebooks: Rulebooks,
    readonly lookup: NoteLookup,
    private readonly linkedNames: Set<string>,
    { observer, traced = true }: ProgramOptions = {}
  ) {
    this.observer = observer;
    this.traced = traced;
    this.layers = layersOf(catalog, rulebooks, this.problems);
    this.incomplete = this.problems[0];
    this.declarations = [
      ...prelude().map((node) => ({ node, path: PRELUDE_PATH, layer: -1 })),
      ...generalDeclarations(this.layers),
    ];
    this.builtInNames = new BuiltInNames(this.layers, this.declarations);
    this.map = mapOf(this.declared("map"), this.problems);
    this.scales = new Scales(this);
    this.kinds = new Kinds(this);
    declareStats(this);
    this.tables = new Tables(this);
    this.rules = new Rules(this);
    this.hooks = new Hooks(this);
    this.homes = new Homes(this);
    this.things = new Things(this);
    gatherThings(this);
  }

  declared<K extends Declaration["is"]>(is: K): Layered<Extract<Declaration, { is: K }>>[] {
    return this.declarations.filter((found): found is Layered<Extract<Declaration, { is: K }>> => found.node.is === is);
  }

  note(path: string): NoteSource | undefined {
    return this.layers.find((layer) => layer.notes.has(path))?.notes.get(path) ?? this.lookup.note(path);
  }

  /** A note that the program now depends on, wherever in the vault it is. */
  watched(path: string): NoteSource | undefined {
    this.linkedNames.add(nameKey(noteName(path)));
    return this.note(path);
  }

  /** The note that a link leads to. A built-in rulebook's links stay among the built-in notes. */
  follow(link: Link, from: string): NoteSource | undefined {
    if (!link.note) return this.watched(from);
    const key = nameKey(noteName(link.note));
    this.linkedNames.add(key);
    if (isBuiltIn(from)) {
      const notes = this.layers
        .filter((layer) => isBuiltIn(layer.folder))
        .flatMap((layer) => [...layer.notes.values()]);
      return notes.reverse().find((note) => nameKey(noteName(note.path)) === key);
    }
    const path = this.lookup.resolve(link.note, from);
    return path === undefined ? undefined : this.note(path);
  }

  typeNames(): string[] {
    return [...NAMED_TYPES.keys(), ...this.kinds.names(), ...this.scales.all().map((scale) => scale.name)];
  }

  type(syntax: TypeSyntax, path: string): Type {
    const { text, span } = syntax.name;
    const key = this.builtInNames.keyOf("type", syntax.name.key, { path });
    let type = this.scales.find(key)?.type ?? this.kinds.findType(key) ?? NAMED_TYPES.get(key);
    const otherwise =
      "A type is number, flag (true or false), text, dice, table, rule, range, a kind of thing or a scale.";
    type ??= failUnknown(placeIn(path, span), `There is no type "${text}".`, text, this.typeNames(), { otherwise });
    for (let depth = 0; depth < syntax.listDepth; depth++) type = listOf(type);
    return type;
  }
}
