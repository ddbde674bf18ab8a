/** Rulebooks tell the checker and New campaign which stats matter, by naming them in stats of the campaign. */
import { nameKey } from "../../../grammar/names";
import { orElse } from "../problem";
import type { Program } from "../program";
import type { Stat } from "./kinds";
import { loadedValue } from "./stat-sources";

/** The words that the campaign holds in a stat. There are none if the rules lack the stat or it cannot be read. */
function wordsIn(program: Program, key: string): string[] {
  const stat = program.kinds.campaign.stats.get(key);
  const value = stat && orElse(() => loadedValue(program, program.things.campaign, stat), undefined);
  return [value].flat().filter((word): word is string => typeof word === "string" && word !== "");
}

const areaStatsIn = (program: Program, key: string): Stat[] =>
  wordsIn(program, key).flatMap((name) => program.kinds.area.stats.get(nameKey(name)) ?? []);

/** The table stats that say what is met in a hex, and the word that their names share. */
export function hexTables(program: Program): { word: string; stats: Stat[] } {
  const [word] = wordsIn(program, "table-word");
  const isOne = ({ key, type }: Stat): boolean => type.is === "table" && key.includes(nameKey(word));
  return word ? { word, stats: [...program.kinds.area.stats.values()].filter(isOne) } : { word: "", stats: [] };
}

/** The stats that are of no use in a hex that has none of those tables. */
export const statsNeedingTable = (program: Program): Stat[] => areaStatsIn(program, "needs-table");

/** The flag that keeps walkers off a terrain of water. */
export const waterFlag = (program: Program): Stat | undefined => areaStatsIn(program, "water-flags")[0];
