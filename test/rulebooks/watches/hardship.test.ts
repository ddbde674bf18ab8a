import { describe, expect, test } from "vitest";
import { told } from "../../support/rulebook";
import { dcs, ENTERED, QUIET, ROAD, scene, wandering, WOLF } from "./scene";

describe("a forced march", () => {
  const weary = (settings = {}) =>
    scene({ people: { Ann: { marched: 8 } }, party: { time: "14:00" }, settings, code: ROAD });

  test("takes a check each hour, 2 harder each time", () => {
    expect(dcs(weary().travel([QUIET, 19, 19, 19, 19]))).toEqual([12, 14, 16, 18]);
  });

  test("a critical success skips a check, and neither counts", () => {
    expect(dcs(weary().travel([QUIET, 20, 19, 19]))).toEqual([12, 12, 14]);
  });

  test("a failure is 1d4 and a level, a critical failure 1d12 and two, and at three the party stops", () => {
    const { travel, value } = weary();
    expect(told(travel([QUIET, 11, 4, 4, 12]))).toContain("no further");
    expect(value("[ann.hp, ann.exhaustion, ann.marched]")).toEqual([24, 3, 10]);
  });

  test("with the four paces it is one Constitution check for each watch", () => {
    const { travel, value } = weary({ "four-paces": true });
    expect([travel([QUIET, 14]), travel([QUIET, 17])].flatMap(dcs)).toEqual([14, 18]);
    expect(value("[ann.hp, ann.exhaustion]")).toEqual([40, 1]);
  });
});

describe("a hustle", () => {
  test("past 10 minutes a point of Constitution takes a Fortitude check every 10 minutes", () => {
    const people = { Ann: { constitution: 14 }, Bo: { constitution: 18 } };
    const party = { ...ENTERED, pace: "slow", hustles: true, "hustles-beyond": 30 };
    const { travel, value } = scene({ people, party, code: ROAD });
    const outcome = travel([QUIET, 15, 15, 15, 2, 3]);
    expect(dcs(outcome)).toEqual([12, 14, 16, 12]);
    expect(value("[party.progress, ann.exhaustion, bo.exhaustion, bo.hp]")).toEqual([7.25, 0, 1, 37]);
  });
});

