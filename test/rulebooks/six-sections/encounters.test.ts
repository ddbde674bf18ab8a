import { describe, expect, it } from "vitest";
import { rolled, story } from "../../support/rulebook";
import { ON_THE_ROAD, QUIET, run, scene } from "./support";
import type { Scene } from "./support";

const TABLES = `
  table Troubles: d2
    1-2: a snare
  table Foes: d2
    1-2: a wolf
  table Finds: d2
    1-2: a shrine`;

const keyed = ({ land, party, ...rest }: Scene = {}) =>
  scene({
    land: { encounters: "Troubles", fights: "Foes", discoveries: "Finds", ...land },
    party: { ...ON_THE_ROAD, ...party },
    code: TABLES,
    ...rest,
  });

/** Each line in bold, after the section it falls in. */
function events(outcome: ReturnType<typeof run>) {
  let section = "";
  return outcome.lines.flatMap(({ tone, text }) => {
    if (tone === "phase") section = text;
    return section && text.startsWith("**") ? [`${section} ${text.replace(/\*/g, "")}`] : [];
  });
}

describe("the six dice", () => {
  it("turn 6 2 5 4 1 3 on a frontier into encounters in the Afternoon and at Midnight", () => {
    const outcome = run(keyed(), "day", [6, 2, 5, 4, 1, 3, 2, 1, 2, 1, 1]);
    expect(events(outcome)).toEqual(["Afternoon Encounter: a snare", "Midnight Fight: a wolf"]);
    expect(outcome.lines.find(({ roll }) => roll?.notation === "6d6")?.secret).toBe(true);
  });

  it("are held against the land that the party has walked into", () => {
    const game = keyed({ code: `${TABLES}\n  hex 0105\n    danger: guarded` });
    expect(events(run(game, "day", [3, 5, 5, 3, 5, 5, 2, 1]))).toEqual(["Evening Encounter: a snare"]);
  });

  it("fall back on the rulebook's own tables", () => {
    const outcome = run(scene({ party: ON_THE_ROAD }), "day", [1, 5, 5, 5, 5, 5, 2, 2]);
    expect(events(outcome)[0]).toContain("A snare, freshly set");
  });

  it("do not bring the same row twice in a day", () => {
    const outcome = run(scene({ party: ON_THE_ROAD }), "day", [1, 1, 1, 5, 5, 5, 2, 2, 2, 2, 6, 2, 2, 1]);
    expect(events(outcome)).toEqual([
      expect.stringContaining("A snare"),
      expect.stringContaining("Vermin"),
      expect.stringContaining("A stream"),
    ]);
  });

  it("repeat the row of a table that has no other", () => {
    expect(events(run(keyed(), "day", [1, 1, 5, 5, 5, 5, 2, 1, 2, 1]))).toHaveLength(2);
  });

  it("give the night to the march when the party travels by night", () => {
    const lines = story(run(keyed({ party: { "by-night": true } }), "day", QUIET));
    expect(lines.slice(lines.indexOf("Midnight"))).toContain("By road to 0105.");
    expect(lines.slice(0, lines.indexOf("Midnight")).join()).not.toContain("By road");
  });
});

describe("discoveries", () => {
  it.each([
    ["uncharted", "1d4"],
    ["obscure", "1d6"],
    ["well-known", "1d8"],
    ["scarce", "1d10"],
  ])("in %s land take a 1 on a %s for each 6", (discovery, die) => {
    const outcome = run(keyed({ land: { discovery } }), "day", [6, 5, 5, 6, 5, 5, 2, 1, 1]);
    expect(rolled(outcome).filter((roll) => roll.startsWith("Discovery"))).toEqual(Array(2).fill(`Discovery, ${die}`));
    expect(events(outcome)).toEqual(["Afternoon Discovery: a shrine"]);
  });

  it("are not made by a party that stays put", () => {
    expect(rolled(run(keyed(), "day", [6, 6, 6, 6, 6, 6], { plan: "stay put" }))).toEqual(["6d6"]);
  });
});

describe("a fight on the march", () => {
  const checks = (setting: Scene, busy = "[]") =>
    rolled(run(keyed(setting), `encounter(march, true, ${busy})`, [1, 1, 20]))
      .filter((roll) => roll.startsWith("Ann"))
      .map((roll) => roll.replace(/^Ann: | \+ 0$/g, ""));

  it.each([
    ["slow", ["perception, 2d20kh1"]],
    ["normal", ["perception, 1d20"]],
    ["fast", ["perception, 2d20kl1"]],
  ])("at a %s pace rolls %j", (pace, rolls) => expect(checks({ party: { pace } })).toEqual(rolls));

  it("finds navigators and foragers distracted", () => {
    expect(checks({}, "[ann]")[0]).toBe("perception, 2d20kl1");
  });
});
