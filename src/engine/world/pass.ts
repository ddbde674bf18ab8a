import { dayAt, hoursAt, SECONDS } from "../../language/data/time";
import type { Site } from "../../language/runtime/machine";
import { furthestDay, partyClock } from "./clock";
import { resetDailyStats } from "./daily";
import { expireEffects } from "./effects";
import { fire } from "./hooks";
import type { World } from "./world";

/** Moves the playing party's clock, stopping at each midnight. */
export function pass(world: World, seconds: number, site: Site): void {
  world.mode.inputHandler.act?.();
  const party = world.party(site);
  const { day, time } = world.stats;
  for (let left = seconds; left > 0; ) {
    world.spend(4, site);
    const now = partyClock(world, party);
    const toMidnight = SECONDS.day - (now % SECONDS.day);
    const stretch = Math.min(left, toMidnight);
    const furthest = stretch === toMidnight ? furthestDay(world) : 0;
    left -= stretch;
    world.write(party, time, hoursAt(now + stretch), site);
    if (stretch === toMidnight) world.write(party, day, dayAt(now + stretch), site);
    expireEffects(world, site);
    if (stretch !== toMidnight) continue;
    const isCampaignsNewDay = dayAt(now + stretch) > furthest;
    resetDailyStats(world, party, isCampaignsNewDay, site);
    fire(world, "new-day", [], site, isCampaignsNewDay);
  }
}
