import { cached } from "../../common/collections";
import { phraseReplacer } from "../../common/phrases";
import { proseOf, wordsOf } from "../../language/data/text";
import type { Thing } from "../../language/data/values";
import type { Program } from "../../language/program";
import type { World } from "./world";

/** Where a party is, and where it believes it is. The two are the same unless it is lost. */
export interface Position {
  at: Thing;
  seemsAt: Thing;
}

export function positionOf(world: World, party: Thing): Position | undefined {
  const [at, seemsAt] = [world.stats.at, world.stats.seemsAt].map((stat) => world.read(party, stat) as Thing | null);
  return at && seemsAt ? { at, seemsAt } : undefined;
}

export type Rewording = (text: string) => string;

/** A hex that is also a believed one stays. */
function swapper(positions: Position[], spellings: (hex: Thing) => string[]): Rewording {
  const swaps = new Map<string, string>();
  for (const { at, seemsAt } of positions) {
    const believed = spellings(seemsAt);
    spellings(at).forEach((spelling, form) => cached(swaps, spelling, () => believed[form]));
  }
  for (const { seemsAt } of positions) for (const spelling of spellings(seemsAt)) swaps.set(spelling, spelling);
  return phraseReplacer(swaps, (swap) => swap);
}

/** Puts each believed hex for the true one, by link, name and number. */
export const asBelieved = (program: Program, positions: Position[]): Rewording =>
  swapper(positions, (hex) => [hex.key, wordsOf(hex), proseOf(program, hex)]);

/** The same for links alone, where a bare number may be that of the hex that the party believes is ahead. */
export const linksAsBelieved = (program: Program, positions: Position[]): Rewording =>
  swapper(positions, (hex) => [proseOf(program, hex)]);
