import { describe, expect, it } from "vitest";
import { withDrafts } from "../../../src/engine/script";
import { done, rolled, story, told } from "../../support/rulebook";
import { column, ON_THE_ROAD, QUIET, run, scene } from "./support";
import type { Scene } from "./support";

const STAY = { plan: "stay put" };
const inHex = (id: string, line: string) => `hex ${id}\n  on enter\n    ${line}`;
const onTheRoad = (code = "", setting: Scene = {}) =>
  scene({ ...setting, code, party: { ...ON_THE_ROAD, ...setting.party } });

function morningForm(game: ReturnType<typeof scene>, answers = {}) {
  const outcome = game.play(game.script("day", { answers }));
  if (outcome.status !== "paused" || outcome.pause.is !== "form") throw new Error("No form was asked.");
  return outcome.pause.questions;
}

describe("the clock", () => {
  const clocks = (game: ReturnType<typeof scene>, answers = {}) =>
    story(run(game, "day", QUIET, answers)).filter((line) => /^\d\d:\d\d$/.test(line));
  const TELL = "on enter\n  say {now.time}";

  it("is right in each hex", () => {
    expect(clocks(onTheRoad(TELL))).toEqual(["08:00", "10:00", "12:00", "14:00"]);
    expect(clocks(onTheRoad(TELL, { party: { "by-night": true } }))).toEqual(["00:00", "02:00", "04:00", "06:00"]);
  });

  it("follows each part of a mixed pace", () => {
    const mixed = { plan: "travel at a mixed pace", "slow-hours": "4", "fast-hours": "4" };
    expect(clocks(onTheRoad(TELL), mixed)).toEqual(["08:40", "10:40", "12:00", "13:20"]);
  });

  it("puts an encounter halfway through its section", () => {
    const game = onTheRoad("table Own\n  - A visitor\n    say At {now.time}", { land: { encounters: "Own" } });
    expect(told(run(game, "day", [5, 1, 5, 5, 1, 5, 2, 1, 2, 1])).match(/At \S+/g)).toEqual(["At 12:00", "At 00:00"]);
  });
});

it("settles the night's rest before a Predawn encounter, whose wounds stay", () => {
  const game = scene({
    code: "table Own\n  - A bite\n    set ann.hp -= 4",
    land: { encounters: "Own" },
    ann: { hp: 5 },
  });
  run(game, "day", [5, 5, 5, 5, 5, 1, 2, 1], STAY);
  expect(game.value("ann.hp")).toBe(6);
});

describe("a change of mind", () => {
  it("to stop here ends the march, and the party still camps, eats and rests", () => {
    const game = onTheRoad(inHex("0102", "do stop-here()"), { ann: { hp: 1 } });
    run(game, "day", QUIET);
    expect(game.value("[here, party.progress, party.food, ann.hp, party.day, now.hour]")).toEqual([
      "0102",
      0,
      9,
      10,
      2,
      6,
    ]);
  });

  it("to spend three hours costs three hours of the march", () => {
    const game = onTheRoad(inHex("0102", "do spend-hours(3)"));
    run(game, "day", QUIET);
    expect(game.value("[here, party.progress, party.day, now.hour]")).toEqual(["0103", 3, 2, 6]);
  });

  it.each([
    [4, 10],
    [5, 1],
  ])("to spend %i hours of the night leaves %i hit points", (hours, hp) => {
    const code = `table Own\n  - A visitor\n    do spend-hours(${hours})`;
    const game = scene({ code, land: { encounters: "Own" }, ann: { hp: 1 } });
    run(game, "day", [5, 5, 5, 1, 5, 5, 2, 1], STAY);
    expect(game.value("[ann.hp, party.day, now.hour]")).toEqual([hp, 2, 6]);
  });

  it("to leave the road takes a navigation check there and then", () => {
    const game = onTheRoad(inHex("0102", "set party.route = [hex 0202, hex 0302, hex 0402]"));
    expect(rolled(run(game, "day", [...QUIET, 20]))).toEqual(["6d6", "Ann: Navigate with survival, 1d20"]);
  });

  it("to go into a dungeon ends the run there, and the rest of the day is rolled afterwards", () => {
    const game = onTheRoad(inHex("0102", "do delve()"));
    run(game, "day", QUIET);
    expect(game.value("[here, party.food, party.day, now.hour]")).toEqual(["0102", 10, 1, 8]);
    run(game, "surface");
    run(game, "day", QUIET);
    expect(game.value("[here, party.food, party.day, now.hour]")).toEqual(["0105", 9, 2, 6]);
  });

  it("to travel one hex pauses in the next one", () => {
    const game = onTheRoad("on enter\n  say {now.time}", { party: { route: column(1, 2, 9) } });
    const outcome = game.play(
      game.script("travel-one-hex", {
        dice: QUIET,
        answers: { plan: "travel", pace: "normal", foragers: "", sneaks: "false", rations: "full" },
      })
    );
    expect([outcome.status, story(outcome).slice(-2)]).toEqual(["paused", ["By road to 0102.", "08:00"]]);
  });
});

