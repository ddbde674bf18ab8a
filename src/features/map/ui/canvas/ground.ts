import { cached } from "../../../../common/collections";
import { Hex, hexId, HexRectangle, inRectangle } from "../../../../hex/coordinates";
import { neighbourOf } from "../../../../hex/neighbours";
import { Box, boxesMeet, centreOf, hexesIn, rectangleUnder } from "../../../../hex/plane";
import { CASING } from "../../shared/line-art";
import { hasSymbol, MapScene } from "../../shared/scene";
import { inksOn, mixed } from "../../shared/terrain-art";
import { Overview } from "./overview";
import { drawSymbol, newPen, Pen, release, traceHex } from "./pen";
import { drawPlace } from "./place";
import { blankColor, plainColor, Theme, toned } from "./theme";
import { boxInView, toScreen, View } from "./view";

export interface Shows {
  numbers: boolean;
  names: boolean;
  regions: boolean;
  terrain: boolean;
  /** The GM's picture lies beneath, and shows through. */
  translucent: boolean;
  /** Empty hexes to paint on beyond the map's edge. */
  margin?: HexRectangle;
}

export const PLAIN_SHOWS: Shows = { numbers: true, names: true, regions: true, terrain: true, translucent: false };

/** The size of a hex, in CSS pixels, from which each detail is drawn. */
export const DETAIL = { hexes: 9, icons: 17, names: 32, numbers: 42 };

/** Paints the parts of the map that do not move: terrain, the grid, numbers, borders and paths. */
export class Ground {
  private readonly overview: Overview;
  private readonly fills: string[];
  private readonly tints: string[];
  private readonly shapes = new Map<string, Path2D>();
  private readonly stamps = new Map<string, Pen>();
  private stampSize = 0;

  constructor(
    private readonly doc: Document,
    private readonly scene: MapScene,
    private readonly theme: Theme,
    private readonly shows: Shows,
    private readonly pixelRatio: number
  ) {
    const blank = blankColor(theme);
    const colors = (swatches: { color: string }[]): string[] => [
      blank,
      ...swatches.map(({ color }) => toned(theme, plainColor(doc, color))),
    ];
    this.fills = colors(scene.terrain.swatches);
    this.tints = colors(scene.tint?.layer.swatches ?? []);
    this.overview = new Overview(
      doc,
      scene.layout,
      scene.tint?.layer ?? scene.terrain,
      scene.tint ? this.tints : this.fills
    );
  }

  /** A quick, rough version that costs the same at any zoom. The view is in device pixels, here and in `paint`. */
  sketch(pen: Pen, view: View): void {
    if (!this.shows.terrain && !this.scene.tint) return;
    pen.save();
    pen.globalAlpha = this.fillOpacity();
    pen.setTransform(view.scale, 0, 0, view.scale, view.x, view.y);
    this.overview.draw(pen, boxInView(view));
    pen.restore();
  }

  paint(pen: Pen, view: View): void {
    const box = boxInView(view);
    const size = view.scale / this.pixelRatio;
    const under = size < DETAIL.hexes ? [] : hexesIn(rectangleUnder(this.scene.layout, box));
    const hexes = under.filter((hex) => this.scene.terrain.has(hex));
    const onPlane = (work: () => void): void => {
      pen.save();
      pen.setTransform(view.scale, 0, 0, view.scale, view.x, view.y);
      work();
      pen.restore();
    };
    if (size < DETAIL.hexes) this.sketch(pen, view);
    onPlane(() => {
      this.paintMargin(pen, under, size);
      this.paintFills(pen, hexes, view.scale);
      this.paintGrid(pen, hexes, view.scale, size);
    });
    if (size >= DETAIL.icons && this.shows.terrain) this.paintIcons(pen, view, hexes);
    onPlane(() => {
      if (this.shows.regions) this.paintBorders(pen, box, size);
      this.paintPaths(pen, box, size);
    });
    this.paintPlaces(pen, view, hexes);
    if (size >= DETAIL.numbers) this.paintNumbers(pen, view, hexes);
  }

  dispose(): void {
    this.overview.dispose();
    this.stamps.forEach(release);
  }

  private fillOpacity(): number {
    return this.shows.translucent ? 0.5 : 1;
  }

  private fillAt(hex: Hex): string {
    const { tint, terrain } = this.scene;
    return tint ? this.tints[tint.layer.numberAt(hex)] : this.fills[terrain.numberAt(hex)];
  }

  private paintMargin(pen: Pen, under: Hex[], size: number): void {
    const { margin } = this.shows;
    if (!margin) return;
    pen.beginPath();
    for (const hex of under) {
      if (inRectangle(margin, hex) && !this.scene.terrain.has(hex)) traceHex(pen, this.scene.layout, hex);
    }
    pen.lineWidth = 1 / size;
    pen.strokeStyle = mixed(this.theme.paper, this.theme.text, 0.13);
    pen.stroke();
  }

  private paintFills(pen: Pen, hexes: Hex[], scale: number): void {
    if (!this.shows.terrain && !this.scene.tint) return;
    pen.globalAlpha = this.fillOpacity();
    // Solid hexes overlap slightly, or the background would show along their edges.
    const size = this.shows.translucent ? 1 : 1 + 0.8 / scale;
    for (const hex of hexes) {
      if (this.shows.translucent && !(this.scene.tint?.layer ?? this.scene.terrain).numberAt(hex)) continue;
      pen.beginPath();
      traceHex(pen, this.scene.layout, hex, size);
      pen.fillStyle = this.fillAt(hex);
      pen.fill();
    }
    pen.globalAlpha = 1;
  }

