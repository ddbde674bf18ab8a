/** Paths and borders as SVG path data on the plane, which a canvas can draw too. */
import { nameKey } from "../../../../grammar/names";
import { bordersOf } from "../../../hex/areas";
import { columnOf, Hex, Layout, rowOf } from "../../../hex/coordinates";
import { between, centreOf, Point } from "../../../hex/plane";
import { safeColor } from "./terrain-art";

/** Lengths are in hexes. */
export interface Stroke {
  color: string;
  width: number;
  dash?: number[];
  /** The colour of a wider stroke beneath. */
  casing?: string;
  /** Water meanders, and lies under roads. */
  water: boolean;
}

const ROAD: Stroke = { color: "#f3e3bb", width: 0.055, casing: "#6b4a2b", water: false };
const RIVER: Stroke = { color: "#6fb1de", width: 0.085, casing: "#3f7cab", water: true };
const STROKES: [RegExp, Stroke][] = [
  [/stream|creek|brook|canal/, { ...RIVER, width: 0.04 }],
  [/river|water/, RIVER],
  [/trail|track|path|trace/, { color: "#5e3f22", width: 0.04, dash: [0.09, 0.1], water: false }],
  [/wall|border|cliff|canyon|chasm/, { color: "#463c38", width: 0.07, dash: [0.22, 0.12], water: false }],
  [/ferry|sea|lane/, { color: "#24557f", width: 0.04, dash: [0.02, 0.11], water: false }],
  [/highway/, { ...ROAD, width: 0.08 }],
];

/** How much wider than its stroke a casing is. */
export const CASING = 0.045;
export const PATH_KINDS = ["road", "trail", "river", "stream", "wall", "ferry"];

export function pathStroke(kind: string, color?: string): Stroke {
  const stroke = STROKES.find(([words]) => words.test(nameKey(kind)))?.[1] ?? ROAD;
  return { ...stroke, color: safeColor(color) ?? stroke.color };
}

/** In thousandths, because whole numbers are quicker to write out than fractions. */
const pair = ({ x, y }: Point): string => `${Math.round(x * 1000)}e-3 ${Math.round(y * 1000)}e-3`;

function offCentre(centre: Point, hex: Hex): Point {
  const angle = columnOf(hex) * 2.4 + rowOf(hex) * 4.1;
  return { x: centre.x + 0.13 * Math.cos(angle), y: centre.y + 0.13 * Math.sin(angle) };
}

/**
 * A smooth line along a chain of neighbours. The piece in each hex depends only on the faces that it crosses,
 * so the pieces that are `shown` tell nothing of the rest.
 */
export function curveThrough(
  layout: Layout,
  chain: Hex[],
  { meanders = false, shown }: { meanders?: boolean; shown?: (hex: Hex) => boolean } = {}
): string {
  const centres = chain.map((hex) => centreOf(layout, hex));
  const pieces = chain.map((hex, at) => {
    if (shown && !shown(hex)) return "";
    const centre = centres[at];
    const middle = meanders ? offCentre(centre, hex) : centre;
    const entry = at > 0 ? between(centres[at - 1], centre) : middle;
    const exit = at + 1 < chain.length ? between(centre, centres[at + 1]) : middle;
    const lean = (by: number): string =>
      pair({ x: middle.x + (exit.x - entry.x) * by, y: middle.y + (exit.y - entry.y) * by });
    const start = at > 0 && (!shown || shown(chain[at - 1])) ? "" : `M${pair(entry)}`;
    const inward = entry === middle ? "" : `C${pair(between(entry, centre, 0.35))} ${lean(-0.2)} ${pair(middle)}`;
    const outward = exit === middle ? "" : `C${lean(0.2)} ${pair(between(exit, centre, 0.35))} ${pair(exit)}`;
    return start + (inward + outward || "h0");
  });
  return pieces.join("");
}

/** An area's border, drawn `inset` inside it so that two areas which touch both keep their own. */
export function outlineOf(layout: Layout, area: ReadonlySet<Hex>, inset = 0): string {
  const inside = (corner: Point, at: number, loop: Point[]): Point => {
    const before = loop[(at + loop.length - 1) % loop.length];
    const after = loop[(at + 1) % loop.length];
    // Every corner turns by 60 degrees, so its neighbours are 1 apart and the mitre is always the same.
    const mitre = inset / Math.cos(Math.PI / 6);
    return { x: corner.x - (after.y - before.y) * mitre, y: corner.y + (after.x - before.x) * mitre };
  };
  return bordersOf(layout, area)
    .map((loop) => `M${loop.map(inside).map(pair).join("L")}Z`)
    .join("");
}
