/** The `_map.md` of newer versions of Hexmap World Creator: settings in frontmatter, then tables of hexes and paths. */
import { parseLink } from "../../../../grammar/link";
import { nameKey } from "../../../../grammar/names";
import type { Hex } from "../../../hex/coordinates";
import { readNumber } from "../../../language/data/shapes";
import { noteName } from "../../../language/notes/note-source";
import { Failure, Place, placeIn, problemFrom, startOf } from "../../../language/problem";
import { findStructures } from "../../../markdown/structures";
import { readFrontmatter } from "../../../vault/frontmatter/read";
import type { MapSettings } from "./hexmaker-settings";
import { excerpt, ImportedMap, ImportedPath } from "./imported";

interface Row {
  place: Place;
  /** By the `nameKey` of their column, without the empty ones. */
  cells: Map<string, string>;
}

const HEX_KEY = /([-−–]?\d+)\s*[_,]\s*([-−–]?\d+)/g;
const WHOLE_KEY = new RegExp(`^\\(?${HEX_KEY.source}\\)?$`);
const HEX_COLUMNS = ["hex", "name", "terrain", "icon", "area", "region"];
const NOT_CARRIED = /^(?:background|parent$|weather|rumou?rs)/;

/** A name that may be written as a link. */
export const nameIn = (text: string): string => noteName(parseLink(text)?.note ?? "") || text.replace(/\\\|/g, "|");

/** The column and row of `2_7`, or of `2, 7`. */
export const numbersIn = (key: string): number[] | undefined =>
  WHOLE_KEY.exec(key)
    ?.slice(1)
    .map((digits) => readNumber(digits) ?? NaN);

export function hexForKey(map: ImportedMap, key: string, place: Place): Hex | undefined {
  const numbers = numbersIn(key);
  if (numbers) return map.hexFor(numbers[0], numbers[1], place);
  map.leaveOut(place, `${excerpt(key)} is not a hex such as 2_7.`);
  return undefined;
}

/** The rows of each table that has all these columns. */
export function rowsWith(path: string, text: string, ...wanted: string[]): Row[] {
  return findStructures(text).flatMap((structure) => {
    if (structure.form !== "grid") return [];
    const [header, ...body] = structure.lines;
    const columns = header.cells.map((cell) => nameKey(cell.text));
    if (!wanted.every((column) => columns.includes(column))) return [];
    return body.flatMap(({ span, cells }) => {
      const filled = cells
        .map((cell, at) => [columns[at] || `column ${at + 1}`, cell.text] as const)
        .filter(([, cell]) => cell);
      return filled.length ? { place: placeIn(path, span), cells: new Map(filled) } : [];
    });
  });
}

function readHexes(map: ImportedMap, rows: Row[]): void {
  for (const { place, cells } of rows) {
    const written = cells.get("hex") ?? "";
    const hex = hexForKey(map, nameIn(written), place);
    if (hex === undefined) continue;
    if (map.hexes.has(hex)) map.leaveOut(place, `An earlier row for ${written}, where this one differs from it.`);
    const entry = map.at(hex);
    const name = (column: string): string | undefined => cells.get(column) && nameIn(cells.get(column) ?? "");
    entry.title = name("name") ?? entry.title;
    entry.terrain = name("terrain") ?? entry.terrain;
    entry.icon = name("icon") ?? entry.icon;
    entry.region = name("area") ?? name("region") ?? entry.region;
    for (const column of cells.keys()) {
      if (!HEX_COLUMNS.includes(column)) map.leaveOut(place, `A cell in the column “${column}”.`);
    }
  }
}

function readPaths(map: ImportedMap, path: string, text: string): void {
  const add = ({ place, cells }: Row, column: string, about: Omit<ImportedPath, "hexes">): void => {
    const hexes = (cells.get(column)?.match(HEX_KEY) ?? []).flatMap((key) => hexForKey(map, key, place) ?? []);
    if (hexes.length) map.paths.push({ ...about, hexes });
    else map.leaveOut(place, "A path with no hexes.");
  };
  for (const row of rowsWith(path, text, "type", "hexes")) add(row, "hexes", { kind: row.cells.get("type") ?? "road" });
  const named = new Map(
    rowsWith(path, text, "path", "type").map(({ cells }) => [nameKey(cells.get("path") ?? ""), cells])
  );
  for (const row of rowsWith(path, text, "path", "anchors")) {
    const name = row.cells.get("path");
    const about = named.get(nameKey(name ?? ""));
    add(row, "anchors", { name, kind: about?.get("type") ?? "road", prose: about?.get("notes") });
    map.leaveOut(row.place, "The bends between a path's anchors. It runs straight from one to the next.");
  }
}

/** Adds the note's hexes and paths to the map, and gives the settings that it has. */
export function readMapNote(map: ImportedMap, path: string, text: string): MapSettings {
  const { fields, fault } = readFrontmatter(text);
  // The layout is in there, and a guess at it would give hexes the wrong neighbours.
  if (fault) throw new Failure(problemFrom(path, fault));
  const written = (key: string): string | undefined => [fields.get(key)?.value ?? []].flat()[0]?.text;
  const whole = (key: string): number | undefined => {
    const number = readNumber(written(key) ?? "");
    if (Number.isInteger(number)) return number;
    if (written(key)) map.leaveOut(startOf(path, fields.get(key)?.span.line), `“${key}”, which is not a whole number.`);
    return undefined;
  };
  for (const [key, { name, span }] of fields)
    if (NOT_CARRIED.test(key)) map.leaveOut(placeIn(path, span), `The setting “${name}”.`);
  map.title = written("display-name") ?? map.title;
  readHexes(map, rowsWith(path, text, "hex"));
  readPaths(map, path, text);
  const settings: MapSettings = {
    stagger: written("stagger")?.toLowerCase(),
    columns: whole("cols"),
    rows: whole("rows"),
    left: whole("offset-x"),
    top: whole("offset-y"),
    baseTerrain: written("base-terrain"),
    palette: written("palette"),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