describe.each(["dead", "away"])("a member who is %s", (flag) => {
  const bo = { [flag]: true, speed: 10, survival: 9, perception: 9, forages: true, navigates: true };

  it("does not roll, eat or slow the party", () => {
    const game = scene({
      bo,
      party: { sneaks: true, temperature: "Moderate Cold" },
      settings: { "camp-checks": true },
    });
    const outcome = run(game, "day", [20, 1, 1, 1, 5, 5, 5, 5, 5, 1, 1]);
    expect(rolled(outcome).filter((roll) => roll.startsWith("Bo"))).toEqual([]);
    expect(game.value("[here, party.water]")).toEqual(["0303", 9]);
  });

  it("does not pay", () => {
    const game = onTheRoad("", { bo, land: { resources: "community" }, party: { gold: 1 } });
    run(game, "day", QUIET);
    expect(game.value("party.gold")).toBe(0.5);
  });
});

it.each([
  ["true", [true, 6]],
  ["false", [false, 5]],
])("asks whether one who starves has died: %s", (died, state) => {
  const game = scene({ party: { food: 0 }, ann: { exhaustion: 5, privation: 5 } });
  run(game, "day", QUIET, { died });
  expect(game.value("[ann.dead, ann.exhaustion]")).toEqual(state);
});

describe("a party that waits to be joined", () => {
  const code = "party Them\n  at: 0301\n  day: 4\n  members: Cy\n  food: 1\ncharacter Cy";

  it.each(["Us", "Them"])("eats and rests through those days, from the card of %s", (party) => {
    const game = scene({ code, ann: { hp: 1, exhaustion: 3 }, bo: {}, settings: { playing: "Us" } });
    done(game.run("join-parties", { party }));
    expect(game.value("[party.day, party.food, party.water, ann.hp, ann.exhaustion]")).toEqual([4, 5, 4, 10, 0]);
  });

  it("eats for each day of a wait in the middle of a day", () => {
    const game = onTheRoad(inHex("0102", "do wait-for(72)"));
    run(game, "day", QUIET);
    expect(game.value("[party.day, party.food]")).toEqual([4, 7]);
  });

  it("pays for its board", () => {
    const game = scene({
      code,
      land: { resources: "community" },
      party: { gold: 5 },
      bo: {},
      settings: { playing: "Us" },
    });
    run(game, "join-parties");
    expect(game.value("[party.gold, party.food]")).toEqual([2, 11]);
  });
});

describe("the morning's form", () => {
  const shown = (questions: ReturnType<typeof morningForm>) =>
    questions.filter(({ fold }) => !fold || fold.open).map(({ name }) => name);
  const route = { route: column(3, 2, 9) };

  it("shows three questions, and unfolds the rest when supplies run short", () => {
    expect(shown(morningForm(scene({ party: route })))).toEqual(["plan", "pace", "navigators"]);
    expect(shown(morningForm(scene({ party: { ...route, water: 0 } })))).toEqual(
      expect.arrayContaining(["sneaks", "rations"])
    );
  });

  it.each([
    [{ weather: "Tornado" }, {}],
    [{ wind: "Hurricane" }, {}],
    [{ temperature: "Extreme Cold" }, {}],
    [{}, { exhaustion: 2 }],
    [{}, { hp: 0 }],
    [{ arrived: true }, {}],
  ])("suggests staying put with %j and %j", (party, ann) => {
    expect(morningForm(scene({ party, ann }))[0].answer).toBe("stay put");
  });

  it("suggests a slow pace when food is short, and says how long the food and the way will last", () => {
    const [plan, pace] = morningForm(scene({ party: { ...route, food: 1 } }));
    expect([pace.answer, JSON.stringify(plan.shows)]).toEqual([
      "slow",
      expect.stringContaining("4 days to go in fair weather, with food for 1"),
    ]);
  });

  it("warns before a march in weather that kills", () => {
    const game = scene({ party: { ...route, weather: "Tornado" } });
    const [plan] = morningForm(game);
    const outcome = game.play(withDrafts(game.script("day"), { [plan.key]: "travel" }));
    expect(JSON.stringify(outcome)).toContain("may well kill");
  });
});

describe("dressing for the weather", () => {
  it("buys winter clothing in a community in winter, for as many as the gold allows", () => {
    const game = scene({
      land: { resources: "community" },
      party: { gold: 7 },
      bo: {},
      settings: { starts: "1-01-10" },
    });
    expect(story(run(game, "day", QUIET, STAY))).toContain("The party buys winter clothing for Ann.");
    expect(game.value("[ann.protection, bo.protection, party.gold]")).toEqual([["winter clothing"], [], 2]);
  });

  it.each([
    ["heavy armor", "Chilly"],
    ["winter clothing", "Warm"],
  ])("leaves off %s on a %s day, unless told not to", (protection, temperature) => {
    const saves = (answers: object) =>
      rolled(
        run(scene({ party: { temperature, tents: false }, ann: { protection } }), "day", QUIET, { ...STAY, ...answers })
      ).filter((roll) => roll.includes("save"));
    expect(saves({})).toEqual([]);
    expect(saves({ shedding: "" })).not.toEqual([]);
  });
});
