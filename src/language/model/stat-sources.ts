import { nameKey } from "../../../grammar/names";
import type { StatLine } from "../../../grammar/syntax";
import { Datum, readData } from "../data/read";
import { EMPTY, INHERITS, OwnValue, Thing, Value } from "../data/values";
import type { Declared } from "../notes/catalog";
import { faultIn } from "../notes/faults";
import { itemsOf, twiceDeclared } from "../notes/layers";
import { fail, Failure, orElse, Place, placeIn } from "../problem";
import type { Program } from "../program";
import { builtInKey } from "./built-in-names";
import type { Stat } from "./kinds";

/** A stat's value as it is written, and where. */
export interface Source {
  datum: Datum | Datum[];
  place: Place;
  inFrontmatter: boolean;
}

/** A newer built-in stat is read from its `built-in-` key, or else from its plain key if that value suits it. */
function sourceOf(program: Program, stat: Stat, under: (key: string) => Source | undefined): Source | undefined {
  const { plainKey } = stat;
  if (plainKey === undefined) return under(stat.key);
  const isDeclaredByVault = stat.key !== plainKey && stat.kind.stats.get(plainKey)?.inferred === false;
  const suitable = (): Source | undefined => {
    const source = under(plainKey);
    if (source) readSource(program, stat, source);
    return source;
  };
  return under(builtInKey(plainKey)) ?? (isDeclaredByVault ? undefined : orElse(suitable, undefined));
}

export const frontmatterSource = (program: Program, thing: Thing, stat: Stat): Source | undefined =>
  sourceOf(program, stat, (key) => frontmatterUnder(program, thing, key));

export const blockSource = (program: Program, thing: Thing, stat: Stat): Source | undefined =>
  sourceOf(program, stat, (key) => blockLineUnder(program, thing, key));

/** The frontmatter key that a stat is written to. It is never one that holds a property of the GM's own. */
export function storedKey(program: Program, thing: Thing, stat: Stat): string {
  if (stat.plainKey !== stat.key) return stat.key;
  const fields = program.homes.notesOf(thing)[0]?.frontmatter().fields;
  const plain = fields?.get(stat.key);
  const isTaken = (plain?.fault ?? plain?.value) !== undefined && !frontmatterSource(program, thing, stat);
  return isTaken || fields?.has(builtInKey(stat.key)) ? builtInKey(stat.key) : stat.key;
}

function frontmatterUnder({ homes, kinds }: Program, thing: Thing, key: string): Source | undefined {
  const fault = homes.faultOf(thing);
  if (fault) throw new Failure(fault);
  const [home] = homes.notesOf(thing);
  const field =
    key === "rules" && [kinds.campaign, kinds.rulebook].includes(thing.kind)
      ? undefined
      : home?.frontmatter().fields.get(key);
  if (!field) return undefined;
  if (field.fault) fail(placeIn(home.path, field.span), field.fault);
  const { value } = field;
  return (
    value && {
      datum: value,
      place: placeIn(home.path, Array.isArray(value) ? field.span : value.span),
      inFrontmatter: true,
    }
  );
}

export const lineSource = ({ node, path }: Declared<StatLine>): Source => ({
  datum: node.items?.length ? itemsOf(node) : node.value,
  place: placeIn(path, node.value.span),
  inFrontmatter: false,
});

function blockLineUnder(program: Program, thing: Thing, key: string): Source | undefined {
  for (let at = thing.declarations.length - 1; at >= 0; at--) {
    const { node, path } = thing.declarations[at];
    const [line, again] = node.stats.filter(({ name }) => name.key === key);
    if (again)
      throw new Failure(twiceDeclared(`"${line.name.text}"`, { node: again.name, path }, { node: line.name, path }));
    if (line && (line.value.text || line.items?.length)) return lineSource({ node: line, path });
    // The line that could not be read may have been this stat's.
    if (node.broken && !node.hooks.some((hook) => hook.broken)) throw new Failure(faultIn(program, { node, path }));
  }
  return undefined;
}

export function readSource(program: Program, stat: Stat, { datum, place, inFrontmatter }: Source): Value {
  if (stat.problem) throw new Failure(stat.problem);
  try {
    const value = readData(program, stat.type, datum, place, { kind: stat.kind, inFrontmatter });
    const isDay = stat.builtIn && stat.key === "day";
    if (isDay && !(Number.isInteger(value) && Number(value) >= 1))
      fail(place, "This should be a whole number, from 1.");
    return value === null && stat.builtIn && stat.key === "time"
      ? fail(place, "This should be a time such as 06:30.")
      : value;
  } catch (error) {
    const own =
      error instanceof Failure && error.problem.path === place.path && error.message.startsWith("This should");
    throw own ? new Failure({ ...error.problem, message: error.message.replace("This", `"${stat.name}"`) }) : error;
  }
}

export function defaultOf(program: Program, stat: Stat): Value {
  if (stat.fallback !== undefined) return stat.fallback;
  if (stat.problem) throw new Failure(stat.problem);
  const { initial } = stat;
  const source = initial && {
    datum: initial.node,
    place: placeIn(initial.path, initial.node.span),
    inFrontmatter: false,
  };
  return (stat.fallback = source ? readSource(program, stat, source) : stat.type.is === "list" ? EMPTY : null);
}

function terrainOnMap({ map, things, kinds }: Program, thing: Thing): OwnValue {
  const symbol = map.symbolAt(thing.hex) ?? -1;
  const fault = (symbol === -2 || map.declared?.node.broken) && map.problems[0];
  if (fault) throw new Failure(fault);
  return symbol < 0 ? INHERITS : things.find(kinds.terrain, nameKey(map.legend[symbol].terrain)) ?? INHERITS;
}

/** A lost party's `seems-at` is its own. With none, it reads as `at`. */
export const asOwn = (stat: Stat, value: Value): OwnValue =>
  value === null && stat.builtIn && stat.key === "seems-at" ? INHERITS : value;

/** What a thing holds for a stat before any play. */
export function preparedValue(program: Program, thing: Thing, stat: Stat): OwnValue {
  const source = blockSource(program, thing, stat);
  if (source) return asOwn(stat, readSource(program, stat, source));
  const { kinds, map } = program;
  if (stat === thing.kind.effects || stat === thing.kind.retired) return defaultOf(program, stat);
  if (thing.kind.family === kinds.area)
    return thing.hex >= 0 && stat.key === "terrain" ? terrainOnMap(program, thing) : INHERITS;
  if (!stat.builtIn) return defaultOf(program, stat);
  if (stat.key === "seems-at" || stat.key === "seen") return INHERITS;
  return (stat.key === "hex-miles" && map.miles) || defaultOf(program, stat);
}

/** What the notes give a thing for a stat. */
export function loadedValue(program: Program, thing: Thing, stat: Stat): OwnValue {
  const source = frontmatterSource(program, thing, stat);
  return source ? asOwn(stat, readSource(program, stat, source)) : preparedValue(program, thing, stat);
}
