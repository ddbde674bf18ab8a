import { expect, test } from "vitest";
import { Forecast } from "../../src/features/forecast/core/forecast";
import { fenced, gameOf } from "../support/campaign";

const BOOK = `
rulebook Book
stats of party
  food: number = 10
rule day
  set party.food -= 1
  pass 1 day
forecast day
  watch party.food "Food left"
  tally party.day "Days"
  until party.food <= 4`;

/** The label and mean of each line, after one trip with these blocks beside the rulebook's. */
function watched(own: string) {
  const game = gameOf({
    "Book/Book.md": fenced(BOOK),
    "Game.md": fenced(`campaign Test\n  rules: Book\nparty Us\n  at: 0101\n  route: 0102\n${own}`),
  });
  expect(game.problems()).toEqual([]);
  const forecast = new Forecast(game.campaign, { source: "day", seed: 1 });
  while (!forecast.trips) forecast.advance();
  return forecast.view().watches.map(({ label, mean }) => `${label} ${mean}`);
}

test("a GM's block adds its lines to the rulebook's, and keeps the rulebook's end", () => {
  expect(watched('forecast day\n  risk party.food < 5 "Low"')).toEqual(["Food left 4", "Days 6", "Low 1"]);
});

test("a line replaces the one with its label, in any case", () => {
  expect(watched('forecast day\n  watch party.food * 2 "food LEFT"')).toEqual(["Days 6", "food LEFT 8"]);
});

test("the last until counts", () => {
  expect(watched("forecast day\n  until party.food <= 7")).toEqual(["Food left 7", "Days 3"]);
});

test("a block for another rule is left out", () => {
  expect(watched('rule rest\n  pass 1 day\nforecast rest\n  watch 1 "Other"')).toEqual(["Food left 4", "Days 6"]);
});
