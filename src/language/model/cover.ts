import { LIMITS } from "../../../grammar/limits";
import { cached } from "../../common/collections";
import { areaOf, Hex } from "../../hex/coordinates";
import { hexesIn } from "../../hex/plane";
import { listItems, readData, readRectangle } from "../data/read";
import { itemType } from "../data/types";
import type { Thing } from "../data/values";
import { fail, placeIn } from "../problem";
import type { Program } from "../program";
import type { Stat } from "./kinds";
import type { Source } from "./stat-sources";

// Cached across programs, because a rectangle can hold a great many hexes and seldom changes.
const rectangles = new WeakMap<object, Hex[]>();

/** How many hexes a program's regions and paths have listed, and which lines are in that count. */
const tallies = new WeakMap<Program, { hexes: number; lines: Set<string> }>();

/** The hexes that a region's or a path's `hexes` lists, without making a thing of each. */
export function coverOf(program: Program, stat: Stat, source: Source): Hex[] {
  const tally = cached(tallies, program, () => ({ hexes: 0, lines: new Set<string>() }));
  const line = `${source.place.path}:${source.place.line}`;
  const isNew = !tally.lines.has(line);
  const makeRoom = (hexes: number): void => {
    if (isNew && tally.hexes + hexes > LIMITS.areaHexes)
      fail(source.place, `Together, regions and paths can list up to ${LIMITS.areaHexes} hexes.`);
  };
  const hexes = rectangles.get(source.datum) ?? readCover(program, stat, source, makeRoom);
  makeRoom(hexes.length);
  if (isNew) tally.hexes += hexes.length;
  tally.lines.add(line);
  return hexes;
}

function readCover(program: Program, stat: Stat, source: Source, makeRoom: (hexes: number) => void): Hex[] {
  const { datum, place, inFrontmatter } = source;
  const hexes: Hex[] = [];
  let lasting = true;
  for (const item of listItems(datum, place)) {
    const at = item.span ? placeIn(place.path, item.span) : place;
    const rectangle = readRectangle(item.text, at, { inFrontmatter });
    if (rectangle) {
      makeRoom(hexes.length + areaOf(rectangle));
      for (const hex of hexesIn(rectangle)) hexes.push(hex);
    } else {
      const type = itemType(stat.type);
      const thing = readData(program, type, item, at, { inFrontmatter }) as Thing | null;
      if (thing) hexes.push(thing.hex);
      // Only plain numbers can be cached, since a title or a link may later mean another hex.
      lasting &&= /^[\d.-]+$/.test(item.text);
    }
  }
  if (lasting) rectangles.set(datum, hexes);
  return hexes;
}
