import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Random } from "../../src/dice/random";
import { continueScript, stepBack, withDrafts, withFaces } from "../../src/engine/script";
import { gameOf, said } from "../support/campaign";
import { starterGame } from "../support/rulebook";
import { soakSize } from "../support/soak";

const rollsOf = (outcome) => outcome.lines.flatMap(({ roll }) => roll ?? []);
const diceOf = (rolls) => rolls.flatMap(({ dice }) => dice);
const throwOf = (key: string) => key.split(".")[0];
const ownerOf = ({ by, label = "" }) => `${by} ${label.replace(/\d+/g, "")}`;

/** Plays with real dice. `typed` remembers whose roll each die was typed for. */
function table(game, faceOf, realDice = "players") {
  const typed = new Map<string, string>();
  const forms: string[][] = [];
  const play = (script) => game.play(script, { realDice });
  const next = ({ script, pause }) => {
    const rolls = pause.rolls ?? [];
    if (rolls.length) forms.push(rolls.map(({ label }) => label));
    for (const roll of rolls) for (const { key } of roll.dice) typed.set(key, ownerOf(roll));
    const faces = Object.fromEntries(diceOf(rolls).map((die) => [die.key, faceOf(die)]));
    return play(rolls.length ? withFaces(continueScript(script, pause), faces) : continueScript(script, pause));
  };
  const until = (outcome, reached = (_) => false) => {
    while (outcome.status === "paused" && !reached(outcome)) outcome = next(outcome);
    return outcome;
  };
  return { typed, forms, play, next, until };
}

const owners = (outcome) =>
  new Map<string, string>(rollsOf(outcome).flatMap((roll) => roll.dice.map(({ key }) => [key, ownerOf(roll)])));

test.each(["conquest", "frontier", "six-sections", "travel-dice", "watches"])(
  "in %s, every die that is asked for is used, and an overrule gives none to another roll",
  (rulebook) => {
    const game = starterGame(rulebook);
    const random = new Random(7);
    const faceOf = ({ sides }) => random.face(sides);
    for (let day = 0; day < soakSize(4, 100); day++) {
      const { typed, play, until } = table(game, faceOf, day % 4 === 3 ? "all" : "players");
      const finished = until(play(game.script("day")));
      if (finished.status === "refused" && day) break;
      expect(finished.status).toBe("done");
      const before = owners(finished);
      // A table is rolled again for a row that cannot come up, and its line then has only the throw's last dice.
      const made = new Set([...before.keys()].map(throwOf));
      expect([...typed.keys()].filter((key) => !made.has(throwOf(key)))).toEqual([]);
      for (const [key, owner] of typed) expect(before.get(key) ?? owner).toBe(owner);
      const dice = diceOf(rollsOf(finished));
      const faces = dice.length ? [dice[random.face(dice.length) - 1]].map((die) => [die.key, faceOf(die)]) : [];
      const after = owners(until(play(withFaces(finished.script, Object.fromEntries(faces)))));
      for (const [key, owner] of after) expect(before.get(key) ?? owner).toBe(owner);
      game.apply(finished);
    }
  }
);

test("in travel-dice, the group check is one form, and overruling Speed leaves Food its own faces", () => {
  const game = starterGame("travel-dice");
  const { forms, play, until } = table(game, ({ sides }) => sides);
  const finished = until(play(game.script("day", { answers: { food: 1, shelter: 1, speed: 3 } })));
  expect(forms.filter((labels) => labels.includes("Group check"))).toEqual([
    Array(game.value("count(party.members)")).fill("Group check"),
  ]);
  const named = (outcome, aim) => rollsOf(outcome).filter(({ label }) => label?.startsWith(aim));
  const ones = Object.fromEntries(diceOf(named(finished, "Speed")).map(({ key }) => [key, 1]));
  const slow = until(play(withFaces(finished.script, ones)));
  expect([named(finished, "Fast pace").length, named(slow, "Fast pace").length]).toEqual([1, 0]);
  expect(diceOf(named(slow, "Food"))).toHaveLength(1);
  expect(diceOf(named(slow, "Food"))).toEqual(diceOf(named(finished, "Food")));
});

test("in six-sections, a forager who is unticked after Back takes her 20 with her", () => {
  const game = starterGame("six-sections");
  // The first day ends at an inn, where nobody forages.
  game.run("day");
  const { play, next, until } = table(game, ({ sides }) => Math.min(sides, 9));
  const foraging = (rolls) => rolls.filter(({ label }) => label?.startsWith("Forage"));
  const question = (outcome) => outcome.pause?.questions?.find(({ name }) => name === "foragers");
  const played = until(play(game.script("day")));
  const [first, ...others] = foraging(rollsOf(played));
  expect(others.length).toBeGreaterThan(0);
  let outcome = until(play(withFaces(played.script, { [first.dice[0].key]: 20 })));
  while (!question(outcome) && outcome.script.stops.length) outcome = play(stepBack(outcome.script));
  const { key, answer } = question(outcome);
  const rest = answer.filter((name) => !first.by.includes(name));
  const rolls = foraging(rollsOf(until(next(play(withDrafts(outcome.script, { [key]: rest }))))));
  expect(rolls.map(({ by }) => by)).toEqual(others.map(({ by }) => by));
  expect(diceOf(rolls)).toEqual(diceOf(others));
});

test("the manual's pool is one form, and its push another", () => {
  const [, recipe] = /## A pool that can be pushed[^]*?```wildmarch\n([^]*?)```/.exec(
    readFileSync("docs/recipes.md", "utf8")
  );
  const game = gameOf(`${recipe}\ncharacter Brena`);
  const faces = [6, 1, 3, 2, 4, 6, 6, 1, 2];
  const { forms, play, until } = table(game, () => faces.shift());
  const finished = until(play(game.script("scout(brena)", { answers: { push: true } })));
  expect(forms).toEqual([
    ["White", "Red", "Black"],
    ["White, pushed", "Red, pushed"],
  ]);
  expect(said(finished)).toEqual(["Sixes: 2.", "After the push, sixes: 3, and ones: 1."]);
  expect(finished.changes).toMatchObject([{ key: "wits", after: 2 }]);
});
