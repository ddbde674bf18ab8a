import { expect, it } from "vitest";
import { atNote, EXAMPLE, FRONT, PARTY } from "../widgets/gm";
import { AtMap } from "./at-map";
import { FOLDER, noteForEachHex } from "./hexmaker-fixture";
import { block } from "./support";

const RULES = `
rule day "Roll day"
  move party to first(party.route)
  say The party reaches {here}.
  pass 1 day
rule travel-days(from: hex, to: hex) = if to.terrain is "water" then none else 1
button day
show journal`;

it.each(["0.15", "1.x"] as const)("takes a new GM from an empty vault to a travelled map on %s", async (profile) => {
  const gm = await atNote("Welcome.md", { profile, files: { "Welcome.md": "" }, width: 1500 });
  const { host, page } = gm;
  await gm.command("Open map");
  const map = new AtMap(gm, ".wm-map-tab");

  await map.press("Fill");
  await map.click("0202");
  await map.press("Brush");
  await map.press("water");
  await map.drag("0301 0302");
  await host.until(() =>
    host.read("Map.md").includes("legend: p plains, w water\n  | p p w p p p p p p p p p\n  | p p w p")
  );
  await map.press("Party");
  await map.click("0101");
  await host.until(() => host.read("The party.md").includes("at: 0101"));

  await map.press("Look");
  for (const [id, name] of [
    ["0203", "Old Mill"],
    ["0303", "The Ford"],
    ["0402", "Saltby"],
  ]) {
    await map.click(id);
    await map.part('input[placeholder="If it has one"]').fill(name);
    await map.press("Make note");
    await host.until(() => host.read(`Hexes/${id}.md`).includes("Neighbours: north [["));
  }
  expect(await map.hover("0203")).toContain("0203 Old Mill");
  await map.press("Hexes");
  await gm.sees(".wm-map-panel", "Unkeyed only (93 of 96)");

  await host.write("Rules.md", block(RULES));
  await map.press("Route");
  await map.click("0402");
  await gm.sees(".wm-map-route", "To Saltby: 4 hexes, 24 miles, 4 days");
  await map.press("Set route");
  expect(gm.stored("The party.md", "route")).toMatch(/^\["0(102|201)", "0202", "0303", "0402"]$/);
  for (const day of [2, 3, 4, 5]) {
    await map.press("Roll day");
    await host.until(() => gm.stored("The party.md", "day") === String(day));
  }
  expect(await map.hover("0402")).toContain("The party");

  const active = () => page.evaluate(() => app.workspace.getActiveFile()?.path);
  await gm.open("Journal/The party/Day 003.md");
  await page.click('.markdown-preview-view a.internal-link:text-is("The Ford")');
  await host.until(async () => (await active()) === "Hexes/0303.md");
  await gm.sees(".markdown-preview-view .wm-card", "WHAT HAPPENED HERE");
  await page.click('.markdown-preview-view .wm-entry >> text="Day 3"');
  await page.click(".markdown-preview-view .wm-entry >> text=Open in the journal");
  await host.until(async () => (await active()) === "Journal/The party/Day 003.md");
});

it("plans a route by way of a stop, and clears it", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE });
  const map = new AtMap(gm);
  await map.press("Route");
  await map.click("0103");
  await map.press("Add a stop");
  await map.click("0303");
  await map.press("Set route");
  expect(gm.stored(PARTY, "route")).toBe('["0102", "0103", "0202", "0303"]');
  await map.press("Clear route");
  expect(gm.stored(PARTY, "route") ?? "[]").toBe("[]");
});

it("offers to keep the GM's own edit when Undo meets one", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE, height: 1400 });
  const map = new AtMap(gm);
  await map.press("Route");
  await map.click("0103");
  await map.press("Set route");
  await gm.host.setProperty(PARTY, "route", ["0201"]);
  await map.press("Undo: ");
  await gm.sees(".wm-map-foot", "route");
  await map.press("Keep my edits and do the rest");
  await gm.page.waitForSelector('.wm-map [aria-label^="Redo: "]');
  expect(gm.host.read(PARTY)).toContain("0201");
});

