import { describe, expect, it } from "vitest";
import { goOn, questionsOf, unfolded, warningsOf, withAnswer } from "../../support/day-forms";
import { rolled, told } from "../../support/rulebook";
import { inTheWild, ON_COURSE, OVERCAST, QUIET, UNEVENTFUL } from "./support";

const FAST_DAY = [OVERCAST, 20, 20, QUIET, QUIET];
const formOf = (...prepare: string[]) => {
  const { game } = inTheWild({ prepare });
  return { game, form: game.play(game.script("day", { dice: [OVERCAST] })) };
};

describe("a fast day", () => {
  it("enters its hexes at 10:00 and 14:00", () => {
    const { run } = inTheWild({ code: ["on enter\n  say It is {now.time}."] });
    expect(told(run("day", FAST_DAY, { pace: "fast" })).match(/It is \d+/g)).toEqual(["It is 10", "It is 14"]);
  });

  it.each([
    ["do stop-here()", "0303", 0],
    ["do spend-hours(2)", "0303", 0.5],
    ["set party.route = []", "0303", 0],
    ["set party.route = [hex 0303, hex 0403]", "0403", 0],
  ])("after %j in its first hex ends in %s, with %d of the next done", (line, hex, share) => {
    const { run, value } = inTheWild({ code: [`hex 0303\n  on enter\n    ${line}`] });
    run("day", FAST_DAY, { pace: "fast" });
    expect(value("[here.id, party.progress / campaign.hex-miles, party.food, party.day, party.time]")).toEqual([
      hex,
      share,
      16,
      2,
      6,
    ]);
  });

  it("pauses in its first hex when the party travels one hex", () => {
    const { game } = inTheWild({ prepare: ["set party.usual-pace = fast"] });
    const paused = goOn(game, game.play(game.script("travel-one-hex", { dice: FAST_DAY })));
    expect(paused).toMatchObject({ status: "paused", pause: { is: "wait" }, moves: [{ hex: "0303" }] });
  });
});

it("stays where it has arrived, and at a haven spares its stores", () => {
  const { run, value } = inTheWild({ code: ["hex 0303\n  haven: true"], prepare: ["set party.route = [hex 0303]"] });
  run("day", [OVERCAST, ON_COURSE, QUIET, QUIET]);
  run("day", [OVERCAST, QUIET, QUIET]);
  expect(value("[here.id, party.food, party.water]")).toEqual(["0303", 20, 12]);
});

it.each(["dead", "away"])(
  "a guide who is %s does not roll, eat or slow the party, and the lookout stands in",
  (flag) => {
    const { run, value } = inTheWild({ prepare: [`set gil.${flag} = true`, "set gil.exhaustion = 5"] });
    const rolls = rolled(run("day", [OVERCAST, ON_COURSE, ...UNEVENTFUL])).join();
    expect(rolls).toContain("Lou: guide");
    expect(rolls).not.toContain("Gil");
    expect(value("[here.id, party.food]")).toEqual(["0303", 17]);
  }
);

it("forages and eats while it waits", () => {
  const { run, value } = inTheWild({ prepare: ["set party.finds = food"] });
  run("wait-for(48)", [1, 20, 1, 2]);
  expect(value("[party.food, party.water]")).toEqual([15, 2]);
});

describe("the form", () => {
  it.each([["set party.water = 7"], ["set party.food = 3"], ["set (hex 0303).guide-dc = 15"]])(
    "suggests a slow pace after %j",
    (line) => expect(questionsOf(formOf(line).form).find(({ name }) => name === "pace")?.answer).toBe("slow")
  );

  it("warns of a fast day with no water", () => {
    const { game, form } = formOf("set party.water = 1");
    expect(warningsOf(form)).toBe("");
    expect(warningsOf(withAnswer(game, form, "pace", "fast"))).toContain("Thirst can kill");
  });

  it("shows short rations, and ends them for the exhausted", () => {
    expect(unfolded(formOf("set party.rations = half-water").form)).toContain("rations");
    const { game, form } = formOf("set party.rations = half-water", "set gil.exhaustion = 1");
    expect(questionsOf(form).find(({ name }) => name === "rations")?.answer).toBe("full");
    expect(warningsOf(withAnswer(game, form, "rations", "half water"))).toContain("two levels");
  });
});