describe("rest", () => {
  const hurt = { hp: 1, level: 3, constitution: 14, exhaustion: 2, doomed: 2, drained: 2, injury: 2 };
  const state = "[ann.hp, ann.exhaustion, ann.doomed, ann.drained, ann.injury]";
  const night = (more = {}) => scene({ people: { Ann: hurt }, ...more });

  test.each([
    [{}, [10, 1, 1, 1, 1]],
    [{ party: { camp: "comfort, luxury" } }, [19, 0, 0, 0, 0]],
    [{ hex: { lodging: 2 } }, [19, 0, 0, 0, 0]],
    [{ settings: { "rough-rest": 0.5 } }, [5, 1, 1, 1, 1]],
    [{ people: { Ann: { ...hurt, constitution: 6 } } }, [4, 1, 1, 1, 1]],
  ])("two watches with %j leave %j, and two more add nothing", (more, after) => {
    const { rest, value } = night(more);
    rest([QUIET]);
    expect(value("ann.hp")).toBe(1);
    for (let watch = 0; watch < 3; watch++) rest([QUIET]);
    expect(value(state)).toEqual(after);
  });

  test.each([
    [1, 10],
    [2, 1],
  ])("an interruption of %i hours leaves %i hit points", (hours, hp) => {
    const { rest, value } = night({ atEncounter: `spend-hours(${hours})` });
    rest([QUIET]);
    rest(wandering(0, ...WOLF));
    expect(value("ann.hp")).toBe(hp);
  });

  test("an encounter at 05:59 that ends the watch leaves the night's rest whole", () => {
    const { rest, value } = night({ party: { time: "22:00" }, atEncounter: "end-the-watch()" });
    rest([QUIET]);
    expect(told(rest(wandering(239, ...WOLF)))).toContain("Encounter at 05:59");
    expect(value("[ann.hp, party.day, party.time]")).toEqual([10, 2, 6]);
  });

  test("an encounter that runs past dawn still has its dawn", () => {
    const { rest, value } = night({ party: { time: "22:00" }, atEncounter: "spend-hours(2)" });
    rest([QUIET]);
    expect(told(rest(wandering(180, ...WOLF)))).toContain("Dawn, with no full rest for Ann");
    expect(value("[ann.sleep-owed, party.day, party.time]")).toEqual([1, 2, 7]);
  });

  test("twenty hours awake is a level of fatigue", () => {
    const { camp, value } = scene({ people: { Ann: { awake: 16, "in-camp": "sentrywork" } } });
    camp([10, QUIET]);
    expect(value("ann.exhaustion")).toBe(1);
  });

  const dawn = (ann: object, settings = {}) =>
    scene({ people: { Ann: { "in-camp": "sentrywork", ...ann } }, party: { time: "02:00" }, settings });

  test("under a watch of sleep is DC 12 plus all the hours owed", () => {
    const { camp, value } = dawn({ slept: 3, "sleep-owed": 2 });
    expect(dcs(camp([10, QUIET, 18]))).toEqual([19]);
    expect(value("[ann.exhaustion, ann.sleep-owed]")).toEqual([1, 7]);
  });

  test("a watch of sleep spares the check, unless the setting asks for two", () => {
    expect(dcs(dawn({ slept: 4 }).camp([10, QUIET]))).toEqual([]);
    expect(dcs(dawn({ slept: 4 }, { "least-sleep": 8 }).camp([10, QUIET]))).toEqual([16]);
  });

  test("hours owed are slept off", () => {
    const { rest, value } = dawn({ slept: 8, "sleep-owed": 5 });
    rest([QUIET]);
    expect(value("ann.sleep-owed")).toBe(1);
  });

  test("guards take equal turns, the last ending at dawn", () => {
    const { value } = scene({ people: { Ann: {}, Bo: {}, Cy: {}, Di: {} } });
    expect(value("collect([21.9, 22.1, 0.6, 0.7, 3.3, 3.4, 5.9], on-guard(it))")).toEqual([
      "Ann",
      "Bo",
      "Bo",
      "Cy",
      "Cy",
      "Di",
      "Di",
    ]);
  });

  test("when guard duty costs sleep, three need twelve hours", () => {
    const { rest, value } = scene({ people: { Ann: hurt, Bo: {}, Cy: {} }, settings: { "guards-lose-sleep": true } });
    expect([1, 2, 3].map(() => rest([QUIET]) && value("ann.hp"))).toEqual([1, 1, 10]);
    expect(value("night-watches()")).toBe(3);
  });
});

describe("food and water", () => {
  const midnight = (ann = {}, party = {}, hex = {}) =>
    scene({ people: { Ann: ann }, party: { time: "22:00", ...party }, hex });

  test.each([
    [0, 7.5],
    [8, 7],
  ])("after %i hours of travel a character leaves %f gallons", (marched, water) => {
    const { rest, value } = midnight({ marched });
    rest([QUIET]);
    expect(value("[party.food, party.water]")).toEqual([19, water]);
  });

  test("going short tires, and rest does not lift it", () => {
    const { rest, value } = midnight({ "hungry-days": 2 }, { food: 0, water: 0 });
    expect(dcs(rest([QUIET, 13]))).toEqual([14]);
    rest([QUIET]);
    expect(value("ann.exhaustion")).toBe(2);
  });

  test.each([
    [{ lodging: 1 }, 20],
    [{ lodging: 1, "serves-meals": false }, 19],
    [{ "serves-meals": true }, 20],
  ])("a place with %j leaves %i rations", (hex, food) => {
    const { rest, value } = midnight({}, {}, hex);
    rest([QUIET]);
    expect(value("party.food")).toBe(food);
  });

  test("fresh water fills the skins", () => {
    const { rest, value } = midnight({}, { water: 0 }, { "fresh-water": true });
    rest([QUIET]);
    expect(value("[party.water, ann.exhaustion]")).toEqual([8, 0]);
  });
});

