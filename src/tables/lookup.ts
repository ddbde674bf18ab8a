import { addChances, Chance, chanceOf } from "../dice/chance";
import type { Dice } from "../dice/dice";
import type { Odds } from "../dice/odds";
import { plainDice } from "../dice/term";
import { byLow, reachOf } from "./ranges";
import type { TableData, TableRow } from "./table";

/** Tables that span up to this many totals are looked up in an array. */
const WIDEST_INDEXED = 1024;

/**
 * Finds the index of the row for a total. A total past either end takes the end row, and one between
 * two rows takes the higher. With no numbered row at all, it gives -1.
 */
export function rowFinder(rows: TableRow[]): (total: number) => number {
  const placed = rows
    .flatMap(({ ranges }, index) => ranges.map((range) => ({ range, index })))
    .sort((a, b) => byLow(a.range, b.range));
  if (placed.length < 2) return () => placed[0]?.index ?? -1;
  const search = (total: number): number => {
    let from = 0;
    let to = placed.length - 1;
    while (from < to) {
      const middle = (from + to) >> 1;
      if (placed[middle].range[1] < total) from = middle + 1;
      else to = middle;
    }
    return placed[from].index;
  };
  const first = placed[0].range[1];
  const width = placed[placed.length - 1].range[0] - first;
  if (!(Number.isInteger(first) && width >= 0 && width <= WIDEST_INDEXED)) return search;
  const indexed = Array.from({ length: width + 1 }, (_, offset) => search(first + offset));
  return (total) => (total > first ? indexed[Math.min(Math.ceil(total) - first, width)] : indexed[0]);
}

/** The chance of each row. The chance left over by exploding dice goes to the row of their most extreme total. */
export function rowChances(rows: TableRow[], { outcomes, leftover }: Odds): Chance[] {
  const find = rowFinder(rows);
  const chances = rows.map(() => chanceOf(0));
  const credit = (total: number, chance: Chance): void => {
    const index = find(total);
    if (index >= 0) chances[index] = addChances(chances[index], chance);
  };
  for (const { value, chance } of outcomes) credit(value, chance);
  if (leftover) credit(outcomes[leftover.lowers ? 0 : outcomes.length - 1].value, leftover.chance);
  return chances;
}

/** The die of a table whose die is not computed. A list is rolled as one die of its total weight. */
export function dieOf({ die, rows }: TableData): Dice {
  return die ?? plainDice(1, Math.max(reachOf(rows.flatMap(({ ranges }) => ranges))[1], 1));
}
