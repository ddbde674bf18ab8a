import { clamp, tidy } from "../../../common/numbers";
import { counted } from "../../../common/wording";
import { hasOnlyNumbers, withoutTails } from "./bars";
import type { ForecastView } from "../core/forecast";
import { boundsOfShare, marginOfShare, Spread } from "./spread";

/** The share of trips left out at each end of the usual range. */
const TAIL = 0.05;
const SIMPLEST = 10;

/** The names of two forecasts that are compared. */
export const SIDES = ["A", "B"];

export const MARGIN_NOTE = "“Usually” is 9 trips in 10. Each margin holds the true figure 95 times in 100.";

/** "10,000". The first call of `toLocaleString` loads a locale, which would hold up the first results. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ",");

export const countOf = (count: number, noun: string): string => counted(count, noun, grouped(count));

const roughly = (count: number): string => grouped(Number(Math.round(count).toPrecision(2)));

/** "on 1 trip in 6": the nearest fraction that is easy to picture. */
export function howOften(count: number, trips: number): string {
  if (count === 0) return "on no trip";
  if (count === trips) return "on every trip";
  const share = count / trips;
  if (share < 1 / SIMPLEST) return `on 1 trip in ${roughly(1 / share)}`;
  if (share > 1 - 1 / SIMPLEST) return `on all but 1 trip in ${roughly(1 / (1 - share))}`;
  let best = { some: 1, of: 2 };
  for (let of = 3; of <= SIMPLEST; of++) {
    const some = Math.round(share * of);
    // A fraction equal to a simpler one must not win by a rounding error.
    if (Math.abs(some / of - share) < Math.abs(best.some / best.of - share) - 1e-9) best = { some, of };
  }
  return `on ${countOf(best.some, "trip")} in ${best.of}`;
}

/** Enough decimals to show the first digit of a margin, once that is rounded up. */
const decimalsFor = (margin: number): number => clamp(-Math.floor(Math.log10(margin / 0.9)), 0, 6);

/** A margin or a bound, to its first digit. It is rounded outward, so that it never claims too much. */
function outward(margin: number, round = Math.ceil): number {
  const scale = 10 ** decimalsFor(margin);
  return round(Number((margin * scale).toFixed(9))) / scale;
}

function withMargin(value: number, margin: number, unit = ""): string {
  const decimals = decimalsFor(margin);
  const figure = value.toFixed(decimals).replace(/^-(?=[0.]*$)/, "");
  return `${figure}${unit} ± ${outward(margin).toFixed(decimals)}${unit}`;
}

/** Formats a share as "16.7% ± 0.8%". Near 0% or 100% the interval is lopsided, so its bounds are given instead. */
export function shareText(count: number, trips: number): string {
  const share = count / trips;
  const margin = marginOfShare(share, trips);
  const rarer = Math.min(share, 1 - share);
  if (margin < rarer / 2) return withMargin(share * 100, margin * 100, "%");
  const [low, high] = boundsOfShare(rarer, trips).map((bound) => bound * 100);
  const percent = (figure: number): string => `${tidy(share > rarer ? 100 - figure : figure)}%`;
  if (!rarer) return `${count ? "over" : "under"} ${percent(outward(high))}`;
  const ends = [percent(outward(low, Math.floor)), percent(outward(high))];
  return (share > rarer ? ends.reverse() : ends).join(" to ");
}

/** "17%", for one bar of a chart. It never rounds to an impossible 0% or a certain 100%. */
export function roughShare(count: number, trips: number): string {
  const percent = Math.round((count / trips) * 100);
  return percent === 0 && count > 0 ? "<1%" : percent === 100 && count < trips ? ">99%" : `${percent}%`;
}

/** A mean is never given past its fourth digit, however seldom the trips differ. */
const finestMargin = (mean: number): number => 10 ** (Math.floor(Math.log10(Math.abs(mean))) - 3);

/** "12.3 ± 0.1", for numbers that vary. */
export function meanText({ counts, mean, margin }: Spread): string | undefined {
  // A time of day is a number that does not read as one.
  const isPlain = counts.every(({ text, value }) => text === String(value));
  return isPlain && mean !== undefined && margin ? withMargin(mean, Math.max(margin, finestMargin(mean))) : undefined;
}

/** The first and last of the results that 9 trips in 10 fall between. */
export const usualOf = (spread: Spread): [first: number, last: number] => withoutTails(spread, TAIL);

/** "usually 10 to 16", or for names, "most often swamp". */
export function usualText(spread: Spread): string {
  const { counts } = spread;
  if (counts.length === 1) return `${counts[0].text || "none"} on every trip`;
  if (!hasOnlyNumbers(spread))
    return `most often ${counts.reduce((best, each) => (each.count > best.count ? each : best)).text || "none"}`;
  const [low, high] = usualOf(spread).map((at) => counts[at].text);
  return low === high ? `usually ${low}` : `usually ${low} to ${high}`;
}

export function summaryOf(spread: Spread): string {
  const mean = meanText(spread);
  return mean ? `${usualText(spread)}, on average ${mean}` : usualText(spread);
}

export const lengthText = ({ times, unit }: ForecastView): string =>
  times === undefined ? "to the journey’s end" : `of ${countOf(times, unit)}`;

/** Describes the difference between two results, as in "2.1 more", unless it is within the margin of error. */
export function differenceText(first: Spread, second: Spread): string | undefined {
  if (first.mean === undefined || second.mean === undefined) return undefined;
  const gap = second.mean - first.mean;
  const margin = Math.hypot(first.margin ?? 0, second.margin ?? 0);
  if (Math.abs(gap) <= margin) return "no clear difference";
  if (first.counts[0].value === undefined) return gap > 0 ? "more often" : "less often";
  return `${Number(Math.abs(gap).toFixed(decimalsFor(margin || 0.01)))} ${gap > 0 ? "more" : "less"}`;
}
