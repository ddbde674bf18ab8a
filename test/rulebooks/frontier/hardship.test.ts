import { describe, expect, it } from "vitest";
import { rolled, told } from "../../support/rulebook";
import { inTheWild, ON_COURSE, OVERCAST, QUIET, UNEVENTFUL } from "./support";

const given = (...prepare: string[]) => inTheWild({ prepare });

describe("foraging", () => {
  it("brings in 2d4 days, split as the players choose", () => {
    const { run, value } = given("set party.finds = ask-when-found");
    run("forage", [10, 20, 3, 4], { "as-food": "5" });
    expect(value("[party.food, party.water]")).toEqual([25, 12]);
  });

  it.each([
    ["food", 24, [26, 18]],
    ["water", 24, [20, 24]],
    ["what-is-short", 100, [22, 22]],
    ["what-is-short", 38, [25, 19]],
  ])("for %s, with %i waterskins, makes 20 rations and 18 gallons %j", (finds, skins, stores) => {
    const { run, value } = given(
      "set party.water = 18",
      `set party.waterskins = ${skins}`,
      `set party.finds = ${finds}`
    );
    run("forage", [10, 20, 2, 4]);
    expect(value("[party.food, party.water]")).toEqual(stores);
  });

  it("looks to the water first when both are gone", () => {
    const { run, value } = given("set party.food = 0", "set party.water = 0");
    run("forage", [10, 20, 2, 4]);
    expect(value("[party.food, party.water]")).toEqual([0, 6]);
  });

  it("finds nothing below the DC, which the weather changes", () => {
    const { run, value } = given("set party.weather = heat");
    run("forage", [11, 20]);
    expect(value("[party.food, party.water]")).toEqual([20, 10]);
  });

  it.each(["path Brook\n  kind: river\n  hexes: 0302, 0303", "hex 0302\n  fresh-water: true"])(
    "is not needed for water by %j",
    (code) => {
      const { run, value } = inTheWild({ code: [code] });
      run("make-camp", [1, 1, QUIET]);
      expect(value("party.water")).toBe(12);
    }
  );
});

describe("hunger", () => {
  it.each([
    [2, 5],
    [-3, 1],
  ])("with a modifier of %i holds off for %i days", (modifier, days) =>
    expect(given().value(`days-without-food(${modifier})`)).toBe(days)
  );

  it("then costs a level, and two a day after that", () => {
    const { run, value } = given("set party.food = 0", "set party.water = 50", "set gil.constitution = 14");
    const levels = [1, 2, 3, 4, 5, 6].map(() => run("supper") && value("[gil.exhaustion, sam.exhaustion]"));
    expect(levels.slice(2)).toEqual([
      [0, 0],
      [0, 1],
      [0, 3],
      [1, 5],
    ]);
  });

  it("is ended by a meal, which goes to whoever needs it most", () => {
    const { run, value } = given("set party.food = 1", "set lou.hungry-days = 3");
    run("supper");
    expect(value("party.members.hungry-days")).toEqual([1, 1, 1, 0]);
  });

  it("can be chosen, to save food", () => {
    const { run, value } = given();
    run("day", [OVERCAST, ON_COURSE, ...UNEVENTFUL], { rations: "no food" });
    expect(value("[party.food, gil.hungry-days]")).toEqual([20, 1]);
  });
});

describe("thirst", () => {
  it("on half water is a DC 15 save, and doubled for the exhausted", () => {
    const { run, value } = given("set party.rations = half-water", "set fay.exhaustion = 1");
    run("supper", [14, 15, 14, 20]);
    expect(value("party.members.exhaustion")).toEqual([0, 1, 3, 0]);
    expect(value("party.water")).toBe(8);
  });

  it.each([
    [0, 2],
    [1, 5],
  ])("with hunger on the same evening takes exhaustion from %i to %i", (before, after) => {
    const { run, value } = given(
      "set party.food = 0",
      "set party.water = 0",
      "set gil.hungry-days = 3",
      `set gil.exhaustion = ${before}`
    );
    run("supper");
    expect(value("gil.exhaustion")).toBe(after);
  });

  it.each([true, false])("asks whether it has killed: %j", (died) => {
    const { run, value } = given("set party.water = 0", "set gil.exhaustion = 4");
    run("supper", [], { died });
    expect(value("[gil.dead, gil.exhaustion]")).toEqual([died, died ? 6 : 5]);
  });

  it("is spared the most exhausted", () => {
    const { run, value } = given("set party.water = 2.5", "set lou.exhaustion = 1");
    run("supper");
    expect(value("party.members.drank")).toEqual([0.5, 0.5, 0.5, 1]);
  });

  it("on less has no save", () => {
    const { run, value } = given("set party.water = 0.4", "set fay.exhaustion = 1");
    expect(rolled(run("supper"))).toEqual([]);
    expect(value("party.members.exhaustion")).toEqual([1, 1, 3, 1]);
  });

  it.each([
    [4, [1, 1, 1, 1]],
    [3, [1, 1, 0.5, 0.5]],
    [2, [0.5, 0.5, 0.5, 0.5]],
    [1, [0.5, 0.5, 0, 0]],
  ])("shares %i gallons as %j", (gallons, shares) => {
    const { run, value } = given(`set party.water = ${gallons}`);
    run("supper");
    expect(value("party.members.drank")).toEqual(shares);
  });
});

