import { describe, expect, it } from "vitest";
import { play } from "../../../src/engine/play";
import { newScript } from "../../../src/engine/script";
import { rolled } from "../../support/rulebook";
import { QUIET, run, scene, times } from "./support";

const dcs = (outcome: ReturnType<typeof run>) =>
  rolled(outcome).flatMap((roll) => /save, DC (\d+)/.exec(roll)?.[1] ?? []);

describe("what a character feels", () => {
  it.each([
    [{ wind: "Moderate" }, "Chilly"],
    [{ wind: "Hurricane" }, "Chilly"],
    [{ weather: "Light Rain" }, "Chilly"],
    [{ weather: "Heavy Fog" }, "Chilly"],
    [{ weather: "Heavy Snow", wind: "Strong" }, "Chilly"],
    [{ weather: "Humid" }, "Moderate Heat"],
    [{ weather: "Heavy Clouds" }, "Comfortable"],
  ])("on a Comfortable day with %j is %s", (party, felt) => expect(scene({ party }).value("felt(ann)")).toBe(felt));

  it.each([
    ["winter clothing", -2, 6],
    ["travelers clothing", -3, 3],
    ["heavy armor", -5, 5],
    ["desert clothing", -4, 2],
    ["torch", -3, 5],
    ["cold resistance", -1, 4],
    ["fire resistance", -4, 1],
    ["fur", -3, 3],
    ["scales", -4, 2],
    ["cold resistance, fur, travelers clothing", 0, 2],
  ])("with %s, four steps of cold are %i and four of heat are %i", (protection, cold, heat) => {
    expect(scene({ ann: { protection } }).value("[felt-steps(ann, -4), felt-steps(ann, 4)]")).toEqual([cold, heat]);
  });

  it("is a step hotter under a clear Afternoon sky, unless in a hat", () => {
    const game = scene({ party: { weather: "Clear Skies", temperature: "Warm" }, bo: { protection: "sun hat" } });
    run(game, "brave-weather(morning, 4, true)");
    expect(game.value("party.members.hot-hours")).toEqual([0, 0]);
    run(game, "brave-weather(afternoon, 4, true)");
    expect(game.value("party.members.hot-hours")).toEqual([4, 0]);
  });

  it("is not cooled by rain under a cloak", () => {
    expect(scene({ party: { weather: "Light Rain" }, ann: { protection: "rain cloak" } }).value("felt(ann)")).toBe(
      "Comfortable"
    );
  });

  it("is a step warmer by a campfire, two by a bonfire, and a step milder in a tent", () => {
    const camps = ["-4, false, campfire", "-4, false, bonfire", "-4, false, 0, true", "4, false, 0, true"];
    expect(scene().value(`[${camps.map((camp) => `felt-steps(ann, ${camp})`).join(", ")}]`)).toEqual([-3, -2, -3, 3]);
  });

  it("follows the warmth of a place", () => {
    expect(scene({ land: { warmth: 3 } }).value("felt(ann)")).toBe("Severe Heat");
  });

  it("is a step milder for an hour after hot food, which also helps the next save", () => {
    const game = scene({ party: { temperature: "Severe Cold" }, code: "rule linger\n  pass 1 hour" });
    run(game, "comfort-food");
    expect(game.value("felt(ann)")).toBe("Moderate Cold");
    run(game, "linger");
    expect(game.value("felt(ann)")).toBe("Severe Cold");
    expect(rolled(run(game, "endure(ann, -3, 8)", times(3, 20))).map((roll) => roll.includes("kh1"))).toEqual([
      true,
      false,
    ]);
  });
});

