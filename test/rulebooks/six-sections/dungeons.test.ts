import { describe, expect, it } from "vitest";
import { thingCard } from "../../../src/engine/views/cards";
import { rolled, told } from "../../support/rulebook";
import { QUIET, run, Scene, scene, times } from "./support";

function delving(alertness: string, dice = 0, setting: Scene = {}) {
  const game = scene({ ...setting, party: { torches: 1, ...setting.party } });
  run(game, "delve", [], { alertness });
  for (let die = 0; die < dice; die++) run(game, "take-time");
  return game;
}

const POOL = "collect(party.pool, it.text)";
const sides = (outcome: ReturnType<typeof run>) =>
  outcome.lines.flatMap(({ roll }) => roll?.dice.map((die) => die.sides) ?? []);

describe("the time pool", () => {
  it("gains a die and ten minutes at a time, and keeps each die's size", () => {
    const game = delving("deserted", 1);
    run(game, "change-alertness", [], { alertness: "searching" });
    run(game, "take-time");
    expect([game.value(POOL), game.value('"{now.time}"')]).toEqual([["1d12", "1d4"], "06:20"]);
  });

  it("is rolled and emptied at the sixth die", () => {
    const game = delving("passive", 5);
    const outcome = run(game, "take-time", times(6, 2));
    expect([sides(outcome), game.value(POOL), game.value("now.hour")]).toEqual([times(6, 8), [], 7]);
    expect(told(outcome)).not.toContain("Complication");
  });

  it("is rolled and kept after something reckless, and a loud fight rolls one die", () => {
    const game = delving("alert", 3);
    expect(told(run(game, "reckless", [2, 6, 3]))).toContain("Nothing comes of it");
    expect(game.value(POOL)).toHaveLength(3);
    const fight = run(game, "loud-fight", [1]);
    expect([sides(fight), told(fight).includes("Encounter")]).toEqual([[6], true]);
  });

  it("plays the original's scene in the ruined temple", () => {
    const game = delving("alert", 4);
    const smash = run(game, "reckless", [3, 1, 5, 2]);
    expect([sides(smash), told(smash).includes("Encounter")]).toEqual([times(4, 6), true]);
    run(game, "take-time");
    run(game, "light", [], { what: "Detect Magic" });
    expect(told(run(game, "attempt", [20], { skill: "sleight of hand" }))).toContain("major success");
    expect(game.value(POOL)).toHaveLength(5);
    const hour = run(game, "take-time", [4, 4, 1, 4, 4, 4, 3], { alertness: "searching" });
    expect(told(hour)).toContain("Detect Magic");
    expect(hour.lines.find(({ text }) => text.includes("Complication"))?.secret).toBe(true);
    run(game, "take-time");
    expect([game.value("party.effects"), game.value(POOL)]).toEqual([[], ["1d4"]]);
  });

  it("is shown on the party's card, with what is about to run out", () => {
    const game = delving("alert");
    run(game, "light");
    for (let die = 0; die < 5; die++) run(game, "take-time");
    const shown = thingCard(game.campaign, { kind: "party", name: "Us" })?.extras.flatMap((extra) =>
      extra.is === "show" ? [extra.shown] : []
    );
    expect(shown).toContainEqual({ is: "dice", dice: Array(5).fill({ text: "d6", sides: 6 }) });
    expect(JSON.stringify(shown)).toContain("Torch (Ann): **ends with the next die**");
  });

  it("uses up torches", () => {
    const game = delving("alert");
    run(game, "light");
    expect(game.run("light").status).toBe("refused");
  });

  it("holds back the travel day until the party is out", () => {
    const game = delving("alert");
    expect(game.run("day").status).toBe("refused");
    run(game, "surface");
    expect(game.run("day").status).toBe("done");
  });

  it.each([
    ["investigation", 5, 1],
    ["investigation", 19, 1],
    ["investigation", 20, 0],
    ["perception", 5, 0],
  ])("after %s rolls %i against 15 holds %i dice", (skill, face, dice) => {
    const game = delving("alert");
    run(game, "attempt", [face], { skill });
    expect(game.value(POOL)).toHaveLength(dice);
  });
});

describe("resting in a dungeon", () => {
  it("for an hour rolls six dice and leaves the pool alone", () => {
    const game = delving("preoccupied", 2);
    expect(sides(run(game, "short-rest", times(6, 2)))).toEqual(times(6, 10));
    expect(told(run(game, "short-rest", [2, 2, 2, 2, 2, 1]))).toContain("interrupted");
    expect([game.value(POOL), game.value("now.hour")]).toEqual([["1d10", "1d10"], 8]);
  });

  it("takes ten minutes with quick rests", () => {
    const game = delving("alert", 0, { settings: { "quick-rests": true } });
    expect([rolled(run(game, "short-rest")), game.value(POOL)]).toEqual([[], ["1d6"]]);
  });

  const calm = times(6, 2);
  const trouble = [...times(6, 1), 1];

  it("for a night survives one interruption, after which the dungeon is calmer", () => {
    const game = delving("alert", 0, { ann: { hp: 1 } });
    run(game, "long-rest", [...trouble, ...times(42, 2)]);
    expect(game.value("[ann.hp, ann.exhaustion, now.hour]")).toEqual([10, 0, 14]);
    expect(game.value("party.alertness")).toBe("passive");
  });

  it("counts a hungry day once, though the party camps that night too", () => {
    const game = delving("alert", 0, { party: { food: 0 } });
    run(game, "long-rest", times(48, 2));
    run(game, "surface");
    run(game, "day", QUIET, { plan: "stay put" });
    expect(game.value("ann.exhaustion")).toBe(1);
  });

  it("takes a save at DC 10 plus the interruptions when there are more", () => {
    const game = delving("alert");
    const night = [trouble, calm, trouble, calm, calm, trouble, calm, calm].flat();
    expect(rolled(run(game, "long-rest", [...night, 12])).pop()).toContain("DC 13");
    expect(game.value("ann.exhaustion")).toBe(1);
  });
});
