import { Box, boxesMeet, centreOf, Point } from "../../hex/plane";
import type { MapScene } from "../../vault/map/scene";
import { mixed } from "../../vault/map/terrain-art";
import { DETAIL } from "./ground";
import { newPen, Pen, release } from "./pen";
import { plainColor, Theme } from "./theme";
import { toScreen, View } from "./view";

const MOST_LABELS = 120;
const MOST_SPRITES = 600;
const MOST_LETTERS = 60;
/** Room above and below the letters for accents and their halo. */
const PADDING = 5;

interface Style {
  font: string;
  size: number;
  color?: string;
  /** A longer text takes two lines. */
  widest?: number;
}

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

  /** A thing's colour, made legible on this theme's paper. */
  inkFor(color: string): string {
    return mixed(plainColor(this.doc, color), this.theme.text, this.theme.dark ? 0.7 : 0.25);
  }

  /** Centres the text's first line on the first of the points where it has room. */
  write(pen: Pen, text: string, points: Point[], style: Style): void {
    if (this.written > MOST_LABELS) return;
    const { font, size, color = this.theme.text, widest = Infinity } = style;
    const lines = widthOf(text, size) > widest ? inTwo(shortened(text)) : [shortened(text)];
    const { canvas } = this.sprite([...lines, font, size, color].join("\n"), () =>
      this.lettered(lines, font, size, color)
    );
    const [width, height] = [canvas.width / this.pixelRatio, size * lines.length];
    const box = points
      .map(({ x, y }) => ({ x: this.inView(x, width) - width / 2, y: y - size / 2, width, height }))
      .find((place) => !this.taken.some((other) => boxesMeet(place, other)));
    if (!box) return;
    this.taken.push(box);
    this.written++;
    this.stamp(pen, canvas, { x: box.x, y: box.y - PADDING });
  }

  places(pen: Pen, view: View, scene: MapScene): void {
    if (view.scale < DETAIL.names) return;
    const named: { title: string; at: Point }[] = [];
    for (const { hex, title } of scene.places.values()) {
      const at = toScreen(view, centreOf(scene.layout, hex));
      if (title && isNear(view, at, view.scale / 2)) named.push({ title, at });
    }
    const style = { font: "600", size: view.scale < 80 ? 11 : 13, widest: view.scale * 1.35 };
    for (const { title, at } of named) {
      const points = [0, 12].map((lower) => ({ x: at.x, y: at.y + Math.max(view.scale * 0.36, 14) + lower }));
      this.write(pen, title, points, style);
    }
    const side = view.scale / 2;
    for (const { at } of named) this.keepClear({ x: at.x - side / 2, y: at.y - side / 2, width: side, height: side });
  }

  regions(pen: Pen, view: View, scene: MapScene): void {
    for (const region of scene.regions) {
      const at = toScreen(view, centreOf(scene.layout, region.heart));
      const breadth = Math.sqrt(region.size) * view.scale;
      if (breadth < 44 || !isNear(view, at, 100)) continue;
      const color = this.inkFor(region.color);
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

  private lettered(lines: string[], weight: string, size: number, color: string): Pen {
    const font = `${weight} ${size}px ${this.theme.font}`;
    const pen = newPen(this.doc, 1, Math.ceil((size * lines.length + 2 * PADDING) * this.pixelRatio));
    pen.font = font;
    const width = Math.max(...lines.map((line) => pen.measureText(line).width)) + 8;
    pen.canvas.width = Math.ceil(width * this.pixelRatio);
    pen.scale(this.pixelRatio, this.pixelRatio);
    pen.font = font;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    pen.lineJoin = "round";
    pen.lineWidth = 3.5;
    pen.strokeStyle = `${this.theme.paper}d9`;
    pen.fillStyle = color;
    for (const draw of ["strokeText", "fillText"] as const)
      lines.forEach((line, at) => pen[draw](line, width / 2, PADDING + size * (at + 0.5) + 0.5));
    return pen;
  }
}

function shortened(text: string): string {
  const letters = [...text];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : text;
}

/** Near enough to decide on a line break, with no canvas to ask. */
const widthOf = (text: string, size: number): number => text.length * size * 0.54;

/** Breaks at the space nearest the middle, unless that would leave a short word such as "The" alone on its line. */
function inTwo(text: string): string[] {
  const offCentre = (at: number): number => Math.abs(at - (text.length - 1) / 2);
  const spaces = text.split("").flatMap((letter, at) => (letter === " " && at > 3 && at < text.length - 4 ? at : []));
  const [at] = spaces.sort((a, b) => offCentre(a) - offCentre(b));
  return at ? [text.slice(0, at), text.slice(at + 1)] : [text];
}

export const isNear = (view: View, { x, y }: Point, margin: number): boolean =>
  x > -margin && y > -margin && x < view.width + margin && y < view.height + margin;
