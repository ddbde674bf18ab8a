import type { Geography } from "../../../engine/views/geography";
import type { HexRectangle } from "../../../hex/coordinates";
import { boxOf, hexUnder, rectangleAround } from "../../../hex/plane";
import type { ImageBox } from "../../../language/model/map";
import { BLANK_SHEET } from "../shared/scene";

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
