import type { Expression } from "../../grammar/syntax";
import type { Dice } from "../dice/dice";
import { coverageFaults, totalsOf } from "./coverage";
import { columnsFrom, Draft } from "./draft";
import { dieForRows, doubtAboutDie, inferDie, spansRows } from "./infer-die";
import { numberRows } from "./numbered";
import type { Range } from "./ranges";
import type { TableData } from "./table";
import { layWeights } from "./weights";

export interface Setting {
  title: string;
  computedDie?: Expression;
  /** Dice mentioned nearby. One is taken if the table names none and it spans just the rows. */
  nearbyDice?: Dice[];
  /** Where a GM can name the die, as in "in the header". */
  whereToName: string;
}

function dieFor({ named }: Draft, ranges: Range[], { nearbyDice = [] }: Setting): Dice | undefined {
  if (named?.die) return dieForRows(named.die, ranges);
  return nearbyDice.map((die) => dieForRows(die, ranges)).find((die) => spansRows(die, ranges)) ?? inferDie(ranges);
}

/** Rows with no numbers take the totals of a named die in order. */
function layRows({ rows, named, span }: Draft, faults: TableData["faults"]): Range[][] {
  const totals = totalsOf(named?.die);
  const weights = rows.map(({ weight }) => weight ?? 1);
  if (totals.length === rows.length && weights.every((weight) => weight === 1))
    return totals.map((total) => [[total, total]]);
  return layWeights(weights, totals[0] ?? 1, span, faults);
}

/** Settles the die, gives each row its totals and checks them. */
export function settle(draft: Draft, setting: Setting): TableData {
  const { span, named } = draft;
  const { title, computedDie, whereToName } = setting;
  const faults = [...draft.faults];
  const table: TableData = { title, span, columns: columnsFrom(draft.titles), rows: [], faults };
  if (computedDie) table.computedDie = computedDie;
  if (draft.rows.length === 0) return { ...table, faults: [...faults, { span, message: "This table has no rows." }] };
  if (named && !named.die)
    faults.push({ span, message: "These dice cannot be rolled. Write dice such as d20 or 2d6 + 1." });

  const numbered = draft.by === "numbers";
  const ranges = numbered ? numberRows(draft.rows, named?.die, faults) : layRows(draft, faults);
  table.rows = draft.rows.map(({ span, cells, condition, once, body }, index) => ({
    span,
    ranges: ranges[index],
    cells,
    ...(condition && { condition }),
    once,
    body,
  }));
  const die = numbered && !computedDie ? dieFor(draft, ranges.flat(), setting) : named?.die;
  if (die) table.die = die;
  // A row that could not be read leaves a gap, which is not worth a second message.
  if (faults.length > 0) return table;
  if (numbered && !die && !computedDie) faults.push({ span, message: doubtAboutDie(ranges.flat(), whereToName) });
  else if (ranges.flat().length === 0) faults.push({ span, message: "These dice cannot roll any of the rows." });
  else table.faults = coverageFaults(table.rows, die, !named?.awaitsModifier);
  return table;
}
