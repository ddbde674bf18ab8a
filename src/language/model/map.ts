import { LIMITS } from "../../../grammar/limits";
import { parseLink } from "../../../grammar/link";
import { nameKey } from "../../../grammar/names";
import type { MapDeclaration, StatLine, Words } from "../../../grammar/syntax";
import { columnOf, DEFAULT_LAYOUT, Hex, HexRectangle, inReach, Layout, parseHex, rowOf } from "../../hex/coordinates";
import { readNumber } from "../data/shapes";
import { Declared, placeOf } from "../notes/catalog";
import { itemsOf, Layered, winner } from "../notes/layers";
import { attempt, fail, Place, placeIn, Problem, problemAt } from "../problem";
import { asWritten, failUnknown } from "../suggest";

export const NO_TERRAIN = "?";
export const MAP_SETTINGS = ["legend", "hexes", "lower", "shifted", "origin", "miles", "image", "image-box"];

export interface LegendEntry {
  symbol: string;
  terrain: string;
  place: Place;
}

/** In hex widths from the centre of 0101. Without a height, the image keeps its proportions. */
export interface ImageBox {
  x: number;
  y: number;
  width: number;
  height?: number;
}

export const IMAGE_BOX_FORM = "left, top, width and, if you like, height, all in hexes";

export function readImageBox(items: string[]): ImageBox | undefined {
  const numbers = items.map((item) => readNumber(item.trim()) ?? NaN);
  const [x, y, width, height] = numbers;
  const sound = [3, 4].includes(numbers.length) && numbers.every((number, at) => number > (at < 2 ? -Infinity : 0));
  return sound ? { x, y, width, height } : undefined;
}

export class HexMap {
  readonly layout: Layout = { ...DEFAULT_LAYOUT };
  readonly legend: LegendEntry[] = [];
  readonly problems: Problem[] = [];
  /** The first symbol's hex. */
  origin = { column: 1, row: 1 };
  miles: number | undefined;
  image: { link: string; from: string; box?: ImageBox } | undefined;
  /** For each row and column: a legend index, -1 for no terrain, or -2 for a symbol that the legend lacks. */
  private readonly grid: Int16Array[] = [];
  private imageBox: ImageBox | undefined;

  constructor(readonly declared?: Declared<MapDeclaration>) {
    if (!declared) return;
    const guarded = (work: () => void): void => attempt(work, (problem) => void this.problems.push(problem));
    for (const line of declared.node.settings) guarded(() => this.readSetting(line, declared.path));
    if (this.image) this.image.box = this.imageBox;
    guarded(() => this.readGrid(declared));
  }

  get bounds(): HexRectangle | undefined {
    const width = this.grid.reduce((widest, row) => Math.max(widest, row.length), 0);
    const { column: left, row: top } = this.origin;
    return width ? { left, top, right: left + width - 1, bottom: top + this.grid.length - 1 } : undefined;
  }

  /** As in `grid`, or `undefined` off the map. */
  symbolAt(hex: Hex): number | undefined {
    return this.grid[rowOf(hex) - this.origin.row]?.[columnOf(hex) - this.origin.column];
  }

  private readSetting(line: StatLine, path: string): void {
    const place = placeIn(path, line.value.span);
    const { text } = line.value;
    const oneOf = <T extends string>(...choices: T[]): T =>
      choices.find((choice) => nameKey(text).startsWith(choice)) ??
      fail(place, `"${line.name.text}" is ${choices.join(" or ")}, not "${text}".`);
    switch (line.name.key) {
      case "legend":
        return itemsOf(line).forEach((item) => this.readLegendEntry(item, path));
      case "hexes":
        this.layout.pointy = oneOf("flat", "pointy") === "pointy";
        return;
      case "lower":
      case "shifted":
        this.layout.shifted = oneOf("even", "odd");
        return;
      case "origin": {
        const hex = parseHex(text) ?? fail(place, `The origin is the first symbol's hex, such as 0101, not "${text}".`);
        this.origin = { column: columnOf(hex), row: rowOf(hex) };
        return;
      }
      case "miles":
        this.miles = readNumber(text);
        if (!this.miles || this.miles < 0) fail(place, `"miles" is the width of a hex, such as 6, not "${text}".`);
        return;
      case "image":
        this.image = { link: parseLink(text)?.note ?? text, from: path };
        return;
      case "image-box":
        this.imageBox = readImageBox(itemsOf(line).map((item) => item.text));
        return this.imageBox ? undefined : fail(place, `"image-box" takes ${IMAGE_BOX_FORM}.`);
    }
    const otherwise = `It takes ${MAP_SETTINGS.join(", ")}.`;
    const message = `A map has no setting "${line.name.text}".`;
    failUnknown(placeIn(path, line.name.span), message, line.name.text, MAP_SETTINGS, {
      otherwise,
      written: asWritten,
    });
  }

  private readLegendEntry(item: Words, path: string): void {
    const place = placeIn(path, item.span);
    const match = /^(\S+)\s+(?:[=:]\s*)?(\S.*)$/u.exec(item.text.normalize());
    if (!match) fail(place, `A legend entry is a symbol, a space and a terrain, such as "f forest".`);
    const [, symbol, terrain] = match;
    const taken = this.legend.find((entry) => entry.symbol === symbol);
    if (taken) fail(place, `The symbol "${symbol}" already stands for ${taken.terrain}.`);
    this.legend.push({ symbol, terrain, place });
  }

  private readGrid(declared: Declared<MapDeclaration>): void {
    const indexes = new Map([[NO_TERRAIN, -1], ...this.legend.map((entry, index) => [entry.symbol, index] as const)]);
    let hexes = 0;
    for (const line of declared.node.grid) {
      const symbols = line.text
        .normalize()
        .split(/[\s|]+/)
        .filter(Boolean);
      const place = placeIn(declared.path, line.span);
      hexes += symbols.length;
      if (
        hexes > LIMITS.mapHexes ||
        !inReach(this.origin.column + symbols.length - 1, this.origin.row + this.grid.length)
      ) {
        fail(place, `A map holds up to ${LIMITS.mapHexes} hexes, in columns and rows up to ${LIMITS.hexReach}.`);
      }
      const row = new Int16Array(symbols.length);
      for (let at = 0; at < symbols.length; at++) row[at] = indexes.get(symbols[at]) ?? -2;
      this.grid.push(row);
      const unknown = symbols[row.indexOf(-2)];
      if (unknown === undefined) continue;
      const advice = [...unknown].every((symbol) => indexes.has(symbol))
        ? "Put a space between symbols."
        : `Add "${unknown} some terrain" to it, or write ${NO_TERRAIN} for no terrain.`;
      const column = place.column + Math.max(0, line.text.indexOf(unknown));
      this.problems.push(
        problemAt({ ...place, column, end: column + unknown.length }, `The legend has no "${unknown}". ${advice}`)
      );
    }
    if (declared.node.broken)
      fail(placeOf(declared), "A line of this map cannot be read, so its rows may be out of place.");
  }
}

// Cached across programs, because a big grid is slow to read and seldom changes.
const maps = new WeakMap<MapDeclaration, HexMap>();

export function mapOf(all: Layered<MapDeclaration>[], problems: Problem[]): HexMap {
  if (all.length === 0) return new HexMap();
  const { won, clash } = winner("The campaign's map", all);
  if (clash) problems.push({ ...clash, message: `${clash.message} To draw it again, write "show map".` });
  let map = maps.get(won.node);
  if (map?.declared?.path !== won.path) maps.set(won.node, (map = new HexMap(won)));
  for (const problem of map.problems) problems.push(problem);
  return map;
}
