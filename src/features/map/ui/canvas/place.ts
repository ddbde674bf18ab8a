import { clamp } from "../../../../common/numbers";
import type { Point } from "../../../../hex/plane";
import { hasSymbol, ScenePlace } from "../../shared/scene";
import { drawDisc, drawSymbol, Pen } from "./pen";
import type { Theme } from "./theme";

/** A keyed hex's icon, or else a pip at its side which says that there is something to read here. */
export function drawPlace(pen: Pen, place: ScenePlace, at: Point, hexSize: number, theme: Theme, pixelRatio = 1): void {
  const inks = { line: "#2b2116", wash: theme.dark ? "#e2d5b8" : "#fffaf0" };
  pen.save();
  pen.translate(at.x, at.y);
  if (hasSymbol(place)) drawSymbol(pen, place, hexSize * 0.62, inks);
  else {
    pen.translate(hexSize * 0.39, 0);
    const radius = clamp(hexSize * 0.045, 1.5, 4 * pixelRatio);
    drawDisc(pen, radius + pixelRatio, inks.line);
    drawDisc(pen, radius, inks.wash);
  }
  pen.restore();
}
