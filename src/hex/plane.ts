/** Hexes on a plane whose unit is the step from one centre to the next. The first hex, 0101, is at the top left. */
import { LIMITS } from "../../grammar/limits";
import { clamp } from "../common/numbers";
import { columnOf, Hex, hexAt, HexRectangle, Layout, rowOf } from "./coordinates";
import { hexDistance } from "./neighbours";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** From a centre to a corner. */
const RADIUS = 1 / Math.sqrt(3);
/** From one staggered column or row to the next. */
export const PITCH = Math.sqrt(3) / 2;

export const isShifted = (layout: Layout, line: number): boolean => (line & 1) === (layout.shifted === "even" ? 0 : 1);

export function centreOf(layout: Layout, hex: Hex): Point {
  const column = columnOf(hex);
  const row = rowOf(hex);
  return layout.pointy
    ? { x: column - (isShifted(layout, row) ? 0.5 : 1), y: (row - 1) * PITCH }
    : { x: (column - 1) * PITCH, y: row - (isShifted(layout, column) ? 0.5 : 1) };
}

const cornersFrom = (degrees: number): Point[] =>
  [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = ((degrees + corner * 60) * Math.PI) / 180;
    return { x: RADIUS * Math.cos(angle), y: RADIUS * Math.sin(angle) };
  });
const FLAT_CORNERS = cornersFrom(-120);
const POINTY_CORNERS = cornersFrom(-90);

/** Offsets from a centre, clockwise. Face N runs from corner N to the next. */
export const cornersOf = (layout: Layout): Point[] => (layout.pointy ? POINTY_CORNERS : FLAT_CORNERS);

const reachable = (line: number): number => clamp(line, -LIMITS.hexReach, LIMITS.hexReach);

export function hexUnder(layout: Layout, point: Point): Hex {
  const [across, along] = layout.pointy ? [point.y, point.x] : [point.x, point.y];
  const before = Math.floor(across / PITCH) + 1;
  const nearestOn = (line: number): Hex => {
    const place = reachable(Math.round(along + (isShifted(layout, line) ? 0.5 : 1)));
    return layout.pointy ? hexAt(place, reachable(line)) : hexAt(reachable(line), place);
  };
  const a = nearestOn(before);
  const b = nearestOn(before + 1);
  return gapBetween(point, centreOf(layout, a)) <= gapBetween(point, centreOf(layout, b)) ? a : b;
}

export const gapBetween = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const between = (a: Point, b: Point, share = 0.5): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** The straightest chain of neighbours, with both ends. */
export function hexLine(layout: Layout, from: Hex, to: Hex): Hex[] {
  const steps = hexDistance(layout, from, to);
  const start = centreOf(layout, from);
  const end = centreOf(layout, to);
  const line: Hex[] = [];
  for (let step = 0; step <= steps; step++) {
    const { x, y } = between(start, end, steps && step / steps);
    // The small offset breaks ties, so that a line along an edge picks hexes on the same side all the way.
    line.push(hexUnder(layout, { x: x + 1e-6, y: y + 2e-6 }));
  }
  return line;
}

/** Fills the gaps in a list of hexes, so that each is next to the one before. */
export function joinedUp(layout: Layout, hexes: Hex[]): Hex[] {
  const chain: Hex[] = [];
  hexes.forEach((hex, index) => {
    if (!index || hexDistance(layout, hexes[index - 1], hex) === 1) chain.push(hex);
    else chain.push(...hexLine(layout, hexes[index - 1], hex).slice(1));
  });
  return chain;
}

export function rectangleAround(hexes: Iterable<Hex>, start?: HexRectangle): HexRectangle | undefined {
  let { left, top, right, bottom } = start ?? { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const hex of hexes) {
    left = Math.min(left, columnOf(hex));
    right = Math.max(right, columnOf(hex));
    top = Math.min(top, rowOf(hex));
    bottom = Math.max(bottom, rowOf(hex));
  }
  return left <= right ? { left, top, right, bottom } : undefined;
}

export const widened = (rectangle: HexRectangle, by: number): HexRectangle => ({
  left: reachable(rectangle.left - by),
  top: reachable(rectangle.top - by),
  right: reachable(rectangle.right + by),
  bottom: reachable(rectangle.bottom + by),
});

/** Column by column, which is the order of their numbers. */
export function hexesIn({ left, top, right, bottom }: HexRectangle): Hex[] {
  const hexes: Hex[] = [];
  for (let column = left; column <= right; column++) {
    for (let row = top; row <= bottom; row++) hexes.push(hexAt(column, row));
  }
  return hexes;
}

/** The part of the plane that a rectangle of hexes takes up. */
export function boxOf(layout: Layout, { left, top, right, bottom }: HexRectangle): Box {
  const columns = right - left;
  const rows = bottom - top;
  return layout.pointy
    ? { x: left - 1.5, y: (top - 1) * PITCH - RADIUS, width: columns + 1.5, height: rows * PITCH + 2 * RADIUS }
    : { x: (left - 1) * PITCH - RADIUS, y: top - 1.5, width: columns * PITCH + 2 * RADIUS, height: rows + 1.5 };
}

/** A rectangle that holds every hex touching the box. */
export function rectangleUnder(layout: Layout, box: Box): HexRectangle {
  const across = (from: number, size: number): number[] => [
    Math.ceil((from - RADIUS) / PITCH) + 1,
    Math.floor((from + size + RADIUS) / PITCH) + 1,
  ];
  const along = (from: number, size: number): number[] => [Math.ceil(from), Math.floor(from + size + 1.5)];
  const [left, right] = (layout.pointy ? along : across)(box.x, box.width).map(reachable);
  const [top, bottom] = (layout.pointy ? across : along)(box.y, box.height).map(reachable);
  return { left, top, right, bottom };
}

export const boxesMeet = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
