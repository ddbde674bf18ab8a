import { describe, expect, test } from "vitest";
import { done, starterGame, story, told } from "../../support/rulebook";
import { BAD, formOf, GOOD, QUIET, ROAD, scene, wandering, WOLF, WORST } from "./scene";

const tasks = (...form: Parameters<typeof formOf>) => formOf(...form).filter(({ name }) => name === "task");

describe("the form", () => {
  test.each([
    ["fast", []],
    ["normal", []],
    ["careful", ["outriding", "stealthing", "foraging", "covering tracks", "trailblazing"]],
    [
      "slow",
      [
        "reporting",
        "pathfinding",
        "exploring",
        "outriding",
        "stealthing",
        "foraging",
        "covering tracks",
        "trailblazing",
      ],
    ],
  ])("at a %s speed adds %j to what is always offered", (speed, more) => {
    const [{ choices }] = tasks(scene().game, "watch", { speed });
    expect(choices.sort()).toEqual(["trailing", "navigating", "sentrywork", "reconnaissance", ...more].sort());
  });

  test("offers scouting at a normal speed to a rider, and navigating to one character", () => {
    const [ann, bo] = tasks(
      scene({ people: { Ann: { "on-the-march": "navigating" }, Bo: { speed: 60 } } }).game,
      "watch"
    );
    expect([ann.choices.includes("exploring"), bo.choices.includes("exploring")]).toEqual([false, true]);
    expect(bo.choices).not.toContain("navigating");
  });

  test("offers camp activities to those who are carried", () => {
    expect(tasks(scene({ party: { carried: true } }).game, "watch")[0].choices).toContain("repairing");
  });

  test("remembers the last watch's choices, even through a speed that rules one out", () => {
    const { game, travel } = scene({ code: ROAD });
    travel([GOOD, QUIET], { speed: "careful", task: "foraging" });
    const shown = formOf(game, "watch").filter(({ folded }) => !folded);
    expect(shown.map(({ answer }) => answer)).toEqual(["travel", "careful", "north", "foraging"]);
    expect(told(travel([QUIET], { speed: "fast" }))).not.toContain("forag");
    expect(tasks(game, "watch", { spent: "travel", speed: "slow" })[0].answer).toBe("foraging");
  });

  test("folds its rarer questions away, and keeps them out of the story", () => {
    const { game, travel } = scene({
      people: { Ann: { "on-the-march": "navigating", "survival-rank": "trained" }, Bo: {} },
      code: ROAD,
    });
    const rarer = formOf(game, "watch").filter(({ folded }) => folded);
    expect(rarer.map(({ name }) => name)).toEqual(["conditions", "hustles", "second", "turn-order", "daring"]);
    const headings = [travel, scene().camp].map((play) => story(play([QUIET]))[0]);
    expect(headings).toEqual(["Travel", "Camp"]);
  });

  test("suggests a navigator, a sentry and a forager to a new party", () => {
    const unset = { "on-the-march": "none", "in-camp": "none" };
    const people = { Ann: { ...unset, perception: 3 }, Bo: { ...unset, survival: 3 }, Cy: unset };
    const answers = tasks(scene({ people, party: { crew: 0 } }).game, "day").map(({ answer }) => answer);
    expect(answers).toEqual(["sentrywork", "navigating", "trailing", "resting", "foraging", "resting"]);
  });

  test("takes a GM's own activity from one row and one rule", () => {
    const code = `
      add to activity
        | name    | traits     | skill    | crawl | camp | does |
        | fishing | expedition | survival | 0     | 2    | fish |
        | singing |            |          |       | 0    |      |
      rule fish(who: character)
        if attempt(who, 15) >= success
          set party.food += 2`;
    const { game, camp, value } = scene({ code });
    expect(["slow", "crawl"].map((speed) => tasks(game, "watch", { speed })[0].choices.includes("fishing"))).toEqual([
      false,
      true,
    ]);
    camp([13, QUIET], { task: "fishing" });
    expect(value("party.food")).toBe(22);
    expect(told(camp([QUIET], { task: "singing" }))).toContain("Ann spends the watch singing");
  });
});

