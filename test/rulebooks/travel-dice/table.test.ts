import { describe, expect, it } from "vitest";
import { goOn, unfolded, warningsOf, withAnswer } from "../../support/day-forms";
import { rolled, told } from "../../support/rulebook";
import { FOUR_DICE, onTheRoad, QUIET, SPEED_ONLY } from "./support";

const NORMAL_DAY = [...FOUR_DICE, 6, 6, 1, 1, QUIET];
const MILES = "distance(hex 0101, here) * 24 + party.progress";

describe("a march that is 6 miles from the next hex", () => {
  const entering = (line: string) => {
    const road = onTheRoad({ code: [`hex 0102\n  on enter\n    ${line}`], prepare: ["set party.progress = 18"] });
    return { ...road, outcome: road.run("day", NORMAL_DAY, SPEED_ONLY) };
  };

  it("enters it at 08:00", () => expect(told(entering("say It is {now.time}.").outcome)).toContain("It is 08:00."));

  it.each([
    ["say Nothing.", 42],
    ["do stop-here()", 24],
    ["do spend-hours(3)", 33],
    ["set party.route = []", 24],
    ["do interrupt()", 24],
  ])("after %j there ends at mile %i, and has one supper", (line, miles) =>
    expect(entering(line).value(`[${MILES}, party.food, party.day, party.time]`)).toEqual([miles, 18, 2, 6])
  );

  it("has one supper for a long rest taken in an interruption", () =>
    expect(entering("do interrupt()\n    do long-rest()").value("[party.food, party.day]")).toEqual([18, 2]));

  it("pauses there when the party travels one hex", () => {
    const { game } = onTheRoad({ prepare: ["set party.progress = 18"] });
    const paused = goOn(game, goOn(game, game.play(game.script("travel-one-hex", { dice: NORMAL_DAY }))));
    expect(paused).toMatchObject({ status: "paused", pause: { is: "wait" }, moves: [{ hex: "0102" }] });
  });
});

it("stays where it has arrived, and at a haven rolls nothing, spares its stores and rests", () => {
  const { run, value } = onTheRoad({
    code: ["hex 0102\n  haven: true"],
    prepare: ["set party.route = [hex 0102]", "set bo.hp = 4"],
  });
  run("day", NORMAL_DAY, SPEED_ONLY);
  expect(rolled(run("day"))).toEqual([]);
  expect(value("[here.id, party.food, party.day, bo.hp]")).toEqual(["0102", 20, 3, 10]);
});

it.each(["dead", "away"])("a member who is %s does not roll, eat or slow the party", (flag) => {
  const { run, value } = onTheRoad({ prepare: [`set bo.${flag} = true`, "set bo.exhaustion = 5"] });
  expect(rolled(run("day", [7, 6, 6, 1, 1, QUIET], SPEED_ONLY)).join()).not.toContain("Bo");
  expect(value(`[${MILES}, party.food]`)).toEqual([24, 19]);
});

it("lives on its stores while it waits", () => {
  const { run, value } = onTheRoad();
  run("wait-for(48)", [QUIET, QUIET]);
  expect(value("[party.food, party.water]")).toEqual([16, 26]);
});

it("gets nothing from a long rest that is cut short", () => {
  const { run, value } = onTheRoad({ code: ["after supper\n  do stop-waiting()"], prepare: ["set bo.hp = 4"] });
  run("long-rest", [QUIET]);
  expect(value("[bo.hp, party.day, party.days-resting]")).toEqual([4, 2, 1]);
});

it("warns of a split that leaves an empty larder to chance", () => {
  const { game } = onTheRoad({ prepare: ["set party.water = 0"] });
  const form = goOn(game, game.play(game.script("day", { dice: FOUR_DICE })));
  expect(warningsOf(form)).toBe("");
  expect(warningsOf(withAnswer(game, form, "food", "0"))).toContain("will not cover supper");
});

it("unfolds its marching orders when it has no route", () => {
  const { game } = onTheRoad({ prepare: ["set party.route = []"] });
  expect(unfolded(game.play(game.script("day")))).toEqual(["moving", "way", "orders", "skill"]);
});
