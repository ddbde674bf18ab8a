import type { DiceTerm, DieSource } from "../../dice/dice";
import { keptFaces } from "../../dice/roll";
import type { Pool } from "../../language/data/values";
import { fail } from "../../language/problem";
import type { DiceSource, Site } from "../../language/runtime/machine";

const MOST_REROLLS = 100_000;

export function rollUntil(roll: () => number, accepts: (total: number) => boolean, site: Site): number {
  for (let tries = 0; tries < MOST_REROLLS; tries++) {
    const total = roll();
    if (accepts(total)) return total;
  }
  return fail(site, "The rows that can come up now are too unlikely ever to be rolled.");
}

/** A dice source that keeps no record of its faces. */
export class RandomDice implements DiceSource {
  constructor(private readonly source: DieSource) {}

  roll(pool: Pool): number {
    return pool.roller(this.source);
  }

  faces(term: DiceTerm): number[] {
    return keptFaces(term, this.source);
  }

  choose(count: number): number {
    return this.source.face(count);
  }

  rollUntil(pool: Pool, accepts: (total: number) => boolean, site: Site): number {
    return rollUntil(() => this.roll(pool), accepts, site);
  }
}
