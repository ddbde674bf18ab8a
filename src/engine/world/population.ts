import { LIMITS } from "../../../grammar/limits";
import { freeName } from "../../common/wording";
import { hexesIn } from "../../hex/plane";
import { failListTooLong } from "../../language/data/limits";
import { unlinked } from "../../language/data/text";
import type { List, Thing } from "../../language/data/values";
import type { Kind } from "../../language/model/kinds";
import { fail, Place } from "../../language/problem";
import type { Site } from "../../language/runtime/machine";
import type { World } from "./world";

const LONGEST_TITLE = 200;

/** The hexes on the map, in a region, or with a block or a note, and those that this run has changed. */
export function allHexes(world: World, place: Place): Thing[] {
  const { map, things, kinds } = world.program;
  const hexes = things.keyedHexes();
  if (map.bounds) for (const hex of hexesIn(map.bounds)) if (map.symbolAt(hex) !== undefined) hexes.add(hex);
  for (const region of world.inPlay(kinds.region)) for (const hex of world.hexesOf(region)) hexes.add(hex);
  for (const { thing } of world.trail) if (thing.hex >= 0) hexes.add(thing.hex);
  if (hexes.size > LIMITS.listItems) failListTooLong(place);
  world.spend(hexes.size + (world.trail.length >> 3), place);
  return [...hexes].sort((a, b) => a - b).map((hex) => things.hex(hex));
}

export function create(world: World, kind: Kind, written: string, site: Site): Thing {
  const { things, kinds } = world.program;
  // A title is plain words, so a link in it stands for what it shows.
  const wanted = unlinked(written).replace(/\s+/g, " ").trim();
  if (!wanted || wanted.length > LONGEST_TITLE)
    fail(site, `A new ${kind.name} needs a title, of up to ${LONGEST_TITLE} characters.`);
  const title = freeName(wanted, (name) => world.find(kind, name));
  world.spend(200 + world.thingsOf(kind).length, site);
  const thing = world.mode.inputHandler.madeBefore?.(kind) ?? world.make(kind, title, site);
  const { playing, stats } = world;
  if (kind !== kinds.party || !playing) return thing;
  if (world.read(things.campaign, stats.playing) === null) world.write(things.campaign, stats.playing, playing, site);
  for (const stat of [stats.at, stats.crossing, stats.day, stats.time, stats.seen])
    world.write(thing, stat, world.read(playing, stat), site);
  const believed = world.own(playing, stats.seemsAt);
  if (typeof believed !== "symbol") world.write(thing, stats.seemsAt, believed, site);
  return thing;
}

export function retire(world: World, thing: Thing, site: Site): void {
  const { kinds } = world.program;
  if (thing.kind === kinds.hex || thing.kind === kinds.campaign) fail(site, `A ${thing.kind.name} cannot be retired.`);
  world.write(thing, thing.kind.retired, true, site);
  for (const party of thing.kind === kinds.character ? world.inPlay(kinds.party) : []) {
    const members = world.read(party, world.stats.members) as List;
    if (members.includes(thing))
      world.write(
        party,
        world.stats.members,
        members.filter((member) => member !== thing),
        site
      );
  }
}
