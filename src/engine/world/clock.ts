import { dayAt, secondsAt } from "../../language/data/time";
import type { List, Thing, Value } from "../../language/data/values";
import { dateOf, readStart, Start } from "../../language/model/calendar";
import { blockSource, frontmatterSource } from "../../language/model/stat-sources";
import type { Calendar } from "../../language/runtime/machine";
import type { World } from "./world";

export const partyClock = (world: World, party: Thing): number =>
  secondsAt(world.read(party, world.stats.day) as number, world.read(party, world.stats.time) as number);

/** Retired parties count, so that the campaign's clock never runs backwards. */
function campaignClock(world: World): number {
  let furthest = 0;
  for (const party of world.thingsOf(world.program.kinds.party))
    furthest = Math.max(furthest, partyClock(world, party));
  return furthest;
}

export const furthestDay = (world: World): number => dayAt(campaignClock(world));

export function partyWith(world: World, thing: Thing): Thing | undefined {
  const { kinds } = world.program;
  if (thing.kind !== kinds.character) return thing.kind === kinds.party ? thing : undefined;
  const holds = (party: Thing): boolean => (world.read(party, world.stats.members) as List).includes(thing);
  return world.playing && holds(world.playing) ? world.playing : world.inPlay(kinds.party).find(holds);
}

export function clockOf(world: World, thing: Thing): number {
  const party = partyWith(world, thing);
  return party ? partyClock(world, party) : campaignClock(world);
}

/** Dates by day number. */
export class CalendarCache {
  private written: Value | undefined = undefined;
  private start: Start | undefined = undefined;
  private dates = new Map<number, Calendar>();

  constructor(private readonly world: World) {}

  on(day: number): Calendar {
    const { program, stats } = this.world;
    const { campaign } = program.things;
    const written = this.world.read(campaign, stats.starts);
    if (!this.start || written !== this.written) {
      const source = frontmatterSource(program, campaign, stats.starts) ?? blockSource(program, campaign, stats.starts);
      this.start = readStart(program, written, source?.place ?? stats.starts.place);
      this.written = written;
      this.dates = new Map();
    }
    let date = this.dates.get(day);
    if (!date) this.dates.set(day, (date = dateOf(program, this.start, day)));
    return date;
  }
}
