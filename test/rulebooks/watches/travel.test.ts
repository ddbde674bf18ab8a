import { describe, expect, test } from "vitest";
import { playersText } from "../../../src/engine/outcome";
import { rolled, told } from "../../support/rulebook";
import { BAD, ENTERED, GOOD, QUIET, ROAD, scene, totals, WORST } from "./scene";

const navigator = { "on-the-march": "navigating" };
const guided = (more = {}) => scene({ people: { Ann: navigator }, ...more });
const [LEFT, STRAIGHT, RIGHT] = [4, 5, 7];

describe("navigation", () => {
  test.each([
    ["fast", -4],
    ["normal", 0],
    ["careful", 4],
    ["slow", 6],
    ["crawl", 8],
  ])("at %s speed has %i", (speed, bonus) => {
    expect(totals(guided({ party: ENTERED }).travel([19, QUIET], { speed }))[0]).toBe(19 + bonus);
  });

  test("is checked again on entering a hex", () => {
    const { travel, value } = guided();
    expect(totals(travel([GOOD, QUIET, 14]))).toEqual([15, 14]);
    expect(value("[party.at.id, party.progress, party.lost]")).toEqual(["0504", 3, false]);
  });

  test.each([
    ["road", "", undefined],
    ["highway", "", undefined],
    ["river", "", undefined],
    ["trail", "", undefined],
    ["trail", "poor-repair: true", "10"],
    ["trail", "known: false", "12"],
    ["ley line", "", "14"],
  ])("along a %s (%s) has DC %s", (kind, stat, dc) => {
    const { travel } = guided({ party: ENTERED, code: `${ROAD.replace("road", kind)}\n  ${stat}` });
    expect(/against DC (\d+)/.exec(told(travel(dc ? [GOOD, QUIET] : [QUIET])))?.[1]).toBe(dc);
  });

  test.each([
    [1, -1],
    [4, -1],
    [5, 0],
    [6, 0],
    [7, 1],
    [10, 1],
  ])("a failure with %i on the d10 veers %i", (face, veer) => {
    const { travel, value } = guided({ party: ENTERED });
    travel([BAD, face, QUIET]);
    expect(value("[party.lost, party.veer]")).toEqual([true, veer]);
  });

  test("veer is kept into the next hex, even after a failure to the other side", () => {
    const { travel, value } = guided();
    travel([BAD, RIGHT, QUIET, BAD, LEFT]);
    expect(value("[party.at.id, party.seems-at.id, party.veer]")).toEqual(["0604", "0504", 1]);
  });

  test("a second failure to the same side adds a face", () => {
    const { travel, value } = guided({ party: { ...ENTERED, lost: true, veer: 1 } });
    travel([BAD, RIGHT, QUIET, BAD, STRAIGHT]);
    expect(value("[party.at.id, party.veer]")).toEqual(["0605", 2]);
  });

  test("a critical failure halves the watch's miles", () => {
    const { travel, value } = guided({ party: ENTERED });
    travel([WORST, STRAIGHT, QUIET]);
    expect(value("party.progress")).toBe(4.5);
  });

  test("any success ends it, and puts the right hex on the players' map", () => {
    const { travel, value } = guided({ party: { ...ENTERED, lost: true, veer: 1, "seems-at": "0405" } });
    expect(told(travel([GOOD, QUIET]))).toContain("gets its bearings");
    expect(value("[party.lost, party.veer, party.seems-at.id]")).toEqual([false, 0, "0505"]);
  });

  test("the players are told the same whether or not they are lost", () => {
    const [found, lost] = [
      [GOOD, QUIET, GOOD],
      [BAD, RIGHT, QUIET, BAD, STRAIGHT],
    ].map((dice) => {
      const { travel } = guided({ party: { route: "0504, 0503" }, code: "hex 0604 Elsewhere" });
      return travel(dice).lines.flatMap((line) => playersText(line, "Us") ?? []);
    });
    expect(lost).toEqual(found);
    expect(lost.join()).toContain("0504");
  });

  test("a party that only thinks it has arrived gets its route back when it finds out", () => {
    const { travel, value } = guided({ party: { route: "0504" } });
    expect(told(travel([BAD, RIGHT, QUIET]))).toContain("arrives at 0504");
    travel([GOOD, QUIET, GOOD]);
    expect(value("[party.at.id, party.missed, count(party.route)]")).toEqual(["0504", null, 0]);
  });

  test("a landmark shows a lost party where it is", () => {
    const { travel, value } = guided({ code: "hex 0604\n  place: A tower\n  landmark: true" });
    expect(told(travel([BAD, RIGHT, QUIET, GOOD]))).toContain("A tower");
    expect(value("party.seems-at")).toBe("0604");
  });

  test("with no navigator the direction is random", () => {
    const { travel, value } = scene();
    travel([QUIET, 6, 6]);
    expect(value("[party.at.id, party.seems-at.id]")).toEqual(["0506", "0504"]);
  });

  test("a critical success gives a trail, +5 next time, or an Aid", () => {
    const trail = guided({ party: { ...ENTERED, route: "0504" } });
    trail.travel([20, QUIET]);
    expect(trail.value("party.at")).toBe("0504");

    const later = scene({ people: { Ann: { ...navigator, "navigates-for": "the next check" } } });
    expect(totals(later.travel([20, QUIET, 10]))).toEqual([20, 15]);

    const people = {
      Ann: { ...navigator, perception: 5, "navigates-for": "aiding another" },
      Bo: { "on-the-march": "sentrywork" },
    };
    expect(totals(scene({ people, party: ENTERED }).travel([20, 15, 10, QUIET]))).toEqual([20, 20, 12]);
  });

  test("a check made in camp stands in for the next one", () => {
    const { camp, travel, value } = scene({
      people: { Ann: { ...navigator, "in-camp": "navigating" } },
      party: ENTERED,
    });
    camp([GOOD, QUIET]);
    expect(totals(travel([QUIET]))).toEqual([]);
    expect(value("[party.lost, ann.plotted]")).toEqual([false, null]);
  });

  test("a trained navigator may do a second activity at -10", () => {
    const second = { ...navigator, survival: 10, sideline: "sentrywork" };
    const play = (rank: string, dice: number[]) =>
      totals(scene({ people: { Ann: { ...second, "survival-rank": rank } }, party: ENTERED }).travel(dice));
    expect(play("trained", [GOOD, 9, QUIET])).toEqual([15, 9]);
    expect(play("untrained", [5, QUIET])).toEqual([15]);
  });
});

