import type { List, Thing } from "../../language/data/values";
import { appended } from "../../language/runtime/combine";
import type { Site } from "../../language/runtime/machine";
import { fire } from "./hooks";
import { positionOf } from "./positions";
import type { World } from "./world";

/** Moves the party that is playing. */
export function move(world: World, to: Thing, seeming: Thing | null, site: Site): void {
  world.mode.inputHandler.act?.();
  const { at, seemsAt, route, seen } = world.stats;
  const party = world.party(site);
  world.enter(4, site);
  if (world.read(party, at)) fire(world, "leave", [], site);
  const left = positionOf(world, party);
  const astray = seeming === to ? null : seeming;
  const known = world.read(party, seen) as List;
  const ahead = world.read(party, route) as List;
  world.write(party, seen, seeming || known.includes(to) ? known : appended(world, known, to, site), site);
  world.write(party, at, to, site);
  world.write(party, seemsAt, astray, site);
  if (ahead[0] === (seeming ?? to)) world.write(party, route, ahead.slice(1), site);
  world.mode.inputHandler.moved?.(party, to, astray, left);
  fire(world, "enter", [], site);
  world.leave();
}
