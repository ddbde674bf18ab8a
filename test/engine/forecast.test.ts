import { expect, test } from "vitest";
import { Forecast } from "../../src/engine/forecast/forecast";
import { starterNames, starterNotes } from "../../src/rulebooks";
import { WORLD } from "../language/world";
import { gameOf, said } from "../support/campaign";

const game = gameOf(`${WORLD}
rule day
  ask eats: number "Eats?" = 1
  if party.food is 0
    refuse Starving.
  if d6 <= 2
    set party.food -= eats
  else if count(party.route) > 0
    move party to first(party.route)
  pass 1 day
forecast day
  tally party.day "Days"
  risk party.food < 5 "eats"
`);

function forecast(request, trips: number, campaign = game.campaign) {
  const running = new Forecast(campaign, { source: "day", seed: 1, ...request });
  while (running.trips < trips) running.advance();
  return running;
}

test("it agrees with the exact odds within its margin, 95 times in 100 or so", () => {
  const within = Array.from({ length: 60 }, (_, seed) => {
    const [, eats, food] = forecast({ seed, times: 3, watches: ["party.food"] }, 400).view().watches;
    return [Math.abs(eats.mean - 19 / 27) <= eats.margin, Math.abs(food.mean - 4) <= food.margin];
  });
  for (const column of [0, 1]) expect(within.filter((each) => each[column]).length).toBeGreaterThanOrEqual(53);
});

test("a trip lasts to the route's end, and changes nothing", () => {
  const before = game.notes();
  const { days, watches } = forecast(
    { stats: [["route", ["0201", "0301"]]], answers: [["eats", ["0"]]], watches: ["here"] },
    2000
  ).view();
  expect(days.mean).toBeCloseTo(3, 0);
  expect(watches[2].counts).toEqual([{ text: "0301", count: 2000 }]);
  expect([game.notes(), game.value("[here, party.day]")]).toEqual([before, ["0101", 1]]);
});

test("the worst trip's story is the trip that was counted", () => {
  const running = forecast({ stats: [["route", ["0201", "0301", "0302"]]], answers: [["eats", ["0"]]] }, 300);
  const { worst, days } = running.view();
  expect([...running.story(worst)]).toHaveLength(days.counts.pop().value);
});

test("a refusal ends a trip, and is counted", () => {
  expect(forecast({ times: 200, answers: [["eats", ["5"]]] }, 20).view().refusals).toEqual([["Starving.", 20]]);
});

test("with no route and no number of days, it asks for one", () => {
  expect(() => forecast({}, 1)).toThrow(/no journey ahead/);
});

test.each(starterNames())(
  "a trip in %s tells the same story and ends in the same state as playing its days",
  (name) => {
    const real = gameOf(Object.fromEntries(starterNotes(name)));
    const watches = [
      "party.at",
      "party.day",
      "party.food",
      "party.seen",
      "party.members.hp",
      "party.members.exhaustion",
      "party.members.effects",
    ];
    const running = forecast({ seed: 40, times: 5, watches }, 1, real.campaign);
    const ended = running
      .view()
      .watches.slice(-watches.length)
      .map(({ counts }) => counts[0].text);
    const titles = (text: string) => text.replace(/\[\[(?:[^\]|]*\|)?([^\]]*)\]\]/g, "$1");
    const story = (day) => said({ lines: day.lines.filter(({ tone }) => tone !== "phase") }).map(titles);
    const told = [...running.story(0)].map(story);
    expect(told.map((_, day) => story(real.run("day", { seed: 40 + day })))).toEqual(told);
    expect(watches.map((source) => [real.value(source)].flat().join(", "))).toEqual(ended);
  }
);
