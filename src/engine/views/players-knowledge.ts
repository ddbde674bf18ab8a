import { nameKey } from "../../../grammar/names";
import { Hex, parseHex } from "../../hex/coordinates";
import { unlinked } from "../../language/data/text";
import { List, Thing } from "../../language/data/values";
import { orElse } from "../../language/problem";
import type { Outcome } from "../outcome";
import type { Position } from "../world/positions";
import type { World } from "../world/world";
import type { Geography } from "./geography";

/** A run that is over, or one that is paused. */
export type Played = Pick<Outcome, "party" | "lines" | "changes" | "moves">;

/** The keys of the characters who have travelled with the party, and of the parties that they have been in. */
function companionsOf(world: World, party: string, past: readonly Played[]): Record<"people" | "parties", Set<string>> {
  const rosters = world.program.things.of(world.program.kinds.party).map((thing) => ({
    party: thing.key,
    people: orElse(() => world.read(thing, world.stats.members) as List, []).map((member) => (member as Thing).key),
  }));
  for (const { thing, key, before, after } of past.flatMap(({ changes }) => changes)) {
    if (thing.kind !== "party" || key !== "members") continue;
    rosters.push({ party: nameKey(thing.name), people: [before, after].flat().map((name) => nameKey(String(name))) });
  }
  const people = new Set(rosters.flatMap((roster) => (roster.party === nameKey(party) ? roster.people : [])));
  // A member who was taken out of the party's block by hand has left no change behind, only rolls.
  for (const line of past.flatMap(({ lines }) => lines))
    if (line.party === party && !line.secret && line.roll?.by) people.add(nameKey(unlinked(line.roll.by)));
  const joined = rosters.filter((roster) => roster.people.some((key) => people.has(key)));
  return { people, parties: new Set([nameKey(party), ...joined.map((roster) => roster.party)]) };
}

/** The terrains that the party has on its map or has stood in. */
function terrainsMet(world: World, geography: Geography, name: string, past: readonly Played[]): Set<string> {
  const { at, seen = [] } = geography.parties.find(({ thing }) => thing.name === name) ?? {};
  const entered = past.flatMap(({ moves }) => moves.flatMap((move) => (move.party === name ? parseHex(move.hex) : [])));
  const party = world.thing({ kind: "party", name });
  const crossing = party && orElse(() => world.read(party, world.stats.crossing), null);
  const crossed = crossing instanceof Thing && orElse(() => world.read(crossing, world.stats.terrain), null);
  const met = new Set(crossed instanceof Thing ? [crossed.title] : []);
  for (const hex of [at, ...seen, ...entered]) if (hex !== undefined) met.add(geography.terrainAt(hex)?.name ?? "");
  return met;
}

/** The hexes that the party has on its map, or has taken itself to be in. */
export function hexesPlaced(geography: Geography, party: string, past: readonly Played[]): Set<Hex | undefined> {
  const { seemsAt, seen = [] } = geography.parties.find(({ thing }) => thing.name === party) ?? {};
  const moves = past.flatMap((run) => run.moves).filter((move) => move.party === party);
  return new Set([seemsAt, ...seen, ...moves.map(({ hex, seeming }) => parseHex(seeming ?? hex))]);
}

/**
 * For each stat of a thing, the true hexes that were put in it while the party was lost, each with the hex that the
 * party took it for. `past` is newest first.
 */
export function lostHexesSaved(
  world: World,
  thing: Thing,
  party: string,
  past: readonly Played[]
): Map<string, Position[]> {
  const hexOf = (name: string): Thing | undefined => world.thing({ kind: "hex", name });
  const holds = (value: unknown, { at }: Position): boolean => JSON.stringify(value).includes(at.key);
  const saved = new Map<string, Position[]>();
  /** Where it has been since it was last sure of its way, latest first. */
  let astray: Position[] = [];
  for (const { moves, changes } of [...past].reverse()) {
    let recent = astray;
    for (const { hex, seeming } of moves.filter((move) => move.party === party)) {
      const [at, seemsAt] = seeming === undefined || seeming === hex ? [] : [hex, seeming].map(hexOf);
      astray = at && seemsAt ? [{ at, seemsAt }, ...astray] : [];
      recent = [...astray.slice(0, 1), ...recent];
    }
    for (const { thing: changed, key, before, after } of recent.length || saved.size ? changes : []) {
      if (changed.kind !== thing.kind.name || thing.kind.stats.get(key)?.builtIn || world.thing(changed) !== thing)
        continue;
      const added = recent.filter((position) => holds(after, position) && !holds(before, position));
      const kept = (saved.get(key) ?? []).filter((position) => holds(after, position) || !holds(before, position));
      if (added.length || kept.length) saved.set(key, [...added, ...kept]);
      else saved.delete(key);
    }
  }
  return saved;
}

/** Of these things, the ones that a party cannot name. */
export function unknownAmong(
  things: Thing[],
  world: World,
  geography: Geography,
  party: string,
  past: readonly Played[]
): Set<Thing> {
  const { kinds } = world.program;
  const { people, parties } = companionsOf(world, party, past);
  const terrains = terrainsMet(world, geography, party, past);
  const seen = new Set(geography.parties.find(({ thing }) => thing.name === party)?.seen);
  const isMarked = (thing: Thing): boolean => {
    const stat = thing.kind.stats.get("name-known");
    return stat !== undefined && orElse(() => world.read(thing, stat) === true, false);
  };
  const isKnown = (thing: Thing): boolean => {
    if (thing.hex >= 0) return seen.has(thing.hex) && isMarked(thing);
    if (thing.kind === kinds.campaign || thing.kind === kinds.rulebook || isMarked(thing)) return true;
    if (thing.kind === kinds.terrain) return terrains.has(thing.title);
    return thing.kind === kinds.party
      ? parties.has(thing.key)
      : thing.kind === kinds.character && people.has(thing.key);
  };
  return new Set(things.filter((thing) => !isKnown(thing)));
}
