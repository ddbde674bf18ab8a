import { describe, expect, it } from "vitest";
import { done, rolled, starterGame, told } from "../../support/rulebook";
import { FOUR_DICE, moonHills, onTheRoad, QUIET, SPEED_ONLY } from "./support";

const SET_OUT = "do note-trip()";
const NO_ROUTE = "set party.route = []";
const VINCENT = ["max-hp = 55", "hp = 39", "max-spells = 3", "spells = 3", "max-uses = 20", "uses = 5"].map(
  (stat) => `set ann.${stat}`
);
const NO_ENCOUNTERS = [QUIET, QUIET, QUIET];

describe("the delay for a long rest", () => {
  it.each([
    ["12", 3],
    ["7", 1],
    ["3", 1],
    ["40, 10", 4],
  ])("of (%s) is %i", (args, days) => expect(onTheRoad().value(`rest-delay(${args})`)).toBe(days));

  it("is three days on a trip of twelve, with their food and encounters, however far along it is", () => {
    const { run, value } = onTheRoad({ prepare: VINCENT });
    for (let day = 0; day < 9; day++) run("day-at(normal)", [QUIET]);
    run("long-rest", [QUIET, 1, 1, 1, 1, QUIET]);
    expect(value("[party.trip-days, party.day, party.food, party.water, party.encounters-met]")).toEqual([
      12, 13, 14, 24, 1,
    ]);
    expect(value("[ann.hp, ann.uses]")).toEqual([55, 20]);
  });

  it("is the same without a map", () => {
    const { run, value } = onTheRoad();
    run("journey", [], { length: "12" });
    run("long-rest", NO_ENCOUNTERS);
    expect(value("[party.miles-to-go, party.day]")).toEqual([288, 4]);
  });

  it("can be 10%", () => {
    const { run, value } = onTheRoad({ settings: ["rest-percent: 10"] });
    run("journey", [], { length: "40" });
    expect(value("rest-cost()")).toBe("4 days");
  });

  it("counts only as far as the next checkpoint", () => {
    const { run, value } = onTheRoad({ code: ["hex 0103\n  checkpoint: true"] });
    run("march(normal)");
    expect(value("party.trip-days")).toBe(2);
    run("march(normal)");
    expect(value("party.trip-days")).toBe(10);
    run("journey", [], { length: "48", checkpoints: "3" });
    expect(value("party.trip-days")).toBe(12);
  });

  it("measures a route that skips hexes", () =>
    expect(onTheRoad({ prepare: ["set party.route = [hex 0109]", SET_OUT] }).value("party.trip-days")).toBe(8));

  it("is nothing between trips, for one rest a night", () => {
    const { run, value } = onTheRoad({ prepare: [...VINCENT, NO_ROUTE] });
    run("long-rest");
    expect(value("[party.day, ann.hp]")).toEqual([1, 55]);
    run("long-rest");
    expect(value("party.day")).toBe(2);
  });

  it.each([
    ["3", "refused"],
    ["4", "done"],
  ])("may be forbidden on short trips: %s days is %s", (length, status) => {
    const { game, run } = onTheRoad({ settings: ["short-trips: no long rests"] });
    run("journey", [], { length });
    expect(game.run("long-rest").status).toBe(status);
  });

  it("may be counted in hours on a short trip", () => {
    const { run, value } = onTheRoad({ settings: ["short-trips: by the hour"] });
    run("journey", [], { length: "3" });
    expect(told(run("long-rest"))).toContain("6 hours");
    run("march(normal)");
    expect(value("[party.day, party.miles-to-go, party.hours-lost]")).toEqual([1, 66, 0]);
  });
});

describe("rests on a trip", () => {
  it("are not had by sleeping", () => {
    const { run, value } = onTheRoad({ prepare: VINCENT });
    run("day", [...FOUR_DICE, 1, 1, QUIET], SPEED_ONLY);
    expect(value("[ann.hp, ann.uses]")).toEqual([39, 5]);
  });

  it.each(["short-rest", "long-rest"])("wait for the day's end: %s", (rest) =>
    expect(onTheRoad({ prepare: [SET_OUT, "pass 4 hours"] }).game.run(rest).status).toBe("refused")
  );

  it("allow one short rest a day, which spends Hit Dice and no time", () => {
    const { game, run, value } = onTheRoad({ prepare: [SET_OUT, ...VINCENT, "set ann.constitution = 14"] });
    run("short-rest", [3, 5], { "hit-dice": "2" });
    expect(value("[ann.hp, ann.spent-hit-dice, party.day]")).toEqual([51, 2, 1]);
    expect(game.run("short-rest").status).toBe("refused");
  });

  it("give back half the Hit Dice and a level of exhaustion", () => {
    const { run, value } = onTheRoad({ prepare: [NO_ROUTE, "set ann.spent-hit-dice = 3", "set ann.exhaustion = 2"] });
    run("long-rest");
    expect(value("[ann.spent-hit-dice, ann.exhaustion]")).toEqual([1, 1]);
  });

  it("are offered at the end of a day that leaves someone badly hurt", () => {
    const { run, value } = onTheRoad({ prepare: ["set bo.hp = 2"] });
    run("day", [...FOUR_DICE, 1, 1, QUIET, ...NO_ENCOUNTERS], SPEED_ONLY);
    expect(value("[party.day, bo.hp]")).toEqual([5, 10]);
  });

  it("restore a resource that a GM adds", () => {
    const rages = `
      stats of character
        rages: number = 0
        max-rages: number = 3
        rages-cap: number
      add to resource
        | name  | most      | cap       |
        | rages | max-rages | rages-cap |`;
    const { run, value } = onTheRoad({ code: [rages] });
    run("long-rest");
    expect(value("ann.rages")).toBe(3);
  });
});

