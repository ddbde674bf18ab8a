import { joined } from "../../common/wording";
import { labelOf, wordsOf } from "../../language/data/text";
import { timeText } from "../../language/data/time";
import { isList, List, Thing, Value } from "../../language/data/values";
import type { Stat } from "../../language/model/kinds";
import { orElse } from "../../language/problem";
import type { Campaign } from "../campaign";
import type { ThingRef } from "../outcome";
import { withWorld } from "../world/with-world";
import { asBelieved, positionOf } from "../world/positions";
import { refTo } from "../world/stored";
import { World } from "../world/world";
import { lostHexesSaved, Played } from "./players-knowledge";
import type { Viewpoint } from "./view-models";
import { statsFor } from "./stat-views";

export interface PlayersCard {
  thing: ThingRef;
  /** Empty for a hex, whose title is the GM's. */
  title: string;
  /** Plain words, with no links. */
  stats: { key: string; label: string; text: string; quiet: boolean }[];
}

function wordsFor(value: Value, stat: Stat): string {
  if (isList(value)) return joined(value.map((item) => wordsFor(item, stat)));
  if (value instanceof Thing && value.hex >= 0) return value.key;
  if (typeof value === "boolean") return value ? "yes" : "no";
  return value === null ? "" : typeof value === "number" && stat.type.is === "time" ? timeText(value) : wordsOf(value);
}

/** A stat with only the effects that the players know of. */
function openValue(world: World, thing: Thing, stat: Stat): Value {
  const value = world.read(thing, stat);
  const amounts = world.effectsOn(thing).flatMap((effect) => (effect.secret ? [] : effect.amounts));
  return typeof value === "number"
    ? amounts.reduce((sum, each) => sum + (each.stat === stat ? each.amount : 0), value)
    : value;
}

/** What one party's players may see of a thing: the `open` stats of their party, its members and the hexes it has seen. `past` is newest first. */
export function playersCard(
  campaign: Campaign,
  ref: ThingRef,
  partyName: string,
  viewpoint?: Viewpoint,
  past: readonly Played[] = []
): PlayersCard | undefined {
  return withWorld(campaign, viewpoint, (world) => {
    const thing = world.thing(ref);
    const party = world.thing({ kind: "party", name: partyName });
    const { members, seen, at, seemsAt } = world.stats;
    const known = (): boolean =>
      thing === party ||
      [members, seen].some((stat) => party && (world.read(party, stat) as List).includes(thing ?? null));
    if (!thing || !party || !orElse(known, false)) return undefined;
    const position = orElse(() => positionOf(world, party), undefined);
    // A rule may have saved a lost party's true hex in a stat. Those of a hex are about the map, and stay as they are.
    const saved = lostHexesSaved(world, thing, partyName, thing.hex < 0 ? past : []);
    const now = position && thing.hex < 0 ? [position] : [];
    const stats = statsFor(world, thing)
      .filter(({ open }) => open)
      .map((stat) => {
        const text = orElse(() => wordsFor(openValue(world, thing, stat === at ? seemsAt : stat), stat), "");
        return {
          key: stat.key,
          label: labelOf(stat.name),
          text: stat.builtIn ? text : asBelieved(campaign.program, saved.get(stat.key) ?? now)(text),
          quiet: stat.quiet,
        };
      });
    return { thing: refTo(thing), title: thing.hex < 0 ? thing.title : "", stats };
  });
}
