import fc from "fast-check";
import { expect, test } from "vitest";
import { barsOf } from "../../src/features/forecast/shared/bars";
import { Sample } from "../../src/features/forecast/core/sample";
import { differenceText, howOften, shareText, summaryOf } from "../../src/features/forecast/shared/words";
import { boundsOfShare } from "../../src/features/forecast/shared/spread";

function spreadOf(results) {
  const sample = new Sample();
  for (const result of results) sample.add(result);
  return sample.spread();
}

const times = (count: number, result) => new Array(count).fill(result);

test.each([
  [0, "on no trip", "under 0.04%"],
  [1, "on 1 trip in 10,000", "0.001% to 0.06%"],
  [71, "on 1 trip in 140", "0.7% ± 0.2%"],
  [1667, "on 1 trip in 6", "16.7% ± 0.8%"],
  [4000, "on 2 trips in 5", "40% ± 1%"],
  [5010, "on 1 trip in 2", "50% ± 1%"],
  [6700, "on 2 trips in 3", "67% ± 1%"],
  [9800, "on all but 1 trip in 50", "98.0% ± 0.3%"],
  [9999, "on all but 1 trip in 10,000", "99.94% to 99.999%"],
  [10_000, "on every trip", "over 99.96%"],
])("%d trips of 10,000 is “%s”, %s", (count, words, figure) => {
  expect([howOften(count, 10_000), shareText(count, 10_000)]).toEqual([words, figure]);
});

test("the bounds that are printed are never tighter than the true ones", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 100_000 }), fc.nat(12), (trips, few) => {
      const count = Math.min(few, trips);
      const [, from, to] = /^([\d.]+)% to ([\d.]+)%$/.exec(shareText(count, trips)) ?? [];
      const [low, high] = boundsOfShare(count / trips, trips);
      expect(shareText(count, trips)).not.toMatch(/NaN|-/);
      if (from) expect([Number(from) <= low * 100 + 1e-9, Number(to) >= high * 100 - 1e-9]).toEqual([true, true]);
    }),
    { seed: 1, numRuns: 300 }
  );
});

test.each([
  [[...times(4, 1), ...times(46, 5), ...times(46, 7), ...times(4, 11)], "usually 5 to 7, on average 6.0 ± 0.4"],
  [[...times(9999, 12), 13], "usually 12, on average 12.00 ± 0.01"],
  [[...times(50, -1), ...times(50, 1)], "usually -1 to 1, on average 0.0 ± 0.2"],
  [times(9, 12), "12 on every trip"],
  [["fog", "rain", "rain"], "most often rain"],
  [[[], []], "none on every trip"],
])("results are summed up: %#", (results, words) => expect(summaryOf(spreadOf(results))).toBe(words));

test("a difference is told only if luck cannot account for it", () => {
  const [low, near, high] = [0, 0.01, 2].map((more) => spreadOf([...times(500, more), ...times(500, 2 + more)]));
  const told = [differenceText(low, near), differenceText(low, high), differenceText(high, low)];
  expect(told).toEqual(["no clear difference", "2 more", "2 less"]);
});

test("a freak result gets a bar of its own, and does not squash the rest", () => {
  const bars = barsOf([spreadOf([...times(500, 4), ...times(499, 12), 8, 4000])], 24);
  expect(bars.map(({ text, counts }) => `${text}: ${counts}`)).toEqual(["4: 500", "8: 1", "12: 499", "4000: 1"]);
});

test("every trip is in exactly one of a few bars", () => {
  const number = fc.oneof(
    fc.integer({ min: -5, max: 40 }),
    fc.integer().map((whole) => whole / 1000)
  );
  const results = fc.oneof(
    fc.array(number, { minLength: 1, maxLength: 900, size: "max" }),
    fc.array(fc.string(), { minLength: 1 })
  );
  fc.assert(
    fc.property(results, results, (...sides) => {
      const bars = barsOf(sides.map(spreadOf), 8);
      expect(bars.length).toBeLessThanOrEqual(8);
      const held = sides.map((_, side) => bars.reduce((sum, { counts }) => sum + counts[side], 0));
      expect(held).toEqual(sides.map((side) => side.length));
    }),
    { seed: 1 }
  );
});
