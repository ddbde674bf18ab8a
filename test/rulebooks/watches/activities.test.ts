import { describe, expect, test } from "vitest";
import { rolled, told } from "../../support/rulebook";
import {
  BAD,
  BEST,
  camping,
  ENTERED,
  GOOD,
  marching,
  peeked,
  QUIET,
  ROAD,
  scene,
  totals,
  wandering,
  WOLF,
  WORST,
} from "./scene";

describe("turns and Aid", () => {
  const pair = { Ann: camping("sighting"), Bo: camping("aiding", { perception: 10 }) };

  test.each([
    [20, 4],
    [10, 2],
    [9, 0],
    [1, -2],
  ])("a helper with +10 who rolls %i gives %i", (face, help) => {
    expect(totals(scene({ people: pair }).camp([face, GOOD, QUIET]))[1]).toBe(GOOD + help);
  });

  test("help that comes after the check is no help", () => {
    const outcome = scene({ people: pair }).camp([GOOD, QUIET], {
      "turn-order": "as the players choose",
      next: "Ann",
    });
    expect(totals(outcome)).toEqual([GOOD]);
  });

  test("players who cannot agree roll Perception for the order", () => {
    const people = { Ann: camping("foraging"), Bo: camping("foraging") };
    const outcome = scene({ people, party: { "turn-order": "by initiative" } }).camp([3, 17, GOOD, GOOD, QUIET]);
    expect(told(outcome)).toMatch(/Bo forages[^]*Ann forages/);
  });
});

