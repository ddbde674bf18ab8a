import { LIMITS } from "../../../../grammar/limits";
import { hasOnlyNumbers } from "./bars";
import type { ForecastView, WatchView } from "../core/forecast";
import { marginOfShare, Spread } from "./spread";

/** Something that happens on a trip or does not, such as "runs out of food". */
export interface Risk extends Spread {
  label: string;
  count: number;
  /** The expression, if the GM added it. */
  added?: string;
}

export interface Measure extends Spread {
  label: string;
  added?: string;
}

/** A forecast's results, arranged for display. */
export interface Findings {
  risks: Risk[];
  measures: Measure[];
}

/** The most refusals to list. A rule may word its refusal differently each time. */
const MOST_REFUSALS = 3;

const isFlag = (watch: WatchView): boolean => watch.mean !== undefined && !hasOnlyNumbers(watch);
const addedIn = ({ declared, source }: WatchView): string | undefined => (declared ? undefined : source);

function riskOf(label: string, count: number, trips: number): Risk {
  const counts = [
    { text: "false", count: trips - count },
    { text: "true", count },
  ];
  return { label, count, counts, mean: count / trips, margin: marginOfShare(count / trips, trips) };
}

function endings({ trips, unit, unfinished, refusals }: ForecastView): Risk[] {
  const commonest = [...refusals].sort((a, b) => b[1] - a[1]);
  const others = commonest.slice(MOST_REFUSALS).reduce((sum, [, count]) => sum + count, 0);
  return [
    riskOf(`is still on the way after ${LIMITS.forecastDays} ${unit}s`, unfinished, trips),
    ...commonest.slice(0, MOST_REFUSALS).map(([why, count]) => riskOf(`is stopped by “${why}”`, count, trips)),
    riskOf("is stopped for another reason", others, trips),
  ].filter(({ count }) => count > 0);
}

/** For a view with at least one trip. */
export function findingsOf(view: ForecastView): Findings {
  const { trips, times, days, watches } = view;
  const risks = watches.filter(isFlag).map((watch) => ({
    ...riskOf(watch.label, Math.round((watch.mean ?? 0) * trips), trips),
    added: addedIn(watch),
  }));
  const measures = watches.filter((watch) => !isFlag(watch)).map((watch) => ({ ...watch, added: addedIn(watch) }));
  const countsDays = watches.some(({ how, source }) => how === "tally" && source === "party.day");
  const played =
    countsDays || (times !== undefined && watches.length)
      ? []
      : [{ ...days, label: view.unit === "day" ? "Days" : "Turns" }];
  return { risks: [...risks, ...endings(view)], measures: [...played, ...measures] };
}

/** Lines up what several forecasts found. One that lacks a row has `undefined` there. */
export function sideBySide<T extends { label: string }>(lists: T[][]): { label: string; cells: (T | undefined)[] }[] {
  const rows: { label: string; cells: (T | undefined)[] }[] = [];
  lists.forEach((list, side) => {
    for (const each of list) {
      const row = rows.find(({ label, cells }) => label === each.label && !cells[side]);
      if (row) row.cells[side] = each;
      else rows.push({ label: each.label, cells: lists.map((_, at) => (at === side ? each : undefined)) });
    }
  });
  return rows;
}
