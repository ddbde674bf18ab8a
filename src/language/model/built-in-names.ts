/**
 * Keeps a vault's own names apart from those that built-in rulebooks have gained.
 *
 * A vault's declaration replaces a built-in one only if 0.1.0 had that name, in a rulebook that the campaign includes.
 * `replaceable-names.json` lists those, and never grows. When a vault has any other built-in name, both exist: the
 * built-in one takes the key `built-in-NAME`, which is where built-in code looks first.
 */
import { nameKey } from "../../../grammar/names";
import type { Declaration, StatLine } from "../../../grammar/syntax";
import { cached } from "../../common/collections";
import { Shape, shapeOf } from "../data/shapes";
import type { Catalog } from "../notes/catalog";
import { itemsOf, Layered } from "../notes/layers";
import { isBuiltIn, rulebookOf } from "../notes/note-source";
import replaceableNames from "./replaceable-names.json";

const PREFIX = "built-in-";
export const AREAS = ["hex", "region", "terrain"];

/** Kinds and scales share one space, since either can be a type. */
export type NameSpace = "rule" | "type" | "table" | `stat of ${string}`;

export const statsOf = (kind: string): NameSpace => `stat of ${AREAS.includes(kind) ? "area" : plainKey(kind)}`;
export const plainKey = (key: string): string => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : key);
export const builtInKey = (key: string): string => PREFIX + plainKey(key);

/** What a key means when it is written in the note at `path`. */
export function lookUp<T>(byKey: ReadonlyMap<string, T>, key: string, path = ""): T | undefined {
  if (!isBuiltIn(path) && !key.startsWith(PREFIX)) return byKey.get(key);
  return byKey.get(builtInKey(key)) ?? byKey.get(plainKey(key));
}

const REPLACEABLE = new Map<string, Record<string, string>>(Object.entries(replaceableNames));
const replaceableSets = new Map<string, Set<string>>();

export const wasInFirstRelease = (rulebook: string, space: NameSpace, key: string): boolean =>
  cached(replaceableSets, `${rulebook} ${space}`, () => new Set(REPLACEABLE.get(rulebook)?.[space]?.split(" "))).has(
    key
  );

/** The values that a block may give a stat of these types. Any other value shows that the stat is the GM's own. */
const FITTING_SHAPES = new Map<string, Shape[]>([
  ["flag", ["flag", "empty"]],
  ["number", ["number", "empty"]],
  ["dice", ["dice", "number", "empty"]],
]);

function namesIn(node: Declaration): [NameSpace, string][] {
  if (node.is === "rule") return [["rule", node.name.key]];
  if (node.is === "scale") return node.adds ? [] : [["type", node.name.key]];
  if (node.is !== "stats") return [];
  return [
    ["type", node.kind.key],
    ...node.stats.map(({ name }): [NameSpace, string] => [statsOf(node.kind.key), name.key]),
  ];
}

export class BuiltInNames {
  private readonly included: string[];
  /** The vault's layers that name a newer built-in rulebook, and so were written knowing its names. */
  private readonly informed: Set<number>;
  /** Each as `space key`. */
  private readonly newer = new Set<string>();
  private readonly taken = new Set<string>();

  constructor(layers: Catalog[], declarations: Layered<Declaration>[]) {
    this.included = ["built-in", ...layers.flatMap(({ folder }) => (isBuiltIn(folder) ? rulebookOf(folder) : []))];
    const inVault = layers.flatMap(({ folder, owner }) =>
      !isBuiltIn(folder) && owner?.node.kind.key === "rulebook" ? nameKey(owner.node.title.text) : []
    );
    // A vault's copy of a rulebook stands in for it, and replaces the names that have since moved to another.
    this.included.push(...inVault.filter((name) => REPLACEABLE.has(name)));
    const isNewer = (name: string): boolean =>
      this.included.includes(name) && !REPLACEABLE.has(name) && !inVault.includes(name);
    const namesNewer = ({ owner }: Catalog): boolean =>
      !!owner?.node.stats.some(
        (line) => line.name.key === "rules" && itemsOf(line).some(({ text }) => isNewer(nameKey(text)))
      );
    this.informed = new Set(layers.flatMap((catalog, layer) => (namesNewer(catalog) ? layer : [])));

    const fitting = new Map<string, Shape[] | undefined>();
    for (const { node } of declarations.filter(({ path }) => isBuiltIn(path))) {
      for (const [space, key] of namesIn(node)) if (!this.isReplaceable(space, key)) this.newer.add(`${space} ${key}`);
      if (node.is !== "stats") continue;
      for (const { name, type } of node.stats)
        fitting.set(
          `${statsOf(node.kind.key)} ${name.key}`,
          type.listDepth ? undefined : FITTING_SHAPES.get(type.name.key)
        );
    }
    const take = (name: string): unknown => this.newer.has(name) && this.taken.add(name);
    const takeIfUnfit = (kind: string, line: StatLine): void => {
      const name = `${statsOf(kind)} ${line.name.key}`;
      if (fitting.get(name)?.includes(shapeOf(line)) === false) take(name);
    };
    for (const { node } of declarations.filter((declared) => !this.isBuiltInSide(declared))) {
      for (const [space, key] of namesIn(node)) take(`${space} ${key}`);
      if (node.is === "thing") for (const line of node.stats) takeIfUnfit(node.kind.key, line);
    }
    for (const { hexStats } of layers)
      for (const key of hexStats.keys()) takeIfUnfit("hex", [...hexStats.get(key)][0].node);
  }

  isReplaceable(space: NameSpace, key: string): boolean {
    return this.included.some((rulebook) => wasInFirstRelease(rulebook, space, key));
  }

  /** Whether a built-in declares this name, and a vault's declaration does not replace it. */
  isNewer(space: NameSpace, key: string): boolean {
    return this.newer.has(`${space} ${plainKey(key)}`);
  }

  /** The key of what is declared, or hooked, under this name in this note. */
  keyOf(space: NameSpace, written: string, where: { path: string; layer?: number }): string {
    const key = plainKey(written);
    const meansBuiltIn = key !== written || this.isBuiltInSide(where);
    return meansBuiltIn && this.taken.has(`${space} ${key}`) ? builtInKey(key) : key;
  }

  private isBuiltInSide({ path, layer = -1 }: { path: string; layer?: number }): boolean {
    return isBuiltIn(path) || this.informed.has(layer);
  }
}