describe("progress in a hex", () => {
  const crawling = (party: Record<string, string | number>) => guided({ party: { pace: "crawl", ...party } });

  test("from the middle it is 6 miles to any face, or 2 and 10 from near one", () => {
    expect(scene().value("collect(direction, miles-to-go(it))")).toEqual([6, 6, 6, 6, 6, 6]);
    expect(scene({ party: { "near-face": "north" } }).value("collect(direction, miles-to-go(it))")).toEqual([
      2, 6, 6, 10, 6, 6,
    ]);
  });

  test("the first change of direction is free, and each later one costs 2 miles", () => {
    const { travel, value } = crawling({ ...ENTERED, progress: 3 });
    const progress = ["northeast", "northwest"].map(
      (way) => travel([10, QUIET], { way, speed: "crawl" }) && value("party.progress")
    );
    expect(progress).toEqual([5.25, 5.5]);
  });

  test("doubling back walks the progress off", () => {
    const { travel, value } = crawling({ ...ENTERED, progress: 4 });
    travel([10, QUIET], { way: "south" });
    expect(value("[party.at.id, party.progress]")).toEqual(["0505", 1.75]);
    travel([10, QUIET, 10]);
    expect(value("[party.at.id, party.progress]")).toEqual(["0506", 0.5]);
  });

  test("straying back out adds 1d6 - 1 miles", () => {
    const { travel, value } = crawling({ ...ENTERED, progress: 1, lost: "true", veer: 2 });
    travel([2, RIGHT, QUIET, 6]);
    expect(value("[party.going.name, miles-to-go(south)]")).toEqual(["south", 1 + 5 - 2.25]);
  });

  test("4.5 miles north from the middle and a turn about leave 10.5 to go", () => {
    const { travel, value } = crawling({ going: "north", progress: 4.5 });
    travel([10, QUIET], { way: "south" });
    expect(value("miles-to-go(south)")).toBe(10.5 - 2.25);
    travel([10, QUIET], { way: "north" });
    expect(value("miles-to-go(north)")).toBe(1.5);
  });

  test("the edge of the map stops a bearing, and shows a lost party where it is", () => {
    const { travel, value } = guided({ party: { at: "0501", "seems-at": "0503", lost: true } });
    expect(told(travel([BAD, STRAIGHT, QUIET]))).toMatch(/gets its bearings[^]*no way on/);
    expect(value("[party.at.id, party.lost, usual-marches()]")).toEqual(["0501", false, 0]);
  });

  test("a party put in another hex starts from its middle", () => {
    const { travel, value } = crawling({ ...ENTERED, progress: 11, "progress-in": "0101" });
    travel([10, QUIET]);
    expect(value("[party.at.id, party.progress]")).toEqual(["0505", 2.25]);
  });

  test("a route goes round a lake, and a bearing stops at it", () => {
    const lake = "hex 0504\n  terrain: water";
    const routed = guided({ party: { route: "0502" }, code: lake });
    routed.travel([GOOD, QUIET, GOOD]);
    expect(routed.value("party.at")).toBe("0604");
    expect(told(guided({ code: lake }).travel([GOOD, QUIET]))).toContain("no way on");
  });
});

