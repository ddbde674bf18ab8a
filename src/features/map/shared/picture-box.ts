import type { Box, Point } from "../../../hex/plane";
import type { ImageBox } from "../../../language/model/map";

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
