import { LIMITS } from "../../../grammar/limits";
import { cached } from "../../common/collections";
import { same } from "../../language/data/equality";
import { labelOf, proseOf } from "../../language/data/text";
import { INHERITS, isList, OwnValue, Thing, Value } from "../../language/data/values";
import type { Stat } from "../../language/model/kinds";
import { frontmatterSource, preparedValue, storedKey } from "../../language/model/stat-sources";
import { fullTitle } from "../../language/model/things";
import { isBuiltIn } from "../../language/notes/note-source";
import { fail, orElse } from "../../language/problem";
import type { Change, Home } from "../outcome";
import { plainOf, refTo, storedOf } from "../world/stored";
import { READ_ONLY, World } from "../world/world";

/** Stricter than `is`: a change of case in text is a change. */
function identical(a: OwnValue, b: OwnValue): boolean {
  if (a === b || a === INHERITS || b === INHERITS || a === null || b === null) return a === b;
  if (isList(a) && isList(b)) return a.length === b.length && a.every((item, at) => identical(item, b[at]));
  if (typeof a !== "object" || typeof b !== "object" || isList(a) || isList(b)) return false;
  return a.is === "effect" ? plainOf(a) === plainOf(b) : same(a, b);
}

export function homeOf({ program: { homes } }: World, thing: Thing): Home {
  const path = homes.pathOf(thing);
  if (isBuiltIn(path))
    fail(thing.kind.place, `${thing.title} belongs to a built-in rulebook, so it cannot be changed.`);
  const stamp = homes.stampFor(thing);
  const title = fullTitle(thing);
  return { thing: refTo(thing), title, path, exists: homes.notesOf(thing).length > 0, ...(stamp ? { stamp } : {}) };
}

export const statText = (world: World, value: Value, stat: Stat): string =>
  value === null || (isList(value) && !value.length) ? "" : proseOf(world.program, value, stat.type);

/** Reads a stat as it would be had the run left it alone. */
function readUnchanged(world: World, thing: Thing, stat: Stat, original: OwnValue): Value {
  return world.withRollback(READ_ONLY, () => {
    world.put(thing, stat, original);
    return world.read(thing, stat);
  });
}

/**
 * What a run must write, and to which notes. It takes the run's changes back as it goes.
 * `resets` are stats whose keys are to go, and `also` are things whose homes are needed anyway.
 */
export function changesOf(world: World, resets: [Thing, Stat][], also: Thing[]): { changes: Change[]; homes: Home[] } {
  const { program, stats } = world;
  const originals = new Map<Thing, Map<Stat, OwnValue>>();
  const made = new Set<Thing>();
  for (const { thing, stat, before, place } of world.trail) {
    const own = cached(originals, thing, () => new Map<Stat, OwnValue>());
    if (place && originals.size > LIMITS.thingsInRun)
      fail(place, `One run can change up to ${LIMITS.thingsInRun} things, since each has a note to write.`);
    if (!stat) made.add(thing);
    else if (!own.has(stat)) own.set(stat, before);
  }
  const found = [...originals].flatMap(([thing, own]) =>
    [...own].flatMap(([stat, original]) => {
      const now: OwnValue = world.own(thing, stat);
      const after = world.read(thing, stat);
      const prepared = (): boolean => orElse(() => identical(now, preparedValue(program, thing, stat)), false);
      const reset =
        resets.some(([one, its]) => one === thing && its === stat) &&
        frontmatterSource(program, thing, stat) !== undefined;
      const unchanged =
        original === INHERITS
          ? identical(after, readUnchanged(world, thing, stat, original))
          : identical(now, original);
      if (unchanged && !reset) return [];
      const emptied =
        now === null || now === INHERITS || (stat === thing.kind.effects && isList(after) && !after.length);
      const stored =
        (reset || emptied) && prepared() ? undefined : storedOf(program, now === INHERITS ? null : after, stat.type);
      return { thing, stat, stored, after: plainOf(after, stat.type), afterText: statText(world, after, stat) };
    })
  );
  const homes = new Map(
    [...new Set([...found.map(({ thing }) => thing), ...also, ...made])].map((thing) => [thing, homeOf(world, thing)])
  );
  const retired = new Set(
    found.flatMap(({ thing, stat, after }) => (stat === thing.kind.retired && after === true ? thing : []))
  );
  world.rewind();
  const bookkeeping = [stats.time, stats.route, stats.day];
  const playing = plainOf(world.playing ?? null);
  const changes = found.map(({ thing, stat, ...change }): Change => {
    const before = world.read(thing, stat);
    const beforeText = statText(world, before, stat);
    // An effect that ends and starts again reads as no change.
    const readsAlike = stat === thing.kind.effects && beforeText === change.afterText;
    // Making a second party writes down who was playing all along.
    const staysPlaying = stat === stats.playing && before === null && made.size > 0 && change.after === playing;
    const isLeftBehind = retired.has(thing) && stat !== thing.kind.retired;
    return {
      path: homes.get(thing)?.path ?? "",
      thing: refTo(thing),
      key: storedKey(program, thing, stat),
      ...change,
      before: plainOf(before, stat.type),
      label: labelOf(stat.name),
      beforeText,
      quiet: stat.quiet || bookkeeping.includes(stat) || made.has(thing) || readsAlike || staysPlaying || isLeftBehind,
    };
  });
  return { changes, homes: [...homes.values()] };
}
