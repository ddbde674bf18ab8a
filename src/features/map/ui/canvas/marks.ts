import { cached } from "../../../../common/collections";
import { clamp } from "../../../../common/numbers";
import type { Hex } from "../../../../hex/coordinates";
import { centreOf, Point } from "../../../../hex/plane";
import { curveThrough, outlineOf } from "../../shared/line-art";
import { BESIDE_PLACE, PARTY_ICON, partyTokens } from "../../shared/party-art";
import { hasSymbol, MapScene, SceneParty } from "../../shared/scene";
import { DETAIL } from "./ground";
import { isNear, LabelWriter } from "./labels";
import { drawDisc, drawSymbol, Pen, traceHex } from "./pen";
import { drawPlace } from "./place";
import { plainColor, Theme } from "./theme";
import { toScreen, View } from "./view";

/** The GM's selection and unfinished strokes. They change often, so they are kept apart from the scene. */
export interface Marks {
  selected?: ReadonlySet<Hex>;
  /** Hexes that are painted but not yet written to a note. */
  strokePreview?: { hexes: ReadonlySet<Hex>; color?: string };
  /** A route or path being drawn, from its first hex. */
  line?: Hex[];
  stops?: Hex[];
}

/** Draws all that moves over the ground. The pen is set to CSS pixels. */
export class MarkPainter {
  private readonly shapes = new WeakMap<object, Path2D>();

  constructor(private readonly doc: Document, private readonly scene: MapScene, private readonly theme: Theme) {}

  journeys(pen: Pen, view: View, { line, stops = [] }: Marks): void {
    const { layout, parties } = this.scene;
    const width = clamp(view.scale * 0.045, 1.5, 3.5);
    const routed = parties.filter(({ route, playing }) => route.length && !(playing && line));
    for (const party of parties) {
      const color = plainColor(this.doc, party.color);
      const trail = this.shape(party.trail, () => party.trail.map((leg) => curveThrough(layout, leg)).join(""));
      this.stroke(pen, view, trail, color, width, [0, width * 2.4]);
      if (!routed.includes(party)) continue;
      const route = this.shape(party.route, () => curveThrough(layout, [party.seemsAt ?? party.at, ...party.route]));
      this.stroke(pen, view, route, color, width, [width * 2.2, width * 2.2]);
    }
    if (line) {
      const planned = this.shape(line, () => curveThrough(layout, line));
      this.stroke(pen, view, planned, this.theme.accent, width);
    }
    const travelled = parties.flatMap(({ at, seemsAt = at, trail, route }) => [at, seemsAt, ...trail.flat(), ...route]);
    this.raisePlaces(pen, view, new Set([...travelled, ...(line ?? [])]));
    for (const { route, color } of routed) this.pin(pen, view, route[route.length - 1], plainColor(this.doc, color));
    stops.forEach((hex, index) => this.pin(pen, view, hex, this.theme.accent, String(index + 1)));
  }

  highlights(pen: Pen, view: View, { selected, strokePreview }: Marks, pointed: Hex | undefined): void {
    const { layout } = this.scene;
    this.onPlane(pen, view, () => {
      pen.globalAlpha = 0.85;
      pen.fillStyle = strokePreview?.color ? plainColor(this.doc, strokePreview.color) : this.theme.paper;
      for (const hex of strokePreview?.hexes ?? []) {
        pen.beginPath();
        traceHex(pen, layout, hex);
        pen.fill();
      }
      if (!selected?.size || selected.size === 1) return;
      pen.globalAlpha = 0.25;
      pen.fillStyle = this.theme.accent;
      pen.fill(this.shape(selected, () => outlineOf(layout, selected)));
    });
    if (selected?.size)
      this.stroke(
        pen,
        view,
        this.shape(selected, () => outlineOf(layout, selected)),
        this.theme.accent,
        2.5
      );
    if (pointed !== undefined)
      this.stroke(pen, view, new Path2D(outlineOf(layout, new Set([pointed]))), this.theme.text, 1.5);
  }

