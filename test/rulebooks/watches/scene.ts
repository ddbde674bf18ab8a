import { play } from "../../../src/engine/play";
import { newScript, withDrafts } from "../../../src/engine/script";
import { done, Game, gameUnder, rolled, told } from "../../support/rulebook";

type Stats = Record<string, string | number | boolean>;

interface Scene {
  /** The members, in order. Each trails and rests unless told otherwise. */
  people?: Record<string, Stats>;
  party?: Stats;
  /** Stats of hex 0505, where the party stands. */
  hex?: Stats;
  settings?: Stats;
  /** Prose to record once the activities are done, for what lasts only a watch. */
  peek?: string;
  code?: string;
  /** A call that stands for what the GM does at each encounter's pause. */
  atEncounter?: string;
}

const lines = (stats: Stats) => Object.entries(stats).map(([name, value]) => `${name}: ${value}`);
const block = (heading: string, stats: Stats) => [heading, ...lines(stats)].join("\n  ");

/** An encounter die that brings nothing. */
export const QUIET = 6;

/** With no bonus, faces that give the four outcomes against DC 12, best first. */
export const [BEST, GOOD, BAD, WORST] = [20, 15, 8, 1];

/** Dice for a wandering encounter this many minutes into the watch, and then for what it is. */
export const wandering = (minutes: number, ...more: number[]) => [
  1,
  Math.floor(minutes / 30) + 1,
  (minutes % 30) + 1,
  ...more,
];

/** After `wandering`, the first row of the table in the flesh: neither tracks nor a lair. */
export const WOLF = [1, 99, 99];

/** Just inside the south face, so that a watch on the plains does not leave the hex by a far one. */
export const ENTERED = { "entered-by": "south", going: "north" };

export const camping = (activity: string, stats = {}) => ({ "in-camp": activity, ...stats });
export const marching = (activity: string, stats = {}) => ({ "on-the-march": activity, ...stats });

export const ROAD = "path High Street\n  kind: road\n  hexes: 0505, 0504, 0503, 0502, 0501";

/** A party on open plains at 0505, facing north, at 06:00. The plains have navigation and forage DCs of 12. */
export function scene({
  people = { Ann: {} },
  party = {},
  hex = {},
  settings = {},
  peek,
  code,
  atEncounter,
}: Scene = {}) {
  const names = Object.keys(people);
  const idle = { "on-the-march": "trailing", "in-camp": "resting", hp: 40, "max-hp": 40 };
  const stocked = { at: "0505", members: names.join(", "), crew: names.length, bearing: "north", food: 20, water: 8 };
  const game = gameUnder(
    "watches",
    [
      ["map", "legend: . plains", ...Array(9).fill("| . . . . . . . . .")].join("\n  "),
      "region Everywhere\n  hexes: 0101..0909\n  encounters: Beasts\ntable Beasts\n  - a wolf\n  - a boar",
      block("hex 0505", { terrain: "plains", ...hex }),
      block("party Us", { ...stocked, ...party }),
      ...names.map((name) => block(`character ${name}`, { ...idle, ...people[name] })),
      ...(peek ? [`before encounter-checks\n  detail peek ${peek}`] : []),
      ...(atEncounter ? [`after meet\n  do ${atEncounter}`] : []),
      ...(code ? [code] : []),
    ],
    lines(settings)
  );
  const watch =
    (spent: string) =>
    (dice: number[], answers = {}) =>
      done(game.run("watch", { dice, answers: { spent, ...answers } }));
  return {
    game,
    value: (code: string) => game.value(code),
    travel: watch("travel"),
    camp: watch("camp"),
    rest: watch("rest"),
  };
}

export const peeked = (outcome: Parameters<typeof told>[0]) => /^peek (.*)$/m.exec(told(outcome))?.[1];

/** The DCs that are named in the labels of rolls. */
export const dcs = (outcome: Parameters<typeof rolled>[0]) =>
  rolled(outcome)
    .flatMap((roll) => /DC (\d+)/.exec(roll)?.[1] ?? [])
    .map(Number);

/** The totals of the rolls that characters made. */
export const totals = ({ lines }: Parameters<typeof told>[0]) =>
  lines.flatMap(({ roll }) => (roll?.by ? [roll.total] : []));

/** The questions of a rule's first form, once the named asks have been changed. */
export function formOf(game: Game, rule: string, changes: Record<string, string> = {}) {
  const questionsIn = (script: ReturnType<typeof newScript>) => {
    const outcome = play(game.campaign, script);
    if (outcome.status !== "paused" || outcome.pause.is !== "form") throw new Error("There is no form.");
    return outcome.pause.questions;
  };
  let script = newScript({ is: "run", source: rule }, 1);
  for (const [name, answer] of Object.entries(changes)) {
    const [{ key }] = questionsIn(script).filter((question) => question.name === name);
    script = withDrafts(script, { [key]: answer });
  }
  return questionsIn(script).map(({ name, answer, input, fold, warnings }) => ({
    name,
    answer,
    choices: "choices" in input ? input.choices.map(({ value }) => value) : [],
    folded: fold !== undefined && !fold.open,
    warnings: warnings ?? [],
  }));
}
