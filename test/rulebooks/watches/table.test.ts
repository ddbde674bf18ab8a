import { describe, expect, test } from "vitest";
import { continueScript } from "../../../src/engine/script";
import { done, rolled, told } from "../../support/rulebook";
import { camping, formOf, GOOD, marching, QUIET, ROAD, scene } from "./scene";

const quiet = (watches: number) => Array(watches).fill(QUIET);
const WHERE_AND_WHEN = "[party.at.id, party.progress, party.day, party.time]";

describe("a change of mind", () => {
  /** A day up the road, on which something is done on entering 0504 at 08:00. */
  const interrupted = (statement: string, dice: number[], people = {}) => {
    const code = `${ROAD}\nhex 0504\n  on enter\n    ${statement}`;
    const { game, value } = scene({ people: { Ann: people }, party: { route: "0504, 0503, 0502, 0501" }, code });
    return { story: told(done(game.run("day", { dice }))), value };
  };

  test("the clock is right at each hex", () => {
    const { story } = interrupted("say It is {party.time}.", quiet(6));
    expect(story).toMatch(/At 08:00 the party enters 0504[^]*It is 08:00[^]*At 12:00 the party enters 0503/);
  });

  test("after Stop here for today, the other watches are spent in camp", () => {
    const { value } = interrupted("do stop-here()", [QUIET, ...[1, 2, 3].flatMap(() => [GOOD, QUIET]), ...quiet(2)], {
      "in-camp": "foraging",
    });
    expect(value(WHERE_AND_WHEN)).toEqual(["0504", 0, 2, 6]);
    expect(value("party.food")).toBe(20 + 3 - 1);
  });

  test("three hours spent cost 9 of the day's 24 miles", () => {
    const { story, value } = interrupted("do spend-hours(3)", quiet(6));
    expect(story).not.toContain("0503");
    expect(value(WHERE_AND_WHEN)).toEqual(["0504", 9, 2, 6]);
  });

  test("a whole day spent has its meals, its sleep and its dawn", () => {
    const fit = interrupted("do spend-hours(24)", quiet(1), { hp: 20 });
    expect(fit.value(WHERE_AND_WHEN)).toEqual(["0504", 0, 2, 8]);
    expect(fit.value("[party.food, ann.hp, ann.exhaustion]")).toEqual([19, 21, 0]);
  });

  test.each([
    ["[]", ["0504", 0, 2, 6]],
    ["[hex 0505]", ["0505", 0, 2, 6]],
  ])("a route changed to %s is followed at once", (route, after) => {
    expect(interrupted(`set party.route = ${route}`, quiet(6)).value(WHERE_AND_WHEN)).toEqual(after);
  });

  test("Travel one hex pauses on entering it, at that hour", () => {
    const { game } = scene({ party: { route: "0504, 0503" }, code: ROAD });
    const script = game.script("travel-one-hex", { dice: [QUIET] });
    const form = game.play(script);
    if (form.status !== "paused") throw new Error("There is no form.");
    const outcome = game.play(continueScript(script, form.pause));
    expect(outcome).toMatchObject({ status: "paused", pause: { is: "wait" } });
    expect(told(outcome).trim()).toMatch(/At 08:00 the party enters 0504 \(plains\).$/);
  });

  test("a party that has arrived stays until it is told to go", () => {
    const { game, value } = scene({ party: { route: "0504" }, code: ROAD });
    for (const day of [1, 2, 3]) done(game.run("day", { dice: quiet(6), seed: day }));
    expect(value(WHERE_AND_WHEN)).toEqual(["0504", 0, 4, 6]);
    done(game.run("day", { dice: quiet(6), answers: { marches: "1" } }));
    expect(value("party.at.id")).toBe("0503");
  });
});

describe.each(["dead", "away"])("a member who is %s", (flag) => {
  const people = {
    Ann: {},
    Bo: marching("sentrywork", camping("foraging", { [flag]: true, speed: 10, size: "huge" })),
  };

  test("is not asked, and does not roll, eat or slow the party", () => {
    const { game, value } = scene({ people, code: ROAD });
    expect(formOf(game, "day").filter(({ name }) => name === "task")).toHaveLength(2);
    expect(rolled(done(game.run("day", { dice: quiet(6) }))).join()).not.toContain("Bo");
    expect(value("[party.at.id, party.food, party.water, crowd-penalty()]")).toEqual(["0503", 19, 7, 0]);
  });
});

test("the day asks about a death, and plays to its end with nobody left", () => {
  const play = (died: boolean) => {
    const { game, value } = scene({ people: { Ann: { exhaustion: 5, wanting: true } }, party: { water: 0 } });
    done(game.run("day", { dice: quiet(6), answers: { died } }));
    return value("[ann.dead, party.day]");
  };
  expect([true, false].map(play)).toEqual([
    [true, 2],
    [false, 2],
  ]);
});

describe("two parties", () => {
  test.each(["Us", "Them"])("the one behind eats and heals as it waits, joining from the card of %s", (party) => {
    const code = "party Them\n  at: 0505\n  day: 3\n  food: 10\n  water: 4\n  members: Bo\ncharacter Bo\n  hp: 1";
    const { game, value } = scene({
      people: { Ann: {}, Cy: {} },
      party: { day: 5 },
      settings: { playing: party },
      code,
    });
    done(game.run("join-parties"));
    expect(value("[party.name, party.day, party.food, party.water, bo.hp]")).toEqual(["Us", 5, 28, 11, 3]);
  });

  test("splitting and joining again changes no total", () => {
    const goods = { waterskins: 9, animals: 3, fodder: 5, arrows: 7, arrowheads: 1, food: 11, water: 3.5 };
    const { game, value } = scene({ people: { Ann: {}, Bo: {}, Cy: {} }, party: { ...goods, found: "0101" } });
    done(game.run("split-party", { answers: { title: "Them" } }));
    expect(value("[them.waterskins, them.animals, them.found]")).toEqual([3, 1, ["0101"]]);
    done(game.run("join-parties"));
    expect(Object.keys(goods).map((stat) => value(`party.${stat}`))).toEqual(Object.values(goods));
  });
});
