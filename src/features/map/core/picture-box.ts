import type { Geography } from "../../../engine/views/geography";
import type { HexRectangle } from "../../../hex/coordinates";
import { Box, boxOf, hexUnder, Point, rectangleAround } from "../../../hex/plane";
import type { ImageBox } from "../../../language/model/map";
import { BLANK_SHEET } from "./scene";

/**
 * The picture's box once the spot `from` is dragged to `to`. With a `pinned` spot it stretches around that one,
 * each way by itself where the two spots are far enough apart to tell, and otherwise evenly.
 */
export function draggedBox(box: Box, from: Point, to: Point, pinned?: Point): Box {
  if (!pinned) return { ...box, x: box.x + to.x - from.x, y: box.y + to.y - from.y };
  const stretch = (axis: "x" | "y"): number | undefined => {
    const was = from[axis] - pinned[axis];
    const now = to[axis] - pinned[axis];
    return Math.abs(now) > 1.5 && now * was > 0 ? now / was : undefined;
  };
  const across = stretch("x") ?? stretch("y") ?? 1;
  const down = stretch("y") ?? across;
  return {
    x: pinned.x + (box.x - pinned.x) * across,
    y: pinned.y + (box.y - pinned.y) * down,
    width: box.width * across,
    height: box.height * down,
  };
}

export const boxAsText = ({ x, y, width, height }: ImageBox): string =>
  [x, y, width, ...(height ? [height] : [])].map((length) => Math.round(length * 1000) / 1000).join(", ");

/** With no grid of its own, a map is as large as its picture. */
export function gridOf({ layout, bounds, image }: Geography): HexRectangle | undefined {
  if (bounds || !image) return bounds;
  if (!image.box) return BLANK_SHEET;
  const { x, y, width, height = width * 0.75 } = image.box;
  const corners = [
    hexUnder(layout, { x: x + 0.5, y: y + 0.5 }),
    hexUnder(layout, { x: x + width - 0.5, y: y + height - 0.5 }),
  ];
  return rectangleAround(corners);
}

/** With no box of its own, a picture is as wide as the grid. */
export function imageBoxOf({ layout, bounds, image }: Geography): ImageBox {
  const { x, y, width } = boxOf(layout, bounds ?? BLANK_SHEET);
  return image?.box ?? { x, y, width };
}
