/** Text Mapper draws each word of a hex line over the last. Here they are sorted into a terrain and an icon. */
import { nameKey } from "../../../../grammar/names";
import { isCommonTerrain, mixed } from "../../map/shared/terrain-art";

const GROUNDS = new Map(
  Object.entries({
    green: "#8dba76",
    "blue-green": "#82b8a0",
    grey: "#b3b1ad",
    gray: "#b3b1ad",
    white: "#f4f4f0",
    soil: "#d3c086",
    dust: "#e6e0c4",
    poisoned: "#b79cc0",
    blue: "#8fc0dc",
    brown: "#b8946a",
    yellow: "#e6d97e",
    red: "#d08a7a",
  })
);
/** A ground that is the terrain when nothing grows on it. */
const BARE_TERRAIN = /^(?:sand|water|ocean|rock)$/;
const BUILDINGS = new Map(
  Object.entries({
    thorp: "village",
    house: "village",
    village: "village",
    town: "town",
    "large-town": "town",
    city: "town",
    keep: "castle",
    castle: "castle",
    tower: "tower",
    shrine: "temple",
    temple: "temple",
    pyramid: "temple",
    ruin: "ruins",
    ruins: "ruins",
    cave: "cave",
    camp: "camp",
  })
);
/** Marks that point to one of a hex's faces, and signs that are no kind of land. */
const OVERLAY = /^(?:(?:cliff|arrow|height)-?\d+|port(?:-.*)?|law|chaos)$/;

export function groundColor(word: string): string | undefined {
  const [, shade, hue] = /^(?:(light|dark)-)?(.*)$/.exec(nameKey(word)) ?? [];
  const color = GROUNDS.get(hue);
  return color && shade ? mixed(color, shade === "dark" ? "#0c1c18" : "#ffffe0", 0.25) : color;
}

/** A hex line has a few words of its own at most. More than this many are a description. */
const MOST_UNKNOWN = 3;

const isKnown = (word: string): boolean =>
  isCommonTerrain(word) || BUILDINGS.has(nameKey(word)) || OVERLAY.test(nameKey(word)) || !!groundColor(word);

/** Whether the words after a hex's number are a name or a sentence, and not things to draw. */
export function isProse(words: string[]): boolean {
  const unknown = words.filter((word) => !isKnown(word));
  const isPunctuated = words.some((word) => /\p{L}[.:;!?]$/u.test(word));
  return isPunctuated || unknown.length > MOST_UNKNOWN || (unknown.includes(words[0]) && /^\p{Lu}/u.test(words[0]));
}

export interface SortedWords {
  terrain?: string;
  icon?: string;
  /** The colour that the file itself gives the hex. */
  fill?: string;
  /** The word that only coloured it. */
  ground?: string;
  unused: string[];
}

export function sortWords(all: string[], fills: ReadonlyMap<string, string>): SortedWords {
  const words = [...new Set(all)].filter((word) => nameKey(word) !== "empty").reverse();
  const building = words.find((word) => BUILDINGS.has(nameKey(word)));
  const land = words.filter((word) => !BUILDINGS.has(nameKey(word)) && !OVERLAY.test(nameKey(word)));
  const isGround = (word: string): boolean => BARE_TERRAIN.test(nameKey(word)) || groundColor(word) !== undefined;
  const terrain =
    land.find((word) => !isGround(word) && isCommonTerrain(word)) ??
    land.find((word) => BARE_TERRAIN.test(nameKey(word))) ??
    land.find((word) => !isGround(word) && !fills.has(word)) ??
    land[0] ??
    building;
  const ground = land.find(
    (word) => word !== terrain && (isGround(word) || (fills.has(word) && !isCommonTerrain(word)))
  );
  return {
    terrain,
    icon: building && BUILDINGS.get(nameKey(building)),
    fill: words.map((word) => fills.get(word)).find(Boolean),
    ground,
    unused: words.filter((word) => ![terrain, building, ground].includes(word)).reverse(),
  };
}
