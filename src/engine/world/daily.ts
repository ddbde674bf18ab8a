import { cached } from "../../common/collections";
import type { Thing } from "../../language/data/values";
import type { Stat } from "../../language/model/kinds";
import { defaultOf } from "../../language/model/stat-sources";
import type { Program } from "../../language/program";
import type { Site } from "../../language/runtime/machine";
import { partyWith } from "./clock";
import type { World } from "./world";

const dailyStats = new WeakMap<Program, Stat[]>();

/** A party and its members go by that party's clock, and any other thing by the campaign's. */
export function resetDailyStats(world: World, party: Thing, isCampaignsNewDay: boolean, site: Site): void {
  const { program } = world;
  const stats = cached(dailyStats, program, () =>
    program.kinds.all().flatMap((kind) => [...kind.stats.values()].filter((stat) => stat.daily && !stat.problem))
  );
  for (const stat of stats) {
    const usual = defaultOf(program, stat);
    for (const thing of world.inPlay(stat.kind)) {
      const keeper = partyWith(world, thing);
      const isDue = keeper ? keeper === party : isCampaignsNewDay;
      if (isDue && world.read(thing, stat) !== usual) world.write(thing, stat, usual, site);
    }
  }
}
