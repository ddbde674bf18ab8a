import { columnOf, Hex, hexAt, hexId, Layout, rowOf } from "./coordinates";
import { neighbourOf, neighboursOf } from "./neighbours";
import { centreOf, cornersOf, gapBetween, hexUnder, Point } from "./plane";

/** The closed loops around an area and around its holes. Each keeps the area on its right. */
export function bordersOf(layout: Layout, area: ReadonlySet<Hex>): Point[][] {
  const corners = cornersOf(layout);
  const walked = new Map<Hex, number>();
  const isWalked = (hex: Hex, face: number): boolean => ((walked.get(hex) ?? 0) & (1 << face)) !== 0;
  const loops: Point[][] = [];
  for (const start of area) {
    for (let first = 0; first < 6; first++) {
      if (area.has(neighbourOf(layout, start, first)) || isWalked(start, first)) continue;
      const loop: Point[] = [];
      let hex = start;
      let face = first;
      while (!isWalked(hex, face)) {
        walked.set(hex, (walked.get(hex) ?? 0) | (1 << face));
        const centre = centreOf(layout, hex);
        loop.push({ x: centre.x + corners[face].x, y: centre.y + corners[face].y });
        const ahead = neighbourOf(layout, hex, (face + 1) % 6);
        [hex, face] = area.has(ahead) ? [ahead, (face + 5) % 6] : [hex, (face + 1) % 6];
      }
      loops.push(loop);
    }
  }
  return loops;
}

/**
 * The hex on which to draw an area's name. That is the middle one or, if the middle is on the border or outside the
 * area, the nearest of the hexes that are furthest from the border.
 */
export function labelHexOf(layout: Layout, area: ReadonlySet<Hex>): Hex {
  const middle = { x: 0, y: 0 };
  for (const hex of area) {
    const { x, y } = centreOf(layout, hex);
    middle.x += x / area.size;
    middle.y += y / area.size;
  }
  const isInland = (hex: Hex): boolean => neighboursOf(layout, hex).every((next) => area.has(next));
  const central = hexUnder(layout, middle);
  if (area.has(central) && isInland(central)) return central;

  let ring = [...area].filter((hex) => !isInland(hex));
  const core = new Set(area);
  for (const hex of ring) core.delete(hex);
  while (core.size) {
    const inner: Hex[] = [];
    for (const hex of ring) for (const next of neighboursOf(layout, hex)) if (core.delete(next)) inner.push(next);
    ring = inner;
  }
  const gap = (hex: Hex): number => gapBetween(centreOf(layout, hex), middle);
  return ring.reduce((best, hex) => (gap(hex) < gap(best) ? hex : best));
}

/** Flood fill: `start` and every hex connected to it for which `belongs` is true. */
export function floodFrom(layout: Layout, start: Hex, belongs: (hex: Hex) => boolean): Hex[] {
  const reached = new Set([start]);
  for (const hex of reached) {
    for (const next of neighboursOf(layout, hex)) if (!reached.has(next) && belongs(next)) reached.add(next);
  }
  return [...reached];
}

/** An area as a GM would list it: `0102..0203`, `0302`. */
export function areaAsRanges(area: Iterable<Hex>): string[] {
  const left = new Set(area);
  const ranges: string[] = [];
  for (const first of [...left].sort((a, b) => a - b)) {
    if (!left.has(first)) continue;
    const column = columnOf(first);
    const row = rowOf(first);
    let height = 1;
    while (left.has(hexAt(column, row + height))) height++;
    const strip = (at: number): Hex[] => Array.from({ length: height }, (_, down) => hexAt(at, row + down));
    let next = column;
    for (; strip(next).every((hex) => left.has(hex)); next++) strip(next).forEach((hex) => left.delete(hex));
    const last = hexAt(next - 1, row + height - 1);
    ranges.push(last === first ? hexId(first) : `${hexId(first)}..${hexId(last)}`);
  }
  return ranges;
}
