import fc from "fast-check";
import { expect, it } from "vitest";
import { columnOf, hexAt, hexId, inRectangle, rowOf } from "../../src/hex/coordinates";
import { hexDistance, neighboursOf } from "../../src/hex/neighbours";
import { hexesIn } from "../../src/hex/plane";
import { quickestRoute, routeThrough } from "../../src/hex/routes";

const layout = { pointy: false, shifted: "even" };
const within = { left: 1, top: 1, right: 6, bottom: 6 };
const open = { layout, within, days: () => 1 };

it("takes as few days as trying every way would", () => {
  const costs = fc.array(fc.constantFrom(0, 0.25, 1, 1, 3, undefined), { minLength: 36, maxLength: 36 });
  const anyHex = fc.constantFrom(...hexesIn(within));
  const property = fc.property(costs, anyHex, anyHex, (cost, start, goal) => {
    const days = (_from, to) => cost[(columnOf(to) - 1) * 6 + rowOf(to) - 1];
    const best = new Map([[start, 0]]);
    for (let round = 0; round < 36; round++) {
      for (const [hex, soFar] of best) {
        for (const next of neighboursOf(layout, hex).filter((other) => inRectangle(within, other))) {
          if (soFar + days(hex, next) < (best.get(next) ?? Infinity)) best.set(next, soFar + days(hex, next));
        }
      }
    }
    const route = quickestRoute({ layout, within, days }, start, goal);
    expect(route?.days).toBe(best.get(goal));
    route?.hexes.forEach((hex, at) => expect(hexDistance(layout, route.hexes[at - 1] ?? start, hex)).toBe(1));
  });
  fc.assert(property, { seed: 7 });
});

it("goes straight when all ways are as quick", () => {
  expect(quickestRoute(open, hexAt(1, 3), hexAt(5, 3)).hexes.map(hexId)).toContain("0303");
});

it("passes each stop in turn", () => {
  const route = routeThrough(open, hexAt(1, 1), [hexAt(1, 3), hexAt(1, 2)]);
  expect([route.hexes.map(hexId), route.days]).toEqual([["0102", "0103", "0102"], 3]);
});

it("names the stop that cannot be reached", () => {
  const walled = { ...open, days: (_from, to) => (columnOf(to) === 3 ? undefined : 1) };
  expect(routeThrough(walled, hexAt(1, 1), [hexAt(2, 2), hexAt(5, 5)])).toEqual({ unreachable: hexAt(5, 5) });
});
