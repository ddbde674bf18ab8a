import type { Fault, Span } from "../../grammar/syntax";
import type { Dice } from "../dice/dice";
import { diceText } from "../dice/notation";
import { possibleTotals } from "../dice/odds";
import { TooMuchWork } from "../dice/work";
import { byLow, Range, rangeText } from "./ranges";
import type { TableRow } from "./table";

/** The die's totals, or none if there are too many to list. */
export function totalsOf(die: Dice | undefined): number[] {
  try {
    return die ? possibleTotals(die) : [];
  } catch (error) {
    if (error instanceof TooMuchWork) return [];
    throw error;
  }
}

function explodesForEver(dice: Dice): boolean {
  if (dice.is === "sum") return explodesForEver(dice.left) || explodesForEver(dice.right);
  return dice.is === "term" && dice.explode === Infinity;
}

/** Finds the totals strictly between two numbers. Calls must come in rising order. */
function totalsBetween(totals: number[]): (after: number, before: number) => Range | undefined {
  let next = 0;
  return (after, before) => {
    while (next < totals.length && totals[next] <= after) next++;
    const first = next;
    while (next < totals.length && totals[next] < before) next++;
    return next > first ? [totals[first], totals[next - 1]] : undefined;
  };
}

/** Gaps and overlaps. Without `checkEnds`, the die may fall past the first and last rows. */
export function coverageFaults(rows: TableRow[], die: Dice | undefined, checkEnds: boolean): Fault[] {
  const placed = rows
    .flatMap((row) => row.ranges.map((range) => ({ range, row })))
    .sort((a, b) => byLow(a.range, b.range));
  if (placed.length === 0) return [];
  const totals = totalsOf(die);
  // A die that skips numbers, as d66 does, needs no rows for them.
  const skips = totals.some((total, index) => index > 0 && total !== totals[index - 1] + 1);
  const missed = totalsBetween(totals);
  const faults: Fault[] = [];
  const gap = (range: Range | undefined, span: Span): void => {
    const canRoll = die && totals[0] <= (range?.[0] ?? 0) && (range?.[1] ?? 0) <= totals[totals.length - 1];
    const source = canRoll ? `, which ${diceText(die)} can roll` : "";
    if (range) faults.push({ span, message: `There is a gap: no row covers ${rangeText(range)}${source}.` });
  };
  let furthest = placed[0];
  if (checkEnds) gap(missed(-Infinity, furthest.range[0]), furthest.row.span);
  for (const next of placed.slice(1)) {
    const [low, high] = next.range;
    const reached = furthest.range[1];
    if (low <= reached && next.row !== furthest.row) {
      const shared = rangeText([low, Math.min(high, reached)]);
      const message = `There is an overlap: two rows cover ${shared}. The other is on line ${furthest.row.span.line}.`;
      faults.push({ span: next.row.span, message });
    } else if (low > reached) {
      const whole: Range | undefined = low > reached + 1 ? [reached + 1, low - 1] : undefined;
      gap(skips ? missed(reached, low) : whole, next.row.span);
    }
    if (high > reached) furthest = next;
  }
  if (checkEnds && die && !explodesForEver(die)) gap(missed(furthest.range[1], Infinity), furthest.row.span);
  return faults;
}
