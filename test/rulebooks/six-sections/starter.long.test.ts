import { describe, expect, it } from "vitest";
import { continueScript, newScript, skippingPauses } from "../../../src/engine/script";
import { play } from "../../../src/engine/play";
import { done, starterGame, story, told } from "../../support/rulebook";

const starter = () => starterGame("six-sections");

describe("The Silent Bell", () => {
  it.each([1, 2, 3, 4, 5])("is crossed in ten days, in about a dozen lines each (seed %i)", (seed) => {
    const game = starter();
    const days = Array.from({ length: 10 }, (_, day) => done(game.run("day", { seed: seed * 100 + day })));
    expect(game.value("party.at")).toBe("1102");
    const headings = days.flatMap(({ lines }) => lines.filter(({ tone }) => tone === "phase"));
    expect((days.flatMap(story).length - headings.length) / days.length).toBeLessThan(14);
  });

  it("asks one form for a day", () => {
    const { campaign } = starter();
    const form = play(campaign, skippingPauses(newScript({ is: "run", source: "day" }, 1)));
    if (form.status !== "paused" || form.pause.is !== "form") throw new Error("No form was asked.");
    expect(form.pause.questions.map(({ name }) => name)).toEqual(["plan", "pace", "foragers", "sneaks", "rations"]);
    expect(play(campaign, continueScript(form.script, form.pause)).status).toBe("done");
  });

  it("has a route of neighbours that can all be walked", () => {
    const game = starter();
    const steps = "collect(1..count(party.route), distance(([here] + party.route)[it], party.route[it]))";
    expect(game.value(`unique(${steps})`)).toEqual([1]);
    expect(game.value("party.route where it.impassable or it.open-water")).toEqual([]);
  });

  it("has every hex in one region", () => {
    expect(starter().value("sum(collect(all(region), count(it.hexes)))")).toBe(66);
    expect(starter().value("count(unique(all(region).hexes))")).toBe(66);
  });

  it("plays its house rules", () => {
    const game = starter();
    expect(game.value("board-cost()")).toBe(1.5);
    expect(told(done(game.run("strike-the-tongue", { dice: [12] })))).toContain("an echo answers");
    expect(told(done(game.run("strike-the-tongue", { dice: [11, 2, 1] })))).toContain("swarm of bees");
  });
});
