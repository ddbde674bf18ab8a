import { describe, expect, it } from "vitest";
import { rolled, told } from "../../support/rulebook";
import { QUIET, run, scene } from "./support";
import type { Scene } from "./support";

const camping = (setting: Scene = {}) => scene({ ...setting, settings: { "camp-checks": true } });

describe("making camp", () => {
  it("checks safety by danger, shelter by navigation and fire by resources", () => {
    const game = camping({ land: { danger: "hostile", navigation: "hike", resources: "sparse" }, bo: { survival: 1 } });
    const outcome = run(game, "make-camp", [19, 4, 14]);
    expect(rolled(outcome).map((roll) => roll.replace(/, 1d20.*/, ""))).toEqual([
      "Bo: Safety, DC 20",
      "Bo: Shelter, DC 5",
      "Bo: Fire, DC 15",
    ]);
    expect(told(outcome)).toContain("on good ground, with sound shelter and a campfire");
  });

  it("gives back no hit dice after an unsafe night", () => {
    const outcome = run(camping(), "day", [...QUIET, 9, 10, 10], { plan: "stay put" });
    expect(told(outcome)).toContain("nobody regains hit dice");
  });

  it("wakes everyone once when the shelter is poor", () => {
    const game = camping();
    run(game, "make-camp", [10, 9, 10]);
    expect(game.value("party.wakings")).toBe(1);
  });

  it.each([
    ["a failed check", {}, [10, 10, 9], "no fire"],
    ["a failed check and wood in the packs", { firewood: 150 }, [10, 10, 9], "campfire"],
    ["a strong wind", { wind: "Strong" }, [10, 10, 20], "no fire"],
    ["rain and a poor shelter", { weather: "Light Rain" }, [10, 9, 20], "no fire"],
    ["rain and a sound shelter", { weather: "Light Rain" }, [10, 10, 10], "campfire"],
    ["fog, which gives disadvantage", { weather: "Light Fog" }, [10, 10, 20, 9], "no fire"],
    ["a bonfire in light rain", { weather: "Light Rain", builds: "bonfire" }, [10, 9, 10, 10], "bonfire"],
  ])("settles the fire after %s", (_, party, dice, fire) => {
    const game = camping({ party });
    run(game, "make-camp", dice);
    expect(game.value("[party.fire.name, party.firewood]")).toEqual([fire, 0]);
  });

  it.each([
    ["on rock without iron stakes", { land: { rocky: true } }, false],
    ["on rock with iron stakes", { land: { rocky: true }, party: { "iron-stakes": true } }, true],
    ["in a storm", { party: { wind: "Storm" } }, false],
  ])("has tents %s: %#", (_, setting, roofed) => {
    const game = camping(setting);
    run(game, "raise-shelter(ann)", [1, 1]);
    expect(game.value("party.roofed")).toBe(roofed);
  });

  it("sleeps two in a wagon", () => {
    const game = camping({ party: { wagon: true, members: "Ann, Bo, Cy" }, code: "character Cy" });
    expect(game.value("collect(party.members, sheltered(it))")).toEqual([true, true, false]);
  });

  it("finds 25 pounds of wood in an hour", () => {
    const game = camping();
    run(game, "gather-wood", [10]);
    expect(game.value("[party.firewood, now.hour]")).toEqual([25, 7]);
  });

  it("cannot drink ice without a fire", () => {
    const game = camping({ party: { at: "0501", temperature: "Moderate Cold", water: 2 }, ann: { protection: "fur" } });
    expect(told(run(game, "make-camp", [10, 10, 1]))).toContain("frozen");
    expect(game.value("party.water")).toBe(1);
  });
});

describe("the night's rest", () => {
  function night(game: ReturnType<typeof scene>, dice: number[] = []) {
    run(game, "sleep-for(8)");
    return run(game, "break-camp", dice);
  }

  it("restores hit points and lifts one level of exhaustion", () => {
    const game = scene({ ann: { hp: 1, exhaustion: 2 } });
    night(game);
    expect(game.value("[ann.hp, ann.exhaustion]")).toEqual([10, 1]);
  });

  it("takes a DC 10 save from whoever is woken three times, a watch included", () => {
    const game = scene({ party: { wakings: 2, sentries: "Ann" }, bo: {} });
    expect(rolled(night(game, [9]))).toEqual([expect.stringMatching(/^Ann: constitution save, DC 10/)]);
    expect(game.value("party.members.exhaustion")).toEqual([1, 0]);
  });

  it("counts no watch in paid beds, for that night only", () => {
    const game = scene({ land: { resources: "community" }, party: { gold: 0.5 } });
    const twiceWoken = () => run(game, "day", [5, 5, 5, 1, 1, 5, 2, 1, 2, 2, 9], { plan: "stay put" });
    expect(rolled(twiceWoken()).join()).not.toContain("save");
    expect(rolled(twiceWoken()).join()).toContain("constitution save, DC 10");
  });

  it("counts an encounter in each section of sleep", () => {
    const game = scene();
    run(game, "day", [5, 5, 5, 1, 1, 5, 2, 1, 2, 2, 9], { plan: "stay put" });
    expect(game.value("ann.exhaustion")).toBe(1);
  });

  const fire = { fire: "campfire" };
  const roof = { roofed: true };

  it.each([
    ["Light Rain", 12, fire, roof],
    ["Heavy Rain", 17, fire, roof],
    ["Thunderstorm", 20, fire, roof],
    ["Light Snow", 12, roof, fire],
    ["Heavy Snow", 17, roof, fire],
    ["Blizzard", 20, fire, { ...fire, ...roof }],
    ["Freezing Rain", 20, roof, { ...fire, ...roof }],
    ["Dust Storm", 12, fire, roof],
    ["Sandstorm", 17, fire, roof],
    ["Blackstorm", 20, fire, roof],
  ])("in %s takes a DC %i save with only %j", (weather, dc, tooLittle, enough) => {
    const after = (party: object, face: number) => {
      const game = scene({ party: { weather, ...party }, ann: { exhaustion: 1 } });
      night(game, [face]);
      return game.value("ann.exhaustion");
    };
    expect([after(tooLittle, dc - 1), after(tooLittle, dc), after(enough, 1)]).toEqual([1, 0, 0]);
  });

  it("is impossible in a tornado without shelter", () => {
    const game = scene({ party: { weather: "Tornado" }, ann: { hp: 1, exhaustion: 1 } });
    night(game);
    expect(game.value("[ann.hp, ann.exhaustion]")).toEqual([1, 1]);
  });
});
