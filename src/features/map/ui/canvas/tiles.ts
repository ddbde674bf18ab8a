import { Box, boxesMeet } from "../../../../hex/plane";
import type { Ground } from "./ground";
import { newPen, Pen, release } from "./pen";
import { boxInView, View } from "./view";

const TILE = 256;
/** While zooming, tiles are stretched up to this much before they are painted again. */
const STRETCH = 1.6;

/** The ground in squares that are painted once and then only copied. All sizes are in device pixels. */
export class Tiles {
  private readonly tiles = new Map<string, Pen>();
  private readonly spare: Pen[] = [];
  private scale = 0;

  constructor(private readonly doc: Document) {}

  forget(): void {
    this.spare.push(...this.tiles.values());
    this.tiles.clear();
  }

  dispose(): void {
    this.forget();
    this.spare.splice(0).forEach(release);
  }

  /**
   * Draws the part of the view that overlaps `content`, and returns whether the result is final. In a `hurry`, it
   * stretches old tiles and sketches those that it has no time to paint.
   */
  draw(pen: Pen, view: View, ground: Ground, content: Box, quick?: { until: number }): boolean {
    const wanted = view.scale / this.scale;
    if (wanted !== 1 && (!quick || wanted > STRETCH || wanted < 1 / STRETCH)) {
      this.forget();
      this.scale = view.scale;
    }
    const side = (TILE * view.scale) / this.scale;
    const span = (offset: number, length: number): number[] => {
      const first = Math.floor(-offset / side);
      return Array.from({ length: Math.ceil((length - offset) / side) - first }, (_, index) => first + index);
    };
    const columns = span(view.x, view.width);
    const rows = span(view.y, view.height);
    const missing = new Path2D();
    let complete = true;
    // Smoothing a stretched tile costs several times as much without a graphics card, and it is gone in a moment.
    pen.imageSmoothingEnabled = false;
    for (const row of rows) {
      for (const column of columns) {
        const own = { scale: this.scale, x: -column * TILE, y: -row * TILE, width: TILE, height: TILE };
        if (!boxesMeet(boxInView(own), content)) continue;
        const x = Math.round(view.x + column * side);
        const y = Math.round(view.y + row * side);
        const width = Math.round(view.x + (column + 1) * side) - x;
        const height = Math.round(view.y + (row + 1) * side) - y;
        const key = `${column} ${row}`;
        let tile = this.tiles.get(key);
        if (!tile && (!quick || performance.now() < quick.until)) {
          tile = this.spare.pop() ?? newPen(this.doc, TILE, TILE);
          tile.clearRect(0, 0, TILE, TILE);
          ground.paint(tile, own);
        }
        if (tile) {
          // Setting it again moves it to the back of the queue for reuse.
          this.tiles.delete(key);
          this.tiles.set(key, tile);
          pen.drawImage(tile.canvas, x, y, width, height);
        } else {
          missing.rect(x, y, width, height);
          complete = false;
        }
      }
    }
    pen.imageSmoothingEnabled = true;
    if (!complete) {
      pen.save();
      pen.clip(missing);
      ground.sketch(pen, view);
      pen.restore();
    }
    this.keepOnly((columns.length + 2) * (rows.length + 2));
    return complete && this.scale === view.scale;
  }

  private keepOnly(count: number): void {
    for (const [key, tile] of this.tiles) {
      if (this.tiles.size <= count) break;
      this.tiles.delete(key);
      this.spare.push(tile);
    }
  }
}
