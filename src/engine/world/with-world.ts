import { attempt, startOf } from "../../language/problem";
import type { Campaign } from "../campaign";
import type { Viewpoint } from "../views/view-models";
import { NeedsClick } from "./read-only";
import { applyPending } from "./stored";
import { READ_ONLY, World } from "./world";

/** Looks at a campaign through a viewpoint. The work gets a world of its own, so nothing that it changes lasts. */
export function withWorld<T>(campaign: Campaign, viewpoint: Viewpoint | undefined, work: (world: World) => T): T {
  const world = new World(campaign.program);
  const { pending, from = campaign.folder } = viewpoint ?? {};
  const party = viewpoint?.party ?? pending?.party;
  if (pending) applyPending(world, pending);
  attempt(
    () => world.choosePlaying(party, startOf(from)),
    () => world.choosePlaying(null, startOf(from))
  );
  return work(world);
}

/** Works something out without leaving a trace. What would roll, ask, say or set gives `instead`. */
export function evaluateReadOnly<T>(world: World, work: () => T, instead: () => T): T {
  const { steps } = world;
  world.steps = 0;
  try {
    return world.aside(READ_ONLY, work);
  } catch (error) {
    if (error instanceof NeedsClick) return instead();
    throw error;
  } finally {
    world.steps = steps;
  }
}
