import { groupBy } from "../../common/collections";
import { same } from "../../language/data/equality";
import { withinLimit } from "../../language/data/limits";
import { proseOf } from "../../language/data/text";
import type { Effect, Thing } from "../../language/data/values";
import type { Stat } from "../../language/model/kinds";
import { orElse } from "../../language/problem";
import type { Site } from "../../language/runtime/machine";
import { clockOf, partyWith } from "./clock";
import type { World } from "./world";

const storedOn = (world: World, thing: Thing): readonly Effect[] =>
  world.read(thing, thing.kind.effects) as readonly Effect[];

/** An effect is over once the clock reaches its end, even where the GM moved the clock by hand. */
export function effectsOn(world: World, thing: Thing): readonly Effect[] {
  const effects = storedOn(world, thing);
  let soonest = Infinity;
  for (let at = 0; at < effects.length; at++) soonest = Math.min(soonest, effects[at].ends);
  if (soonest === Infinity) return effects;
  const now = clockOf(world, thing);
  return soonest > now ? effects : effects.filter(({ ends }) => ends > now);
}

function amountOn(world: World, thing: Thing, stat: Stat): number {
  let total = 0;
  for (const { amounts } of effectsOn(world, thing))
    for (const each of amounts) if (each.stat === stat) total += each.amount;
  return total;
}

/** What effects add to a stat. A hex also feels those on its regions. */
export function modifierOf(world: World, thing: Thing, stat: Stat): number {
  let total = amountOn(world, thing, stat);
  if (thing.hex >= 0) for (const region of world.regionsOf(thing)) total += amountOn(world, region, stat);
  return total;
}

export function bearersIn(world: World): Thing[] {
  const { things, catalog, homes } = world.program;
  const mayBear = (thing: Thing): boolean => {
    const known = world.peek(thing, thing.kind.effects);
    return known !== undefined || homes.notesOf(thing).some((note) => note.mayHave("effects"));
  };
  const hexes = [...catalog.hexesWithEffects.keys()].map((hex) => things.hex(hex));
  const all = [...[...things.all(), ...world.made].filter(mayBear), ...hexes];
  return all.filter((thing) => orElse(() => storedOn(world, thing).length > 0, false));
}

export function addEffect(world: World, thing: Thing, effect: Effect, site: Site): void {
  const bearers = world.bearers();
  const effects = storedOn(world, thing);
  world.spend((effects.length + bearers.length) >> 4, site);
  world.write(thing, thing.kind.effects, withinLimit([...effects, effect], site), site);
  if (!bearers.includes(thing)) bearers.push(thing);
}

function remove(world: World, thing: Thing, isOver: (effect: Effect) => boolean, site: Site): void {
  const effects = storedOn(world, thing);
  if (!effects.some(isOver)) return;
  world.write(
    thing,
    thing.kind.effects,
    effects.filter((effect) => !isOver(effect)),
    site
  );
}

export function endEffect(world: World, thing: Thing, name: string, site: Site): void {
  // List the things with effects before removing this one's, since a rollback may put the effect back.
  world.bearers();
  remove(world, thing, (effect) => same(effect, name), site);
}

export function expireEffects(world: World, site: Site): void {
  const bearers = world.bearers();
  const ended: Ended[] = [];
  world.spend(bearers.length >> 2, site);
  for (let at = 0; at < bearers.length; at++) {
    const thing = bearers[at];
    const stored = storedOn(world, thing);
    const lasting = stored.length ? effectsOn(world, thing) : stored;
    if (lasting === stored) continue;
    world.write(thing, thing.kind.effects, lasting, site);
    if (!world.storySink) continue;
    const unseen = partyWith(world, thing) !== world.playing;
    for (const { name, secret } of stored.filter((each) => !lasting.includes(each)))
      ended.push({ name, thing, secret: secret || unseen });
  }
  if (ended.length) tellEnded(world, ended);
}

interface Ended {
  name: string;
  thing: Thing;
  secret: boolean;
}

/** An effect that ends for a whole party at once takes one line of the story. */
function tellEnded(world: World, ended: Ended[]): void {
  for (const alike of groupBy(ended, ({ name, secret }) => `${secret} ${name}`).values()) {
    const [{ name, secret }] = alike;
    const things = [...new Set(alike.map(({ thing }) => thing))];
    world.storySink?.notice(`${name} ends for ${proseOf(world.program, things)}.`, secret);
  }
}
