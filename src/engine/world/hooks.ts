import type { RuleBody } from "../../language/compile/rule";
import type { Thing, Value } from "../../language/data/values";
import type { Place } from "../../language/problem";
import type { World } from "./world";

function runAll(world: World, bodies: RuleBody[], args: Value[], place: Place): void {
  for (let nth = 0; nth < bodies.length; nth++) {
    const body = bodies[nth];
    const frame = body.takeFrame();
    for (let at = 0; at < args.length; at++) frame[at + 1] = args[at];
    body.runIn(world, frame, place);
    for (let at = 0; at < args.length; at++) args[at] = frame[at + 1];
    body.giveBack(frame);
  }
}

/** The party and the places it is in, widest first. With no map, its place is the region it is `crossing`. */
function surroundings(world: World, party: Thing): Thing[] {
  const { at, crossing, terrain } = world.stats;
  const place = (world.read(party, crossing) ?? world.read(party, at)) as Thing | null;
  if (!place) return [party];
  const ground = world.read(place, terrain) as Thing | null;
  return [
    party,
    ...(ground ? [ground] : []),
    ...world.regionsOf(place).slice().reverse(),
    ...world.pathsOf(place),
    place,
  ];
}

/** Runs an event's hooks, widest first. The campaign's own are secret, and run only if it is `campaignWide`. */
export function fire(world: World, event: string, args: Value[], place: Place, campaignWide = true): void {
  const { hooks } = world.program;
  const found = hooks.on(event);
  const local = found.local && world.playing ? surroundings(world, world.playing) : undefined;
  runAll(world, found.everywhere, args, place);
  if (campaignWide && found.ofCampaign.length) world.secretly(() => runAll(world, found.ofCampaign, args, place));
  if (local)
    for (const thing of local) if (thing.declarations.length) runAll(world, hooks.of(thing, event, found), args, place);
}