describe("an interruption", () => {
  function inTheLair() {
    const wound =
      "rule wound\n  set ann.hp -= 10\n  set ann.spells -= 2\n  set ann.uses -= 5\n  set ann.exhaustion += 1";
    const road = onTheRoad({
      code: [wound],
      prepare: [SET_OUT, ...VINCENT, "set ann.spent-hit-dice = 1", "set ann.exhaustion = 1"],
    });
    road.run("interrupt");
    road.run("wound");
    return road;
  }

  it("caps a long rest at what each had on entering, and adds nothing to the trip", () => {
    const { run, value } = inTheLair();
    expect(value("ann.hp")).toBe(29);
    run("long-rest");
    run("long-rest");
    expect(value("[ann.hp, ann.spells, ann.uses, ann.spent-hit-dice, ann.exhaustion]")).toEqual([39, 3, 5, 1, 1]);
    expect(value("party.day")).toBe(3);
  });

  it("caps Hit Dice too", () => {
    const { run, value } = inTheLair();
    run("short-rest", [8, 8], { "hit-dice": "2" });
    expect(value("[ann.hp, party.time]")).toEqual([39, 7]);
  });

  it("holds up travel until it is over, and then the caps are gone", () => {
    const { game, run, value } = inTheLair();
    expect(game.run("day").status).toBe("refused");
    run("short-rest", [1]);
    run("resume");
    run("long-rest", NO_ENCOUNTERS);
    expect(value("[ann.hp, ann.uses, party.day]")).toEqual([55, 20, 5]);
  });
});

describe("the Moon Hills", () => {
  const inTheHills = (prepare: string[] = [], code: string[] = []) =>
    onTheRoad({ code: [moonHills(), ...code], prepare });

  it("have the author's numbers", () =>
    expect(
      inTheHills().value("[here.difficulty.mid, here.difficulty.high, here.food, here.shelter, here.speed]")
    ).toEqual([10, 15, 4, 3, 7]));

  it.each([
    [16, [0, false, 0]],
    [17, [1, false, 0]],
    [18, [1, false, 0]],
    [19, [0, true, 0]],
    [20, [0, false, 4]],
  ])("follow a long rest with Planar Confluence: %i gives %j", (face, state) => {
    const { run, value } = inTheHills([NO_ROUTE, "set ann.spent-hit-dice = 2"]);
    run("long-rest", [face]);
    expect([value("ann.spent-hit-dice"), value("ann.inspiration"), value("ann.temporary-hp")]).toEqual(state);
  });

  it("give back no Hit Dice beyond an interruption's cap, whatever the confluence", () => {
    const { run, value } = inTheHills(["set ann.spent-hit-dice = 4", "do interrupt()"]);
    run("long-rest", [17]);
    expect(value("ann.spent-hit-dice")).toBe(4);
  });

  it("call for the lost check at any pace, but not on a path", () => {
    const astray = inTheHills();
    astray.run("march(slow)", [6, QUIET]);
    expect(astray.value("party.progress")).toBe(9);
    const onPath = inTheHills([], ["path Track\n  kind: trail\n  hexes: 0101, 0102"]);
    expect(rolled(onPath.run("march(slow)", [QUIET]))).toEqual(["1d6"]);
  });

  it.each([
    ["outside them", ["set party.at = hex 0201"], []],
    ["on a road", [], ["path Track\n  kind: road\n  hexes: 0101, 0102"]],
  ])("call for it on a day that began %s", (_, prepare, code) => {
    const { run, value } = inTheHills([...prepare, "set party.progress = 18"], code);
    expect(told(run("march(normal)", [6, QUIET]))).toContain("loses its way");
    expect(value("[here.id, party.progress]")).toEqual(["0102", 9]);
  });

  it("keep their rules to themselves", () => {
    const { run } = inTheHills(["set party.at = hex 0301", "set party.route = [hex 0302]"]);
    expect([...rolled(run("long-rest", [QUIET])), ...rolled(run("march(slow)", [QUIET]))]).toEqual(["1d6", "1d6"]);
  });

  it("keep their rules on a journey without a map", () => {
    const { run, value } = inTheHills(["set party.at = none"]);
    run("journey", [], { through: "Moon Hills", length: "4", "on-path": "false" });
    run("day-at(normal)", [6, QUIET]);
    run("long-rest", [QUIET, 19]);
    expect([value("party.miles-to-go"), value("ann.inspiration")]).toEqual([84, true]);
  });
});

describe("parties", () => {
  it("that split are on the same trip, and join again", () => {
    const { run, value } = onTheRoad();
    run("march(slow)");
    run("split-party", [], { title: "Them" });
    expect(value("[them.trip-days, them.progress, them.food]")).toEqual([12, 18, 10]);
    run("interrupt");
    run("join-parties");
    expect(value("[party.food, bo.hp-cap]")).toEqual([20, 10]);
  });
});

describe("the starter", () => {
  it("is a trip of eight days, on which a long rest costs two", () => {
    const game = starterGame("travel-dice");
    expect([game.value("trip-length()"), game.value("rest-cost()")]).toEqual([8, "2 days"]);
    done(game.run("long-rest"));
    expect(game.value("party.day")).toBe(3);
  });

  it.each([
    [8, true],
    [9, false],
  ])("after %i days on the way, a pardon is in time: %j", (days, inTime) => {
    const game = starterGame("travel-dice", `rule arrive\n  pass ${days} days\n  move party to hex 1005`);
    done(game.run("arrive"));
    expect(game.value("campaign.pardon-delivered")).toBe(inTime);
  });
});
