import { describe, expect, it } from "vitest";
import { rolled, told } from "../../support/rulebook";
import { ON_THE_ROAD, QUIET, run, scene } from "./support";
import type { Scene } from "./support";

const STAY = { plan: "stay put" };

describe("foraging", () => {
  function forage(setting: Scene, dice: number[], call = "forage(party.members, [], false)") {
    const game = scene({ ...setting, party: { food: 0, fire: "campfire", ...setting.party } });
    const { value } = run(game, call, dice);
    return { meals: Number(game.value("party.food")) * 2, water: value };
  }

  it.each([
    ["lush", [10, 9], 3, true],
    ["lush", [9, 9], 2, false],
    ["sparse", [15, 14], 2, false],
    ["sparse", [15, 15], 4, true],
    ["sparse", [20, 1], 4, true],
    ["arid", [15, 15], 2, false],
    ["arid", [20, 15], 3, true],
    ["desolate", [20, 20], 4, false],
  ])("on %s land, rolls of %j find %i meals", (resources, dice, meals, water) => {
    const skill = { survival: resources === "arid" ? 5 : 0 };
    expect(forage({ land: { resources }, ann: skill, bo: skill }, dice)).toEqual({ meals, water });
  });

  it("takes the better of Survival and Nature", () => {
    expect(forage({ ann: { nature: 4 } }, [6]).meals).toBe(2);
  });

  it("can cost a waterskin in a desolate land", () => {
    const game = scene({ land: { resources: "desolate" } });
    run(game, "forage(party.members, [], false)", [19, 5]);
    expect(game.value("[party.food, party.water]")).toEqual([10, 9.5]);
  });

  it("doubles a ranger's successes, unless the ranger navigates too", () => {
    const ranger = { ann: { ranger: true } };
    expect([forage(ranger, [10]).meals, forage(ranger, [20]).meals]).toEqual([4, 8]);
    expect(forage(ranger, [10], "forage([ann], [ann], false)").meals).toBe(2);
  });

  it("gives advantage to an outlander and five others", () => {
    const others = ["Cy", "Di", "Ed", "Flo", "Gil"];
    const game = scene({
      ann: { outlander: true },
      party: { members: ["Bo", ...others, "Ann"].join(", ") },
      code: others.map((name) => `character ${name}`).join("\n"),
    });
    const advantaged = rolled(run(game, "forage(party.members, [], false)")).map((roll) => roll.includes("kh1"));
    expect(advantaged).toEqual([true, true, true, true, true, false, true]);
  });

  it("is poorer by a road, and in winter where the land says so", () => {
    expect(scene({ party: { ground: "road" } }).value("resources-here()")).toBe("sparse");
    const land = { "winter-resources": "arid" };
    expect(scene({ land, settings: { starts: "1-01-10" } }).value("resources-here()")).toBe("arid");
    expect(scene({ land, settings: { starts: "1-06-10" } }).value("resources-here()")).toBe("lush");
  });

  it.each([
    ["slow", [/^Bo: Forage, DC 10, 1d20/]],
    ["normal", [/^Bo: Forage, DC 10, 2d20kl1/]],
    ["fast", []],
  ])("at a %s pace is rolled as %s, and never by the navigator", (pace, rolls) => {
    const game = scene({ party: { pace }, ann: { forages: true, navigates: true }, bo: { forages: true } });
    const dice = [...(pace === "slow" ? [20, 20] : [20]), ...QUIET];
    const forages = rolled(run(game, "day", dice)).filter((roll) => roll.includes("Forage"));
    expect(forages).toEqual(rolls.map((roll) => expect.stringMatching(roll)));
  });
});

describe("meals", () => {
  it("take a ration and a gallon each", () => {
    const game = scene({ bo: {} });
    run(game, "day", QUIET, STAY);
    expect(game.value("[party.food, party.water]")).toEqual([8, 8]);
  });

  it("fill every skin where water is found, and beside a river", () => {
    const found = scene({ ann: { forages: true }, party: { water: 0, waterskins: 6 } });
    run(found, "day", [...QUIET, 10], STAY);
    const river = scene({ party: { at: "0501", water: 0, waterskins: 6 } });
    run(river, "day", QUIET, STAY);
    expect([found.value("party.water"), river.value("party.water")]).toEqual([3, 3]);
  });

  it("are bought in a community, while the money lasts", () => {
    const game = scene({ land: { resources: "community" }, party: { ...ON_THE_ROAD, gold: 1.5 }, bo: {} });
    run(game, "day", QUIET);
    expect(game.value("[party.gold, party.food]")).toEqual([0.5, 10]);
    run(game, "day", QUIET);
    expect(game.value("[party.gold, party.food]")).toEqual([0.5, 8]);
  });

  it("are shared out a meal at a time when there is too little", () => {
    const game = scene({ party: { food: 1 }, bo: {} });
    run(game, "supper(false, false)");
    expect(game.value("party.members.ate")).toEqual([0.5, 0.5]);
  });
});

describe("going short", () => {
  it.each([
    [{ food: 0 }, "hunger"],
    [{ water: 0 }, "thirst"],
  ])("with %j is a level of exhaustion, with no save", (party, cause) => {
    const game = scene({ party });
    const outcome = run(game, "day", QUIET, STAY);
    expect([rolled(outcome), game.value("ann.exhaustion")]).toEqual([["6d6"], 1]);
    expect(told(outcome)).toContain(cause);
  });

  it("on one waterskin takes a DC 15 save", () => {
    const game = scene({ party: { rations: "half water" } });
    run(game, "day", [...QUIET, 15], STAY);
    expect(game.value("[ann.exhaustion, party.water]")).toEqual([0, 9.5]);
    run(game, "day", [...QUIET, 14], STAY);
    expect(game.value("ann.exhaustion")).toBe(1);
  });

  it("on one meal takes a DC 10 save that grows by the day, and starts again after a full day", () => {
    const game = scene();
    const dc = (rations: string) =>
      /DC (\d+)/.exec(rolled(run(game, "day", [...QUIET, 20], { ...STAY, rations })).join());
    const days = ["half food", "half food", "half food", "full", "half food"];
    expect(days.map((rations) => dc(rations)?.[1])).toEqual(["10", "11", "12", undefined, "10"]);
  });

  it("leaves exhaustion that no rest lifts until the character has eaten in full", () => {
    const game = scene({ party: { rations: "half food" } });
    run(game, "day", [...QUIET, 1], STAY);
    run(game, "day", [...QUIET, 20], STAY);
    expect(game.value("ann.exhaustion")).toBe(1);
    run(game, "day", QUIET, { ...STAY, rations: "full" });
    expect(game.value("ann.exhaustion")).toBe(0);
  });
});