describe("sleep", () => {
  const WORN = ["set gil.hp = 3", "set gil.exhaustion = 2"];

  it("in the wild is no long rest, but lets spells be prepared", () => {
    const { run, value } = given(...WORN);
    expect(told(run("sleep", [QUIET]))).toMatch(/may prepare spells[^]*all but the lookout/);
    expect(value("[gil.hp, gil.exhaustion]")).toEqual([3, 2]);
  });

  it.each([
    ["a refuge", "set here.refuge = true", 1],
    ["a secured camp", "set party.night = secured-camp", 1],
    ["a refuge, unfed", "set here.refuge = true\n  set gil.hungry-days = 1", 2],
  ])("in %s is a long rest", (_, line, exhaustion) => {
    const { run, value } = given(...WORN, line);
    run("sleep");
    expect(value("[gil.hp, gil.exhaustion]")).toEqual([10, exhaustion]);
  });

  it("costs a level when skipped, and no spells are prepared", () => {
    const { run, value } = given(...WORN, "set party.night = no-sleep");
    expect(told(run("sleep", [QUIET]))).not.toContain("prepare");
    expect(value("party.members.exhaustion")).toEqual([3, 1, 1, 1]);
  });

  it("may be lost to a threat in the night", () => {
    const { run, value } = given();
    run("sleep", [1], { sleepless: "Lou" });
    expect(value("party.members.exhaustion")).toEqual([0, 0, 0, 1]);
  });
});

describe("encumbrance", () => {
  it.each([
    [50, 0],
    [51, 10],
    [100, 10],
    [101, 20],
    [150, 20],
  ])("of %i lb at Strength 10 costs %i feet", (pounds, feet) => {
    const { value } = given(`set gil.gear = ${pounds}`);
    expect(value(`[speed-lost(10, ${pounds}), walking-speed(gil)]`)).toEqual([feet, 30 - feet]);
  });

  it("above 150 lb keeps the party from setting out", () => {
    const { game } = given("set gil.gear = 151");
    expect(game.run("speed-lost(10, 151)").status).toBe("refused");
    expect(game.run("day")).toMatchObject({
      status: "refused",
      problem: { message: expect.stringMatching(/cannot set out.*Gil/) },
    });
    expect(game.run("day", { answers: { pace: "stay put" } }).status).toBe("done");
  });

  it("counts the stores that no mule takes, shared by Strength", () => {
    const { value } = given("set party.baggage = 50", "set gil.strength = 20", "set gil.gear = 7");
    expect(value("[carried(gil), carried(sam)]")).toEqual([27, 10]);
  });

  it.each([
    ["check(gil, athletics)", "2d20kl1"],
    ["check(gil, acrobatics)", "2d20kl1"],
    ["save(gil, strength, 10)", "2d20kl1"],
    ["save(gil, dexterity, 10)", "2d20kl1"],
    ["save(gil, constitution, 10)", "2d20kl1"],
    ["check(gil, perception)", "1d20"],
    ["save(gil, intelligence, 10)", "1d20"],
  ])("when heavy makes %s a roll of %s", (source, dice) => {
    expect(rolled(given("set gil.gear = 101").run(source))[0]).toContain(dice);
    expect(rolled(given("set gil.gear = 100").run(source))[0]).toContain("1d20");
  });

  it("hinders the save for thirst when heavy, and is shown when a threat comes", () => {
    const { run } = given("set gil.gear = 101", "set sam.gear = 51", "set party.rations = half-water");
    expect(rolled(run("supper")).slice(0, 2)).toEqual([
      "Gil: constitution save, DC 15, 2d20kl1",
      "Sam: constitution save, DC 15, 1d20",
    ]);
    expect(told(run("explore", [1]))).toMatch(/Gil \(speed 10\) and Sam \(speed 20\).\nA heavy load gives Gil dis/);
  });
});
