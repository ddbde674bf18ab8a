import { nameKey, slipsBetween } from "../../../grammar/names";
import type { StatLine, StatSyntax, Words } from "../../../grammar/syntax";
import { groupBy } from "../../common/collections";
import { Shape, shapeOf, typeOfShapes } from "../data/shapes";
import { ANY, FLAG, isNumeric, listOf, Type, typeName } from "../data/types";
import type { Own, Value } from "../data/values";
import type { Declared } from "../notes/catalog";
import { faultIn } from "../notes/faults";
import { Layered, twiceDeclared } from "../notes/layers";
import { PRELUDE, PRELUDE_PATH } from "../prelude";
import { attempt, Place, placeIn, Problem, problemAt, warningAt } from "../problem";
import type { Program } from "../program";
import { changeTo, failUnknown } from "../suggest";

const BUILT_IN_KINDS = ["campaign", "rulebook", "terrain", "region", "hex", "path", "party", "character"];
const AREAS = ["hex", "region", "terrain"];

/** Fields that are worked out, and so cannot be stats. */
const COMPUTED = new Map([
  ["*", ["name", "effects", "wildmarch"]],
  ["area", ["id", "region", "paths", "neighbours"]],
  ["campaign", ["day"]],
]);

const INSTEAD = new Map([
  ["region", `List the hex in the region's "hexes:" line.`],
  ["name", `A name goes on the first line, as in "hex 0507 The Old Mill".`],
]);

export class Stat {
  min = -Infinity;
  max = Infinity;
  open = false;
  quiet = false;
  builtIn = false;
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

  /** One that the prelude declares. */
  builtInStat(key: string): Stat {
    const stat = this.stats.get(key);
    if (!stat) throw new Error(`The prelude lacks ${this.name}.${key}.`);
    return stat;
  }

  blankValues(): (Own | undefined)[] {
    return new Array(this.stats.size).fill(undefined);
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

  constructor(private readonly program: Program) {
    for (const { node, path } of program.declared("stats")) {
      if (this.byKey.has(node.kind.key)) continue;
      const place = placeIn(path, node.kind.span);
      const meant = BUILT_IN_KINDS.find(
        (name) => slipsBetween(name, node.kind.key) === 1 || node.kind.key === `${name}es`
      );
      if (meant) program.problems.push(slip(place, `This makes a new kind of thing, "${node.kind.text}".`, meant));
      this.declare(node.kind.key, place);
    }
  }

  find(key: string): Kind | undefined {
    return this.byKey.get(key);
  }

  findType(key: string): Type | undefined {
    return (this.byKey.get(key) ?? (key === "area" ? this.area : undefined))?.type;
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
      this.find(nameKey(name)) ??
      failUnknown(place, `"${name}" is not a kind of thing.`, name, this.names(), { otherwise })
    );
  }

  declareStats(): void {
    const lines = this.program
      .declared("stats")
      .flatMap(({ node, path, layer }) => node.stats.map((stat) => ({ node: stat, path, layer, kind: node.kind.key })));
    const familyOf = (kind: string): string => (AREAS.includes(kind) ? "area" : kind);
    for (const all of groupBy(lines, ({ node, kind }) => `${familyOf(kind)} ${node.name.key}`).values()) {
      const kind = this.byKey.get(all.some((line) => line.kind === "hex") ? "hex" : all[0].kind);
      if (kind) this.declareStat(kind, all);
    }
    this.markUnread();
    this.inferStats();
  }

  /** A stat whose line cannot be read must not be used without its type and bounds. */
  private markUnread(): void {
    for (const { node, path } of this.program.declared("stats")) {
      const kind = this.byKey.get(node.kind.key);
      for (const name of node.unread) {
        const stat = kind?.stats.get(name.key) ?? kind?.add(name.text, ANY, placeIn(path, name.span));
        if (stat && name.key) stat.problem = faultIn(this.program, { node: name, path });
      }
    }
  }

  private declare(key: string, place: Place): Kind {
    const kind = new Kind(key, place, AREAS.includes(key) ? this.area : undefined);
    this.byKey.set(key, kind);
    return kind;
  }

  private isComputed(kind: Kind, key: string, place: Place): boolean {
    if (![...(COMPUTED.get("*") ?? []), ...(COMPUTED.get(kind.family.name) ?? [])].includes(key)) return false;
    const advice = INSTEAD.get(key) ?? "Call this stat something else.";
    this.program.problems.push(problemAt(place, `"${key}" is built in and cannot be given a value. ${advice}`));
    return true;
  }

