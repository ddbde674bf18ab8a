import { addChances, Chance, chanceOf, chanceValue, fraction, multiplyChances, subtractChances } from "./chance";
import type { DiceTerm } from "./dice";
import { countPool, Counts, WeightedDie } from "./pool";
import { facesOf, keepsHighest, keptCount, scorerOf } from "./term";
import { bitsIn, EXACT, ONE, power, Whole, whole, ZERO } from "./whole";
import type { Budget } from "./work";

/**
 * How many ways give each total, out of `total` ways. The counts add up to less than `total` when explosions were cut
 * off at `depth`.
 */
export interface Spread {
  ways: Map<number, Whole>;
  total: Whole;
  mean: Chance;
  depth?: number;
}

/** Explosions are followed until going on is less likely than this. */
const NEGLIGIBLE = 1e-6;
/** The estimated cost, in steps of the budget, of storing and sorting one total. */
export const STEPS_PER_TOTAL = 20;

interface Die extends WeightedDie {
  total: Whole;
  /** The highest face of an exploding die, which is left out of `faces`. */
  burst: { score: number; weight: Whole };
}

/**
 * All the pools that have a given number of exploded dice and of other dice. The weight counts only the exploded ones.
 */
interface PoolKind {
  bursts: number;
  others: number;
  weight: Whole;
}

function dieOf(term: DiceTerm, budget: Budget): Die {
  const { sides, reroll } = term;
  const times = reroll?.times ?? 0;
  if (typeof sides === "number") budget.spend(sides * STEPS_PER_TOTAL, times * Math.log2(sides));
  const shown = facesOf(sides);
  const size = whole(shown.length);
  // Without BigInt, weights are fractions of 1, so that they cannot overflow.
  const rerolled = EXACT ? ONE : power(ONE / size, times + 1);
  const total = EXACT ? power(size, times + 1) : ONE;
  const other = shown.length > 1 ? (total - rerolled) / (size - ONE) : total;
  const score = scorerOf(term);
  const faces = shown.map((face) => ({
    score: score(face),
    weight: face === reroll?.face && shown.length > 1 ? rerolled : other,
  }));
  const [burst = { score: 0, weight: ZERO }] = term.explode ? faces.splice(-1) : [];
  if (keepsHighest(term)) faces.reverse();
  return { faces, burst, total, bits: (times + 1) * Math.log2(shown.length) };
}

/** Highest faces sort above all others, so a keep or drop takes them first or last. */
function countKind(term: DiceTerm, die: Die, { bursts, others }: PoolKind, budget: Budget): Counts {
  const kept = keptCount(term, bursts + others);
  const keptBursts = keepsHighest(term) ? Math.min(bursts, kept) : Math.max(kept - others, 0);
  const { low, ways } = countPool(die, others, kept - keptBursts, budget);
  return { low: low + keptBursts * die.burst.score, ways };
}

function gather(term: DiceTerm, die: Die, kinds: PoolKind[], total: Whole, budget: Budget): Spread {
  const ways = new Map<number, Whole>();
  const bits = bitsIn(total);
  let sum = ZERO;
  for (const kind of kinds) {
    const counts = countKind(term, die, kind, budget);
    budget.spend(counts.ways.length * 5, bits * (kinds.length > 1 ? 1 + bits / 1000 : 1));
    counts.ways.forEach((count, index) => {
      if (count === ZERO) return;
      const value = counts.low + index;
      const weighted = count * kind.weight;
      ways.set(value, (ways.get(value) ?? ZERO) + weighted);
      sum += weighted * whole(value);
    });
  }
  return { ways, total, mean: fraction(sum, total) };
}

/**
 * Each die explodes at most `limit` times, so it ends either on a lower face or on a highest face that may not explode
 * again.
 */
