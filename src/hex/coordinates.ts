import { LIMITS } from "../../grammar/limits";

/** A column and a row packed into one small integer, so that hexes are cheap keys. */
export type Hex = number;

export interface Layout {
  pointy: boolean;
  /** Which columns sit half a hex lower or, with pointy tops, which rows sit half a hex to the right. */
  shifted: "even" | "odd";
}

export interface HexRectangle {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export const DEFAULT_LAYOUT: Layout = { pointy: false, shifted: "even" };

const ORIGIN = 1 << 14;

export const hexAt = (column: number, row: number): Hex => ((column + ORIGIN) << 15) | (row + ORIGIN);
export const columnOf = (hex: Hex): number => (hex >> 15) - ORIGIN;
export const rowOf = (hex: Hex): number => (hex & 0x7fff) - ORIGIN;

export const inReach = (column: number, row: number): boolean =>
  Math.abs(column) <= LIMITS.hexReach && Math.abs(row) <= LIMITS.hexReach;

/** `0507` where two digits are enough, and otherwise `105.12`. */
export function hexId(hex: Hex): string {
  const column = columnOf(hex);
  const row = rowOf(hex);
  const short = column >= 0 && column < 100 && row >= 0 && row < 100;
  return short ? String(10_000 + column * 100 + row).slice(1) : `${column}.${row}`;
}

export function parseHex(id: string): Hex | undefined {
  const match = /^(\d\d)(\d\d)$/.exec(id) ?? /^(-?\d+)\.(-?\d+)$/.exec(id.replace(/[−–]/g, "-"));
  if (!match) return undefined;
  const column = Number(match[1]);
  const row = Number(match[2]);
  return inReach(column, row) ? hexAt(column, row) : undefined;
}

/** Splits `0302 The Old Mill` into its hex and its title. */
export function parseHexTitle(text: string): { hex: Hex; title: string } | undefined {
  const match = /^([-−–]?\d+\.[-−–]?\d+|\d{4})(?![\p{L}\p{N}]|\.\d)[\s:._\p{Pd}]*(.*)$/su.exec(text);
  const hex = match ? parseHex(match[1]) : undefined;
  return match && hex !== undefined ? { hex, title: match[2] } : undefined;
}

export const inRectangle = (box: HexRectangle, hex: Hex): boolean =>
  columnOf(hex) >= box.left && columnOf(hex) <= box.right && rowOf(hex) >= box.top && rowOf(hex) <= box.bottom;

export const areaOf = ({ left, right, top, bottom }: HexRectangle): number => (right - left + 1) * (bottom - top + 1);
