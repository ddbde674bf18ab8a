import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { areaAsRanges, bordersOf, floodFrom, labelHexOf } from "../../src/hex/areas";
import { hexAt, hexId, inRectangle, parseHex } from "../../src/hex/coordinates";
import { hexDistance, hexesWithin, neighbourOf } from "../../src/hex/neighbours";
import {
  between,
  boxOf,
  centreOf,
  cornersOf,
  gapBetween,
  hexesIn,
  hexLine,
  hexUnder,
  rectangleAround,
  rectangleUnder,
} from "../../src/hex/plane";

const layouts = fc.record({ pointy: fc.boolean(), shifted: fc.constantFrom("even", "odd") });
const hexesUpTo = (reach) =>
  fc
    .tuple(fc.integer({ min: -reach, max: reach }), fc.integer({ min: -reach, max: reach }))
    .map(([column, row]) => hexAt(column, row));
const hexes = hexesUpTo(30);
const areas = fc.uniqueArray(hexesUpTo(4), { minLength: 1, maxLength: 60, size: "max" });
const holds = (...parts) => fc.assert(fc.property(...parts), { seed: 7 });
const FLAT = { pointy: false, shifted: "even" };
const cornerOf = (layout, hex, corner) => {
  const [centre, offset] = [centreOf(layout, hex), cornersOf(layout)[corner % 6]];
  return { x: centre.x + offset.x, y: centre.y + offset.y };
};

describe("the plane", () => {
  it("puts even columns half a hex lower", () => {
    expect(centreOf(FLAT, hexAt(1, 1))).toEqual({ x: 0, y: 0 });
    expect(centreOf(FLAT, hexAt(2, 1)).y).toBe(0.5);
  });

  it("has each neighbour one step away, across the face of its number", () =>
    holds(layouts, hexes, fc.nat(5), (layout, hex, face) => {
      const [here, there] = [centreOf(layout, hex), centreOf(layout, neighbourOf(layout, hex, face))];
      expect(gapBetween(here, there)).toBeCloseTo(1);
      const middle = between(cornerOf(layout, hex, face), cornerOf(layout, hex, face + 1));
      expect(gapBetween(middle, between(here, there))).toBeCloseTo(0);
    }));

  it("finds a hex right up to its corners, and within its boxes", () =>
    holds(layouts, hexes, fc.nat(5), (layout, hex, corner) => {
      const point = between(centreOf(layout, hex), cornerOf(layout, hex, corner), 0.99);
      expect(hexUnder(layout, point)).toBe(hex);
      expect(inRectangle(rectangleUnder(layout, { ...point, width: 0, height: 0 }), hex)).toBe(true);
      const box = boxOf(layout, rectangleAround([hex]));
      expect(point.x > box.x && point.x < box.x + box.width && point.y > box.y && point.y < box.y + box.height).toBe(
        true
      );
    }));

  it("draws a line as a shortest chain of neighbours", () =>
    holds(layouts, hexes, hexes, (layout, from, to) => {
      const line = hexLine(layout, from, to);
      expect([line[0], line[line.length - 1], line.length]).toEqual([from, to, hexDistance(layout, from, to) + 1]);
      line.slice(1).forEach((hex, at) => expect(hexDistance(layout, line[at], hex)).toBe(1));
    }));
});

describe("areas", () => {
  it("have borders that enclose exactly their hexes, holes and islands included", () =>
    holds(layouts, areas, (layout, area) => {
      const doubled = bordersOf(layout, new Set(area))
        .flatMap((loop) => loop.map((a, at) => [a, loop[(at + 1) % loop.length]]))
        .reduce((sum, [a, b]) => sum + a.x * b.y - b.x * a.y, 0);
      expect(doubled / Math.sqrt(3)).toBeCloseTo(area.length);
    }));

  it("are named in their middle, and never in a hole", () => {
    const disc = hexesWithin(FLAT, hexAt(9, 9), 3);
    expect(hexId(labelHexOf(FLAT, new Set(disc)))).toBe("0909");
    expect(disc.slice(7)).toContain(labelHexOf(FLAT, new Set(disc.slice(7))));
  });

  it("flood only what is joined", () => {
    const land = new Set(["0101", "0102", "0201", "0404"].map(parseHex));
    expect(
      floodFrom(FLAT, hexAt(1, 1), (hex) => land.has(hex))
        .map(hexId)
        .sort()
    ).toEqual(["0101", "0102", "0201"]);
  });

  it("are listed as rectangles that read back the same", () => {
    expect(areaAsRanges(["0302", "0102", "0103", "0202", "0203"].map(parseHex))).toEqual(["0102..0203", "0302"]);
    holds(areas, (area) => {
      const read = areaAsRanges(area).flatMap((range) => hexesIn(rectangleAround(range.split("..").map(parseHex))));
      expect(read.sort()).toEqual([...area].sort());
    });
  });
});
