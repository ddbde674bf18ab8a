import { describe, expect, it } from "vitest";
import { playersText } from "../../../src/engine/outcome";
import { rolled, story, told } from "../../support/rulebook";
import { ASTRAY, inTheWild, ON_COURSE, OVERCAST, QUIET, UNEVENTFUL } from "./support";

const [NORTH, NORTHEAST, SOUTHEAST, SOUTH] = [1, 2, 3, 4];
const at = (pace: string, ...prepare: string[]) => inTheWild({ prepare: [`set party.pace = ${pace}`, ...prepare] });

describe("a day", () => {
  it("goes through its phases in a short story, one hex on", () => {
    const { run, value } = inTheWild();
    const outcome = run("day", [OVERCAST, ON_COURSE, ...UNEVENTFUL]);
    expect(outcome.lines.filter(({ tone }) => tone === "phase").map(({ text }) => text)).toEqual([
      "Weather",
      "Route",
      "Camp",
    ]);
    expect(story(outcome).length).toBeLessThanOrEqual(13);
    expect(value("[party.day, party.time, party.food, party.water]")).toEqual([2, 6, 16, 6]);
    expect(value("here")).toBe("0303");
  });

  it.each([
    ["1492-06-01", "rain"],
    ["1492-01-01", "snow"],
  ])("on %s, a 14 is %s", (date, weather) => {
    const { run, value } = inTheWild({ settings: [`starts: ${date}`] });
    run("roll-weather", [14]);
    expect(value("party.weather")).toBe(weather);
  });

  it("says when the route is at its end", () => {
    const { run } = inTheWild({ prepare: ["set party.route = [hex 0303, hex 0304]"] });
    const day = () => told(run("day", [OVERCAST, ON_COURSE, ...UNEVENTFUL]));
    expect(day()).toContain("reaches 0303.");
    expect(day()).toContain("reaches 0304, the end of its route.");
  });

  it("takes a region's own skies", () => {
    const { run, value } = inTheWild({ code: ["region Murk\n  hexes: 0302\n  skies: Mists\ntable Mists\n  - fog"] });
    run("roll-weather");
    expect(value("party.weather")).toBe("fog");
  });
});

describe("roles", () => {
  it("go first to whoever is best", () =>
    expect(inTheWild().value("party.members.role")).toEqual(["guide", "scout", "forager", "lookout"]));

  it("use Intelligence to guide and Wisdom to forage", () => {
    const { value } = inTheWild({ prepare: ["set gil.wisdom = 12", "set gil.survival = 3"] });
    expect(value("[role-bonus(gil, guide), role-bonus(gil, forager)]")).toEqual([5, 3]);
  });

  it("take the higher roll when doubled, and fail when unfilled", () => {
    const { run, value } = inTheWild();
    run("choose-roles", [], { job: ["guide", "guide", "forager", "lookout"] });
    expect(value("party.members.role")).toEqual(["guide", "guide", "forager", "lookout"]);
    expect(run("role-check(guide, straight)", [5, 12]).value).toBe(12);
    expect(run("role-check(guide, straight)", [12, 5]).value).toBe(15);
    expect(run("succeeds(scout, straight, 0)").value).toBe(false);
  });
});

describe("pace", () => {
  const [ADVANTAGE, NORMAL, DISADVANTAGE] = ["2d20kh1", "1d20", "2d20kl1"];

  it.each([
    ["slow", [ADVANTAGE, NORMAL, ADVANTAGE, NORMAL, ADVANTAGE]],
    ["normal", [NORMAL, DISADVANTAGE, NORMAL, NORMAL, NORMAL]],
    ["fast", [DISADVANTAGE, undefined, DISADVANTAGE, DISADVANTAGE, DISADVANTAGE]],
  ])("%s rolls %j to guide, forage, scout, look out and hide tracks", (pace, dice) => {
    const { run } = inTheWild({ code: ["region Wilds\n  hexes: 0101..0506\n  danger: 6"] });
    const rolls = [...rolled(run("day", [], { pace })), ...rolled(run("hide-tracks"))];
    const diceOf = (label: string) => rolls.find((roll) => roll.includes(`: ${label}, `))?.match(/\dd20\w*/)?.[0];
    expect(["guide", "forager", "scout", "lookout", "survival"].map(diceOf)).toEqual(dice);
  });

  it("fast repeats the route and encounters, on one guide's check", () => {
    const { run, value } = at("fast");
    expect(told(run("travel", [20, 20, 6, 1, 6, 2])).match(/Point of interest/g)).toHaveLength(2);
    expect(value("here")).toBe("0304");
  });

  it("fast asks each way when there is no route, and stops at a route's end", () => {
    const free = inTheWild({ prepare: ["set party.route = []"] });
    free.run("day", [OVERCAST, 20, 20, QUIET, QUIET, QUIET], { pace: "fast", way: ["south", "southeast"] });
    expect(free.value("here")).toBe("0403");
    const near = at("fast", "set party.route = [hex 0303]");
    near.run("travel", [20, 20, QUIET]);
    expect(near.value("here")).toBe("0303");
  });

  it.each([1, 2, 3, 4, 5, 6])("slow is delayed by a d6 of 1 or 2: %i", (face) => {
    const { run, value } = at("slow");
    expect(rolled(run("travel", [20, 20, QUIET, face]))).toContain("Gil: Slow pace, 1d6");
    expect([value("here"), value("party.delayed")]).toEqual(["0303", face <= 2]);
  });

  it.each([
    ["normal", "0302", false],
    ["fast", "0303", false],
    ["stay-put", "0302", true],
  ])("a delay carries into the next day's travel: %s ends in %s", (pace, hex, delayed) => {
    const { run, value } = at(pace, "set party.delayed = true");
    run("travel", { normal: [20, QUIET], fast: [20, 20, QUIET], "stay-put": [QUIET] }[pace]);
    expect([value("here"), value("party.delayed")]).toEqual([hex, delayed]);
  });

  it("keeps the result of hiding tracks", () => {
    const { run, value } = inTheWild();
    run("hide-tracks", [11]);
    expect(value("party.track-dc")).toBe(13);
  });
});