describe("scouts", () => {
  test("a report has the next navigation check rolled twice, and a fine one adds 4", () => {
    const { camp, travel } = scene({ people: { Ann: camping("reporting", marching("navigating")) }, party: ENTERED });
    camp([BEST, QUIET, QUIET], { prize: "a report worth +4" });
    expect(totals(travel([3, 11, QUIET]))).toEqual([15]);
    expect(rolled(travel([GOOD, QUIET, GOOD]))[0]).not.toContain("2d20");
  });

  test.each([
    ["reporting", BEST, "0505", "0505"],
    ["reporting", GOOD, "0505", null],
    ["reporting", BAD, null, null],
    ["pathfinding", BEST, "0505", "0505"],
    ["pathfinding", GOOD, null, "0505"],
    ["pathfinding", BAD, null, null],
  ])("%s on %i gives a report on %s and a path in %s", (activity, face, report, path) => {
    const { camp, value } = scene({ people: { Ann: camping(activity) } });
    camp([face, QUIET, QUIET]);
    expect([value("party.report-on"), value("party.path-ahead")]).toEqual([report, path]);
  });

  test("a found path is a trail for one watch", () => {
    const { travel, value } = scene({
      people: { Ann: marching("navigating") },
      party: { ...ENTERED, pace: "crawl", "path-ahead": "0505" },
    });
    expect(told(travel([5, QUIET]))).toContain("DC 12");
    expect(told(travel([10, QUIET]))).toContain("DC 14");
    expect(value("party.progress")).toBe(3 + 2.25);
  });

  test("critical failures stack against that scout alone", () => {
    const { camp, value } = scene({ people: { Ann: camping("pathfinding"), Bo: {} } });
    camp([WORST, QUIET, QUIET]);
    expect(totals(camp([WORST, QUIET, QUIET]))).toEqual([-1]);
    expect(value("party.members.scout-luck")).toEqual([-4, 0]);
  });

  test.each([
    [BEST, "0.5 4 4 true 0"],
    [GOOD, "0.5 2 0 false 0"],
    [BAD, "0.75 0 0 false 0"],
    [WORST, "1 0 0 false 0.5"],
  ])("outriding on %i gives %s", (face, state) => {
    const peek = "{ann.exposure} {ann.head-start} {ann.alert} {party.stalking} {party.risk}";
    expect(peeked(scene({ people: { Ann: camping("outriding") }, peek }).camp([face, QUIET, QUIET]))).toBe(state);
  });

  test("each scout draws an encounter check, and an outrider's warning helps initiative", () => {
    const dice = [GOOD, QUIET, 1, 50, 1, 1, ...WOLF, ...Array(8).fill(1), 15];
    const outcome = scene({ people: { Ann: camping("outriding") } }).camp(dice);
    expect(told(outcome)).toMatch(/Ann met this while scouting[^]*\+2 to the party's initiative/);
  });

  test.each([
    [BEST, "2 2 18"],
    [GOOD, "1 1 14"],
  ])("an explorer who seeks encounters and rolls %i gives %s", (face, state) => {
    const people = { Ann: camping("exploring"), Bo: camping("stealthing", { stealth: 5 }) };
    const { camp, value } = scene({ people, peek: "{party.risk} {party.finding} {bo.total}" });
    const outcome = camp([face, 10, QUIET, QUIET], { "seeks-encounters": "true", "explores-for": "a path" });
    expect(peeked(outcome)).toBe(state);
    expect(value("party.path-ahead")).toBe("0505");
  });

  test.each([
    [13, "1 23"],
    [WORST, "1.5 18"],
  ])("an explorer who fails on %i spoils good stealthing: %s", (face, state) => {
    const people = { Ann: camping("exploring"), Bo: camping("stealthing", { stealth: 5 }) };
    const { camp } = scene({ people, peek: "{party.risk} {party.detect-dc}" });
    expect(peeked(camp([face, 15, QUIET, QUIET]))).toBe(state);
  });
});

describe("scouts and the others", () => {
  test("an outrider's +2 holds wherever they stand among the members", () => {
    const [sentry, outrider] = [camping("sentrywork", { perception: 20 }), camping("outriding", { perception: 20 })];
    for (const people of [
      { Ann: sentry, Bo: outrider },
      { Bo: outrider, Ann: sentry },
    ] as Record<string, typeof sentry>[]) {
      const lucky = [...wandering(0), QUIET, ...WOLF, ...Array(12).fill(2)];
      const outcome = scene({ people, hex: { navigation: 22 } }).camp([5, 5, ...lucky]);
      expect(told(outcome)).toContain("Bo sees it coming: +2 to the party's initiative");
    }
  });

  test.each(["outriding", "exploring", "sentrywork"])("going fast gives %s -4", (activity) => {
    const people = { Ann: marching(activity, { speed: 120 }), Bo: {} };
    const { travel } = scene({ people, party: { pace: "fast" }, code: ROAD });
    expect(totals(travel([19, QUIET, QUIET]))).toEqual([15]);
  });

  test.each(["stealthing", "covering tracks"])("an explorer's success gives %s -4, sought or not", (activity) => {
    const people = { Ann: marching("exploring", { speed: 60 }), Bo: marching(activity) };
    const { travel } = scene({ people, party: { pace: "careful" }, code: ROAD });
    expect(totals(travel([GOOD, 19, QUIET, QUIET]))[1]).toBe(activity === "stealthing" ? 14 : 15);
  });

  test("spoiled stealth is told as the failure that it is", () => {
    const people = { Ann: camping("exploring"), Bo: camping("stealthing", { stealth: 5 }) };
    expect(told(scene({ people }).camp([13, 15, QUIET, QUIET]))).toContain("Bo, stealthing: failure");
  });
});

describe("keeping safe", () => {
  test.each([
    [0, 20, "-0.5 true 24"],
    [0, 16, "-0.25 false 20"],
    [0, 15, "0 false 19"],
    [0, 6, "0.5 false 5"],
    [1, 20, "-0.25 false 26"],
    [1, 16, "0 false 18"],
  ])("stealthing with %i raises on %i gives %s", (daring, face, state) => {
    const people = { Ann: camping("stealthing", { "stealth-rank": "expert", daring }) };
    expect(peeked(scene({ people, peek: "{party.risk} {party.stalking} {party.detect-dc}" }).camp([face, QUIET]))).toBe(
      state
    );
  });

  test("numbers and size hinder stealthing", () => {
    const people = { Ann: {}, Bo: {}, Cy: { size: "large" }, Di: { size: "huge" } };
    expect(scene({ people, party: { animals: 1 } }).value("crowd-penalty()")).toBe(1 + 3 + 9 + 3);
  });

  test("a good stealther aids the sentry for free, at +2", () => {
    const people = { Ann: camping("stealthing", { stealth: 9, perception: 5 }), Bo: camping("sentrywork") };
    expect(totals(scene({ people }).camp([18, 13, 5, QUIET]))).toEqual([30, 20, 5 + 6 + 2]);
  });

  test.each([
    [18, "75 4"],
    [8, "50 2"],
    [7, "25 0"],
    [1, "0 -2"],
  ])("a sentry in camp who rolls %i has %s", (face, state) => {
    const { camp } = scene({ people: { Ann: camping("sentrywork") }, peek: "{ann.vigilance} {ann.alert}" });
    expect(peeked(camp([face, QUIET]))).toBe(state);
  });

  test("a sentry's critical failure hinders the security work after it", () => {
    const people = { Ann: camping("sentrywork"), Bo: camping("sighting") };
    expect(totals(scene({ people }).camp([WORST, GOOD, QUIET]))).toEqual([7, 14]);
  });

  test.each([
    [50, true],
    [51, false],
  ])("with %i on the d100, a sentry who succeeded finds the place: %s", (face, found) => {
    const { camp, value } = scene({ people: { Ann: camping("sentrywork") }, hex: { place: "A well" } });
    camp([10, face, QUIET]);
    expect(value("here in party.found")).toBe(found);
  });

  test.each([
    [BEST, "-0.5 4 40", ["navigation", "outriding", "security"]],
    [GOOD, "-0.25 2 40", ["navigation"]],
    [BAD, "0 0 35", []],
    [WORST, "0.25 0 25", []],
  ])("sighting on %i gives %s", (face, state, insight) => {
    const { camp, value } = scene({ people: { Ann: camping("sighting") }, peek: "{party.risk} {ann.alert} {ann.hp}" });
    expect(peeked(camp([face, QUIET]))).toBe(state);
    expect(value("party.insight")).toEqual(insight);
  });

  test("a view helps in the next watch only", () => {
    const { travel } = scene({ people: { Ann: marching("sentrywork") }, party: { insight: "security" }, code: ROAD });
    expect([travel([10, QUIET]), travel([10, QUIET])].flatMap(totals)).toEqual([11, 10]);
  });
});

describe("foraging and animals", () => {
  const forager = (stats = {}, party = {}) => scene({ people: { Ann: camping("foraging", stats), Bo: {} }, party });

  test.each([
    [{}, BEST, 3],
    [{}, 10, 1],
    [{}, 9, 0],
    [{ daring: 1, "survival-rank": "trained" }, 15, 2],
    [{ daring: 1, "survival-rank": "trained" }, 14, 0],
    [{ daring: 1 }, 15, 1],
  ])("%j on %i finds %i rations", (stats, face, rations) => {
    const { camp, value } = forager(stats);
    camp([face, QUIET]);
    expect(value("party.food")).toBe(20 + rations);
  });

  test("water is the first find when it is short, and fills every skin", () => {
    const { camp, value } = forager({}, { water: 1 });
    camp([BEST, QUIET]);
    expect(value("[party.water, party.food]")).toEqual([8, 22]);
  });

  test("the amount over the DC is added to the roll for plants", () => {
    expect(told(forager({}, { "forages-for": "plants" }).camp([GOOD, 12, QUIET]))).toContain("dyes anything blue");
  });

  test.each([
    [{}, 4, [], 4],
    [{ "nature-rank": "trained" }, 4, [], 4],
    [{ "nature-rank": "trained" }, 30, [20], 9],
    [{ "nature-rank": "trained" }, 30, [2], 0],
    [{ "nature-rank": "expert", daring: 1, nature: 20 }, 99, [10], 50],
    [{ "nature-rank": "expert", daring: 1, nature: 20 }, 99, [20], 60],
  ])("a wrangler %j with %i animals and dice %j leads %i", (stats, animals, dice, led) => {
    const people = { Ann: marching("wrangling animals", { nature: 2, ...stats }) };
    expect(
      peeked(scene({ people, party: { animals }, peek: "{party.led}", code: ROAD }).travel([...dice, QUIET]))
    ).toBe(`${led}`);
  });

  test.each([
    ["wrangling animals", false],
    ["trailing", true],
  ])("animals make it three quarters of the speed, with someone %s", (activity, straying) => {
    const people = { Ann: marching(activity, { nature: 2 }) };
    const { travel, value } = scene({ people, party: { ...ENTERED, animals: 1 }, code: ROAD });
    expect(told(travel([QUIET])).includes("whether they stray")).toBe(straying);
    expect(value("travel-days(hex 0505, hex 0504)")).toBeCloseTo(12 / 18);
    expect(value("party.progress")).toBe(9);
  });

  test("a watch of grazing saves the fodder", () => {
    const [grazed, idle] = ["grazing animals", "resting"].map((activity) =>
      told(scene({ people: { Ann: camping(activity) }, party: { animals: 2, time: "22:00" } }).camp([QUIET]))
    );
    expect(idle).toContain("fodder");
    expect(grazed).not.toContain("fodder");
  });

  test("animals that have not grazed eat a day's fodder each", () => {
    const { rest, value } = scene({ party: { animals: 2, fodder: 5, time: "22:00" } });
    expect(told(rest([QUIET]))).not.toContain("fodder");
    expect(value("party.fodder")).toBe(3);
  });

  test("each forager looks for something of their own", () => {
    const people = { Ann: camping("foraging"), Bo: camping("foraging") };
    const { camp, value } = scene({ people, party: { water: 6 } });
    camp([GOOD, GOOD, QUIET], { sought: ["rations", "drinking water"] });
    expect(value("[party.food, party.water, bo.looks-for.name]")).toEqual([21, 8, "drinking water"]);
  });

  test("the three finds of a critical success can be mixed", () => {
    const { camp, value } = forager({ "looks-for": "a choice each time" }, { water: 6 });
    expect(told(camp([BEST, 1, QUIET], { find: ["plants", "drinking water", "rations"] }))).toContain("bitter bark");
    expect(value("[party.food, party.water]")).toEqual([21, 8]);
  });
});

describe("tracks", () => {
  const tracker = (party = {}, stats = {}) =>
    scene({
      people: { Ann: marching("tracking", camping("tracking", stats)), Bo: {} },
      party: { ...ENTERED, pace: "slow", track: 12, "on-track": true, ...party },
      code: ROAD,
    });

  test("a track is set from its ground and age, and fades by the day", () => {
    const { game, rest, value } = scene({ party: { time: "22:00" } });
    game.run("set-track", { answers: { ground: "soft", makers: "several", days: "3" } });
    rest([QUIET]);
    expect(value("party.track")).toBe(10 - 2 + 3 + 1);
  });

  test("tracks that turn up are 2 easier if several made them", () => {
    const { camp, value } = scene();
    expect(told(camp(wandering(0, 1, 40, 3)))).toContain("DC 18 to follow, or 16 if several");
    expect(told(camp([17, 19, QUIET], { task: "tracking", makers: "several" }))).toContain("success against DC 16");
    camp([19, QUIET]);
    expect(value("party.track")).toBe(16);
  });

  test("following takes four checks, and a critical success helps the next", () => {
    expect(totals(tracker().travel([BEST, GOOD, GOOD, GOOD, QUIET]))).toEqual([20, 17, 15, 15]);
  });

  test.each([
    ["slow", 4.5],
    ["crawl", 3],
  ])("finding it again at a %s speed leaves %f miles", (pace, miles) => {
    const { travel, value } = tracker({ pace });
    expect(rolled(travel([BAD, GOOD, GOOD, GOOD, QUIET]))[1]).toContain("perception");
    expect(value("party.progress")).toBe(miles);
  });

  test("a critical failure in the search stops that tracker and hinders the others, for 24 hours", () => {
    const { camp, rest, value } = tracker({ "on-track": false });
    expect(totals(camp([WORST, QUIET]))).toHaveLength(1);
    expect(value("[can-track(ann), bo.search-luck]")).toEqual([false, -2]);
    for (let watch = 0; watch < 5; watch++) rest([QUIET]);
    expect(value("[can-track(ann), bo.search-luck]")).toEqual([true, 0]);
  });

  test.each([
    [GOOD, [19, 15, 15, 15]],
    [BEST, [15, 15, 15]],
  ])("studying it in camp on %i leads to %j on the march", (face, checks) => {
    const { camp, travel } = tracker();
    camp([face, QUIET]);
    expect(totals(travel([...checks.map(() => GOOD), QUIET]))).toEqual(checks);
  });

  test("only an experienced tracker keeps up a normal speed", () => {
    const play = (stats: object, dice: number[]) => totals(tracker({ pace: "normal" }, stats).travel([...dice, QUIET]));
    expect(play({}, [])).toEqual([]);
    expect(play({ "experienced-tracker": true }, [18, 18, 18, 18])).toEqual([13, 13, 13, 13]);
    expect(play({ "experienced-tracker": true, "survival-rank": "legendary" }, [18])).toEqual([18]);
  });

  test.each([
    [0, "firm", 20, 24],
    [0, "firm", 15, 17],
    [0, "hard", 10, 15],
    [0, "soft", 5, -2],
    [1, "firm", 20, 28],
    [1, "firm", 15, 13],
  ])("covering tracks with %i raises on %s ground and %i makes DC %i", (daring, surface, face, dc) => {
    const people = { Ann: marching("covering tracks", { daring, "stealth-rank": "expert" }) };
    const { travel, value } = scene({ people, party: { pace: "careful" }, hex: { surface }, code: ROAD });
    travel([face, QUIET]);
    expect(value("party.own-track")).toBe(dc);
  });

  test("a blazed trail needs no navigation check on the way back", () => {
    const { travel, value } = scene({
      people: { Ann: marching("trailblazing") },
      party: { pace: "slow", blazed: "0506" },
      code: ROAD,
    });
    expect(told(travel([10, QUIET], { "hides-blazes": "true", way: "south" }))).toContain("DC 12 to notice");
    expect(value("[party.lost, party.progress]")).toEqual([false, 4.5]);
  });
});

describe("surveys and maps", () => {
  test.each([
    [19, 0, 3],
    [20, 0, 2],
    [15, 1, 4],
  ])("a survey of the plains on %i, with %i added, takes %i watches and finds the place", (face, extra, watches) => {
    const { camp, value } = scene({ people: { Ann: camping("reconnaissance") }, hex: { place: "A well" } });
    const outcomes = Array.from({ length: watches }, (_, at) =>
      told(camp(at ? [QUIET] : [face, QUIET], { extra: `${extra}` }))
    );
    expect(outcomes.findIndex((text) => text.includes("A well"))).toBe(watches - 1);
    expect(value("party.surveyed")).toEqual(["0505"]);
  });

  test.each([
    [{}, {}, "failure", 15],
    [{}, {}, "critical-failure", 20],
    [{ hidden: 10 }, { rumours: "0505" }, "success", 10],
    [{ hidden: 10 }, {}, "success", 12],
    [{ hidden: 10 }, {}, "failure", 14],
    [{ hidden: 10 }, {}, "critical-failure", 19],
  ])("a place %j, searched for by %j after a %s, takes %i", (hex, party, result, needed) => {
    const { game, value } = scene({ hex: { place: "A well", ...hex }, party });
    const found = [needed - 1, needed].map(
      (face) => game.run(`search(ann, ${result})`, { dice: [face] }) && value("here in party.found")
    );
    expect(found).toEqual([false, true]);
  });

  test.each([
    [20, 4],
    [15, 2],
    [14, 0],
    [5, -2],
  ])("a map drawn on %i with +5 gives %i to navigate", (face, bonus) => {
    const people = { Ann: camping("mapping", marching("navigating", { crafting: 5 })) };
    const { camp, travel } = scene({ people, party: { ...ENTERED, surveyed: "0505" } });
    camp([face, QUIET]);
    expect(totals(travel([16, QUIET]))).toEqual([16 + bonus]);
  });

  test("a critical survey can take +4 in place of the watch that it saves", () => {
    const { camp, value } = scene({
      people: { Ann: camping("reconnaissance") },
      hex: { place: "A well", hidden: 12 },
    });
    camp([BEST, QUIET], { saving: "+4 to search and map" });
    camp([QUIET]);
    expect(totals(camp([10, QUIET]))).toEqual([14]);
    expect(value("party.found")).toEqual(["0505"]);
    expect(totals(camp([10, QUIET], { task: "mapping" }))).toEqual([14]);
  });

  test("leaving the hex says that an unfinished survey is lost", () => {
    const { camp, travel, value } = scene({ people: { Ann: camping("reconnaissance") }, code: ROAD });
    camp([GOOD, QUIET]);
    expect(told(travel([QUIET]))).toContain("survey unfinished");
    expect(value("party.survey-of")).toBeNull();
  });

  test("a navigator lost by a false map may see through it", () => {
    const { travel, value } = scene({
      people: { Ann: marching("navigating") },
      party: { ...ENTERED, "false-maps": "0505" },
    });
    travel([BAD, 5, 20, QUIET]);
    expect(value("party.false-maps")).toEqual([]);
  });
});

describe("camp work", () => {
  test.each([
    [{}, BEST, ["lookout", "comfort", "alarms", "luxury"], 0],
    [{}, GOOD, ["lookout", "comfort"], 0],
    [{ "camp-flaws": 1 }, GOOD, ["lookout"], 0],
    [{}, BAD, [], 0],
    [{ camp: "stakes, cover, hides" }, WORST, ["stakes"], 0],
    [{}, WORST, [], 1],
  ])("fortifying %j on %i leaves %j and %i flaws", (party, face, advantages, flaws) => {
    const { camp, value } = scene({ people: { Ann: camping("fortifying camp") }, party });
    camp([face, QUIET]);
    expect([value("party.camp"), value("party.camp-flaws")]).toEqual([advantages, flaws]);
  });

  test("fortifying offers the last camp's picks", () => {
    const { camp, travel, value } = scene({ people: { Ann: camping("fortifying camp") }, code: ROAD });
    camp([GOOD, QUIET], { advantage: ["stakes", "cover"] });
    travel([QUIET]);
    camp([GOOD, QUIET]);
    expect(value("party.camp")).toEqual(["stakes", "cover"]);
  });

  test("hides give each character a Stealth check when an encounter comes", () => {
    const { rest } = scene({ party: { camp: "hides, screening" } });
    expect(told(rest(wandering(0, ...WOLF, ...Array(8).fill(1), 11)))).toContain("Ann rolls 13 to start hidden");
  });

  test("the camp counts toward Perception until the party leaves", () => {
    const people = { Ann: camping("sighting", marching("sentrywork")) };
    const { camp, travel } = scene({ people, party: { camp: "lookout", "camp-flaws": 2 }, code: ROAD });
    expect([camp([10, QUIET]), travel([10, QUIET])].flatMap(totals)).toEqual([8, 10]);
  });

  test("subsisting takes four watches in a row, which rest does not break", () => {
    const { camp, rest, value } = scene({ people: { Ann: camping("subsisting") } });
    camp([QUIET]);
    camp([QUIET], { task: "resting" });
    camp([QUIET], { task: "subsisting" });
    camp([QUIET]);
    rest([QUIET]);
    camp([QUIET]);
    expect(told(camp([GOOD, QUIET]))).toContain("food, water and shelter for 1");
    expect(value("party.camp")).toEqual(["comfort"]);
  });

  test("a watch makes ten arrowheads, and another ten arrows", () => {
    const { camp, value } = scene({ people: { Ann: camping("making things") } });
    expect(told(camp([GOOD, QUIET]))).toContain("Bone is fragile");
    camp([GOOD, QUIET]);
    expect(value("[party.arrows, party.arrowheads]")).toEqual([10, 0]);
  });

  test("fine work takes four days", () => {
    const { camp } = scene({ people: { Ann: camping("making things", { project: "a piece of fine work" }) } });
    expect(told(camp([QUIET]))).toContain("1 of 16 watches");
  });

  test.each([
    ["proper", [10]],
    ["improvised", [8]],
    ["no tools", []],
  ])("a repair with a kit that is %s totals %j", (kit, checks) => {
    expect(
      totals(scene({ people: { Ann: camping("repairing") }, party: { "repair-kit": kit } }).camp([10, QUIET]))
    ).toEqual(checks);
  });

  test("each arrow that missed has an even chance, and in dire straits the other heads are kept", () => {
    const { game, value } = scene({ party: { arrows: 20 } });
    game.run("recover-arrows", { dice: [2, 1, 2, 1], answers: { misses: "4", hits: "3", dire: "true" } });
    expect(value("[party.arrows, party.arrowheads]")).toEqual([15, 5]);
  });
});
