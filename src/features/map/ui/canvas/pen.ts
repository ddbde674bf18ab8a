import type { Hex, Layout } from "../../../../hex/coordinates";
import { centreOf, cornersOf } from "../../../../hex/plane";
import { ICON_SIZE, ICON_STROKE } from "../../shared/icons";
import type { Art } from "../../shared/terrain-art";

export type Pen = CanvasRenderingContext2D;

export function penOf(canvas: HTMLCanvasElement): Pen {
  const pen = canvas.getContext("2d");
  if (!pen) throw new Error("This device has no room for another canvas.");
  return pen;
}

export function newPen(doc: Document, width: number, height: number): Pen {
  return penOf(Object.assign(doc.createElement("canvas"), { width, height }));
}

/** Frees a canvas. iOS limits canvas memory, and counts a canvas until its size is set to 0. */
export function release({ canvas }: Pen): void {
  canvas.width = canvas.height = 0;
}

/** Adds a hex's outline, or its first few faces, to the path. The pen must be set to the plane. */
export function traceHex(pen: Pen, layout: Layout, hex: Hex, size = 1, faces = 6): void {
  const { x, y } = centreOf(layout, hex);
  const corners = cornersOf(layout);
  pen.moveTo(x + corners[0].x * size, y + corners[0].y * size);
  for (let face = 1; face <= faces; face++) pen.lineTo(x + corners[face % 6].x * size, y + corners[face % 6].y * size);
}

/** Draws an icon or a glyph around the pen's origin. */
export function drawSymbol(
  pen: Pen,
  { icon, glyph }: Pick<Art, "icon" | "glyph">,
  size: number,
  inks: { line: string; wash: string }
): void {
  pen.save();
  pen.scale(size / ICON_SIZE, size / ICON_SIZE);
  if (icon) {
    pen.translate(-ICON_SIZE / 2, -ICON_SIZE / 2);
    pen.lineWidth = Math.max(ICON_STROKE * Math.min(1, (60 / size) ** 0.3), (0.9 * ICON_SIZE) / size);
    pen.lineCap = pen.lineJoin = "round";
    pen.fillStyle = inks.wash;
    pen.strokeStyle = inks.line;
    pen.fill(new Path2D(icon.body));
    pen.stroke(new Path2D(icon.body + icon.lines));
  } else if (glyph) {
    pen.font = `600 ${ICON_SIZE * 0.7}px sans-serif`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.fillStyle = inks.line;
    pen.fillText(glyph, 0, 1);
  }
  pen.restore();
}

export function drawDisc(pen: Pen, radius: number, color: string): void {
  pen.beginPath();
  pen.arc(0, 0, radius, 0, 2 * Math.PI);
  pen.fillStyle = color;
  pen.fill();
}
