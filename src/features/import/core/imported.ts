import { LIMITS } from "../../../../grammar/limits";
import { cached, countIn } from "../../../common/collections";
import { DEFAULT_LAYOUT, Hex, hexAt, inReach, Layout } from "../../../hex/coordinates";
import { Place, Problem, warningAt } from "../../../language/problem";

/** Where another program's map is. Importers can only read it. */
export interface ImportSource {
  /** The file or folder to bring in. The root folder is "". */
  path: string;
  /** Every file under the source's root, which is its vault if it is in one. */
  paths: string[];
  read(path: string): Promise<string | undefined>;
  /** The root is the vault being imported into, so its notes can be linked to where they are. */
  inVault: boolean;
  /** The folder of that vault's plugins. */
  plugins: string;
}

export interface ImportedHex {
  terrain?: string;
  title?: string;
  icon?: string;
  region?: string;
  /** The source's path of its encounter table. */
  encounters?: string;
  /** Markdown. */
  prose?: string;
}

export interface ImportedPath {
  name?: string;
  kind: string;
  color?: string;
  hexes: Hex[];
  prose?: string;
}

/** A map as read from another program. Hexes keep their columns and rows, and the layout says how those lie. */
export class ImportedMap {
  readonly layout: Layout = { ...DEFAULT_LAYOUT };
  readonly hexes = new Map<Hex, ImportedHex>();
  readonly paths: ImportedPath[] = [];
  /** By terrain. */
  readonly colors = new Map<string, string>();
  /** The text of each table note, by its path in the source. */
  readonly tables = new Map<string, string>();
  /** The hex that a link in the prose stands for. */
  linkedHex?: (target: string) => Hex | undefined;
  private readonly omissions = new Map<string, { place: Place; count: number }>();

  constructor(public title: string, readonly place: Place, readonly program: string) {}

  at(hex: Hex): ImportedHex {
    return cached(this.hexes, hex, () => ({}));
  }

  /** The hex at this column and row, if a map can reach so far. */
  hexFor(column: number, row: number, place: Place): Hex | undefined {
    if (inReach(column, row)) return hexAt(column, row);
    this.leaveOut(place, `Hex ${column}.${row}: columns and rows go up to ${LIMITS.hexReach}.`);
    return undefined;
  }

  /** The same thing left out many times is told once, at its first place. */
  leaveOut(place: Place, what: string): void {
    cached(this.omissions, what, () => ({ place, count: 0 })).count++;
  }

  leftOut(): Problem[] {
    return [...this.omissions].map(([what, { place, count }]) =>
      warningAt(place, count > 1 ? `${what} (${count} times)` : what)
    );
  }
}

export const excerpt = (text: string): string =>
  `“${[...text].slice(0, 60).join("")}${[...text].length > 60 ? "…" : ""}”`;

/** The item that occurs most, and of those the first. */
export function commonest<T>(items: T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const item of items) countIn(counts, item);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}
