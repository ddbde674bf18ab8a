import { effectText } from "../../language/data/effect-text";
import { readData } from "../../language/data/read";
import { wordsOf } from "../../language/data/text";
import { timeText } from "../../language/data/time";
import { listedType, Type } from "../../language/data/types";
import { isList, OwnValue, Thing, tidy, Value } from "../../language/data/values";
import type { Stat } from "../../language/model/kinds";
import { asOwn, preparedValue } from "../../language/model/stat-sources";
import { nameOf } from "../../language/model/things";
import { orElse } from "../../language/problem";
import type { Program } from "../../language/program";
import type { Outcome, Stored, ThingRef } from "../outcome";
import type { World } from "./world";

export const refTo = (thing: Thing): ThingRef => ({ kind: thing.kind.name, name: nameOf(thing) });

/** A value for JSON: a thing or step is its name, a hex its number, and a row its text. */
export function plainOf(value: Value, type?: Type): Stored {
  if (typeof value === "number") return type?.is === "time" ? timeText(value) : tidy(value);
  if (value === null || typeof value !== "object") return value;
  if (isList(value)) return value.map((item) => plainOf(item, listedType(type)));
  return value.is === "thing" ? nameOf(value) : value.is === "effect" ? effectText(value) : wordsOf(value);
}

/** A value as frontmatter holds it. */
export function storedOf(program: Program, value: Value, type?: Type): Stored {
  if (isList(value)) return value.map((item) => storedOf(program, item, listedType(type)));
  if (typeof value !== "object" || value === null) return plainOf(value, type);
  if (value.is === "table") return value.written();
  return value.is === "thing" && value.hex < 0 ? program.homes.linkTo(value, true) : plainOf(value);
}

/** What a thing holds once its frontmatter has `stored`, or lacks the key. */
export function ownFrom({ program, made }: World, thing: Thing, stat: Stat, stored: Stored | undefined): OwnValue {
  if (stored === undefined) return preparedValue(program, thing, stat);
  const datum = (item: Stored): { text: string; quoted: boolean } => ({
    text: String(item ?? "none"),
    quoted: typeof item === "string",
  });
  const written = Array.isArray(stored) ? stored.map(datum) : datum(stored);
  // Links lead on from the thing's home, and not from wherever the stat is declared.
  const place = { ...stat.place, path: program.homes.pathOf(thing) };
  return asOwn(stat, readData(program, stat.type, written, place, { kind: stat.kind, inFrontmatter: true, made }));
}

/** Shows a paused run's values so far. What no longer fits the rules is left out. */
export function applyPending(world: World, { homes, changes }: Outcome): void {
  const { program } = world;
  for (const { thing } of homes) {
    const kind = program.kinds.find(thing.kind);
    if (kind && !world.thing(thing)) world.make(kind, thing.name);
  }
  for (const { thing: ref, key, stored } of changes) {
    const thing = world.thing(ref);
    const stat = thing?.kind.stat(key);
    if (thing && stat) orElse(() => world.put(thing, stat, ownFrom(world, thing, stat, stored)), undefined);
  }
}
