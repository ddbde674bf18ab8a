import type { Fault, Span } from "../../grammar/syntax";
import { joined } from "../common/wording";
import type { Dice } from "../dice/dice";
import { diceText, dieName } from "../dice/notation";
import { possibleTotals } from "../dice/odds";
import { TooMuchWork } from "../dice/work";
import { byLow, Range, rangeText, reachOf } from "./ranges";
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

/** The numbers of a row past the die's ends. An open end expects a modifier, and "1-4" on 2d6 is only a way to write 2-4. */
function rangesBeyond({ ranges }: TableRow, least: number, most: number): Range[] {
  return ranges.flatMap(([low, high]): Range[] => {
    if (low === -Infinity || high === Infinity) return [];
    if (high < least || low > most) return [[low, high]];
    return high > most ? [[most + 1, high]] : [];
  });
}

/** A warning of numbers that the die cannot roll, at the first row that has any. */
export function beyondDie(rows: TableRow[], die: Dice): Fault | undefined {
  const totals = explodesForEver(die) ? [] : totalsOf(die);
  const [least = -Infinity, most = Infinity] = [totals[0], totals[totals.length - 1]];
  const first = rows.find((row) => rangesBeyond(row, least, most).length > 0);
  const expectsModifier = rows.some(({ ranges }) =>
    ranges.some(([low, high]) => (high === Infinity && low > most) || (low === -Infinity && high < least))
  );
  if (!first || expectsModifier) return undefined;
  const beyond = rows.flatMap((row) => rangesBeyond(row, least, most));
  const sides = [beyond.filter(([low]) => low < least), beyond.filter(([low]) => low > most)];
  const numbers = sides
    .filter((side) => side.length > 0)
    .map(reachOf)
    .flatMap(([low, high]) => (high === low + 1 ? [String(low), String(high)] : rangeText([low, high])));
  const runs = `${dieName(diceText(die))} runs from ${least} to ${most}`;
  const advice = "Change the die or the rows, unless this table is rolled with one.";
  return { span: first.span, message: `${runs}, so ${joined(numbers)} can only come up with a modifier. ${advice}` };
}
