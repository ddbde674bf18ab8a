import type { Words } from "../../grammar/syntax";
import type { Dice } from "../dice/dice";
import { plainDice } from "../dice/term";
import type { Column } from "./columns";
import { totalsOf } from "./coverage";
import { joinDice } from "./dice-roller";
import type { Draft, DraftRow } from "./draft";
import { inferDie } from "./infer-die";
import { numberRows } from "./numbered";
import { bareText, isBlank, Range, readRanges } from "./ranges";
import type { Sheet } from "./sheet";

interface Pair {
  row: DraftRow;
  first: Words;
  /** Blank when the first die alone decides. */
  second: Words;
}

/** Two dice are read like a d66: the first gives the tens, or the hundreds if the second can reach 10. */
function pairedDraft(base: Pick<Draft, "span" | "titles">, dice: (Dice | undefined)[], pairs: Pair[]): Draft {
  const faults: Draft["faults"] = [];
  const [firstTotals, secondTotals] = dice.map(totalsOf);
  const [firstDie, secondDie] = dice;
  const small = [firstTotals, secondTotals].every((totals) => totals[0] >= 0 && totals.length <= 100);
  if (!firstDie || !secondDie || !small) {
    faults.push({ span: base.span, message: "This table takes two dice. Name both in its header, such as d6 and d8." });
    return { ...base, by: "place", rows: pairs.map(({ row }) => row), faults };
  }
  const least = secondTotals[0];
  const most = secondTotals[secondTotals.length - 1];
  const place = 10 ** String(most).length;
  const firsts = numberRows(
    pairs.map(({ row, first }) => ({ ...row, numbers: first })),
    firstDie,
    faults
  );
  const anySecond: Range[] = [[least, most]];
  const seconds = numberRows(
    pairs.map(({ row, second }) => ({ ...row, numbers: second, ranges: isBlank(second.text) ? anySecond : undefined })),
    secondDie,
    faults
  );
  const rows = pairs.map(({ row }, index) => ({
    ...row,
    ranges: firstTotals
      .filter((total) => firsts[index].some(([low, high]) => low <= total && total <= high))
      .flatMap((total) =>
        seconds[index]
          .filter(([low, high]) => low <= most && high >= least)
          .map(([low, high]): Range => [total * place + Math.max(low, least), total * place + Math.min(high, most)])
      ),
  }));
  const die = joinDice(joinDice(firstDie, "*", place), "+", secondDie);
  return { ...base, named: { die, label: "" }, by: "numbers", rows, faults };
}

/** `| d6 | d8 | Detail |`: the first die picks a group of rows, and the second a row in it. */
export function nestedDraft(sheet: Sheet, numbers: Column[], results: Column[]): Draft {
  let first: Words | undefined;
  const pairs = sheet.rows.map((row): Pair => {
    const [outer, second] = numbers.map(({ index }) => row.cells[index]);
    first = isBlank(outer.text) && first ? first : outer;
    return { row: { ...row, cells: results.map(({ index }) => row.cells[index]) }, first, second };
  });
  const dice = numbers.map(({ named, ranges }) => named?.die ?? inferDie(ranges));
  return pairedDraft({ span: sheet.span, titles: results.map(({ title }) => title) }, dice, pairs);
}

function diceInCorner({ named, ranges }: Column): Dice[] | undefined {
  const die = named?.die;
  if (die && named.second) return [die, named.second];
  const isD66 = die?.is === "term" && die.sides === "66" && ranges.every(([, high]) => high <= 6);
  return isD66 ? [plainDice(1, 6), plainDice(1, 6)] : undefined;
}

/** A first header of `d6, d6`: the second die's numbers run along the header, or follow the first in each cell. */
export function cornerDraft(sheet: Sheet, [corner, ...others]: Column[]): Draft | undefined {
  const dice = others.length > 0 ? diceInCorner(corner) : undefined;
  if (!dice) return undefined;
  const { span, rows } = sheet;
  if (others.every(({ title }) => readRanges(title.text))) {
    const pairs = rows.flatMap((row) =>
      others.map(({ index, title }) => ({
        row: { ...row, cells: [row.cells[index]] },
        first: row.cells[corner.index],
        second: title,
      }))
    );
    return pairedDraft({ span, titles: [] }, dice, pairs);
  }
  const pairs = rows.map((row): Pair => {
    const { text, span } = row.cells[corner.index];
    const bare = bareText(text);
    const [, first = text, second = ""] = /^(\d)[-. ]?(\d)$/.exec(bare) ?? /^([^,/]+)[,/](.+)$/.exec(bare) ?? [];
    const cells = others.map(({ index }) => row.cells[index]);
    return { row: { ...row, cells }, first: { text: first, span }, second: { text: second, span } };
  });
  return pairedDraft({ span, titles: others.map(({ title }) => title) }, dice, pairs);
}
