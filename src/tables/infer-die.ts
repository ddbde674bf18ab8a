import type { Dice } from "../dice/dice";
import { diceText } from "../dice/notation";
import { diceFault, facesOf, isPlain, plainDice } from "../dice/term";
import { totalsOf } from "./coverage";
import { digitDice } from "./dice-roller";
import { Range, rangeText, reachOf } from "./ranges";

const D66 = new Set(facesOf("66"));
const TWO_D6 = ["2d6", "1d6 * 1d6"];
const COMMON_SIDES = [4, 6, 8, 10, 12, 20];

function isD66(ranges: Range[]): boolean {
  const [low, high] = reachOf(ranges);
  return low === 11 && high === 66 && ranges.flat().every((end) => D66.has(end));
}

/** Whether these are two ten-sided dice, which are a d100 where the rows run that far. */
export const isTwoD10 = (die: Dice): boolean => diceText(die) === "2d10";

/** `d66` may be two d6 or one die of 66 sides, and `d36` or `d888` likewise. The rows show which. */
export function dieForRows(die: Dice, ranges: Range[]): Dice {
  const [low, high] = reachOf(ranges);
  if (isTwoD10(die) && low === 1 && high === 100) return plainDice(1, 100);
  if (TWO_D6.includes(diceText(die)) && isD66(ranges)) return plainDice(1, "66");
  if (die.is !== "term" || die.count !== 1 || !isPlain(die)) return die;
  const digits = String(die.sides);
  if (!/^[2-8]{2,3}$/.test(digits)) return die;
  if (low === 1) return plainDice(1, Number(digits));
  const isDigitRoll = (end: number): boolean =>
    [...String(end)].every((digit, at) => digit > "0" && digit <= digits[at]);
  const fits = /^([468])\1+$/.test(digits) || ranges.flat().every(isDigitRoll);
  return (low === Number("1".repeat(digits.length)) && fits && digitDice(1, digits)) || die;
}

/** Whether a die that is mentioned near a table spans just its rows. */
export function spansRows(die: Dice, ranges: Range[]): boolean {
  const totals = totalsOf(die);
  const least = totals[0];
  const most = totals[totals.length - 1];
  const [low, high] = reachOf(ranges);
  const lastStart = -reachOf(ranges.map(([start]) => [-start, 0]))[0];
  const firstEnd = reachOf(ranges.map(([, end]) => [end, 0]))[0];
  const bottomFits = low === least || ((low === 1 || low === -Infinity) && low < least && least <= firstEnd);
  return bottomFits && (high === most || (high === Infinity && lastStart <= most));
}

/** Rows from 1 to N mean a dN, and rows that only a d66 gives mean a d66. */
export function inferDie(ranges: Range[]): Dice | undefined {
  const [low, high] = reachOf(ranges);
  if (isD66(ranges)) return plainDice(1, "66");
  const die = plainDice(1, high);
  return low === 1 && !diceFault(die) ? die : undefined;
}

export function warningAboutDie(ranges: Range[], where: string): string {
  const [low, high] = reachOf(ranges);
  const likely = low > 1 && COMMON_SIDES.includes(high / low) ? `${low}d${high / low}` : undefined;
  const closed = Number.isFinite(low) && Number.isFinite(high);
  const ends = [...ranges].sort((a, b) => a[1] - b[1]);
  const [first, last] = closed ? [low, high] : [rangeText(ends[0]), rangeText(ends[ends.length - 1])];
  const choice = likely ? ` That could be ${likely}, or an even chance of each number.` : "";
  const advice = `Name the die ${where}, such as ${likely ?? "2d6"}.`;
  return `Which die is this table rolled with? Its rows run from ${first} to ${last}.${choice} ${advice}`;
}
