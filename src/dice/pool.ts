import { EXACT, ONE, power, Whole, whole, ZERO } from "./whole";
import type { Budget } from "./work";

/** Ways to get each total: `ways[0]` is for `low`, and each next one is for a total 1 higher. */
export interface Counts {
  low: number;
  ways: Whole[];
}

export interface WeightedFace {
  score: number;
  weight: Whole;
}

/** The faces of one die with their weights. */
export interface WeightedDie {
  /** Sorted so that the faces which a keep or drop would keep come first. */
  faces: WeightedFace[];
  /** The number of bits in the sum of the weights, used to estimate the work. */
  bits: number;
}

function zeros(length: number): Whole[] {
  return new Array<Whole>(length).fill(ZERO);
}

/** Adds `source`, moved up by `shift` and multiplied by `factor`, into `target`. */
function addInto(target: Whole[], source: Whole[], shift: number, factor: Whole): void {
  for (let index = 0; index < source.length; index++) {
    if (source[index] !== ZERO) target[index + shift] += source[index] * factor;
  }
}

function scoreRange(faces: WeightedFace[]): { low: number; span: number } {
  const first = faces[0].score;
  const last = faces[faces.length - 1].score;
  return { low: Math.min(first, last), span: Math.abs(last - first) };
}

/**
 * Sums `count` dice by Miller's recurrence for a power of a polynomial. It subtracts, so it is used only with BigInt,
 * where no precision is lost.
 */
function raiseExactly(single: Whole[], count: number): Whole[] {
  const ways = [power(single[0], count)];
  for (let total = 1; total <= count * (single.length - 1); total++) {
    let sum = ZERO;
    for (let step = Math.min(total, single.length - 1); step > 0; step--) {
      sum += whole((count + 1) * step - total) * single[step] * ways[total - step];
    }
    ways.push(sum / (whole(total) * single[0]));
  }
  return ways;
}

function raiseDieByDie(single: Whole[], count: number): Whole[] {
  let ways = single;
  for (let die = 1; die < count; die++) {
    const next = zeros(ways.length + single.length - 1);
    for (let score = 0; score < single.length; score++) addInto(next, ways, score, single[score]);
    ways = next;
  }
  return ways;
}

function sumAll({ faces, bits }: WeightedDie, count: number, budget: Budget): Counts {
  const { low, span } = scoreRange(faces);
  const single = zeros(span + 1);
  for (const { score, weight } of faces) single[score - low] += weight;
  if (count === 1) return { low, ways: single };
  budget.spend(count * (span + 1) * (span + 1) * (EXACT ? 2 : count / 20), count * bits);
  return { low: low * count, ways: (EXACT ? raiseExactly : raiseDieByDie)(single, count) };
}

/** For each n from 0 to `dice`, counts the ways that exactly n of the dice show a face of this weight. */
function waysToShow(dice: number, weight: Whole): Whole[] {
  const ways = [ONE];
  for (let shown = 1; shown <= dice; shown++) {
    ways.push((ways[shown - 1] * weight * whole(dice - shown + 1)) / whole(shown));
  }
  return ways;
}

/**
 * Counts the totals of the kept dice by assigning faces in order, best first. `placed[n]` counts the totals of the
 * first n dice. Once `kept` dice have faces, the others may show any later face.
 */
function sumKept({ faces, bits }: WeightedDie, count: number, kept: number, budget: Budget): Counts {
  const { low, span } = scoreRange(faces);
  budget.spend(faces.length * (kept * count * 5 + (span * (kept ** 3 - kept)) / 10), count * bits);
  const placed = Array.from({ length: kept + 1 }, (_, dice) => zeros(dice * span + 1));
  placed[0][0] = ONE;
  const laterWeights = zeros(faces.length);
  for (let at = faces.length - 1; at > 0; at--) laterWeights[at - 1] = laterWeights[at] + faces[at].weight;
  faces.forEach(({ score, weight }, at) => {
    for (let before = kept - 1; before >= 0; before--) {
      const showing = waysToShow(count - before, weight);
      const needed = kept - before;
      for (let shown = 1; shown < needed; shown++) {
        addInto(placed[before + shown], placed[before], shown * (score - low), showing[shown]);
      }
      let enough = ZERO;
      for (let shown = needed; shown < showing.length; shown++) enough = enough * laterWeights[at] + showing[shown];
      addInto(placed[kept], placed[before], needed * (score - low), enough);
    }
  });
  return { low: low * kept, ways: placed[kept] };
}

/** The totals of the first `kept` of `count` such dice. */
export function countPool(die: WeightedDie, count: number, kept: number, budget: Budget): Counts {
  if (kept > 0) return kept === count ? sumAll(die, count, budget) : sumKept(die, count, kept, budget);
  const total = die.faces.reduce((sum, { weight }) => sum + weight, ZERO);
  return { low: 0, ways: [power(total, count)] };
}
