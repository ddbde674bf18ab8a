import { nameKey } from "../../../../grammar/names";
import { Icon, ICONS } from "./icons";

export interface Art {
  /** A CSS colour, checked to be safe in an attribute. */
  color: string;
  icon?: Icon;
  /** An emoji or a letter that the GM gave in place of an icon. */
  glyph?: string;
}

/** Colour, icon, and the words that call for them. */
const COMMON: [color: string, icon: string, words: string][] = [
  ["#c9d98f", "grass", "plain grass grassland prairie meadow clear open lowland field pasture valley"],
  ["#d9d391", "grass", "steppe savanna savannah veldt"],
  ["#e3d487", "fields", "farm farmland cultivated crop settled civilized civilised orchard"],
  [
    "#b9b98a",
    "scrub",
    "scrub scrubland brush brushland bush bushe cactus heath heathland moor moorland shrub shrubland thicket",
  ],
  ["#7fae6c", "trees", "forest wood woodland tree grove forested wooded deciduous"],
  ["#5f9875", "pines", "pine taiga evergreen conifer coniferous boreal fir"],
  ["#4f9e63", "palms", "jungle rainforest tropical palm oasis"],
  ["#cdb981", "hills", "hill hilly highland foothill down upland plateau"],
  ["#9cae6e", "wooded-hills", "wooded-hill forested-hill forest-hill hill-forest"],
  ["#a99c90", "mountains", "mountain mountainous mount ridge range crag pass"],
  ["#cfcdd0", "peak", "peak alpine summit high-mountain snowy-mountain"],
  ["#a8766a", "volcano", "volcano volcanoe volcanic lava"],
  ["#86a08b", "reeds", "swamp marsh marshe marshland bog fen mire wetland morass mangrove bayou"],
  ["#8fc0dc", "waves", "water lake river pond shallow lagoon reef aquatic stream"],
  ["#6a9fc8", "waves", "sea ocean bay gulf trench"],
  ["#e9dfb4", "shore", "coast coastal coastline beach beache shore island"],
  ["#edd79b", "dunes", "desert dune sand sandy arid"],
  ["#cf9f78", "rocks", "badland canyon mesa rock rocky broken brokenland cliff rough"],
  ["#a9a195", "dead-tree", "waste wasteland barren blight blighted dead ash cursed dead-forest"],
  ["#e6eef2", "snow", "snow snowfield ice glacier arctic frozen polar"],
  ["#c4d0c6", "scrub", "tundra"],
  ["#948b99", "cave", "cave cavern underground underdark dungeon lair mine"],
  ["#dcc3a0", "village", "village hamlet settlement inn"],
  ["#d8b095", "town", "town city citie urban port"],
  ["#bdb3ab", "castle", "castle fort fortress keep stronghold"],
  ["#b8ad9c", "ruins", "ruin"],
  ["#d8c9a3", "", "road highway trail"],
];

const BY_WORD = new Map(
  COMMON.flatMap(([color, icon, words]) => words.split(" ").map((word) => [word, { color, icon }]))
);
const DARKER = /(?:^|-)(?:dark|deep|dense|heavy|thick|old|black)-/;
const LIGHTER = /(?:^|-)(?:light|sparse|thin|shallow)-/;
const UNCOMMON = ["#c7a9c9", "#9fc4bd", "#d9aaa0", "#a9b1d6", "#c9c08a", "#d4b48e", "#a5c49b", "#c4a3ae"];
const SAFE_COLOR = /^(?:#(?:[\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+|(?:rgb|hsl)a?\([\d\s.,%/deg-]+\))$/i;

/** The terrains that a new map offers. */
export const STARTING_TERRAINS = ["plains", "forest", "hills", "mountains", "swamp", "desert", "water", "farmland"];

/** The whole name if it is known, else its last known word: "salt marsh" is a marsh. */
function commonArt(name: string): { color: string; icon: string } | undefined {
  const key = nameKey(name);
  return [key, ...key.split("-").reverse()]
    .map((word) => BY_WORD.get(word) ?? BY_WORD.get(word.replace(/(?:s|\d+)$/, "")))
    .find((art) => art);
}

export const isCommonTerrain = (name: string): boolean => commonArt(name) !== undefined;

export const safeColor = (color: string | undefined): string | undefined =>
  color && SAFE_COLOR.test(color) ? color : undefined;

/** The same choice for the same name, on every device. */
const pickByName = <T>(name: string, choices: T[]): T =>
  choices[[...nameKey(name)].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 0) % choices.length];

/** Red, green and blue of a `#` colour. Any other counts as a light grey. */
export function channelsOf(color: string): number[] {
  const digits = /^#([\da-f]+)$/i.exec(color)?.[1] ?? "bbb";
  const full = digits.length < 6 ? digits.replace(/./g, "$&$&") : digits;
  return [0, 2, 4].map((at) => parseInt(full.slice(at, at + 2), 16));
}

export function mixed(color: string, other: string, share: number): string {
  const towards = channelsOf(other);
  const channels = channelsOf(color).map((value, at) => Math.round(value + (towards[at] - value) * share));
  return `#${channels.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

export function isDark(color: string): boolean {
  const [red, green, blue] = channelsOf(color);
  return red * 0.299 + green * 0.587 + blue * 0.114 < 98;
}

/** What to stroke and fill an icon with on this ground. */
export const inksOn = (color: string): { line: string; wash: string } =>
  isDark(color)
    ? { line: mixed(color, "#ffffff", 0.68), wash: mixed(color, "#000000", 0.18) }
    : { line: mixed(color, "#14100a", 0.62), wash: mixed(color, "#ffffff", 0.24) };

/** Reads an `icon:` line: one of our icons, a terrain that has one, or a sign to draw as it is. */
export function symbolFor(icon: string): Pick<Art, "icon" | "glyph"> {
  const drawn = ICONS.get(nameKey(icon)) ?? ICONS.get(commonArt(icon)?.icon ?? "");
  if (drawn) return { icon: drawn };
  return !icon || /[\p{L}\p{N}]{3}/u.test(icon) ? {} : { glyph: icon };
}

export function terrainArt(name: string, given: { color?: string; icon?: string } = {}): Art {
  let color = commonArt(name)?.color ?? pickByName(name, UNCOMMON);
  if (DARKER.test(nameKey(name))) color = mixed(color, "#0c1c18", 0.22);
  if (LIGHTER.test(nameKey(name))) color = mixed(color, "#ffffe0", 0.25);
  return { color: safeColor(given.color) ?? color, ...symbolFor(given.icon || commonArt(name)?.icon || "") };
}