describe("encounters", () => {
  test("40 or less is tracks, which the party could follow", () => {
    const { camp, value } = scene();
    expect(told(camp(wandering(0, 2, 40, 7)))).toMatch(/tracks, 7 days old[^]*a boar/);
    expect(value("party.track")).toBe(22);
  });

  test("the same creature does not come twice running in a day", () => {
    const { game } = scene();
    const met = game.value("collect(1..6, creature())") as string[];
    expect(met.filter((each, at) => each === met[at - 1])).toEqual([]);
  });

  test("sleepers come upon neither tracks nor a lair", () => {
    const { rest, value } = scene();
    expect(told(rest(wandering(0, 1, 40)))).not.toContain("tracks");
    expect(told(rest(wandering(0, 2, 41, 20)))).toContain("Encounter at 10:00:** a boar");
    expect(value("party.track")).toBeNull();
  });

  test("otherwise 20 or less is a lair, which stays in the hex to be found again", () => {
    const { camp, travel, value } = scene({ code: ROAD });
    expect(told(camp(wandering(0, 2, 41, 20)))).toContain("A lair");
    expect(value("here.lairs")).toEqual(["a boar"]);
    expect(told(travel([12]))).toContain("comes upon a lair:** a boar");
  });

  test("otherwise it is the creature, with a time, a reaction and a distance", () => {
    const text = told(scene().rest([1, 4, 16, 1, 41, 21, 5, 6, 1, 2, 3, 4, 5, 6]));
    expect(text).toContain("Encounter at 07:45:** a wolf");
    expect(text).toContain("Reaction: friendly. Distance: 840 feet.");
  });

  test("a 12 is the keyed place, but only on the move", () => {
    const { camp, travel } = scene({ hex: { place: "A well" }, code: ROAD });
    expect(told(camp([12]))).not.toContain("A well");
    expect(told(travel([12]))).toContain("A well");
  });

  test.each([
    [0, 0],
    [0.5, 1 / 24],
    [0.75, 1 / 16],
    [1, 1 / 12],
    [1.5, 1 / 8],
    [3, 1 / 4],
  ])("%f times the chance is %f", (times, odds) => {
    expect(scene().value(`chance(within-chance(1d12, ${times}))`)).toBeCloseTo(odds, 5);
  });

  test("a very stealthy party may close in on an encounter that it avoided", () => {
    const play = (closing: string) =>
      told(scene({ people: { Ann: { "in-camp": "stealthing" } } }).camp([20, 1, 51, 1, 1, 1], { closing }));
    expect(play("false")).toMatch(/sees without being seen: a wolf$/);
    expect(play("true")).toContain("DC 24 to detect");
  });

  test("the hours that one takes come out of the march", () => {
    const { travel, value } = scene({ party: { "entered-by": "south" }, code: ROAD, atEncounter: "spend-hours(1)" });
    travel(wandering(30, ...WOLF));
    expect(value("party.progress")).toBe(9);
  });

  test.each([
    [239, 11.95],
    [120, 6],
    [0, 0],
  ])("one that ends the watch %i minutes in leaves %f miles", (minutes, miles) => {
    const { travel, value } = scene({ party: ENTERED, code: ROAD, atEncounter: "end-the-watch()" });
    travel(wandering(minutes, ...WOLF));
    expect(value("[party.progress, party.time]")).toEqual([miles, 10]);
  });

  test("one is drawn from the hex that the party has reached by then", () => {
    const code = `${ROAD}\nhex 0504\n  encounters: Birds\ntable Birds\n  - a crow\n  - a rook`;
    const { travel, value } = scene({ code });
    expect(told(travel(wandering(150, 1, 41, 20)))).toMatch(/At 08:00 the party enters 0504[^]*at 08:30:\*\* a crow/);
    expect(value("(hex 0504).lairs")).toEqual(["a crow"]);
  });
});
