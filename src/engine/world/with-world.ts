import { attempt, startOf } from "../../language/problem";
import type { Campaign } from "../campaign";
import type { Viewpoint } from "../views/view-models";
import { NeedsClick } from "./read-only";
import { applyPending } from "./stored";
import { READ_ONLY, World } from "./world";

/** Runs `work` in a new world for the campaign. Whatever it changes is discarded with that world. */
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

/** Evaluates without side effects. If the work tries to roll, ask, say or set, the result is `instead`. */
export function evaluateReadOnly<T>(world: World, work: () => T, instead: () => T): T {
  const { steps } = world;
  world.steps = 0;
  try {
    return world.withRollback(READ_ONLY, work);
  } catch (error) {
    if (error instanceof NeedsClick) return instead();
    throw error;
  } finally {
    world.steps = steps;
  }
}
