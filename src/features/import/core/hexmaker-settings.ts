/** Hexmap World Creator's `data.json`. Nothing in it is trusted to have the shape that the plugin gave it. */
import { folderOf, noteName } from "../../../language/notes/note-source";
import { startOf } from "../../../language/problem";
import { causeOf } from "../../../vault/notes/vault-cache";
import { withoutBom } from "../../../vault/notes/text";
import type { ImportedMap, ImportSource } from "./imported";

type Fields = Record<string, unknown>;

/** What either the settings or a map's own note can say of it. */
export interface MapSettings {
  pointy?: boolean;
  stagger?: string;
  columns?: number;
  rows?: number;
  left?: number;
  top?: number;
  baseTerrain?: string;
  palette?: string;
}

export interface PluginSettings extends MapSettings {
  path?: string;
  /** The colours of terrains, and of kinds of path. */
  colorsIn(palette: string | undefined): Map<string, string>;
  chains: { kind: string; hexes: string[] }[];
}

const fieldsOf = (value: unknown): Fields => (typeof value === "object" && value !== null ? (value as Fields) : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const textOf = (value: unknown): string | undefined => (typeof value === "string" && value ? value : undefined);
const wholeOf = (value: unknown): number | undefined => (Number.isInteger(value) ? Number(value) : undefined);

/** In the plugin's folder, or else put beside the map or in a folder above it. */
async function findSettings(source: ImportSource, folder: string): Promise<{ path: string; text: string } | undefined> {
  const paths = [`${source.plugins}hexmaker/data.json`];
  for (let above = folder; above; above = folderOf(above.slice(0, -1))) paths.push(`${above}data.json`);
  for (const path of [...paths, "data.json"]) {
    const text = await source.read(path);
    if (text !== undefined) return { path, text };
  }
  return undefined;
}

export async function readSettings(source: ImportSource, folder: string, map: ImportedMap): Promise<PluginSettings> {
  const found = await findSettings(source, folder);
  let data: Fields = {};
  try {
    if (found) data = fieldsOf(JSON.parse(withoutBom(found.text)));
  } catch (error) {
    map.leaveOut(
      startOf(found?.path ?? ""),
      `Colours, roads and the hexes' layout: this file cannot be read. ${causeOf(error)}`
    );
  }
  const maps = [...listOf(data.maps), ...listOf(data.regions)].map(fieldsOf);
  const own = maps.find(({ name }) => textOf(name)?.normalize() === noteName(folder.slice(0, -1)).normalize()) ?? {};
  if (found && own.backgroundImage)
    map.leaveOut(startOf(found.path), "The background image. Add it under the map's Setup.");
  const size = fieldsOf(own.gridSize);
  const offset = fieldsOf(own.gridOffset);
  const palettes = listOf(data.terrainPalettes).map(fieldsOf);
  const chain = (kind: unknown, hexes: unknown): PluginSettings["chains"][0] => ({
    kind: textOf(kind) ?? "road",
    hexes: listOf(hexes).map(String),
  });
  return {
    path: found?.path,
    pointy: data.hexOrientation === "pointy",
    stagger: textOf(own.staggerOffset) ?? textOf(data.staggerOffset),
    columns: wholeOf(size.cols),
    rows: wholeOf(size.rows),
    left: wholeOf(offset.x),
    top: wholeOf(offset.y),
    baseTerrain: textOf(own.baseTerrain),
    palette: textOf(own.paletteName),
    chains: [
      ...listOf(own.pathChains).map((each) => chain(fieldsOf(each).typeName, fieldsOf(each).hexes)),
      ...listOf(own.roadChains).map((hexes) => chain("road", hexes)),
      ...listOf(own.riverChains).map((hexes) => chain("river", hexes)),
    ],
    colorsIn(name) {
      const palette = palettes.find((each) => each.name === name) ?? palettes[0] ?? {};
      const entries = [data.pathTypes, palette.pathTypes, palette.terrains].flatMap(listOf).map(fieldsOf);
      return new Map(entries.map((entry) => [String(entry.name), String(entry.color)]));
    },
  };
}
