import { Box, boxesMeet, centreOf, Point } from "../../hex/plane";
import type { MapScene } from "../../vault/map/scene";
import { mixed } from "../../vault/map/terrain-art";
import { DETAIL } from "./ground";
import { newPen, Pen, release } from "./pen";
import { plainColor, Theme } from "./theme";
import { toScreen, View } from "./view";

const MOST_LABELS = 120;
const MOST_SPRITES = 600;

/** Writes names over the map, leaving out any that would cover another. Sizes are in CSS pixels. */
export class Lettering {
  private readonly sprites = new Map<string, Pen>();
  private taken: Box[] = [];
  private written = 0;
  private width = 0;

  constructor(private readonly doc: Document, private readonly theme: Theme, private readonly pixelRatio: number) {}

  startFrame({ width }: View): void {
    this.width = width;
    this.taken = [];
    this.written = 0;
    if (this.sprites.size > MOST_SPRITES) this.dispose();
  }

  keepClear(box: Box): void {
    this.taken.push(box);
  }

  /** Centres the text on the first of the points where it has room. */
  write(pen: Pen, text: string, points: Point[], style: { font: string; size: number; color?: string }): void {
    if (this.written > MOST_LABELS) return;
    const { font, size, color = this.theme.text } = style;
    const { canvas } = this.sprite([text, font, size, color].join(), () => this.lettered(text, font, size, color));
    const [width, height] = [canvas.width / this.pixelRatio, canvas.height / this.pixelRatio];
    const box = points
      .map(({ x, y }) => ({ x: this.inView(x, width) - width / 2, y: y - size / 2, width, height: size }))
      .find((place) => !this.taken.some((other) => boxesMeet(place, other)));
    if (!box) return;
    this.taken.push(box);
    this.written++;
    this.stamp(pen, canvas, { x: box.x, y: box.y + (size - height) / 2 });
  }

  places(pen: Pen, view: View, scene: MapScene): void {
    if (view.scale < DETAIL.names) return;
    const named = scene.places.flatMap(({ hex, title }) => {
      const at = toScreen(view, centreOf(scene.layout, hex));
      return title && isNear(view, at, view.scale) ? { title, at } : [];
    });
    for (const { title, at } of named) {
      const points = [0, 12].map((lower) => ({ x: at.x, y: at.y + Math.max(view.scale * 0.38, 14) + lower }));
      this.write(pen, title, points, { font: "600", size: view.scale < 80 ? 11 : 13 });
    }
    const side = view.scale / 2;
    for (const { at } of named) this.keepClear({ x: at.x - side / 2, y: at.y - side / 2, width: side, height: side });
  }

  regions(pen: Pen, view: View, scene: MapScene): void {
    for (const region of scene.regions) {
      const at = toScreen(view, centreOf(scene.layout, region.heart));
      const breadth = Math.sqrt(region.size) * view.scale;
      if (breadth < 44 || !isNear(view, at, 100)) continue;
      const color = mixed(plainColor(this.doc, region.color), this.theme.text, this.theme.dark ? 0.8 : 0.35);
      const step = Math.max(view.scale / 2, 14);
      const points = [1, -1, 0, 2, -2, 3, -3].map((steps) => ({ x: at.x, y: at.y + steps * step }));
      const spaced = [...region.name.toUpperCase().normalize()].join("\u200a");
      const text = /^[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\P{L}]*$/u.test(spaced) ? spaced : region.name;
      this.write(pen, text, points, { font: "italic 700", size: breadth < 160 ? 11 : breadth < 320 ? 13 : 16, color });
    }
  }

  dispose(): void {
    this.sprites.forEach(release);
    this.sprites.clear();
  }

  /** A name whose place is in view is slid clear of the edge. */
  private inView(x: number, width: number): number {
    return x < 0 || x > this.width ? x : Math.max(width / 2, Math.min(this.width - width / 2, x));
  }

  private stamp(pen: Pen, canvas: HTMLCanvasElement, { x, y }: Point): void {
    const ratio = this.pixelRatio;
    pen.drawImage(
      canvas,
      Math.round(x * ratio) / ratio,
      Math.round(y * ratio) / ratio,
      canvas.width / ratio,
      canvas.height / ratio
    );
  }

  private sprite(key: string, make: () => Pen): Pen {
    const sprite = this.sprites.get(key) ?? make();
    this.sprites.set(key, sprite);
    return sprite;
  }

  private lettered(whole: string, weight: string, size: number, color: string): Pen {
    const letters = [...whole];
    const text = letters.length > 60 ? `${letters.slice(0, 59).join("")}…` : whole;
    const font = `${weight} ${size}px ${this.theme.font}`;
    const pen = newPen(this.doc, 1, Math.ceil((size + 10) * this.pixelRatio));
    pen.font = font;
    pen.canvas.width = Math.ceil((pen.measureText(text).width + 8) * this.pixelRatio);
    pen.scale(this.pixelRatio, this.pixelRatio);
    pen.font = font;
    pen.textBaseline = "middle";
    pen.lineJoin = "round";
    pen.lineWidth = 3.5;
    pen.strokeStyle = `${this.theme.paper}d9`;
    pen.fillStyle = color;
    pen.strokeText(text, 4, size / 2 + 5.5);
    pen.fillText(text, 4, size / 2 + 5.5);
    return pen;
  }
}

export const isNear = (view: View, { x, y }: Point, margin: number): boolean =>
  x > -margin && y > -margin && x < view.width + margin && y < view.height + margin;
