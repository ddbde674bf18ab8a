import { LIMITS } from "../../../../grammar/limits";
import { parseLink } from "../../../../grammar/link";
import { nameKey } from "../../../../grammar/names";
import { Hex, hexAt, inReach } from "../../../hex/coordinates";
import { hexesIn } from "../../../hex/plane";
import { folderOf, noteName } from "../../../language/notes/note-source";
import { fail, Place, placeIn, startOf } from "../../../language/problem";
import { choosePlainTable } from "../../../tables/choose";
import { findPlainTables } from "../../../tables/plain";
import { readFrontmatter } from "../../../vault/frontmatter/read";
import { safeColor, symbolFor } from "../../map/shared/terrain-art";
import { targetsIn } from "../../../vault/notes/links";
import { PathIndex } from "../../../vault/notes/path-index";
import { isNote } from "../../../vault/notes/paths";
import { hexForKey, nameIn, numbersIn, readMapNote, rowsWith } from "./hexmaker-map-note";
import { readHexProse } from "./hexmaker-prose";
import { MapSettings, PluginSettings, readSettings } from "./hexmaker-settings";
import { ImportedMap, ImportSource } from "./imported";

const isHexNote = (path: string): boolean => isNote(path) && /^-?\d+_-?\d+$/.test(noteName(path));
const isMapNote = (path: string, text = ""): boolean =>
  isNote(path) && /^["']?hexmaker-map["']?\s*:\s*["']?\d/m.test(text);
const LINKS_TO_MAP = ["map", "hexmaker-map"];

/** The folders that hold a map, each with its closing slash. */
export async function hexmakerFolders({ paths, read }: Pick<ImportSource, "paths" | "read">): Promise<string[]> {
  const folders = new Set(paths.filter(isHexNote).map(folderOf));
  for (const path of paths)
    if (noteName(path).startsWith("_") && isMapNote(path, await read(path))) folders.add(folderOf(path));
  return [...folders].sort();
}

class Reader {
  private readonly index = new PathIndex();
  private readonly tables = new Map<string, Promise<string | { fault: string }>>();

  constructor(private readonly source: ImportSource, private readonly map: ImportedMap) {
    for (const path of source.paths) this.index.add(path);
  }

  async readHexNotes(paths: string[]): Promise<void> {
    const texts: string[] = [];
    for (const path of paths) texts.push((await this.source.read(path)) ?? "");
    for (const [at, { prose, tables }] of readHexProse(texts).entries()) {
      const place = startOf(paths[at]);
      const hex = hexForKey(this.map, noteName(place.path), place);
      if (hex === undefined) continue;
      this.readProperties(hex, place.path, texts[at]);
      this.map.at(hex).prose = prose;
      if (tables.length) await this.readEncounters(hex, tables, place);
      for (const target of this.source.inVault ? [] : targetsIn(prose)) {
        if (this.map.linkedHex?.(target) === undefined)
          this.map.leaveOut(place, `The linked note “${target}”. Copy it into this vault.`);
      }
    }
  }