describe("speed", () => {
  const miles = (more: Parameters<typeof scene>[0], dice = [QUIET], answers = {}) => {
    const { travel, value } = scene({ ...more, party: { ...ENTERED, pace: "slow", ...more?.party }, code: ROAD });
    travel(dice, answers);
    return value("party.progress");
  };

  test("is the slowest member's", () => expect(miles({ people: { Ann: {}, Bo: { speed: 20 } } })).toBe(4));

  test("conditions multiply, and one that both hex and party have counts once", () => {
    expect(miles({ party: { conditions: "storm, snow cover" }, hex: { conditions: "snow cover" } })).toBe(2.25);
  });

  test("conditions are asked under more choices", () => {
    expect(miles({}, [QUIET], { conditions: "hurricane" })).toBe(0.6);
  });

  test("darkness is poor visibility", () =>
    expect(miles({ party: { time: "02:00" }, people: { Ann: { slept: 8 } } })).toBe(3));

  test("poor visibility hinders navigating and foraging", () => {
    const people = { Ann: navigator, Bo: { "on-the-march": "foraging" } };
    const { travel } = scene({ people, party: { pace: "careful", conditions: "poor visibility" } });
    expect(rolled(travel([12, 12, 12, 12, QUIET])).filter((roll) => roll.includes("2d20kl1"))).toHaveLength(2);
  });

  test("a river crossing lasts one watch", () => {
    const { travel, value } = scene({ party: { conditions: "river crossing, storm" }, code: ROAD });
    travel([QUIET]);
    expect(value("party.conditions")).toEqual(["storm"]);
  });

  test.each([
    ["lies across the way", "0404, 0505, 0604", "", {}, 6.75],
    ["lies across the way, and you say no", "0404, 0505, 0604", "", { fording: false }, 9],
    ["lies to one side", "0604, 0505, 0605", "", {}, 9],
    ["lies to one side, and you say yes", "0604, 0505, 0605", "", { fording: true }, 6.75],
    ["is bridged by a road", "0404, 0505, 0604", ROAD, { speed: "careful" }, 9],
  ])("a river on the map that %s", (_, hexes, road, answers, progress) => {
    const code = `path Brook\n  kind: river\n  hexes: ${hexes}\n${road}`;
    const { travel, value } = guided({ party: ENTERED, code });
    travel(road ? [QUIET] : [GOOD, QUIET], answers);
    expect(value("[party.progress, party.time]")).toEqual([progress, 10]);
  });

  test("an army makes 8 to 12 miles a day", () => {
    expect([1, 5].map((face) => miles({ party: { army: true, pace: "normal" } }, [face, QUIET]))).toEqual([4, 6]);
  });

  test("a hustle doubles the speed for 10 minutes a point of Constitution", () => {
    expect(miles({ people: { Ann: { constitution: 14 }, Bo: { constitution: 18 } }, party: { hustles: true } })).toBe(
      6.5
    );
  });
});

describe("the settings", () => {
  test("+4 and -4 can be advantage and disadvantage, while larger bonuses stay", () => {
    const dice = (speed: string) =>
      rolled(guided({ party: ENTERED, settings: { "fours-as-advantage": true } }).travel([10, 10], { speed }))[0];
    expect(dice("careful")).toMatch(/2d20kh1(?! \+ 4)/);
    expect(dice("fast")).toContain("2d20kl1");
    expect(dice("slow")).not.toContain("2d20");
  });

  test("the four paces have their own effects", () => {
    const people = { Ann: navigator, Bo: { "on-the-march": "sentrywork" } };
    const play = (speed: string, dice: number[]) =>
      scene({ people, party: ENTERED, settings: { "four-paces": true } }).travel(dice, { speed });
    expect(totals(play("fast pace", [19, 12, 9, QUIET, 19]))).toEqual([14, 9, 14]);
    expect(totals(play("slow pace", [3, 15, 9, QUIET]))).toEqual([15, 9]);
    expect(totals(play("exploration pace", [10, 9, QUIET]))).toEqual([15, 9]);
    expect(told(play("exploration pace", [10, 9, 2, 1, 1, 1, 1, 1]))).toContain("tracks");
    expect(told(play("slow pace", [3, 15, 9, 1, 51]))).not.toMatch(/tracks|Encounter/);
  });
});
