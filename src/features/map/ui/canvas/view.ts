import { clamp } from "../../../../common/numbers";
import type { Box, Point } from "../../../../hex/plane";

export interface Size {
  width: number;
  height: number;
}

/** A point of the plane is drawn at `point * scale + (x, y)`, so `scale` is the size of a hex. */
export interface View extends Point, Size {
  scale: number;
}

export const toScreen = (view: View, point: Point): Point => ({
  x: point.x * view.scale + view.x,
  y: point.y * view.scale + view.y,
});

export const toPlane = (view: View, point: Point): Point => ({
  x: (point.x - view.x) / view.scale,
  y: (point.y - view.y) / view.scale,
});

export const boxInView = (view: View): Box => ({
  ...toPlane(view, { x: 0, y: 0 }),
  width: view.width / view.scale,
  height: view.height / view.scale,
});

export const centredOn = ({ width, height }: Size, point: Point, scale: number): View => ({
  width,
  height,
  scale,
  x: width / 2 - point.x * scale,
  y: height / 2 - point.y * scale,
});

const MARGIN = 14;

export function fitted(size: Size, box: Box, largest: number): View {
  const room = (length: number): number => Math.max(length - 2 * MARGIN, 1);
  const scale = Math.min(largest, room(size.width) / box.width, room(size.height) / box.height);
  return centredOn(size, { x: box.x + box.width / 2, y: box.y + box.height / 2 }, scale);
}

/** Moves a view as little as possible so that it shows no empty space outside the box. */
export function keptWithin(view: View, box: Box): View {
  const slide = (offset: number, room: number, from: number, length: number): number => {
    const first = MARGIN - from * view.scale;
    const last = room - MARGIN - (from + length) * view.scale;
    return last > first ? (first + last) / 2 : clamp(offset, last, first);
  };
  return { ...view, x: slide(view.x, view.width, box.x, box.width), y: slide(view.y, view.height, box.y, box.height) };
}