  /** Newer versions keep a palette in a note. */
  async readColors(plugin: PluginSettings, palette = ""): Promise<void> {
    const colors = plugin.colorsIn(palette && nameIn(palette));
    const note = palette ? await this.linked(parseLink(palette)?.note ?? palette, this.map.place.path) : undefined;
    for (const { cells } of note ? rowsWith(note.path, note.text, "color") : []) {
      colors.set([...cells.values()][0], cells.get("color")?.replace(/`/g, "") ?? "");
    }
    const byKey = new Map([...colors].map(([name, color]) => [nameKey(name), safeColor(color)]));
    for (const terrain of new Set([...this.map.hexes.values()].map((entry) => entry.terrain ?? ""))) {
      const color = byKey.get(nameKey(terrain));
      if (color) this.map.colors.set(terrain, color);
    }
    // Imported colours are dropped for roads and rivers, which look better in our own.
    for (const path of this.map.paths)
      if (!/^(?:road|river)$/i.test(path.kind)) path.color = byKey.get(nameKey(path.kind));
  }

  private readProperties(hex: Hex, path: string, text: string): void {
    const { fields, fault } = readFrontmatter(text);
    if (fault)
      this.map.leaveOut(placeIn(path, fault.span), `This note's terrain and other properties. ${fault.message}`);
    const entry = this.map.at(hex);
    for (const [key, { name, span, value }] of fields) {
      const written = [value ?? []].flat()[0]?.text.trim();
      if (!written || LINKS_TO_MAP.includes(key) || (key === "aliases" && written === entry.title)) continue;
      if (key === "terrain" || key === "icon" || key === "region") entry[key] ??= nameIn(written);
      else this.map.leaveOut(placeIn(path, span), `The property “${name}”.`);
    }
  }

  private async readEncounters(hex: Hex, [link, ...others]: string[], place: Place): Promise<void> {
    if (others.length)
      this.map.leaveOut(place, "A hex's further encounter tables. It rolls the first, and its note links to all.");
    const table = this.tables.get(link) ?? this.readTable(link, place.path);
    this.tables.set(link, table);
    const path = await table;
    if (typeof path === "string") this.map.at(hex).encounters = path;
    else this.map.leaveOut(place, `The encounter table “${link}”. ${path.fault}`);
  }

  private async readTable(link: string, from: string): Promise<string | { fault: string }> {
    const note = await this.linked(link, from);
    if (!note) return { fault: "There is no such note." };
    const table = choosePlainTable(findPlainTables(note.text, noteName(note.path)), undefined);
    if ("fault" in table) return table;
    if (table.faults.length || !table.rows.length) return { fault: table.faults[0]?.message ?? "It has no rows." };
    this.map.tables.set(note.path, note.text);
    return note.path;
  }

  private async linked(link: string, from: string): Promise<{ path: string; text: string } | undefined> {
    const path = this.index.resolve(link, from) ?? this.index.resolve(noteName(link), from);
    const text = path === undefined ? undefined : await this.source.read(path);
    return path === undefined || text === undefined ? undefined : { path, text };
  }
}

/** Hexes that were never painted are on the map too, in its base terrain. */
function layOut(
  map: ImportedMap,
  { pointy = false, stagger, columns = 0, rows = 0, left = 0, top = 0, baseTerrain }: MapSettings
): void {
  Object.assign(map.layout, { pointy, shifted: stagger === "even" ? "even" : "odd" });
  const right = left + columns - 1;
  const bottom = top + rows - 1;
  if (columns * rows > LIMITS.mapHexes || !inReach(left, top) || !inReach(right, bottom)) {
    fail(map.place, `A map holds up to ${LIMITS.mapHexes} hexes, in columns and rows up to ${LIMITS.hexReach}.`);
  }
  for (const hex of hexesIn({ left, top, right, bottom })) map.at(hex);
  for (const entry of map.hexes.values()) entry.terrain ??= baseTerrain;
}

/** An icon is an image file there. One of ours is taken where its name says what it shows. */
function matchIcons(map: ImportedMap): void {
  for (const entry of map.hexes.values()) {
    const file = entry.icon;
    if (!file) continue;
    const name = nameKey(noteName(file).replace(/^(?:bw|place)-|\.\w+$/g, ""));
    entry.icon = [name, ...name.split("-")].find((word) => symbolFor(word).icon);
    if (!entry.icon) map.leaveOut(map.place, `The icon “${file}”.`);
  }
}

/** Reads a map's folder in either format: a note for each hex, or one note with a table of them all. */
export async function readHexmaker(source: ImportSource, folder: string, name: string): Promise<ImportedMap> {
  const paths = source.paths.filter((path) => folderOf(path) === folder).sort();
  let note: { path: string; text: string } | undefined;
  for (const path of paths.filter((each) => noteName(each).startsWith("_"))) {
    const text = await source.read(path);
    if (text && isMapNote(path, text)) note ??= { path, text };
  }
  const map = new ImportedMap(name, startOf(note?.path ?? paths.find(isHexNote) ?? folder), "Hexmap World Creator");
  map.linkedHex = (target) => {
    const [column, row] = (folder.endsWith(folderOf(target)) && numbersIn(noteName(target))) || [];
    return inReach(column, row) ? hexAt(column, row) : undefined;
  };
  const plugin = await readSettings(source, folder, map);
  const settings = { ...plugin, ...(note && readMapNote(map, note.path, note.text)) };
  if (!plugin.path) {
    const what = note ? "Whether hexes are pointy-topped" : "Colours, roads and whether hexes are pointy-topped";
    map.leaveOut(map.place, `${what}: the plugin's data.json was not found.`);
  }
  for (const { kind, hexes } of map.paths.length ? [] : plugin.chains) {
    map.paths.push({ kind, hexes: hexes.flatMap((key) => hexForKey(map, key, startOf(plugin.path ?? "")) ?? []) });
  }
  const reader = new Reader(source, map);
  await reader.readHexNotes(paths.filter(isHexNote));
  for (const path of paths)
    if (!isHexNote(path) && path !== note?.path && path !== plugin.path)
      map.leaveOut(startOf(path), `The file “${noteName(path)}”, which is not a hex.`);
  layOut(map, settings);
  matchIcons(map);
  await reader.readColors(plugin, settings.palette);
  return map;
}