describe("the guide", () => {
  it("rolls against the terrain ahead, the weather and any path", () => {
    expect(inTheWild().value("way-dc()")).toBe(10);
    expect(
      at("normal", "set party.at = hex 0304", "set party.route = [hex 0404]", "set party.weather = fog").value(
        "way-dc()"
      )
    ).toBe(19);
    expect(inTheWild({ code: ["path Lane\n  hexes: 0302, 0303"] }).value("way-dc()")).toBe(5);
  });

  it("keeps the party on course by meeting the DC", () => {
    const { run, value } = inTheWild();
    run("travel", [7, QUIET]);
    expect([value("here"), value("party.lost")]).toEqual(["0303", false]);
  });

  it("leads it to a neighbour picked by a d6, while it believes in its route", () => {
    const { run, value } = inTheWild();
    run("travel", [6, NORTHEAST, QUIET]);
    expect(value("[here, party.seems-at]")).toEqual(["0401", "0303"]);
    run("travel", [ASTRAY, SOUTH, QUIET]);
    expect(value("[here, party.seems-at]")).toEqual(["0402", "0304"]);
    expect(value("party.seen")).toEqual(["0302"]);
  });

  it.each([
    [11, "0404", false],
    [10, "0303", true],
  ])("at a fast pace is held to each hex: a %i on plains, then forest, ends in %s", (face, hex, lost) => {
    const { run, value } = at("fast", "set party.at = hex 0303", "set party.route = [hex 0304, hex 0404]");
    expect(told(run("travel", [face, 20, QUIET, ...(lost ? [NORTH] : []), QUIET]))).toContain("On course: 0304");
    expect(value("[here, party.lost, party.seems-at]")).toEqual([hex, lost, "0404"]);
  });

  it.each([1, 2, 3, 4, 5, 6])("never loses it into the hex that it meant to reach: %i", (face) => {
    const { run, value } = inTheWild();
    run("travel", [ASTRAY, face, QUIET]);
    expect(value("[party.lost, here is hex 0303]")).toEqual([true, false]);
  });

  it("does not lead it off the map or into water", () => {
    const { run, value } = at("normal", "set party.at = hex 0505", "set party.route = [hex 0504]");
    run("travel", [ASTRAY, NORTHEAST, QUIET]);
    expect(value("here")).toBe("0405");
  });

  it("tells it the truth with the next success, and makes for the route", () => {
    const { run, value } = inTheWild();
    run("travel", [ASTRAY, SOUTHEAST, QUIET]);
    expect(told(run("travel", [ON_COURSE, QUIET]))).toContain("It is at 0402, not 0303");
    expect(value("distance(here, hex 0304)")).toBe(1);
    expect(value("here is party.seems-at and not party.lost and hex 0402 in party.seen")).toBe(true);
  });

  it("treats a party as lost when the GM has set where it seems to be", () => {
    const { run } = at("normal", "set party.seems-at = hex 0202");
    expect(told(run("travel", [ON_COURSE, QUIET]))).toMatch(/It is at 0302, not 0202[^]*On course: 0303/);
  });

  it("takes bearings after a false arrival, and gets the destination back", () => {
    const { run, value } = inTheWild({ prepare: ["set party.route = [hex 0303]"] });
    run("day", [OVERCAST, ASTRAY, NORTH, ...UNEVENTFUL]);
    expect(value("party.route")).toEqual([]);
    run("day", [OVERCAST, 20, 20, QUIET, 1, QUIET]);
    expect([value("here"), value("party.route")]).toEqual(["0301", ["0303"]]);
  });

  it("goes no further on finding that the party has blundered into its destination", () => {
    const { run, value } = at("normal", "set party.route = [hex 0303, hex 0402]");
    run("travel", [ASTRAY, SOUTHEAST, QUIET]);
    run("travel", [ON_COURSE, QUIET]);
    expect([value("here"), value("party.route")]).toEqual(["0402", []]);
  });

  it("goes round a barrier on the way back to the route", () => {
    const { run, value } = inTheWild({
      code: ["hex 0303\n  impassable: true"],
      prepare: ["set party.route = [hex 0305]"],
    });
    for (let day = 0; day < 4; day++) run("travel", [ON_COURSE, QUIET]);
    expect(value("here")).toBe("0305");
  });
});