  private declareStat(kind: Kind, all: Layered<StatSyntax>[]): void {
    const won = all[all.length - 1];
    const { node, path } = won;
    const place = placeIn(path, node.name.span);
    if (this.isComputed(kind, node.name.key, place)) return;
    const stat = kind.stats.get(node.name.key) ?? kind.add(node.name.text, ANY, place);
    const fault = (problem: Problem): Type => {
      this.program.problems.push((stat.problem = problem));
      return ANY;
    };
    const type = attempt(() => this.program.type(node.type, path), fault);
    stat.builtIn ||= all[0].path === PRELUDE_PATH;
    const fixed =
      all[0].path === PRELUDE_PATH ? this.program.type(all[0].node.type, PRELUDE_PATH) : stat.builtIn && stat.type;
    if (fixed && typeName(fixed) !== typeName(type)) {
      this.program.problems.push(
        problemAt(place, `"${node.name.text}" is built in, as ${typeName(fixed)}. Give this stat another name.`)
      );
      if (all[0].path === PRELUDE_PATH) this.declareStat(kind, [all[0]]);
      return;
    }
    const rival = all.find((other) => other.layer === won.layer && meaningOf(other.node) !== meaningOf(node));
    if (rival) fault(twiceDeclared(`The stat "${node.name.text}"`, won, rival));
    const { min = -Infinity, max = Infinity, open, quiet } = node;
    if ((node.min ?? node.max) !== undefined && !isNumeric(type) && !stat.problem)
      fault(problemAt(place, "Only a number can have bounds."));
    if (node.type.listDepth > 1) fault(problemAt(place, "A stat can hold a list, but not a list of lists."));
    if (min > max) fault(problemAt(place, `These bounds run backwards: ${min} is above ${max}.`));
    const initial = node.initial ?? (stat.builtIn ? all[0].node.initial : undefined);
    const help = node.help ?? all.find((other) => other.node.help)?.node.help;
    Object.assign(stat, { type, place, min, max, open, quiet, help, initial: initial && { node: initial, path } });
  }

  /** Writing a stat in a block declares it, with the type that all its values read as. */
  private inferStats(): void {
    const uses: { kind: Kind; line: Declared<StatLine>; shape: Shape }[] = [];
    for (const layer of this.program.layers) {
      for (const key of layer.hexStats.keys()) {
        const [line] = layer.hexStats.get(key);
        uses.push({ kind: this.hex, line, shape: shapeOf(line.node) });
      }
    }
    for (const { node, path } of this.program.declared("thing")) {
      const kind = this.byKey.get(node.kind.key);
      if (!kind || kind === this.hex) continue;
      for (const line of node.stats) uses.push({ kind, line: { node: line, path }, shape: shapeOf(line) });
    }
    const fresh = uses.filter(
      ({ kind, line }) => line.node.name.key === "effects" || !kind.stats.has(line.node.name.key)
    );
    const groups = [...groupBy(fresh, ({ kind, line }) => `${kind.family.name} ${line.node.name.key}`).values()];
    for (const group of groups.sort((a, b) => b.length - a.length)) {
      const [{ kind, line }] = group;
      const { key, text, span } = line.node.name;
      const place = placeIn(line.path, span);
      if (this.isComputed(kind, key, place)) continue;
      const meant = [...kind.stats.values()].find(
        (stat) => key.length > 2 && slipsBetween(stat.key, key) === 1 && !/\d/.test(key)
      );
      if (meant) this.program.problems.push(slip(place, `This makes a new stat, "${text}".`, meant.name));
      if (kind === this.campaign && ["season", "month", "date", "year"].includes(key))
        this.program.problems.push(
          warningAt(place, `This does not set the calendar. For that, write "starts: 1492-10-01".`)
        );
      const type = typeOfShapes(group.map(({ shape }) => shape));
      (kind.family === this.area ? this.hex : kind).add(text, type, place).inferred = true;
    }
  }
}

const meaningOf = ({ type, min, max, open, initial }: StatSyntax): string =>
  JSON.stringify([type.name.key, type.listDepth, min, max, open, initial?.text]);

export const slip = (place: Place, message: string, meant: string): Problem =>
  warningAt(place, `${message} Did you mean "${meant}"?`, [changeTo(place, meant)]);