describe("a day", () => {
  test("is two watches of travel, two in camp and two of rest", () => {
    const { game, value } = scene({ people: { Ann: { "in-camp": "foraging" } }, code: ROAD });
    done(game.run("day", { dice: [QUIET, QUIET, GOOD, QUIET, GOOD, QUIET, QUIET, QUIET] }));
    expect(value("[party.at.id, party.progress, party.day, party.time, party.food]")).toEqual(["0503", 6, 2, 6, 21]);
  });

  test("comes to the same as six watches", () => {
    const dice = [[GOOD, QUIET, GOOD], [GOOD, QUIET], [GOOD, QUIET], [BAD, QUIET], [QUIET], [QUIET]];
    const [whole, parts] = [1, 2].map(() =>
      scene({ people: { Ann: { "on-the-march": "navigating", "in-camp": "foraging", hp: 5 } } })
    );
    done(whole.game.run("day", { dice: dice.flat() }));
    for (const faces of dice) done(parts.game.run("watch", { dice: faces }));
    const state = "[party.at, party.progress, party.day, party.time, party.food, party.water, ann.hp]";
    expect(parts.value(state)).toEqual(whole.value(state));
  });

  test("is spent in camp once the route ends", () => {
    const { game, value } = scene({ party: { route: "0504" }, code: ROAD });
    done(game.run("day", { dice: Array(6).fill(QUIET) }));
    expect(value("[party.at.id, party.progress, party.day]")).toEqual(["0504", 0, 2]);
    expect(formOf(game, "day")[0]).toMatchObject({ name: "marches", answer: "0" });
  });

  test("goes on with the next watch when an encounter ends one", () => {
    const { game, value } = scene({ code: ROAD, atEncounter: "end-the-watch()" });
    const dice = [...wandering(0, ...WOLF), ...Array(8).fill(1), ...Array(5).fill(QUIET)];
    done(game.run("day", { dice }));
    expect(value("[party.at.id, party.progress, party.day, party.time]")).toEqual(["0504", 6, 2, 6]);
  });

  test("in the starter shows two questions and a row of jobs, and tells about a dozen lines", () => {
    const game = starterGame("watches");
    const shown = formOf(game, "day").filter(({ folded }) => !folded);
    expect(shown.map(({ name }) => name)).toEqual(["marches", "speed", "task", "task", "task", "task"]);
    const lengths = [1, 2, 3, 4, 5].map((seed) => story(done(game.run("day", { seed }))).length).sort((a, b) => a - b);
    expect(lengths[2]).toBeLessThanOrEqual(16);
  });

  test("in the starter, Lastlight pays once for each map, and the gold outlasts a split", () => {
    const game = starterGame(
      "watches",
      "rule come-home\n  set party.good-maps = [hex 0203, hex 0303]\n  move party to hex 0104"
    );
    expect([1, 2].map(() => done(game.run("come-home")) && game.value("party.gold"))).toEqual([50, 50]);
    const gold = ["split-party", "join-parties"].map((rule) => done(game.run(rule)) && game.value("party.gold"));
    expect(gold).toEqual([25, 50]);
  });

  test("with a split party, getting lost, a near face, a forced march and a penalty that runs out", () => {
    const people = { Ann: { "on-the-march": "navigating" }, Bo: { "on-the-march": "foraging" }, Cy: {}, Di: {} };
    const { game, value } = scene({ people, party: { "entered-by": "south", going: "north", food: 40, water: 40 } });
    done(game.run("split-party", { answers: { title: "Stayers" } }));
    expect(value("[party.food, stayers.food, stayers.entered-by.name]")).toEqual([20, 20, "south"]);

    // Heading northeast, they veer right, and leave by the southeast face after 6 miles of the watch's 6.75.
    const morning = [BAD, 7, WORST, QUIET, BAD, 5];
    done(game.run("watch", { dice: morning, answers: { speed: "careful", way: "northeast" } }));
    expect(value("[party.at.id, party.seems-at.id, party.progress]")).toEqual(["0605", "0604", 0.75]);
    expect(value("[ann.forage-luck, bo.forage-luck, cy.forage-luck]")).toEqual([-2, -2, 0]);

    const midday = [GOOD, 13, QUIET];
    const forced = [GOOD, 14, QUIET, ...[19, 19], ...[19, 13, 3], ...[19, 19, GOOD], ...[19, 19]];
    const answers = { marches: "2", task: ["navigating", "foraging", "resting"] };
    const day = told(done(game.run("day", { dice: [...midday, ...forced, QUIET, QUIET, QUIET], answers })));
    expect(day).toMatch(
      /gets its bearings[^]*finds nothing[^]*forages 1 ration[^]*Bo takes 3 damage from the forced march/
    );
    expect(value("[party.at.id, party.day, party.time, party.lost]")).toEqual(["0705", 2, 6, false]);
    expect(value("[stayers.at.id, stayers.day]")).toEqual(["0505", 1]);

    const stayPut = () => told(done(game.run("day", { dice: Array(6).fill(QUIET), answers: { marches: "0" } })));
    for (let days = 0; days < 5; days++) stayPut();
    expect(value("[party.day, bo.forage-luck]")).toEqual([7, -2]);
    expect(stayPut()).toContain("Foraging mishap");
    expect(value("[party.day, bo.forage-luck]")).toEqual([8, 0]);
  });
});

test("parties that join pool their goods and knowledge, and a lost one learns where it is", () => {
  const code = "party Them\n  at: 0505\n  time: 14:00\n  members: Bo\n  arrows: 5\n  good-maps: 0101\ncharacter Bo";
  const { game, value } = scene({
    party: { arrows: 3, lost: true, veer: 1, "seems-at": "0404" },
    settings: { playing: "Us" },
    code,
  });
  done(game.run("join-parties"));
  expect(value("[party.arrows, party.time, party.lost, party.seems-at.id]")).toEqual([8, 14, false, "0505"]);
  expect([value("party.members"), value("party.good-maps")]).toEqual([["Ann", "Bo"], ["0101"]]);
});