describe("spells", () => {
  it.each([
    ["Produce Flame", 0, "Severe Cold", 0.17],
    ["Control Flames", 0, "Extreme Cold", 1],
    ["Create Bonfire", 2, "Severe Cold", 1],
    ["Create Bonfire", 4, "Severe Cold", 8],
    ["Create Bonfire", 5, "Severe Cold", 24],
    ["Armor of Agathys", 1, "Lethal Cold", 1],
    ["Fog Cloud", 3, "Lethal Cold", 8],
    ["Fog Cloud", 5, "Lethal Cold", 24],
    ["Warding Wind", 3, "Lethal Cold", 1],
    ["Warding Wind", 5, "Lethal Cold", 8],
    ["Daylight", 5, "Severe Cold", 8],
    ["Tiny Hut", 3, "Moderate Cold", 8],
    ["Protection from Cold", 4, "Chilly", 8],
    ["Protection from Cold", 5, "Chilly", 24],
    ["Warm Fire Shield", 5, "Chilly", 1],
    ["Private Sanctum", 4, "Chilly", 24],
    ["Druid Grove", 6, "Moderate Cold", 24],
  ])("%s in slot %i makes Extreme Cold feel like %s for %d hours", (spell, slot, felt, hours) => {
    const game = scene({ party: { temperature: "Extreme Cold" } });
    run(game, "cast", [], { spell, slot: String(slot) });
    expect(game.value("felt(ann)")).toBe(felt);
    expect(game.value(`remaining(ann, "${spell}")`)).toBeCloseTo(hours, 2);
  });

  it("keep off the rain at every camp when one is the party's camp spell", () => {
    const party = { weather: "Heavy Rain", tents: false, "camp-spell": "Tiny Hut" };
    const game = scene({ party, settings: { "camp-checks": true } });
    expect(dcs(run(game, "day", [...QUIET, 10, 1, 1], { plan: "stay put" }))).toEqual([]);
  });
});

describe("temperature saves", () => {
  it.each([
    ["Moderate Cold", "Light Clouds", "none", /The cold may exhaust .*Ann/],
    ["Warm", "Clear Skies", "none", /The heat may exhaust .*Ann/],
    ["Moderate Cold", "Light Clouds", "winter clothing", /^\[\]$/],
  ])("are warned of in the morning's form: %s, %s and %s", (temperature, weather, protection, warning) => {
    const { campaign } = scene({ party: { temperature, weather }, ann: { protection } });
    const form = play(campaign, newScript({ is: "run", source: "day" }, 1));
    if (form.status !== "paused" || form.pause.is !== "form") throw new Error("No form was asked.");
    expect(JSON.stringify(form.pause.questions[0].warnings ?? [])).toMatch(warning);
  });

  it("are not made from Chilly to Warm", () => {
    const game = scene();
    expect([-1, 0, 1].flatMap((steps) => rolled(run(game, `endure(ann, ${steps}, 24)`)))).toEqual([]);
  });

  it("grow by 1 each time, and fall by 5 for each mild hour", () => {
    const game = scene();
    expect(dcs(run(game, "endure(ann, -5, 7)", times(7, 20)))).toEqual(["15", "16", "17", "18", "19", "20", "21"]);
    const tired = game.value("ann.exhaustion");
    run(game, "endure(ann, 0, 1)");
    expect([tired, ...dcs(run(game, "endure(ann, -5, 1)"))]).toEqual([1, "17"]);
    run(game, "endure(ann, 0, 1)");
    expect(dcs(run(game, "endure(ann, -5, 1)"))).toEqual(["15"]);
  });

  it("have disadvantage beyond the scale", () => {
    expect(rolled(run(scene(), "endure(ann, 6, 1)"))[0]).toContain("2d20kl1");
  });

  it.each([
    [-2, 4, [9, 9]],
    [-2, 5, [8, 9]],
    [2, 1, [9, 9]],
    [2, 2, [9, 8]],
  ])("at %i steps for %i hours leave food and water of %j", (steps, hours, left) => {
    const game = scene();
    run(game, `endure(ann, ${steps}, ${hours})`);
    run(game, "supper(false, false)");
    expect(game.value("[party.food, party.water]")).toEqual(left);
  });

  it("have disadvantage for one who went without the extra", () => {
    const game = scene({ party: { food: 1 } });
    run(game, "endure(ann, -2, 5)");
    run(game, "supper(false, false)");
    expect(rolled(run(game, "endure(ann, -2, 8)"))[0]).toContain("2d20kl1");
  });
});
