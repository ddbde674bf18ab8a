import { done, gameUnder } from "../../support/rulebook";
import type { Game } from "../../support/rulebook";

type Stats = Record<string, string | number | boolean | undefined>;

export interface Scene {
  land?: Stats;
  party?: Stats;
  ann?: Stats;
  /** Bo is in the party only if he is given. */
  bo?: Stats;
  settings?: Stats;
  code?: string;
}

const lines = (stats: Stats) =>
  Object.entries(stats).flatMap(([key, value]) => (value === undefined ? [] : [`${key}: ${value}`]));

const block = (heading: string, stats: Stats) => [heading, ...lines(stats)].join("\n  ");

/** The hexes of one column, from one row to another. */
export const column = (number: number, from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, at) => String(number * 100 + from + at).padStart(4, "0")).join(", ");

/** Lines for a party that stands at the head of the road. */
export const ON_THE_ROAD = { at: "0101" };

/** Six dice that bring neither an encounter nor a discovery. */
export const QUIET = [5, 5, 5, 5, 5, 5];

export const times = (count: number, face: number): number[] => Array(count).fill(face);

/**
 * A party at 0301, heading south over the Downs. A road runs down column 1 and a river down column 5.
 * The weather is mild and fixed, camps take no checks and nobody forages or hides, so a day rolls only what a test turns on.
 */
export function scene({ land, party, ann, bo, settings, code = "" }: Scene = {}) {
  const person = { forages: false, protection: "none" };
  const members = bo ? "Ann, Bo" : "Ann";
  const world = [
    block("region Downs", { hexes: "0101..0599", ...land }),
    block("path Highway", { kind: "road", hexes: column(1, 1, 30) }),
    block("path Flow", { kind: "river", hexes: column(5, 1, 30) }),
    block("party Us", { at: "0301", bearing: "south", members, food: 10, water: 10, sneaks: false, ...party }),
    block("character Ann", { ...person, ...ann }),
    block("character Bo", { ...person, ...bo }),
  ];
  const campaign = lines({ "rolls-weather": false, "camp-checks": false, ...settings });
  return gameUnder("six-sections", [world.join("\n"), code], campaign);
}

/** Runs a rule to its end with these faces and answers. */
export const run = (game: Game, source: string, dice: number[] = [], answers: Record<string, string | string[]> = {}) =>
  done(game.run(source, { dice, answers, seed: 1 }));
