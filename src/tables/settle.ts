import type { Expression } from "../../grammar/syntax";
import type { Dice } from "../dice/dice";
import { beyondDie, coverageFaults, totalsOf } from "./coverage";
import { columnsFrom, Draft, DraftRow } from "./draft";
import type { NamedDie } from "./header";
import { dieForRows, warningAboutDie, inferDie } from "./infer-die";
import { dieCounting, dieSpanning, misfitFaults, ONLY_FOR_CELLS } from "./nearby-die";
import { numberRows } from "./numbered";
import { bareText, isBlank, Range, readRanges } from "./ranges";
import type { TableData } from "./table";
import { layWeights } from "./weights";

export interface Setting {
  title: string;
  computedDie?: Expression;
  /** Dice mentioned nearby. One is taken if the table names none and it fits the rows. */
  nearbyDice?: NamedDie[];
  /** Where a GM can name the die, as in "in the header". */
  whereToName: string;
}

export interface Settled extends TableData {
  /** Its die is written in it or above it, and not inferred from its rows. */
  namesDie: boolean;
}

/** The die that a numbered table names, or has named above it. */
function dieFor({ named }: Draft, ranges: Range[], nearbyDice: NamedDie[]): Dice | undefined {
  return named?.die ? dieForRows(named.die, ranges) : dieSpanning(nearbyDice, ranges);
}

/** Rows with no numbers take the totals of a named die in order. */
function layRows({ rows, span }: Draft, die: Dice | undefined, faults: TableData["faults"]): Range[][] {
  const totals = totalsOf(die);
  const weights = rows.map(({ weight }) => weight ?? 1);
  if (totals.length === rows.length && weights.every((weight) => weight === 1))
    return totals.map((total) => [[total, total]]);
  return layWeights(weights, totals[0] ?? 1, span, faults);
}

function settleRows(draft: Draft, setting: Setting): Settled {
  const { span, named, warnings = [], reading } = draft;
  const { title, computedDie, nearbyDice = [], whereToName } = setting;
  const faults = [...draft.faults];
  const columns = columnsFrom(draft.titles);
  const table: Settled = { title, span, columns, rows: [], faults, warnings, reading, namesDie: named !== undefined };
  if (computedDie) table.computedDie = computedDie;
  if (draft.rows.length === 0) return { ...table, faults: [...faults, { span, message: "This table has no rows." }] };
  if (named && !named.die)
    faults.push({
      span,
      message: named.onlyForCells ? ONLY_FOR_CELLS : "These dice cannot be rolled. Write dice such as d20 or 2d6 + 1.",
    });

  const numbered = draft.by === "numbers";
  const counting = named?.die ?? (draft.by === "place" ? dieCounting(nearbyDice, draft.rows.length) : undefined);
  const ranges = numbered ? numberRows(draft.rows, named?.die, faults) : layRows(draft, counting, faults);
  table.rows = draft.rows.map(({ span, cells, condition, once, body }, index) => ({
    span,
    ranges: ranges[index],
    cells,
    ...(condition && { condition }),
    once,
    body,
  }));
  const isLookedUp = numbered && !computedDie;
  const written = isLookedUp ? dieFor(draft, ranges.flat(), nearbyDice) : counting;
  const die = written ?? (isLookedUp ? inferDie(ranges.flat()) : undefined);
  table.namesDie ||= written !== undefined;
  if (die) table.die = die;
  // A row that could not be read leaves a gap, which is not worth a second message.
  if (faults.length > 0) return table;
  if (!table.namesDie && draft.by !== "weights") faults.push(...misfitFaults(nearbyDice, draft.rows.length, span));
  if (faults.length > 0) return table;
  if (isLookedUp && !die) faults.push({ span, message: warningAboutDie(ranges.flat(), whereToName) });
  else if (ranges.flat().length === 0) faults.push({ span, message: "These dice cannot roll any of the rows." });
  else table.faults = coverageFaults(table.rows, die, !named?.awaitsModifier);
  if (die && !named?.awaitsModifier) table.beyondDie = beyondDie(table.rows, die);
  return table;
}

/** A row with no number and one piece of text, such as `| | By the river |`. */
function mayDivide({ numbers, cells, body }: DraftRow): boolean {
  if (!numbers || body.length > 0 || readRanges(numbers.text)) return false;
  const texts = [numbers, ...cells].map(({ text }) => bareText(text)).filter((text) => !isBlank(text));
  return new Set(texts).size <= 1;
}

/** Settles the die, gives each row its totals and checks them. Rows that only divide the others are left out. */
export function settle(draft: Draft, setting: Setting): Settled {
  const { rows } = draft;
  const table = settleRows(draft, setting);
  if (table.faults.length === 0 || !rows.some(mayDivide)) return table;
  const undivided = settleRows({ ...draft, rows: rows.filter((row) => !mayDivide(row)) }, setting);
  // With no die to cover, a last row may well have lost its number.
  const mayBeShort = !undivided.namesDie && mayDivide(rows[rows.length - 1]);
  return undivided.faults.length > 0 || mayBeShort ? table : undivided;
}
