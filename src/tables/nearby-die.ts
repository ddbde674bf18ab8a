/** The die of a table that names none itself, from the line or heading above it. */
import type { Fault, Span } from "../../grammar/syntax";
import type { Dice } from "../dice/dice";
import { diceText } from "../dice/notation";
import { totalsOf } from "./coverage";
import { isRollWord, NamedDie } from "./header";
import { dieForRows, spansRows } from "./infer-die";
import type { Range } from "./ranges";

export const ONLY_FOR_CELLS =
  'Dice with listed faces or rounding cannot choose a row. Name a plain die, and give each row its numbers, as in "1-3: Wolves".';

export function dieSpanning(nearby: NamedDie[], ranges: Range[]): Dice | undefined {
  return nearby.flatMap(({ die }) => (die ? dieForRows(die, ranges) : [])).find((die) => spansRows(die, ranges));
}

/** A die with one total for each row. */
export function dieCounting(nearby: NamedDie[], rows: number): Dice | undefined {
  return nearby.find(({ die }) => totalsOf(die).length === rows)?.die;
}

/** "Roll 2d6:" asks for a curve, so rows that do not fit it must not be rolled evenly. */
export function misfitFaults(nearby: NamedDie[], rows: number, span: Span): Fault[] {
  const { die, onlyForCells } =
    nearby.find(({ label }) => isRollWord(label.replace(/[.,]/g, "").trim() || "roll")) ?? {};
  if (onlyForCells) return [{ span, message: ONLY_FOR_CELLS }];
  if (die?.is !== "term" || die.count === 1) return [];
  const totals = totalsOf(die);
  if (totals.length === 0) return [];
  const runs = `${diceText(die)} is named above this table and runs from ${totals[0]} to ${totals[totals.length - 1]}`;
  const advice = `Write ${totals.length} rows with no numbers, or give each row its numbers, as in "2-4: Wolves".`;
  return [{ span, message: `${runs}, which these ${rows} rows do not fit. ${advice}` }];
}
