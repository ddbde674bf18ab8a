/** Joins the parts of a table that was folded into side-by-side or stacked pieces. */
import { diceText } from "../dice/notation";
import { Draft, textProse } from "./draft";
import { follows, Range, reachOf, readRanges } from "./ranges";

/** The lowest and highest number of each row whose numbers can be read. A row of `00` sorts last. */
function reachesOf({ rows }: Draft): Range[] {
  return rows.flatMap(({ numbers }): Range[] => {
    const ranges = readRanges(numbers?.text ?? "");
    if (!ranges) return [];
    const reach = reachOf(ranges);
    return [reach[0] === 0 && /00/.test(numbers?.text ?? "") ? [Infinity, Infinity] : reach];
  });
}

/** Whether `next` is more of the same table: its numbers carry on, under the same die or none. */
function continues(before: Draft, next: Draft): boolean {
  const [die, nextDie] = [before, next].map(({ named }) => named?.die && diceText(named.die));
  if (nextDie !== undefined && nextDie !== die) return false;
  if (![before, next].every(({ rows }) => rows[0]?.numbers)) return false;
  const earlier = reachesOf(before);
  const [first, second] = reachesOf(next);
  if (earlier.length === 0) return false;
  if (!first) return true;
  const last = earlier[earlier.length - 1];
  const sameTitles = next.titles.every(({ text }, index) => text === "" || text === before.titles[index]?.text);
  const startsWithSlip = second !== undefined && !follows(first[1], second[0]) && second[0] > last[1];
  return first[0] > (sameTitles ? earlier[0] : last)[0] || startsWithSlip;
}

/** Joins two parts. If one has a stray extra cell, the other is padded with empty cells. */
function joined(before: Draft, next: Draft): Draft {
  const titles = [...before.titles, ...next.titles.slice(before.titles.length)];
  const rows = [...before.rows, ...next.rows].map((row) => ({
    ...row,
    cells: titles.map((_, at) => row.cells[at] ?? textProse({ text: "", span: row.span })),
  }));
  return { ...before, titles, rows };
}

export function unfolded(parts: Draft[]): Draft[] {
  const drafts: Draft[] = [];
  for (const part of parts) {
    const before = drafts[drafts.length - 1];
    if (before && continues(before, part)) drafts[drafts.length - 1] = joined(before, part);
    else drafts.push(part);
  }
  return drafts;
}
