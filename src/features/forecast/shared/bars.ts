import { cached } from "../../../common/collections";
import type { Spread } from "./spread";

/** The share of trips at each end that may be merged into one bar, so that an outlier does not squash the chart. */
const OUTLIER_SHARE = 0.002;

/** A bar in each of several charts that share one scale. */
export interface Bar {
  /** "12", "12 to 15" or a name. Empty for a gap between numbers. */
  text: string;
  /** The lowest and highest number in it. */
  span?: [low: number, high: number];
  /** The trips in it, for each chart. */
  counts: number[];
}

export const hasOnlyNumbers = ({ counts }: Spread): boolean => counts.every(({ value }) => value !== undefined);

/** The places of the first and last result that remain once this share of trips is left out at each end. */
export function withoutTails({ counts }: Spread, share: number): [first: number, last: number] {
  const tail = counts.reduce((sum, { count }) => sum + count, 0) * share;
  const past = (all: Spread["counts"]): number => {
    let passed = 0;
    return all.findIndex(({ count }) => (passed += count) > tail);
  };
  return [past(counts), counts.length - 1 - past([...counts].reverse())];
}

const bulkOf = (spread: Spread): number[] =>
  withoutTails(spread, OUTLIER_SHARE).map((at) => spread.counts[at].value ?? 0);

const commonStep = (a: number, b: number): number => (b ? commonStep(b, a % b) : a);

/** A multiple of the step between results, such as 4 rations, or else some bars would always hold more than others. */
function widthFor(values: number[], least: number): number {
  const millionths = values.map((value) => Math.round(Math.abs(value - values[0]) * 1e6));
  const step = millionths.reduce(commonStep, 0) / 1e6 || 1;
  return step * Math.max(1, Math.ceil(least / step));
}

function numberBars(spreads: Spread[], most: number): Bar[] {
  const ends = spreads.flatMap(bulkOf);
  const low = Math.min(...ends);
  const high = Math.max(...ends);
  const results = spreads
    .flatMap(({ counts }, side) => counts.map(({ value = 0, text, count }) => ({ value, text, count, side })))
    .sort((a, b) => a.value - b.value);
  const bulk = results.map(({ value }) => value).filter((value) => value >= low && value <= high);
  const [lower, higher] = [results[0].value < low, results[results.length - 1].value > high].map(Number);
  const width = widthFor(bulk, (high - low) / (most - 1 - lower - higher));
  const stepOf = (value: number): number => lower + Math.floor((value - low) / width + 1e-9);
  const last = stepOf(high) + higher;
  const placeOf = (value: number): number => (value < low ? 0 : Math.min(stepOf(value), last));
  const bars = Array.from({ length: last + 1 }, (): Bar => ({ text: "", counts: spreads.map(() => 0) }));
  let first = results[0];
  for (const result of results) {
    const bar = bars[placeOf(result.value)];
    if (!bar.span) first = result;
    bar.span = [first.value, result.value];
    bar.text = first.text === result.text ? result.text : `${first.text} to ${result.text}`;
    bar.counts[result.side] += result.count;
  }
  return bars;
}

function namedBars(spreads: Spread[], most: number): Bar[] {
  const byText = new Map<string, Bar>();
  const empty = (text: string): Bar => ({ text: text || "none", counts: spreads.map(() => 0) });
  spreads.forEach(({ counts }, side) => {
    for (const { text, count } of counts) cached(byText, text, () => empty(text)).counts[side] += count;
  });
  const bars = [...byText.values()];
  if (bars.length <= most) return bars;
  const rest = bars.sort((a, b) => Math.max(...b.counts) - Math.max(...a.counts)).splice(most - 1);
  const counts = spreads.map((_, side) => rest.reduce((sum, bar) => sum + bar.counts[side], 0));
  return [...bars, { text: `${rest.length} others`, counts }];
}

/** Results gathered into at most so many bars: numbers into equal steps, and anything else by name. */
export const barsOf = (spreads: Spread[], most: number): Bar[] =>
  (spreads.every(hasOnlyNumbers) ? numberBars : namedBars)(spreads, most);
