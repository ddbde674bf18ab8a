import { columnOf, Hex, hexAt, Layout, rowOf } from "./coordinates";

const FLAT_DIRECTIONS = ["north", "northeast", "southeast", "south", "southwest", "northwest"];
const POINTY_DIRECTIONS = ["northeast", "east", "southeast", "southwest", "west", "northwest"];

// Axial steps for each face. `major` is the staggered axis: columns when flat, rows when pointy.
const FLAT_STEPS = { major: [0, 1, 1, 0, -1, -1], minor: [-1, -1, 0, 1, 1, 0] };
const POINTY_STEPS = { major: [-1, 0, 1, 1, 0, -1], minor: [1, 1, 0, -1, -1, 0] };

/** The six faces, clockwise. A face is its index here. */
export const directionNames = (layout: Layout): string[] => (layout.pointy ? POINTY_DIRECTIONS : FLAT_DIRECTIONS);

const skew = (layout: Layout, major: number): number => (layout.shifted === "even" ? major + 1 : major) >> 1;
const majorOf = (layout: Layout, hex: Hex): number => (layout.pointy ? rowOf(hex) : columnOf(hex));
const minorOf = (layout: Layout, hex: Hex): number =>
  (layout.pointy ? columnOf(hex) : rowOf(hex)) - skew(layout, majorOf(layout, hex));

function shift(layout: Layout, hex: Hex, byMajor: number, byMinor: number): Hex {
  const major = majorOf(layout, hex) + byMajor;
  const minor = minorOf(layout, hex) + byMinor + skew(layout, major);
  return layout.pointy ? hexAt(minor, major) : hexAt(major, minor);
}

export function neighbourOf(layout: Layout, hex: Hex, face: number): Hex {
  const steps = layout.pointy ? POINTY_STEPS : FLAT_STEPS;
  return shift(layout, hex, steps.major[face], steps.minor[face]);
}

export const neighboursOf = (layout: Layout, hex: Hex): Hex[] =>
  [0, 1, 2, 3, 4, 5].map((face) => neighbourOf(layout, hex, face));

export function hexDistance(layout: Layout, from: Hex, to: Hex): number {
  const major = majorOf(layout, to) - majorOf(layout, from);
  const minor = minorOf(layout, to) - minorOf(layout, from);
  return (Math.abs(major) + Math.abs(minor) + Math.abs(major + minor)) / 2;
}

/** The face that points most nearly at `to`; of two that tie, the first clockwise. */
export function headingTo(layout: Layout, from: Hex, to: Hex): number {
  const steps = layout.pointy ? POINTY_STEPS : FLAT_STEPS;
  const major = majorOf(layout, to) - majorOf(layout, from);
  const minor = minorOf(layout, to) - minorOf(layout, from);
  let best = 0;
  let straightest = -Infinity;
  for (let face = 0; face < 6; face++) {
    const a = steps.major[face];
    const b = steps.minor[face];
    const along = a * major + b * minor + (a + b) * (major + minor);
    if (along <= straightest) continue;
    best = face;
    straightest = along;
  }
  return best;
}

/** Every hex at most `radius` steps away, nearest first, starting with `centre`. */
export function hexesWithin(layout: Layout, centre: Hex, radius: number): Hex[] {
  const hexes = [centre];
  let hex = centre;
  for (let ring = 1; ring <= radius; ring++) {
    hex = neighbourOf(layout, hex, 0);
    for (let step = 0; step < ring * 6; step++) {
      hexes.push(hex);
      hex = neighbourOf(layout, hex, (2 + Math.floor(step / ring)) % 6);
    }
  }
  return hexes;
}
