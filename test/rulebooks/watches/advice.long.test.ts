import { setImmediate } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { done, rolled, starterGame } from "../../support/rulebook";
import { soakSize } from "../../support/soak";
import { camping, formOf, marching, QUIET, ROAD, scene } from "./scene";

type Setting = Parameters<typeof scene>[0];

const jobs = (setting: Setting, spent: string) =>
  formOf(scene(setting).game, "watch", { spent })
    .filter(({ name }) => name === "task")
    .map(({ answer }) => answer);

describe("the job that is suggested", () => {
  const forager = (luck: number) => ({ Ann: camping("foraging", { "forage-luck": luck, survival: 2 }) });

  test.each<[string, Setting, string]>([
    ["after one mishap", { people: forager(-2) }, "foraging"],
    ["after two", { people: forager(-4) }, "resting"],
    ["after two, with food running out", { people: forager(-4), party: { food: 2 } }, "foraging"],
    ["after three, when another is likely", { people: forager(-6), party: { food: 2 } }, "resting"],
    ["where meals are served", { people: forager(0), hex: { lodging: 1 } }, "resting"],
    ["with no job and little food", { people: { Ann: camping("none") }, party: { food: 2 } }, "foraging"],
    ["with no job and enough food", { people: { Ann: camping("none") } }, "resting"],
    ["when a fall could knock her out", { people: { Ann: camping("sighting", { hp: 15 }) } }, "resting"],
  ])("in camp %s", (_, setting, job) => expect(jobs(setting, "camp")).toEqual([job]));

  test("holds for one day, and opens the fold that it is in", () => {
    const { game, value } = scene({ people: forager(-4), code: ROAD });
    expect(formOf(game, "day").filter(({ answer }) => answer === "resting")).toMatchObject([{ folded: false }]);
    expect(rolled(done(game.run("day", { dice: Array(6).fill(QUIET) }))).join()).not.toContain("Ann");
    expect(value("[ann.in-camp.name, ann.in-camp-today]")).toEqual(["foraging", null]);
  });

  test.each(["dead", "away"])("has someone stand in for a navigator who is %s", (flag) => {
    const people = { Ann: marching("navigating", { [flag]: true }), Bo: {}, Cy: { survival: 1 } };
    expect(jobs({ people }, "travel")).toEqual(["trailing", "navigating"]);
  });

  test("has someone lead the animals", () => {
    const people = { Ann: marching("navigating", { nature: 5 }), Bo: marching("none", { nature: 1 }) };
    expect(jobs({ people, party: { animals: 2 } }, "travel")).toEqual(["navigating", "wrangling animals"]);
  });
});

describe("the form warns", () => {
  const warnings = (setting: Setting, changes = {}) =>
    formOf(scene({ code: ROAD, ...setting }).game, "day", changes).flatMap((question) => question.warnings);

  test("of nothing on a usual day", () => expect(warnings({})).toEqual([]));

  test.each<[string, Setting, Record<string, string>]>([
    ["may kill", { people: { Ann: { hp: 12 } } }, { marches: "3" }],
    ["may kill", { people: { Ann: { exhaustion: 4 } } }, { marches: "3" }],
    ["food for less than two days", { party: { food: 1 } }, {}],
    ["less than a day's water", { party: { water: 0 } }, {}],
    ["Nobody is navigating", { code: "" }, {}],
    ["unfinished survey", { party: { "survey-of": "0505" } }, {}],
    ["A fall does up to 15", { people: { Ann: { hp: 15 } } }, { marches: "0", task: "sighting" }],
    ["−4 to forage", { people: { Ann: { "forage-luck": -4 } } }, { marches: "0", task: "foraging" }],
  ])("with “%s”", (words, setting, changes) => {
    expect(warnings(setting, changes)).toEqual([expect.stringContaining(words)]);
  });
});

describe("in the starter, with every default taken", () => {
  const TRIPS = soakSize(4, 200);
  const PATIENCE = 600_000;
  const TRIP_RULES = `
    rule all-well = every(party.members, not it.dead and it.exhaustion < 6) and here.terrain is not none

    rule sixty-days
      while party.day <= 60 and travellers() is not empty
        do day()
      return all-well() and here is hex 0902

    rule to-and-fro
      let out = party.route
      let back = skip(sort(out, -position(out, it)), 1) + [here]
      let legs = 0
      while party.day <= 60 and travellers() is not empty
        if journey-over() and party.missed is none
          set legs += 1
          set party.route = if legs mod 2 is 1 then back else out
          set party.food = max(party.food, 24)
          set party.water = max(party.water, 12)
        do day()
      return all-well() and legs >= 4`;

  test.each(["sixty-days", "to-and-fro"])(
    `everyone is alive and on the map after %s on at least 95%% of ${TRIPS} trips`,
    async (rule) => {
      const game = starterGame("watches", TRIP_RULES);
      let well = 0;
      for (let seed = 1; seed <= TRIPS; seed++) {
        // Vitest fails a worker that goes a minute without hearing its replies.
        await setImmediate();
        if (done(game.play(game.script(rule, { seed }), { unattended: true })).value === true) well++;
      }
      expect(well / TRIPS).toBeGreaterThanOrEqual(0.95);
    },
    PATIENCE
  );
});
