import { Layout } from "../../../../hex/coordinates";
import { Box, centreOf, isShifted, PITCH } from "../../../../hex/plane";
import type { Layer } from "../../shared/scene";
import { channelsOf } from "../../shared/terrain-art";
import { newPen, Pen, release } from "./pen";

/**
 * The whole map as a bitmap, with two pixels to a hex in staggered rows. It is used when hexes are too small to see
 * their shape.
 */
export class Overview {
  private bitmap?: Pen;

  constructor(
    private readonly doc: Document,
    private readonly layout: Layout,
    private readonly layer: Layer,
    /** By swatch number. */
    private readonly colors: string[]
  ) {}

  /** The pen must be set to the plane. */
  draw(pen: Pen, inView: Box): void {
    const { layout, layer } = this;
    const [width, height] = layout.pointy ? [1, PITCH] : [PITCH, 1];
    if (layer.grid) {
      const { canvas } = (this.bitmap ??= this.render(layer.grid));
      const { left, top } = layer.grid;
      const x = (left - 1.5) * width;
      const y = (top - 1.5) * height;
      const [across, down] = layout.pointy ? [0.5, PITCH] : [PITCH, 0.5];
      pen.imageSmoothingEnabled = false;
      pen.drawImage(canvas, x, y, canvas.width * across, canvas.height * down);
    }
    for (const [hex, swatchNumber] of layer.beyond) {
      const { x, y } = centreOf(layout, hex);
      if (x < inView.x - 1 || x > inView.x + inView.width + 1) continue;
      pen.fillStyle = this.colors[swatchNumber];
      pen.fillRect(x - width / 2, y - height / 2, width, height);
    }
  }

  dispose(): void {
    if (this.bitmap) release(this.bitmap);
  }

  private render({ left, top, right, bottom }: NonNullable<Layer["grid"]>): Pen {
    const { layout, layer } = this;
    const columns = right - left + 1;
    const rows = bottom - top + 1;
    const [width, height] = layout.pointy ? [columns * 2 + 1, rows] : [columns, rows * 2 + 1];
    const pen = newPen(this.doc, width, height);
    const image = pen.createImageData(width, height);
    const pixels = new Uint32Array(image.data.buffer);
    const colors = new Uint32Array(new Uint8Array(this.colors.flatMap((color) => [...channelsOf(color), 255])).buffer);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const shift = Number(isShifted(layout, layout.pointy ? top + row : left + column));
        const first = layout.pointy ? row * width + column * 2 + shift : (row * 2 + shift) * width + column;
        pixels[first] = pixels[first + (layout.pointy ? 1 : width)] = colors[layer.cells[row * columns + column]];
      }
    }
    pen.putImageData(image, 0, 0);
    return pen;
  }
}