function limitedExplosions(term: DiceTerm, die: Die, limit: number, budget: Budget): Spread {
  budget.spend(term.count ** 3 * (limit + 1) ** 2 * 2, term.count * (limit + 1) * die.bits);
  const endings = Array.from({ length: limit + 2 }, (_, bursts) => ({
    bursts,
    others: bursts > limit ? 0 : 1,
    weight: power(die.burst.weight, bursts) * power(die.total, Math.max(limit - bursts, 0)),
  }));
  let kinds: PoolKind[] = [{ bursts: 0, others: 0, weight: ONE }];
  for (let rolled = 0; rolled < term.count; rolled++) {
    const next = new Map<number, PoolKind>();
    for (const kind of kinds) {
      for (const ending of endings) {
        const bursts = kind.bursts + ending.bursts;
        const others = kind.others + ending.others;
        const key = bursts * (term.count + 1) + others;
        next.set(key, { bursts, others, weight: (next.get(key)?.weight ?? ZERO) + kind.weight * ending.weight });
      }
    }
    kinds = [...next.values()];
  }
  return gather(term, die, kinds, power(die.total, term.count * (limit + 1)), budget);
}

/** The chance of 0, 1, 2… explosions in the whole roll: at least `fewest`, and on until the rest are negligible. */
function explosionChances(count: number, die: Die, fewest: number, untilRare: boolean, budget: Budget): Chance[] {
  const chances = [fraction(power(die.total - die.burst.weight, count), power(die.total, count))];
  let reached = chanceValue(chances[0]);
  for (let bursts = 1; bursts <= fewest || (untilRare && 1 - reached > NEGLIGIBLE); bursts++) {
    budget.spend(100, (count + bursts) * die.bits);
    const { top, bottom } = chances[bursts - 1];
    chances.push(fraction((top * die.burst.weight * whole(count + bursts - 1)) / whole(bursts), bottom * die.total));
    reached += chanceValue(chances[bursts]);
  }
  return chances;
}

/** Past the dice that a keep or drop names, each further explosion adds the same amount, which may be nothing. */
function endlessExplosions(term: DiceTerm, die: Die, budget: Budget): Spread {
  const { count, select } = term;
  const gain = select?.action === "keep" ? 0 : die.burst.score;
  const chances = explosionChances(count, die, select?.count ?? 0, gain !== 0, budget);
  const depth = chances.length - 1;
  const total = power(die.total, count + depth);
  const calm = die.total - die.burst.weight;
  const othersWeight = power(calm, count);
  const shares = chances.map(({ top, bottom }) => top * (total / bottom));
  const beyond = shares.reduce((left, share) => left - share, total);
  const kinds = shares.map((share, bursts) => ({ bursts, others: count, weight: share / othersWeight }));
  if (gain === 0) {
    const scaled = kinds.map((kind, bursts) => ({
      ...kind,
      weight: shares[bursts] + (bursts === depth ? beyond : ZERO),
    }));
    return gather(term, die, scaled, total * othersWeight, budget);
  }
  const listed = gather(term, die, kinds, total, budget);
  const deepest = gather(term, die, [{ bursts: depth, others: count, weight: ONE }], othersWeight, budget).mean;
  const listedBursts = shares.reduce((sum, share, bursts) => sum + share * whole(bursts), beyond * whole(depth));
  const extraBursts = subtractChances(fraction(whole(count) * die.burst.weight, calm), fraction(listedBursts, total));
  const unlisted = addChances(
    multiplyChances(fraction(beyond, total), deepest),
    multiplyChances(extraBursts, chanceOf(gain))
  );
  return { ...listed, mean: addChances(listed.mean, unlisted), depth };
}

export function termSpread(term: DiceTerm, budget: Budget): Spread {
  const die = dieOf(term, budget);
  const { count, explode } = term;
  if (!explode || count === 0) {
    return gather(term, die, [{ bursts: 0, others: count, weight: ONE }], power(die.total, count), budget);
  }
  return explode === Infinity ? endlessExplosions(term, die, budget) : limitedExplosions(term, die, explode, budget);
}