  private paintGrid(pen: Pen, hexes: Hex[], scale: number, size: number): void {
    const { layout, terrain } = this.scene;
    pen.beginPath();
    for (const hex of hexes) {
      const shared = [3, 4, 5].every((face) => terrain.has(neighbourOf(layout, hex, face)));
      traceHex(pen, layout, hex, 1, shared ? 3 : 6);
    }
    pen.lineWidth = (size < 30 ? 1 : Math.max(1, this.pixelRatio * 0.75)) / scale;
    const strength = this.shows.translucent ? 0.5 : Math.min(0.24, size / 130);
    pen.strokeStyle = `rgba(20, 16, 10, ${this.theme.dark ? strength * 1.6 : strength})`;
    pen.stroke();
  }

  private paintIcons(pen: Pen, view: View, hexes: Hex[]): void {
    const size = Math.round(view.scale * 0.56);
    if (size !== this.stampSize) {
      this.stamps.forEach(release);
      this.stamps.clear();
      this.stampSize = size;
    }
    for (const hex of hexes) {
      const swatch = this.scene.terrain.at(hex);
      if (!hasSymbol(swatch) || hasSymbol(this.scene.places.get(hex))) continue;
      const fill = this.fillAt(hex);
      const key = this.scene.terrain.numberAt(hex) + fill;
      let stamp = this.stamps.get(key);
      if (!stamp) {
        this.stamps.set(key, (stamp = newPen(this.doc, size, size)));
        stamp.translate(size / 2, size / 2);
        // Terrain icons are faint, so that places and names stand out.
        const inks = inksOn(fill);
        drawSymbol(stamp, swatch, size, { ...inks, line: mixed(inks.line, fill, 0.25) });
      }
      const { x, y } = toScreen(view, centreOf(this.scene.layout, hex));
      pen.drawImage(stamp.canvas, Math.round(x - size / 2), Math.round(y - size * 0.43));
    }
  }

  private paintPlaces(pen: Pen, view: View, hexes: Hex[]): void {
    for (const hex of hexes) {
      const place = this.scene.places.get(hex);
      if (place)
        drawPlace(
          pen,
          place,
          toScreen(view, centreOf(this.scene.layout, hex)),
          view.scale,
          this.theme,
          this.pixelRatio
        );
    }
  }

  private paintNumbers(pen: Pen, view: View, hexes: Hex[]): void {
    pen.font = `500 ${Math.min(13 * this.pixelRatio, 4 * this.pixelRatio + view.scale * 0.085)}px ${this.theme.font}`;
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    const inks = new Map<string, string>();
    for (const hex of hexes) {
      const fill = this.shows.translucent ? "#999999" : this.fillAt(hex);
      if (!inks.has(fill)) inks.set(fill, inksOn(fill).line);
      const { x, y } = toScreen(view, centreOf(this.scene.layout, hex));
      pen.fillStyle = inks.get(fill) ?? fill;
      const offset = view.scale * (this.scene.layout.pointy ? 0.29 : 0.31);
      if (this.shows.numbers) pen.fillText(hexId(hex), x, y - offset);
      // Colour alone would not tell everyone a hex's value.
      const value = !this.scene.places.get(hex)?.title && this.scene.tint?.layer.at(hex);
      if (value) pen.fillText(value.name, x, y + offset * 1.1, view.scale * 0.62);
    }
  }

  private shape(data: string): Path2D {
    return cached(this.shapes, data, () => new Path2D(data));
  }

  private paintBorders(pen: Pen, box: Box, size: number): void {
    pen.lineJoin = "round";
    for (const region of this.scene.regions) {
      if (!boxesMeet(region.box, box)) continue;
      pen.strokeStyle = plainColor(this.doc, region.color);
      if (size >= DETAIL.icons) {
        pen.globalAlpha = 0.2;
        pen.lineWidth = 0.13;
        pen.stroke(this.shape(region.outline));
      }
      pen.globalAlpha = 0.9;
      pen.lineWidth = Math.max(0.032, 1 / size);
      pen.stroke(this.shape(region.outline));
    }
    pen.globalAlpha = 1;
  }

  private paintPaths(pen: Pen, box: Box, size: number): void {
    pen.lineCap = pen.lineJoin = "round";
    const near = size >= DETAIL.icons;
    const paths = this.scene.paths.filter((path) => boxesMeet(path.box, box));
    for (const water of [true, false]) {
      // All casings go first, so that roads which meet flow into each other.
      for (const casing of near ? [true, false] : [false]) {
        for (const { stroke, curve } of paths) {
          if (stroke.water !== water || (casing && !stroke.casing)) continue;
          const color = casing || !near ? stroke.casing ?? stroke.color : stroke.color;
          pen.strokeStyle = toned(this.theme, plainColor(this.doc, color));
          pen.lineWidth = Math.max(stroke.width + (casing ? CASING : 0), (casing ? 3 : 1.3) / size);
          pen.setLineDash(near ? stroke.dash ?? [] : []);
          pen.stroke(this.shape(curve));
        }
      }
    }
  }
}
