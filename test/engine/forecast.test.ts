import { expect, test } from "vitest";
import { Forecast } from "../../src/features/forecast/core/forecast";
import { starterNames, starterNotes } from "../../src/rulebooks";
import { ROAD, roadWith } from "../forecast/road";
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

test("six-sections has as many quiet days as a region's card says", () => {
  const starter = gameOf(Object.fromEntries(starterNotes("six-sections")));
  const request = { times: 1, answers: [["plan", ["stay put"]]], watches: ["party.encounters-met is 0"] };
  const { mean, margin } = forecast(request, 1500, starter.campaign).view().watches.pop();
  expect(Math.abs(mean - Number(starter.value("quiet-day(here.danger)")))).toBeLessThanOrEqual(margin);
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

test("the worst trip has the rarest trouble, even if it is short", () => {
  const { campaign } = gameOf(
    roadWith(
      "Road.md",
      '  risk party.food is 0 "runs out of food"',
      `  risk party.day > 2 "is slow"
  risk party.food is 4 and party.day is 2 "meets rats at once"
  until count(party.route) is 0 or party.food is 4`
    )
  );
  const running = forecast({}, 200, campaign);
  expect([...running.story(running.view().worst)].map(({ risks }) => risks)).toEqual([["meets rats at once"]]);
});

test("it can stop after any day, unseen by the campaign, and a story told then changes no result", () => {
  const road = gameOf(ROAD);
  const running = forecast({}, 0, road.campaign);
  for (let days = 1; running.trips < 30; days++) {
    running.playDay();
    if (days % 7 === 0) expect([...running.story(0)]).toHaveLength(3);
    expect(road.value("[party.food, here]")).toEqual([6, "0101"]);
  }
  expect(running.view()).toEqual(forecast({}, 30, road.campaign).view());
});

test("orders are for each character, and bend to what each day allows", () => {
  const { campaign } = gameOf(ROAD);
  const asking = forecast({ orders: {} }, 0, campaign);
  asking.meetQuestions();
  const questions = asking.questions();
  expect(questions.map(({ heading }) => heading)).toEqual([undefined, undefined, "Songs", "Songs"]);
  expect(questions.map(({ name, answer }) => `${name} ${answer}`)).toEqual([
    "pace walk",
    "meals 1",
    "sings false",
    "sings false",
  ]);
  const orders = { [questions[1].key]: "5", [questions[3].key]: "true" };
  const { watches } = forecast({ orders, watches: ["party.members.songs"] }, 20, campaign).view();
  expect(watches.map(({ counts }) => counts.map(({ text }) => text).join("|"))).toEqual(["3", "0", "true", "0, 3"]);
});

test.each(starterNames())("in %s, listing the questions does not change the trips", (name) => {
  const { campaign } = gameOf(Object.fromEntries(starterNotes(name)));
  const listing = forecast({ orders: {} }, 5, campaign);
  expect(listing.view()).toEqual(forecast({}, 5, campaign).view());
  const orders = Object.fromEntries(listing.questions().map(({ key, answer }) => [key, answer]));
  expect(Object.keys(orders)).toHaveLength(listing.questions().length);
  expect(forecast({ orders, times: 10 }, 5, campaign).view().days.mean).toBeGreaterThan(5);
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
