// Seeded maps for the benchmark: a smooth one with terrain alone, and a rough one as full as a long campaign's.
import { DEFAULT_LAYOUT, hexAt, hexId } from "../../src/hex/coordinates";
import { hexesWithin } from "../../src/hex/neighbours";
import { mersenne, uniformIntDistribution } from "pure-rand";

const TERRAINS = ["plains", "forest", "hills", "mountains", "swamp", "desert", "water", "jungle"];
const SYMBOLS = ".fhmsdwj";
const PLACES = ["village", "tower", "ruins", "cave", "castle"];
const KINDS = ["road", "river", "trail"];

export interface BenchMap {
  /** The note with the grid. */
  map: string;
  /** A note with all that lies on it. */
  key: string;
}

const fenced = (lines: string[]) => `\`\`\`wildmarch\n${lines.join("\n")}\n\`\`\`\n`;
const times = <T>(count: number, make: (at: number) => T) => Array.from({ length: count }, (_, at) => make(at));

function gridNote(columns: number, rows: number, terrainAt: (column: number, row: number) => number) {
  const legend = TERRAINS.map((name, at) => `${SYMBOLS[at]} ${name}`).join(", ");
  const grid = times(rows, (row) => `  | ${times(columns, (column) => SYMBOLS[terrainAt(column, row) & 7]).join(" ")}`);
  return fenced(["map", `  legend: ${legend}`, ...grid]);
}

export const smoothMap = (columns: number, rows: number, seed: number): BenchMap => ({
  map: gridNote(
    columns,
    rows,
    (column, row) => 4 + 1.5 * Math.sin(seed + column / 7 + row / 11) + 1.5 * Math.cos(row / 5) + Math.sin(column * row)
  ),
  key: "",
});

/** Terrain at random, a named place in one hex of 50, and a region and a winding path for each 1,000 hexes. */
export function roughMap(columns: number, rows: number, seed: number): BenchMap {
  let generator = mersenne(seed);
  const upTo = (most: number) => {
    const [value, next] = uniformIntDistribution(1, most, generator);
    generator = next;
    return value;
  };
  const within = (value: number, most: number, margin = 0) => Math.max(1 + margin, Math.min(most - margin, value));
  const anywhere = (margin = 0) => hexAt(within(upTo(columns), columns, margin), within(upTo(rows), rows, margin));
  const winding = (steps: number) => {
    let [column, row] = [upTo(columns - steps), upTo(rows)];
    return times(steps, () => hexId(hexAt(column++, (row = within(row + upTo(5) - 3, rows))))).join(", ");
  };
  const blob = () =>
    hexesWithin(DEFAULT_LAYOUT, anywhere(14), 6 + upTo(7))
      .map(hexId)
      .join(", ");
  const size = columns * rows;
  const places = [...new Set(times(size / 50, () => anywhere()))];
  return {
    map: gridNote(columns, rows, () => upTo(8)),
    key: fenced([
      ...times(size / 1000, (at) => `region Province ${at}\n  hexes: ${blob()}`),
      ...times(size / 1000, (at) => `path Way ${at}\n  kind: ${KINDS[at % KINDS.length]}\n  hexes: ${winding(60)}`),
      ...places.map((hex, at) => `hex ${hexId(hex)} Old Place ${at}\n  icon: ${PLACES[at % PLACES.length]}`),
    ]),
  };
}
