import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { exampleNotes, notesIn } from "../support/vault";
import { fenced } from "../vault/support";
import { exampleFolder, folderOf, jsonFrom, wildmarch } from "./support";

describe("sample", () => {
  it("makes a vault that plays, with the plugin installed and enabled", async () => {
    const root = folderOf();
    expect((await wildmarch(root, ["sample", "New/Vault"])).code).toBe(0);
    const setting = (path) => readFileSync(join(root, "New/Vault/.obsidian", path), "utf8");
    expect(JSON.parse(setting("community-plugins.json"))).toEqual(["wildmarch"]);
    expect(JSON.parse(setting("plugins/wildmarch/manifest.json")).id).toBe("wildmarch");
    expect(setting("plugins/wildmarch/main.js")).toContain('require("obsidian")');
    expect(await wildmarch(root, ["run", "day", "--vault", "New/Vault"])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("What changed"),
    });
  });

  it("never overwrites, and names the rulebooks there are", async () => {
    const root = folderOf({ "Mine.md": "Mine." });
    expect((await wildmarch(root, ["sample", "."])).code).toBe(1);
    expect(await wildmarch(root, ["sample", "New", "--rules", "chess"])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("six-sections"),
    });
    expect(notesIn(root)).toEqual({ "Mine.md": "Mine." });
  });
});

it("check gives each problem's place, and exits 1 only for errors", async () => {
  expect(await wildmarch(exampleFolder(), ["check"])).toMatchObject({ code: 0, stdout: "" });
  const root = folderOf({ "A/Rules.md": fenced("party Lamps\n  food: 5\nrule eat\n  set party.fod -= 1") });
  expect(await wildmarch(root, ["check"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^A\/Rules.md:5:13: error: .*food/),
  });
  expect(await jsonFrom(root, "check")).toEqual({
    problems: [
      { path: "A/Rules.md", line: 5, column: 13, severity: "error", message: expect.stringContaining("food") },
    ],
  });
});

it("roll takes faces or a seed, and writes nothing", async () => {
  const root = exampleFolder();
  expect(await jsonFrom(root, "roll", "2d6 + party.food", "--dice", "6,2")).toEqual({ value: 13, text: "13" });
  expect((await wildmarch(root, ["roll", "marsh-encounters", "--dice", "6,6"])).stdout).toBe(
    "Eels, enough for a meal\n"
  );
  const seeded = () => jsonFrom(root, "roll", "faces(9d100)", "--seed", "7");
  expect(await seeded()).toEqual(await seeded());
  const impossible = await wildmarch(root, ["roll", "d6", "--dice", "7", "--json"]);
  expect([impossible.code, JSON.parse(impossible.stdout)]).toEqual([2, { error: impossible.stderr.trim() }]);
  expect(notesIn(root)).toEqual(exampleNotes());
});

const TABLES = {
  "Tables.md": `| d4 | Site | Level |\n|---|---|---|\n| 1-3 | Camp | 1 |\n| 4 | Fort | 1 |\n\n^sites\n\n- Milk\n- Eggs\n\n${fenced(
    "table Holed: d6\n  1-2: A\n  4-6: B"
  )}`,
};

it("odds are exact fractions in JSON, and otherwise a chart", async () => {
  const root = folderOf(TABLES);
  expect(await jsonFrom(root, "odds", "2d2")).toEqual({ odds: { 2: "1/4", 3: "1/2", 4: "1/4" }, mean: "3" });
  expect((await jsonFrom(root, "odds", "[[Tables#^sites]]", "--column", "Site")).odds).toEqual({
    Camp: "3/4",
    Fort: "1/4",
  });
  expect((await wildmarch(root, ["odds", "2d2"])).stdout).toMatch(
    /^2 {2}25.00% █{15}\n3 {2}50.00% █{30}\n.*\nMean 3\n$/
  );
  expect(await wildmarch(root, ["odds", "holed"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Tables.md:"),
  });
});

it("tables lists plain and faulty ones, but not a shopping list", async () => {
  expect(await jsonFrom(folderOf(TABLES), "tables")).toEqual({
    tables: [
      { path: "Tables.md", line: 1, die: "d4", rows: 2, problems: [] },
      { path: "Tables.md", line: 12, die: "d6", rows: 2, problems: [expect.objectContaining({ severity: "error" })] },
    ],
  });
});

it("chooses among campaigns by name or folder, and never guesses", async () => {
  const root = folderOf({
    "A/One.md": fenced("campaign North\n  size: 1"),
    "B/Two.md": fenced("campaign South\n  size: 2"),
  });
  expect(await wildmarch(root, ["undo"])).toMatchObject({ code: 2, stderr: expect.stringMatching(/North.*South/) });
  expect((await jsonFrom(root, "roll", "campaign.size", "--campaign", "south")).value).toBe(2);
  expect((await jsonFrom(root, "roll", "campaign.size", "--campaign", "A")).value).toBe(1);
});
