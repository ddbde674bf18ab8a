import { done, gameUnder } from "../../support/rulebook";

type Stats = Record<string, string | number | boolean>;

export const block = (head: string, stats: Stats = {}) =>
  [head, ...Object.entries(stats).map(([name, value]) => `${name}: ${value}`)].join("\n  ");

const LAND = `map
  legend: g grassland
${"  | g g g g g g g g g\n".repeat(9)}
terrain grassland
  encounters: Beasts
  discoveries: Finds

table Beasts
  - Hares
  - Wolves
  - Bears
  - Griffins

table Finds: d12
  1-2: Nothing
  3: A shady tree
  4-6: Nothing
  7: A den
    do new-site("Den", 2, nature)
  8-12: Nothing`;

interface World {
  party?: Stats;
  ann?: Stats;
  bob?: Stats;
  hexes?: Record<string, Stats>;
  code?: string[];
}

/** Ann and Bob, with 30 hit points each and 100 gold, in 0101 of a grassland nine hexes square. */
export function worldCode({ party, ann, bob, hexes = {}, code = [] }: World = {}) {
  const hale = { hp: 30, "max-hp": 30 };
  return [
    LAND,
    block("party Us", { at: "0101", members: "Ann, Bob", gold: 100, ...party }),
    block("character Ann", { ...hale, ...ann }),
    block("character Bob", { ...hale, ...bob }),
    Object.entries(hexes)
      .map(([id, stats]) => block(`hex ${id}`, stats))
      .join("\n"),
    ...code,
  ];
}

export function world(options?: World) {
  const game = gameUnder("conquest", worldCode(options), ["playing: Us"]);
  const play = (source: string, answers: Record<string, string | string[]> = {}, dice: number[] = []) =>
    done(game.run(source, { answers, dice, seed: 1 }));
  return {
    game,
    play,
    day: (answers: Record<string, string | string[]> = {}, ...dice: number[]) => play("day", answers, dice),
    value: (source: string) => game.value(source),
    refusal(source: string, answers: Record<string, string | string[]> = {}) {
      const outcome = game.run(source, { answers, seed: 1 });
      return outcome.status === "refused" ? outcome.problem.message : `It was not refused, but ${outcome.status}.`;
    },
  };
}

/** The same stats for each of several hexes. */
export const alike = (ids: string, stats: Stats) => Object.fromEntries(ids.split(" ").map((id) => [id, stats]));

/** A straight road of discovered hexes, south from 0101. */
export const road = (stats: Stats = {}) =>
  alike("0102 0103 0104 0105 0106 0107 0108 0109", { status: "discovered", ...stats });

/** Six conquered hexes around and in 0505 that give two of each resource. */
export const SIX = {
  ...alike("0505 0504", { status: "conquered", resource: "food" }),
  ...alike("0604 0605", { status: "conquered", resource: "construction" }),
  ...alike("0506 0405", { status: "conquered", resource: "defense" }),
};

export const TOWN = {
  hexes: { ...SIX, "0505": { status: "settled", resource: "food" } },
  code: [block("settlement Ford", { at: "0505", size: "town", lands: Object.keys(SIX).join(", ") })],
};
