import {
  addChances,
  Chance,
  chanceOf,
  chanceText,
  divideChances,
  fraction,
  multiplyChances,
  subtractChances,
} from "./chance";
import type { Dice } from "./dice";
import { Spread, STEPS_PER_TOTAL, termSpread } from "./spread";
import { ARITHMETIC, diceFault, isPlain } from "./term";
import { bitsIn, ONE, Whole, ZERO } from "./whole";
import { Budget, TooMuchWork } from "./work";

export interface Odds {
  /** Lowest first. */
  outcomes: { value: number; chance: Chance }[];
  /** Exact, even for exploding dice. */
  mean: Chance;
  /**
   * Exploding dice have endless outcomes, so the list stops after `depth` explosions. `chance` is the chance of more
   * than that, and `lowers` says whether more would lower the total.
   */
  leftover?: { depth: number; chance: Chance; lowers: boolean };
}

type Sum = Extract<Dice, { is: "sum" }>;

const MEAN_OF = { "+": addChances, "-": subtractChances, "*": multiplyChances };
const DIVIDES_BY_ZERO = "These dice can divide by 0, so they have no odds.";

function meanReciprocal({ ways, total, depth }: Spread, budget: Budget): Chance {
  if (ways.has(0)) throw new TooMuchWork(DIVIDES_BY_ZERO);
  if (depth !== undefined) throw new TooMuchWork("Exact odds cannot be worked out when dividing by exploding dice.");
  budget.spend(ways.size * STEPS_PER_TOTAL, ways.size * 2 + bitsIn(total));
  let mean = chanceOf(0);
  for (const [value, count] of ways) mean = addChances(mean, divideChances(fraction(count, total), chanceOf(value)));
  return mean;
}

function sumSpread({ operator, left, right }: Sum, budget: Budget): Spread {
  const a = spreadOf(left, budget);
  const b = spreadOf(right, budget);
  const mean =
    operator === "/" ? multiplyChances(a.mean, meanReciprocal(b, budget)) : MEAN_OF[operator](a.mean, b.mean);
  const bitsA = bitsIn(a.total);
  const bitsB = bitsIn(b.total);
  budget.spend(a.ways.size * b.ways.size * 2, bitsA + bitsB + (bitsA * bitsB) / 200);
  const combine = ARITHMETIC[operator];
  const ways = new Map<number, Whole>();
  for (const [first, firstWays] of a.ways) {
    const known = ways.size;
    for (const [second, secondWays] of b.ways) {
      const value = combine(first, second);
      ways.set(value, (ways.get(value) ?? ZERO) + firstWays * secondWays);
    }
    budget.spend((ways.size - known) * STEPS_PER_TOTAL);
  }
  const depth = Math.min(a.depth ?? Infinity, b.depth ?? Infinity);
  return { ways, total: a.total * b.total, mean, depth: depth === Infinity ? undefined : depth };
}

function spreadOf(dice: Dice, budget: Budget): Spread {
  if (dice.is === "number") return { ways: new Map([[dice.value, ONE]]), total: ONE, mean: chanceOf(dice.value) };
  return dice.is === "term" ? termSpread(dice, budget) : sumSpread(dice, budget);
}

/** Whether more explosions make the total lower, as in `10 - d6!`. */
function explodesDownward(dice: Dice): boolean | undefined {
  if (dice.is !== "sum") return dice.is === "term" && dice.explode === Infinity ? false : undefined;
  const negates = (side: Dice): boolean => dice.operator !== "+" && side.is === "number" && side.value < 0;
  const left = explodesDownward(dice.left);
  const right = explodesDownward(dice.right);
  if (left !== undefined) return left !== (dice.operator !== "-" && negates(dice.right));
  return right === undefined ? undefined : right !== (dice.operator === "-" || negates(dice.left));
}

function refuseFaulty(dice: Dice): void {
  const fault = diceFault(dice);
  if (fault) throw new TooMuchWork(fault);
}

/** Throws `TooMuchWork`, with the reason, if the odds cannot be given. */
export function oddsOf(dice: Dice): Odds {
  refuseFaulty(dice);
  const { ways, total, mean, depth } = spreadOf(dice, new Budget());
  const outcomes = [...ways]
    .map(([value, count]) => ({ value, chance: fraction(count, total) }))
    .sort((a, b) => a.value - b.value);
  if (depth === undefined) return { outcomes, mean };
  const chance = outcomes.reduce((left, outcome) => subtractChances(left, outcome.chance), fraction(total, total));
  return { outcomes, mean, leftover: { depth, chance, lowers: explodesDownward(dice) === true } };
}

/** "7" or "63/5". */
export function meanText(mean: Chance): string {
  return chanceText(mean).replace(/\/1$/, "");
}

/** Every total that the dice can give, lowest first; for exploding dice, as deep as their odds go. May throw `TooMuchWork`. */
export function possibleTotals(dice: Dice): number[] {
  if (dice.is !== "term" || typeof dice.sides !== "number" || !isPlain(dice)) {
    return oddsOf(dice).outcomes.map(({ value }) => value);
  }
  refuseFaulty(dice);
  const length = dice.count * (dice.sides - 1) + 1;
  new Budget().spend(length * STEPS_PER_TOTAL);
  return Array.from({ length }, (_, index) => dice.count + index);
}
