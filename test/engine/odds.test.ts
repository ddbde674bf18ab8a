import { expect, test } from "vitest";
import { chanceText, chanceValue } from "../../src/dice/chance";
import { oddsFor } from "../../src/engine/odds/odds";
import { WORLD } from "../language/world";
import { gameOf } from "../support/campaign";

const game = gameOf(`${WORLD}
rule pairs = 6 - count(unique(faces(6d6)))
rule mood = if d4 is 1 then dire else safe
rule eat
  set party.food -= d4
  return party.food
table Deck: 2d4
  2-3: low
    only if party.food > 9
  4-6: middle
  7-8: high
`);

const odds = (source: string, column?: string) =>
  oddsFor(game.campaign, source, undefined, column).outcomes.map(({ text, chance }) => `${text} ${chanceText(chance)}`);

test.each([
  ["d4 + party.food", ["6 1/4", "7 1/4", "8 1/4", "9 1/4"]],
  ["2d6 >= 11", ["true 1/12", "false 11/12"]],
  ["max(d2, d2)", ["1 1/4", "2 3/4"]],
  ["beasts", ["a heron 1/4", "eels 3/4"]],
  ["marsh", ["{1d4} wights 1/12", "Tracks of {beasts} 8/9", "The wyrm 1/36"]],
  ["(roll sites + 1).level", ["0 1/2", "3 1/2"]],
  ["deck", ["middle 10/13", "high 3/13"]],
  ["roll deck", ["middle 10/13", "high 3/13"]],
  ["mood()", ["safe 3/4", "dire 1/4"]],
  ["eat", ["1 1/4", "2 1/4", "3 1/4", "4 1/4"]],
])("the odds of %s", (source, expected) => expect(odds(source)).toEqual(expected));

test("a table's odds can be of any column", () => expect(odds("sites", "Level")).toEqual(["0 3/4", "3 1/4"]));

test("six d6 are counted exactly", () => expect(odds("pairs()")[0]).toBe("0 5/324"));

test("chance is exact over six d6, and refuses what it cannot count", () => {
  expect(game.value("chance(pairs() is 0) * 324")).toBe(5);
  expect(game.roll("chance(sum(faces(12d6)) > 42)").status).toBe("failed");
});

test("what cannot be counted is simulated, and says so", () => {
  const { simulated, mean } = oddsFor(game.campaign, "sum(faces(12d6))");
  expect(simulated).toBeGreaterThan(1000);
  expect(chanceValue(mean)).toBeCloseTo(42, 0);
});

test("a chance is given in full, and a sum without the noise of binary fractions", () => {
  const game = gameOf(WORLD);
  expect(game.value("chance(2d6 >= 7)")).toBeCloseTo(7 / 12, 14);
  expect(game.value("0.1 + 0.2")).toBe(0.3);
});
