import { expect, test } from "vitest";
import { atNote, block } from "../widgets/gm";

const campaign = (name) => ({
  [`${name}/Front.md`]: block(`campaign ${name}\nmap\n  legend: . plains\n  | . .\n  | . .`),
  [`${name}/Journal/Day.md`]: `Start.\n\nWith [[Brena]] to [[0202]] and [[${name}/Hexes/0201|the ford]].\n`,
  [`${name}/People/Brena.md`]: `Brena of ${name}\n`,
});
const FILES = { ...campaign("A"), ...campaign("Longer"), "A/Hexes/0202.md": "The first campaign's hex\n" };

test.each([
  ["reading", "a.internal-link"],
  ["live", ".cm-hmd-internal-link"],
])("in %s view, a link leads to its own campaign's note or hex", async (mode, link) => {
  const gm = await atNote("Longer/Journal/Day.md", { files: FILES, mode });
  const opened = (path) => gm.page.waitForFunction((wanted) => app.workspace.getActiveFile()?.path === wanted, path);
  await gm.page.click(`${link}:has-text("Brena"):visible`);
  await opened("Longer/People/Brena.md");
  await gm.open("Longer/Journal/Day.md", mode);
  await gm.page.click(`${link}:has-text("0202"):visible`);
  await opened("Longer/Hexes/0202.md");
  expect(gm.host.read("A/Hexes/0202.md")).toBe(FILES["A/Hexes/0202.md"]);
});

test("a link that spells out a hex's path makes that hex's note", async () => {
  const gm = await atNote("Longer/Journal/Day.md", { files: FILES });
  await gm.page.click('a:text-is("the ford")');
  await gm.sees(".wm-card:visible", "0201");
  expect(gm.host.read("Longer/Hexes/0201.md")).toContain("wildmarch: hex 0201");
});
