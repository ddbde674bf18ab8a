import { describe, expect, test } from "vitest";
import { campaignNotes } from "../../src/features/setup/core/new-campaign";
import { SAMPLES } from "../../src/features/setup/core/samples";
import { fenced } from "../../src/markdown/fences";
import { rulebookNames, starterNames, starterNotes } from "../../src/rulebooks";
import { gameOf } from "../support/campaign";
import { adviceOn } from "./advice";

function newCampaign(rulebook, wish = {}) {
  const { program } = gameOf(`campaign A\n  rules: ${rulebook}`).campaign;
  return Object.fromEntries(campaignNotes({ name: "Fen", rulebook, columns: 12, rows: 8, ...wish }, program));
}

const checked = (notes) => [...gameOf(notes).problems(), ...adviceOn(notes)];

describe.each(rulebookNames())("under %s", (rulebook) => {
  test("a new campaign has no problem, and plays a week", () => {
    const notes = newCampaign(rulebook);
    expect(checked(notes)).toEqual([]);
    const game = gameOf(notes);
    for (let seed = 1; seed <= 7; seed++) {
      const outcome = game.run("day", { seed });
      expect(outcome.problem ?? outcome.status).toBe("done");
    }
    expect(game.value("party.day")).toBeGreaterThan(1);
  });

  test("a new campaign has no region that masks a terrain", () => {
    const { things, kinds } = gameOf(newCampaign(rulebook)).campaign.program;
    const lines = things.of(kinds.region).flatMap(({ declarations }) => declarations.flatMap(({ node }) => node.stats));
    expect(lines.map(({ name }) => name.key)).toEqual(["hexes"]);
  });

  test("a new campaign starts in spring", () => {
    expect(gameOf(newCampaign(rulebook)).value("now.season is spring")).toBe(true);
  });

  test("each sample block can be inserted twice with no error", () => {
    const notes = newCampaign(rulebook);
    for (const [index, { lines }] of [...SAMPLES, ...SAMPLES].entries()) {
      notes[`Sample ${index}.md`] = fenced(lines(gameOf(notes).campaign.program)).join("\n");
    }
    expect(gameOf(notes).problems()).toEqual([]);
    const [, rule] = /button (.*)/.exec(notes["Sample 4.md"]);
    expect(gameOf(notes).run(rule, { party: "The party" }).status).toBe("done");
  });
});

test("a new campaign's region is as wild as its rulebook's defaults", () => {
  expect(gameOf(newCampaign("six-sections")).value("here.danger is frontier")).toBe(true);
});

test("a terrain's stats and encounters count in a new campaign, and the sample table serves the rest", () => {
  const notes = newCampaign("six-sections", { columns: 3, rows: 1 });
  notes["Fen.md"] = notes["Fen.md"].replace("| . . .", "| . . f");
  const forest = ["terrain forest", "  navigation: expedition", "  encounters: Owls", "table Owls", "  - An owl"];
  const game = gameOf({ ...notes, "Forest.md": fenced(forest).join("\n") });
  expect(game.value("(hex 0301).navigation is expedition")).toBe(true);
  expect(game.value("[count(rows((hex 0301).encounters)), count(rows(here.encounters))]")).toEqual([1, 3]);
});

test("a region inserted in a new campaign shows the rulebook's stats", () => {
  const { program } = gameOf(newCampaign("six-sections")).campaign;
  expect(SAMPLES[1].lines(program).join("\n")).toContain("\n  danger: frontier");
});

test.each(["six-sections", "travel-dice", "basics"])("a new campaign under %s keeps walkers off water", (rulebook) => {
  const notes = newCampaign(rulebook, { columns: 3, rows: 1 });
  notes["Fen.md"] = notes["Fen.md"].replace("| . . .", "| . . w");
  const days = gameOf(notes).value("[travel-days(here, hex 0101) > 0, travel-days(here, hex 0301)]");
  expect(days).toEqual([true, null]);
});

test.each(starterNames())("the %s starter needs no advice", (name) => {
  expect(checked(Object.fromEntries(starterNotes(name)))).toEqual([]);
});

test.each(["A // B", "```", ": x", "Fen: the Sequel?", "Þórsmörk 2"])("a campaign can be called %j", (name) => {
  expect(checked(newCampaign("basics", { name: `${name} 1`, columns: 120, rows: 1 }))).toEqual([]);
});