  parties(pen: Pen, view: View, lettering: LabelWriter, named: boolean): void {
    const radius = clamp(view.scale * 0.22, 7, 20);
    const tokens = partyTokens(this.scene)
      .map((token) => ({ ...token, at: toScreen(view, token.at) }))
      .filter(({ at }) => isNear(view, at, 100));
    for (const { party, at, believed } of tokens) {
      this.token(pen, party, at, radius, believed);
      lettering.keepClear({ x: at.x - radius, y: at.y - radius, width: radius * 2, height: radius * 2 });
    }
    for (const { party, at, believed } of named && view.scale >= DETAIL.icons ? tokens : []) {
      if (!believed && party.seemsAt === undefined && this.scene.parties.length === 1) continue;
      const text = believed ? "thinks it is here" : party.seemsAt === undefined ? party.name : `${party.name}, lost`;
      // Upwards first, which leaves the room below to the name of the place.
      const points = [-radius - 8, -radius - 21, -radius - 34, radius + 8].map((lower) => ({
        x: at.x,
        y: at.y + lower,
      }));
      const color = lettering.inkFor(party.color);
      lettering.write(pen, text, points, { font: believed ? "italic 500" : "700", size: 11, color });
    }
  }

  /** Draws the icons of these hexes again, so that journeys pass beneath them. */
  private raisePlaces(pen: Pen, view: View, hexes: Set<Hex>): void {
    for (const hex of view.scale < DETAIL.icons ? [] : hexes) {
      const place = this.scene.places.get(hex);
      const at = toScreen(view, centreOf(this.scene.layout, hex));
      if (hasSymbol(place) && isNear(view, at, view.scale)) drawPlace(pen, place, at, view.scale, this.theme);
    }
  }

  private token(pen: Pen, party: SceneParty, at: Point, radius: number, believed: boolean): void {
    const color = plainColor(this.doc, party.color);
    pen.save();
    pen.translate(at.x, at.y);
    drawDisc(pen, radius + 2.5, "#0000004d");
    drawDisc(pen, radius + 1.5, believed ? color : "#ffffff");
    drawDisc(pen, radius - 0.5, believed ? "#ffffff" : color);
    const ink = believed ? color : "#ffffff";
    drawSymbol(pen, believed ? { glyph: "?" } : { icon: PARTY_ICON }, radius * 1.7, { line: ink, wash: ink });
    pen.restore();
  }

  private pin(pen: Pen, view: View, hex: Hex, color: string, glyph?: string): void {
    const { x, y } = toScreen(view, centreOf(this.scene.layout, hex));
    const radius = glyph ? 8 : clamp(view.scale * 0.13, 4, 8);
    pen.save();
    pen.translate(hasSymbol(this.scene.places.get(hex)) ? x + BESIDE_PLACE * view.scale : x, y);
    drawDisc(pen, radius + 1.5, "#ffffff");
    drawDisc(pen, radius, color);
    if (glyph) drawSymbol(pen, { glyph }, 15, { line: "#ffffff", wash: color });
    else drawDisc(pen, radius * 0.4, "#ffffff");
    pen.restore();
  }

  /** A line with a pale edge, so that it shows on any ground. */
  private stroke(pen: Pen, view: View, shape: Path2D, color: string, width: number, dash: number[] = []): void {
    this.onPlane(pen, view, () => {
      pen.lineCap = pen.lineJoin = "round";
      pen.setLineDash(dash.map((length) => length / view.scale));
      pen.strokeStyle = color === this.theme.text ? `${this.theme.paper}b0` : "#ffffffc8";
      pen.lineWidth = (width + 2) / view.scale;
      pen.stroke(shape);
      pen.strokeStyle = color;
      pen.lineWidth = width / view.scale;
      pen.stroke(shape);
    });
  }

  private onPlane(pen: Pen, view: View, work: () => void): void {
    pen.save();
    pen.transform(view.scale, 0, 0, view.scale, view.x, view.y);
    work();
    pen.restore();
  }

  private shape(of: object, data: () => string): Path2D {
    return cached(this.shapes, of, () => new Path2D(data()));
  }
}
