import { LIMITS } from "../../../grammar/limits";
import { cached } from "../../common/collections";
import { addChances, Chance, chanceOf, chanceValue, divideChances, multiplyChances } from "../../dice/chance";
import type { DiceTerm, DieSource } from "../../dice/dice";
import { Odds, oddsOf } from "../../dice/odds";
import { keptFaces } from "../../dice/roll";
import { TooMuchWork } from "../../dice/work";
import type { Pool } from "../../language/data/values";
import { fail, Place } from "../../language/problem";
import type { DiceSource } from "../../language/runtime/machine";
import { withoutStory } from "../run/given";
import type { World } from "../world/world";

type Branches = Odds["outcomes"];

/** The most steps that all the enumerated runs may take together, which is about half a second. */
const WORK_ALLOWED = 4_000_000;
const MOST_FORKS = 400;

const totals = new WeakMap<Pool, Branches>();

/** A pool's totals and their chances. The chance left over by exploding dice goes to the most extreme total. */
function branchesOfPool(pool: Pool): Branches {
  return cached(totals, pool, () => {
    const { outcomes, leftover } = oddsOf(pool.dice);
    const last = leftover?.lowers ? 0 : outcomes.length - 1;
    return outcomes.map((each, at) =>
      leftover && at === last ? { ...each, chance: addChances(each.chance, leftover.chance) } : each
    );
  });
}

interface Fork {
  /** Absent for a fair die. */
  branches: Branches | undefined;
  count: number;
  taken: number;
  /** The chance of the rolls up to and including this one. It is worked out when first needed. */
  reached: Chance | undefined;
}

/** A dice source that enumerates every sequence of faces, one sequence for each run of the rule. */
class EnumeratedDice implements DiceSource, DieSource {
  private readonly forks: Fork[] = [];
  private at = 0;

  roll(pool: Pool): number {
    return pool.rolls ? this.branch(() => branchesOfPool(pool)) : pool.roller(this);
  }

  faces(term: DiceTerm): number[] {
    return keptFaces(term, this);
  }

  choose(count: number): number {
    return this.face(count);
  }

  rollUntil(pool: Pool, accepts: (total: number) => boolean): number {
    return this.branch(() => {
      const open = branchesOfPool(pool).filter(({ value }) => accepts(value));
      const whole = open.reduce((sum, { chance }) => addChances(sum, chance), chanceOf(0));
      return open.map(({ value, chance }) => ({ value, chance: divideChances(chance, whole) }));
    });
  }

  face(sides: number): number {
    return (this.forks[this.at++] ?? this.fork(undefined, sides)).taken + 1;
  }

  fudge(): number {
    return this.face(3) - 2;
  }

  /** The chance of the sequence that was just run. */
  chance(): Chance {
    let chance = chanceOf(1);
    for (const fork of this.forks)
      chance = fork.reached ??= multiplyChances(chance, fork.branches?.[fork.taken].chance ?? chanceOf(1, fork.count));
    return chance;
  }

  /** Estimates the number of sequences, assuming that the others roll the same dice as this one. */
  estimate(): number {
    return this.forks.reduce((ways, { count }) => ways * count, 1);
  }

  /** Moves on to the next sequence. Returns false if there is none. */
  advance(): boolean {
    const { forks } = this;
    while (forks.length && ++forks[forks.length - 1].taken === forks[forks.length - 1].count) forks.pop();
    if (forks.length) forks[forks.length - 1].reached = undefined;
    this.at = 0;
    return forks.length > 0;
  }

  private branch(branchesOf: () => Branches): number {
    const { branches = [], taken } = this.forks[this.at++] ?? this.fork(branchesOf());
    return branches[taken].value;
  }

  private fork(branches: Branches | undefined, count = branches?.length ?? 1): Fork {
    if (this.forks.length >= MOST_FORKS) throw new TooMuchWork();
    const fork = { branches, count, taken: 0, reached: undefined };
    this.forks.push(fork);
    return fork;
  }
}

/**
 * Runs `work` once for each sequence of faces that its dice can show, undoing its changes each time. Throws
 * `TooMuchWork` if there are too many.
 */
export function enumerate<T>(world: World, work: () => T, visit: (result: T, chance: () => Chance) => void): void {
  const diceSource = new EnumeratedDice();
  const chance = (): Chance => diceSource.chance();
  const mode = withoutStory(diceSource);
  const visitOneWay = (): void => visit(work(), chance);
  const { steps } = world;
  let ways = 0;
  let spent = 0;
  try {
    do {
      world.steps = 0;
      world.withRollback(mode, visitOneWay);
      spent += world.steps + 4;
      const hopeless = ways === 0 && diceSource.estimate() > LIMITS.oddsPaths ** 2;
      if (++ways > LIMITS.oddsPaths || spent > WORK_ALLOWED || hopeless) throw new TooMuchWork();
    } while (diceSource.advance());
  } finally {
    world.steps = steps + (spent >> 2);
  }
}

export function exactChance(world: World, test: () => boolean, place: Place): number {
  let sum = chanceOf(0);
  try {
    enumerate(world, test, (passed, chance) => void (passed && (sum = addChances(sum, chance()))));
  } catch (error) {
    if (error instanceof TooMuchWork) fail(place, error.message);
    throw error;
  }
  world.spend(0, place);
  return chanceValue(sum);
}
