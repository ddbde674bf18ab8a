/** All that a map shows, as plain data. Whatever draws a scene knows nothing else of the campaign. */
import { areaOf, columnOf, Hex, HexRectangle, inRectangle, Layout, rowOf } from "../../../hex/coordinates";
import { Box, hexesIn } from "../../../hex/plane";
import type { ImageBox } from "../../../language/model/map";
import type { Stroke } from "./line-art";
import type { Art } from "./terrain-art";

/** The hexes that can be painted before there is a map. */
export const BLANK_SHEET: HexRectangle = { left: 1, top: 1, right: 12, bottom: 8 };

/** A terrain, or a band of the stat that the map is coloured by. */
export interface Swatch extends Art {
  name: string;
}

/** A swatch for some hexes: all of a rectangle, which is stored densely, and any number beyond it. */
export class Layer {
  readonly swatches: Swatch[] = [];
  /** Row by row: 0 for none, else one more than the swatch's index. */
  readonly cells: Uint16Array;
  readonly beyond = new Map<Hex, number>();

  constructor(readonly grid?: HexRectangle) {
    this.cells = new Uint16Array(grid ? areaOf(grid) : 0);
  }

  /** Adds a swatch, and returns the number to pass to `set`. */
  add(swatch: Swatch): number {
    return this.swatches.push(swatch);
  }

  set(hex: Hex, swatchNumber: number): void {
    const cell = this.cellOf(hex);
    if (cell >= 0) this.cells[cell] = swatchNumber;
    else this.beyond.set(hex, swatchNumber);
  }

  numberAt(hex: Hex): number {
    const cell = this.cellOf(hex);
    return cell >= 0 ? this.cells[cell] : this.beyond.get(hex) ?? 0;
  }

  at(hex: Hex): Swatch | undefined {
    const swatchNumber = this.numberAt(hex);
    return swatchNumber ? this.swatches[swatchNumber - 1] : undefined;
  }

  /** Whether the hex is on the map, with or without a swatch. */
  has(hex: Hex): boolean {
    return this.cellOf(hex) >= 0 || this.beyond.has(hex);
  }

  hexes(): Hex[] {
    return (this.grid ? hexesIn(this.grid) : []).concat([...this.beyond.keys()]);
  }

  private cellOf(hex: Hex): number {
    const { grid } = this;
    if (!grid || !inRectangle(grid, hex)) return -1;
    return (rowOf(hex) - grid.top) * (grid.right - grid.left + 1) + columnOf(hex) - grid.left;
  }
}

export interface SceneRegion {
  name: string;
  color: string;
  /** SVG path data on the plane. */
  outline: string;
  box: Box;
  heart: Hex;
  size: number;
}

export interface ScenePath {
  stroke: Stroke;
  /** SVG path data on the plane. */
  curve: string;
  box: Box;
}

/** A hex that the GM has keyed. */
export interface ScenePlace extends Pick<Art, "icon" | "glyph"> {
  hex: Hex;
  title: string;
}

export const hasSymbol = <T extends Pick<Art, "icon" | "glyph">>(art: T | undefined): art is T =>
  Boolean(art?.icon ?? art?.glyph);

export interface SceneParty {
  name: string;
  color: string;
  playing: boolean;
  at: Hex;
  /** Only while it is lost. */
  seemsAt?: Hex;
  /** Unbroken stretches of its travels, oldest first. */
  trail: Hex[][];
  /** The hexes still to enter. */
  route: Hex[];
}

export interface MapScene {
  layout: Layout;
  /** From one hex's centre to the next. */
  miles: number;
  /** A rectangle around everything that is drawn. */
  extent: HexRectangle | undefined;
  terrain: Layer;
  /** Colours by a stat, in place of the terrains' own. Its swatches are the legend. */
  tint?: { label: string; layer: Layer };
  image?: { link: string; from: string; box: ImageBox };
  regions: SceneRegion[];
  /** In the order to draw them. */
  paths: ScenePath[];
  places: ReadonlyMap<Hex, ScenePlace>;
  parties: SceneParty[];
}