describe("the players of a lost party", () => {
  const KEYED = "hex 0402 Hidden Tower\n  on enter\n    say This is the Hidden Tower, in {here.terrain}.";
  const heard = (dice: number[], pace: string) =>
    inTheWild({ code: [KEYED] })
      .run("day", [OVERCAST, ...dice], { pace })
      .lines.flatMap((line) => playersText(line, "Us") ?? []);

  it.each([
    ["normal", [ON_COURSE, ...UNEVENTFUL], [ASTRAY, SOUTHEAST, ...UNEVENTFUL]],
    ["slow", [20, 20, QUIET, 4, 1, QUIET], [1, 1, SOUTHEAST, QUIET, 4, 1, QUIET]],
    ["fast", [20, 20, QUIET, QUIET, QUIET], [1, 1, SOUTHEAST, QUIET, NORTH, QUIET, QUIET]],
  ])("hear just what a party on course would, at a %s pace", (pace, onCourse, astray) => {
    expect(heard(astray, pace)).toEqual(heard(onCourse, pace));
    expect(heard(astray, pace).join()).toContain("0303");
  });

  it("hear no title, and no slip when they believe they enter the hex that they are really leaving", () => {
    const { run } = inTheWild({ code: [KEYED], prepare: ["set party.route = [hex 0303, hex 0402, hex 0403]"] });
    run("travel", [ASTRAY, SOUTHEAST, QUIET]);
    const { lines } = run("travel", [ASTRAY, SOUTH, QUIET]);
    expect(lines.flatMap((line) => playersText(line, "Us") ?? [])).toEqual([
      "By the guide's reckoning, the party reaches 0402.",
    ]);
  });
});

describe("threats", () => {
  const WOLVES = "region Wilds\n  hexes: 0101..0506\n  encounters: Wolves\ntable Wolves: d4\n  1-4: wolves";
  const meet = (source: string, dice: number[], ...prepare: string[]) => {
    const { run, value } = inTheWild({ code: [WOLVES], prepare });
    const outcome = run(source, [1, 1, ...dice]);
    return { outcome, surprised: value("party.times-surprised") };
  };

  it.each([
    ["explore", 6, 1],
    ["explore", 7, 0],
    ["sleep", 8, 1],
    ["sleep", 9, 0],
  ])("in %s, a Perception die of %i makes %i surprises", (source, face, surprises) =>
    expect(meet(source, [face]).surprised).toBe(surprises)
  );

  it("are easier to see with a spyglass by day and alarms by night", () => {
    expect(meet("explore", [1, 20], "set party.spyglass = true").surprised).toBe(0);
    expect(meet("sleep", [1, 20], "set party.alarms = true").surprised).toBe(0);
    expect(meet("sleep", [1], "set party.spyglass = true").surprised).toBe(1);
  });

  it("can be crept past only at a slow pace", () => {
    expect(told(meet("explore", [20, 20, 10, 10, 1, 1], "set party.pace = slow").outcome)).toContain(
      "not been noticed"
    );
    expect(rolled(meet("explore", [20]).outcome).join()).not.toContain("stealth");
  });
});

describe("parties", () => {
  it("that split while lost are both lost, and one that has its bearings tells the other", () => {
    const { game, run, value } = inTheWild();
    run("travel", [ASTRAY, SOUTHEAST, QUIET]);
    run("split-party", [], { title: "Them" });
    expect([value("them.lost"), value("them.seems-at"), value("them.waterskins")]).toEqual([true, "0303", 12]);
    expect(game.run("find-bearings", { party: "Them" }).status).toBe("done");
    run("join-parties");
    expect([value("party.lost"), value("party.seems-at"), value("party.waterskins")]).toEqual([false, "0402", 24]);
  });
});