it("preps in Live Preview: regions, paths and stocking, each undone", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE, mode: "live" });
  const { host } = gm;
  const [map, before] = [new AtMap(gm), host.snapshot()];
  await map.press("Terrain");
  await map.press("hills");
  await map.drag("0301 0401");
  await host.until(() => host.read(FRONT).includes("| . . h h"));
  await map.drag("0402");
  await host.until(() => host.read(FRONT).includes("| s s s h"));

  await map.press("Region");
  await map.drag("0303 0403");
  await host.until(() => host.read("The Sinks.md").includes("hexes: 0102..0303, 0403"));
  await map.press("Path");
  await map.click("0101 0401");
  await map.press("Save path");
  await host.until(() => host.read(FRONT).includes("path Road 1\n  kind: road\n  hexes: 0101, 0201, 0301, 0401"));

  await map.press("Hexes");
  await map.drag("0203 0303");
  await map.part('label:has-text("Stock with") select').selectOption({ label: "Table: Marsh encounters" });
  await map.press("Stock these hexes");
  for (const id of ["0203", "0303"])
    await host.until(() => /wights|peat cutter|Eels/.test(host.read(`Hexes/${id}.md`)));
  await gm.sees(".wm-map-panel", "Unkeyed only (9 of 12)");

  for (let step = 0; step < 5; step++) await map.press("Undo: ");
  await host.until(() => host.read(FRONT) === before[FRONT]);
  expect(host.files().filter((path) => !path.startsWith("Journal/"))).toEqual(Object.keys(before));
});

it("makes a hex's note from the template, stocks it by a rule, and lists it in its region", async () => {
  const files = {
    "World.md": block("campaign Vale\n  hex-template: [[Blank hex]]\nmap\n  legend: f forest\n  | f f\n  | f f"),
    "Wood.md": block("region Wood\n  hexes: 0101..0102"),
    "Rules.md": block(
      'stats of hex\n  owls: number = 0\nrule roost "Roost"\n  set here.owls = 3\n  say Owls nest in the {here.terrain}.'
    ),
    "Blank hex.md": "## Sights of {{hex}}\n",
  };
  const gm = await atNote("Wood.md", { files, width: 1500 });
  const { host } = gm;
  await gm.sees(".markdown-preview-view .wm-card", "0102");
  await gm.command("Open map");
  const map = new AtMap(gm, ".wm-map-tab");
  await map.click("0101");
  await map.press("Make note");
  await host.until(() => host.read("Hexes/0101.md").includes("## Sights of 0101"));
  await host.until(() => gm.page.evaluate(() => app.metadataCache.resolvedLinks["Hexes/0101.md"]?.["Wood.md"]));

  await map.press("Hexes");
  await gm.sees(".wm-map-panel", "Unkeyed only (4 of 4)");
  await map.click("0101");
  await map.part('label:has-text("Stock with") select').selectOption({ label: "Rule: Roost" });
  await map.press("Stock these hexes");
  await gm.sees(".wm-map-panel", "Unkeyed only (3 of 4)");
  expect(gm.stored("Hexes/0101.md", "owls")).toBe("3");
  expect(host.read("Hexes/0101.md")).toMatch(/Owls nest in the .*forest/);
});

it("imports a map that it finds in the vault", async () => {
  const gm = await atNote("Old.md", {
    files: { "Old.md": '```text-mapper\n0101 forest "Owl Wood"\n0102 forest\n```\n' },
  });
  await gm.host.command("Import map");
  await gm.page.waitForSelector("text=Text Mapper");
  await gm.press("Enter");
  await gm.host.until(() => gm.host.files().includes("Hexes/0101 Owl Wood.md"));
  await gm.open("Map.md");
  expect(await new AtMap(gm).hover("0101")).toContain("Owl Wood");
});

it("imports from Hexmap World Creator, and leaves its notes as they were", async () => {
  const gm = await atNote(`${FOLDER}/0_0.md`, { files: noteForEachHex() });
  const before = gm.host.snapshot();
  await gm.host.command("Import map");
  await gm.page.waitForSelector("text=Hexmap World Creator");
  await gm.press("Enter");
  await gm.host.until(() => gm.host.read("Map.md").includes("color: #15803d"));
  expect(gm.host.snapshot()).toMatchObject(before);
});
