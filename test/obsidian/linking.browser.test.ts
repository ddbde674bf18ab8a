import { expect, test } from "vitest";
import { atNote, block, PROFILES } from "../widgets/gm";

const FILES = {
  "Vale/Vale.md": block("campaign Vale\nmap\n  legend: . plains\n  | . . .\nhex 0301 Gallows Oak\nhex 0101 Keep"),
  "Vale/Wood.md": block("stats of hex\n  encounters: table\nregion Wood\n  hexes: 0201..0301\n  encounters: Owls"),
  "Vale/Tables.md": `${block(
    "table Owls\n  - Hoot"
  )}\n## Fen\n\n| d2 | What |\n|---|---|\n| 1 | Frogs |\n| 2 | Eels |\n`,
  "Vale/Story.md": "On to [[0301 Gallows Oak|the oak]], in the year [[1492]].\n",
  "Elsewhere.md": "| d2 | What |\n|---|---|\n| 1 | Cats |\n| 2 | Dogs |\n",
};

test.each(PROFILES)("a link to a hex with no note leads to a new note for that hex on %s", async (profile) => {
  const gm = await atNote("Vale/Story.md", { files: FILES, profile });
  const { host, page } = gm;
  await page.click('a:text-is("the oak")');
  await gm.sees(".wm-card:visible", "0301 Gallows Oak");
  await host.until(() => !host.files().includes("0301 Gallows Oak.md"));
  expect(host.read("Vale/Hexes/0301 Gallows Oak.md")).toContain("Part of [[Wood]].");

  await gm.open("Vale/Story.md");
  await page.click('a:text-is("1492"):visible');
  await host.until(() => host.read("1492.md") === "");
  expect(host.files()).not.toContain("Vale/Hexes/1492.md");
});

test("a region lists its keyed hexes first, and offers the campaign's tables for its encounters", async () => {
  const gm = await atNote("Vale/Wood.md", { files: FILES });
  await gm.sees(".wm-hexes", "0301 Gallows Oak, 0201");
  await gm.click("Edit encounters");
  const offered = await gm.page.$eval('input[aria-label="encounters"]', (field: HTMLInputElement) =>
    Array.from(field.list.children, (option: HTMLOptionElement) => option.value)
  );
  expect(offered).toEqual(["Owls", "[[Tables#Fen]]"]);
  await gm.page.fill('input[aria-label="encounters"]', offered[1]);
  await gm.press("Enter");
  expect(gm.stored("Vale/Wood.md", "encounters")).toBe('"[[Tables#Fen]]"');
});
