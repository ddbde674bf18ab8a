import type { Hex } from "../hex/coordinates";
import { hexesIn } from "../hex/plane";
import { listItems, readData, readRectangle } from "./data";
import type { Stat } from "./kinds";
import { placeIn } from "./problem";
import type { Program } from "./program";
import type { Source } from "./sources";
import type { Thing } from "./values";

// A rectangle can hold a great many hexes, and outlives many programs.
const rectangles = new WeakMap<object, Hex[]>();

/** The hexes that a region's or a path's `hexes` lists, without making a thing of each. */
export function coverOf(program: Program, stat: Stat, { datum, place, inFrontmatter }: Source): Hex[] {
  const known = rectangles.get(datum);
  if (known) return known;
  const hexes: Hex[] = [];
  let lasting = true;
  for (const item of listItems(datum, place)) {
    const at = item.span ? placeIn(place.path, item.span) : place;
    const rectangle = readRectangle(item.text, at, { inFrontmatter });
    if (rectangle) for (const hex of hexesIn(rectangle)) hexes.push(hex);
    else {
      const thing = readData(program, stat.type.is === "list" ? stat.type.of : stat.type, item, at, {
        inFrontmatter,
      }) as Thing | null;
      if (thing) hexes.push(thing.hex);
      // A title or a link may mean another hex tomorrow.
      lasting &&= /^[\d.-]+$/.test(item.text);
    }
  }
  if (lasting) rectangles.set(datum, hexes);
  return hexes;
}
