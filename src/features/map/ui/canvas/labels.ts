import { cached } from "../../../../common/collections";
import { clamp } from "../../../../common/numbers";
import { Box, boxesMeet, centreOf, Point } from "../../../../hex/plane";
import type { MapScene } from "../../shared/scene";
import { mixed } from "../../shared/terrain-art";
import { DETAIL } from "./ground";
import type { Pen } from "./pen";
import { plainColor, Theme } from "./theme";
import { toScreen, View } from "./view";

const MOST_LABELS = 120;
/** With this few places, names are drawn even on small hexes. */
const FEW_PLACES = 24;
const MOST_LETTERS = 60;
const HALO = 3.5;

interface Style {
  font: string;
  size: number;
  color?: string;
  /** A longer text takes two lines. */
  widest?: number;
}

/** Writes names over the map, leaving out any that would cover another. Sizes are in CSS pixels. */
export class LabelWriter {
  private readonly widths = new Map<string, number>();
  private taken: Box[] = [];
  private written = 0;
  private width = 0;

  constructor(private readonly doc: Document, private readonly theme: Theme, private readonly pixelRatio: number) {}

  startFrame({ width }: View): void {
    this.width = width;
    this.taken = [];
    this.written = 0;
  }

  keepClear(box: Box): void {
    this.taken.push(box);
  }

  /** A thing's colour, adjusted to be legible on this theme's background. */
  inkFor(color: string): string {
    const { dark, text } = this.theme;
    return mixed(plainColor(this.doc, color), dark ? "#ffffff" : text, dark ? 0.72 : 0.25);
  }

  /** Centres the text's first line on the first of the points where it has room. */
  write(pen: Pen, whole: string, points: Point[], style: Style): void {
    if (this.written > MOST_LABELS) return;
    const { size, color = this.inkFor(this.theme.text), widest = Infinity } = style;
    const font = `${style.font} ${size}px ${this.theme.font}`;
    const widthOf = (line: string): number =>
      cached(this.widths, font + line, () => Object.assign(pen, { font }).measureText(line).width + 2 * HALO);
    const text = shortened(whole);
    const lines = widthOf(text) > widest ? inTwo(text) : [text];
    const width = Math.max(...lines.map(widthOf));
    const height = size * lines.length;
    const box = points
      .map(({ x, y }) => ({ x: this.inView(x, width) - width / 2, y: y - size / 2, width, height }))
      .find((place) => !this.taken.some((other) => boxesMeet(place, other)));
    if (!box) return;
    this.taken.push(box);
    this.written++;
    pen.save();
    Object.assign(pen, { font, textAlign: "center", textBaseline: "middle", lineJoin: "round", lineWidth: HALO });
    pen.strokeStyle = `${this.theme.paper}d9`;
    pen.fillStyle = color;
    const snapped = (length: number): number => Math.round(length * this.pixelRatio) / this.pixelRatio;
    for (const draw of ["strokeText", "fillText"] as const)
      lines.forEach((line, at) => pen[draw](line, snapped(box.x + width / 2), snapped(box.y + size * (at + 0.5))));
    pen.restore();
  }

  places(pen: Pen, view: View, scene: MapScene): void {
    if (view.scale < DETAIL.icons) return;
    const named: { title: string; at: Point }[] = [];
    for (const { hex, title } of scene.places.values()) {
      const at = toScreen(view, centreOf(scene.layout, hex));
      if (title && isNear(view, at, view.scale / 2)) named.push({ title, at });
    }
    if (view.scale < DETAIL.names && named.length > FEW_PLACES) return;
    const style = { font: "600", size: view.scale < 80 ? 11 : 13, widest: view.scale * 1.5 };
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

  /** A name whose place is in view is slid clear of the edge. */
  private inView(x: number, width: number): number {
    return x < 0 || x > this.width ? x : clamp(x, width / 2, this.width - width / 2);
  }
}

function shortened(text: string): string {
  const letters = [...text];
  return letters.length > MOST_LETTERS ? `${letters.slice(0, MOST_LETTERS - 1).join("")}…` : text;
}

/** Breaks at the space nearest the middle, unless that would leave a short word such as "The" alone on its line. */
function inTwo(text: string): string[] {
  const offCentre = (at: number): number => Math.abs(at - (text.length - 1) / 2);
  const spaces = text.split("").flatMap((letter, at) => (letter === " " && at > 3 && at < text.length - 4 ? at : []));
  const [at] = spaces.sort((a, b) => offCentre(a) - offCentre(b));
  return at ? [text.slice(0, at), text.slice(at + 1)] : [text];
}

export const isNear = (view: View, { x, y }: Point, margin: number): boolean =>
  x > -margin && y > -margin && x < view.width + margin && y < view.height + margin;
