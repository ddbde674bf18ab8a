import { nameKey, typosBetween } from "../../../grammar/names";
import type { Sharing, Words } from "../../../grammar/syntax";
import { FLAG, listOf, Type } from "../data/types";
import type { Value } from "../data/values";
import type { Declared } from "../notes/catalog";
import { PRELUDE } from "../prelude";
import { Place, placeIn, Problem } from "../problem";
import type { Program } from "../program";
import { failUnknown, typoWarning } from "../suggest";
import { AREAS, builtInKey, lookUp } from "./built-in-names";

const BUILT_IN_KINDS = ["campaign", "rulebook", "terrain", "region", "hex", "path", "party", "character"];

export class Stat {
  min = -Infinity;
  max = Infinity;
  open = false;
  quiet = false;
  builtIn = false;
  /** The prelude or a built-in rulebook declares it, so it is not a GM's own. */
  supplied = false;
  sharing: Sharing | undefined;
  daily = false;
  /**
   * Set for a built-in stat whose name a vault may have used first. A value under that plain key counts only if it
   * reads as this stat's type, and is otherwise the GM's own.
   */
  plainKey: string | undefined;
  /** Declared only by being written in a thing's block. */
  inferred = false;
  help: string | undefined;
  /** Its default as written, and once read. */
  initial: Declared<Words> | undefined;
  fallback: Value | undefined;
  /** Set when its declaration is faulty. Reading it then fails. */
  problem: Problem | undefined;

  constructor(
    /** The kind that it was declared for. */
    public kind: Kind,
    readonly key: string,
    readonly name: string,
    readonly slot: number,
    public type: Type,
    public place: Place
  ) {}
}

export class Kind {
  readonly type: Type = { is: "thing", kind: this };
  /** Hexes, regions and terrains are all areas, and share one set of stats. Any other kind is its own family. */
  readonly family: Kind;
  readonly stats: Map<string, Stat>;
  readonly effects: Stat;
  readonly retired: Stat;

  constructor(readonly name: string, readonly place: Place, family?: Kind) {
    this.family = family ?? this;
    this.stats = family?.stats ?? new Map();
    this.effects = family?.effects ?? this.add("effects", listOf({ is: "effect" }), place);
    this.retired = family?.retired ?? this.add("retired", FLAG, place);
    this.effects.builtIn = this.retired.builtIn = true;
  }

  add(name: string, type: Type, place: Place): Stat {
    const stat = new Stat(this, nameKey(name), name, this.stats.size, type, place);
    this.stats.set(stat.key, stat);
    return stat;
  }

  /** The stat that a key means in the note at `path`. */
  stat(key: string, path?: string): Stat | undefined {
    return lookUp(this.stats, key, path);
  }

  /** One that the prelude declares. */
  builtInStat(key: string): Stat {
    const stat = this.stat(builtInKey(key));
    if (!stat) throw new Error(`The prelude lacks ${this.name}.${key}.`);
    return stat;
  }
}

export class Kinds {
  readonly area = new Kind("area", PRELUDE);
  private readonly byKey = new Map<string, Kind>();
  readonly campaign = this.declare("campaign", PRELUDE);
  readonly rulebook = this.declare("rulebook", PRELUDE);
  readonly terrain = this.declare("terrain", PRELUDE);
  readonly region = this.declare("region", PRELUDE);
  readonly hex = this.declare("hex", PRELUDE);
  readonly path = this.declare("path", PRELUDE);
  readonly party = this.declare("party", PRELUDE);
  readonly character = this.declare("character", PRELUDE);

  constructor(program: Program) {
    for (const declared of program.declared("stats")) {
      const { node, path } = declared;
      const key = program.builtInNames.keyOf("type", node.kind.key, declared);
      if (this.byKey.has(key)) continue;
      const place = placeIn(path, node.kind.span);
      const meant = BUILT_IN_KINDS.find(
        (name) => typosBetween(name, node.kind.key) === 1 || node.kind.key === `${name}es`
      );
      if (meant)
        program.problems.push(typoWarning(place, `This makes a new kind of thing, "${node.kind.text}".`, meant));
      this.declare(key, place);
    }
  }

  find(key: string, path?: string): Kind | undefined {
    return lookUp(this.byKey, key, path);
  }

  findType(key: string, path?: string): Type | undefined {
    return (this.find(key, path) ?? (key === "area" ? this.area : undefined))?.type;
  }

  all(): Kind[] {
    return [...this.byKey.values()];
  }

  names(): string[] {
    return [...this.byKey.keys()];
  }

  /** Fails, and offers the nearest, if there is no such kind. */
  named(name: string, place: Place, otherwise?: string): Kind {
    return (
      this.find(nameKey(name), place.path) ??
      failUnknown(place, `"${name}" is not a kind of thing.`, name, this.names(), { otherwise })
    );
  }

  private declare(key: string, place: Place): Kind {
    const kind = new Kind(key, place, AREAS.includes(key) ? this.area : undefined);
    this.byKey.set(key, kind);
    return kind;
  }
}
