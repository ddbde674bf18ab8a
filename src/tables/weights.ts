import { LIMITS } from "../../grammar/limits";
import type { Fault, Span } from "../../grammar/syntax";
import { bareText, Range } from "./ranges";

/** `3`, `3x`, `0.5`, `0,5`, `25%`, `1/6` or `1 in 6`. An empty cell is 1, like a list row with no weight. */
export function readWeight(text: string): number | undefined {
  const bare = bareText(text);
  if (bare === "") return 1;
  const match = /^[x×]?(\d*[.,]?\d+) ?(?:[x×%]|(?:\/|-?in-?) ?([1-9]\d*))?$/i.exec(bare);
  if (!match || /^[1-9]\d*,\d{3}$/.test(match[1])) return undefined;
  return Number(match[1].replace(",", ".")) / Number(match[2] ?? 1);
}

/** The least whole number that makes every weight whole, or one too large to roll. */
function scaleFor(weights: number[]): number {
  let scale = 1;
  for (const weight of weights) {
    const step = scale;
    while (scale <= LIMITS.dieSides && Math.abs(weight * scale - Math.round(weight * scale)) > 1e-9) scale += step;
  }
  return scale;
}

/** Lays weights end to end from `start`, scaled up until they are whole. A weight of 0 gets no numbers. */
export function layWeights(weights: number[], start: number, span: Span, faults: Fault[]): Range[][] {
  const scale = scaleFor(weights);
  let next = start;
  const laid = weights.map((weight): Range[] => {
    const size = Math.round(weight * scale);
    next += size;
    return size > 0 ? [[next - size, next - 1]] : [];
  });
  if (next - start > LIMITS.dieSides || scale > LIMITS.dieSides) {
    const message = `These weights need a die of more than ${LIMITS.dieSides} sides. Use smaller numbers or fewer decimals.`;
    faults.push({ span, message });
  } else if (next === start) faults.push({ span, message: "Every weight is 0, so no row can be rolled." });
  return laid;
}
