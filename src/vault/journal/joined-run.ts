import { groupBy } from "../../common/collections";
import type { Change, Stored } from "../../engine/outcome";
import type { Run } from "../result";
import type { Entry } from "./entry";

const same = (a: Stored, b: Stored): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Of a long list, a change holds only the items that went and came. */
const isOfLongList = ({ afterText }: Change): boolean => /^\d+ in all$/.test(afterText);

/** A change that ends where it began only takes a needless key out of a note, which is no news. */
export const isNews = ({ before, after }: Change): boolean => !same(before, after);

function joined<T extends Change>(first: T, next: T): T {
  const change = { ...next, before: first.before, beforeText: first.beforeText, quiet: first.quiet && next.quiet };
  if (![first, next].some(isOfLongList)) return change;
  const [went, came] = [[first.before, next.before].flat(), [first.after, next.after].flat()];
  const only = (items: Stored[], others: Stored[]): Stored[] => items.filter((a) => !others.some((b) => same(a, b)));
  return { ...change, before: only(went, came), after: only(came, went) };
}

/** One change for each stat. Where something else changed a stat between two parts, each part keeps its own. */
export function joinedChanges<T extends Change>(changes: T[]): T[] {
  return [...groupBy(changes, ({ path, key }) => `${key} ${path}`).values()].flatMap((own) => {
    const stretches: T[] = [];
    for (const change of own) {
      const last = stretches[stretches.length - 1];
      const follows = last && (same(last.after, change.before) || [last, change].some(isOfLongList));
      if (follows) stretches[stretches.length - 1] = joined(last, change);
      else stretches.push(change);
    }
    return stretches.filter(isNews);
  });
}

/** The run that these parts make up. */
export function joinedRun(entries: readonly Entry[]): Run {
  const parts = entries.map(({ run }) => run);
  const [first, last] = [parts[0], parts[parts.length - 1]];
  if (!first.part) return first;
  return {
    ...first,
    id: first.part.of,
    state: last.state,
    waiting: last.part?.waits,
    script: last.script,
    lines: parts.flatMap(({ lines }) => lines),
    moves: parts.flatMap(({ moves }) => moves),
    changes: joinedChanges(parts.flatMap(({ changes }) => changes)),
  };
}
