import { expect, it } from "vitest";
import { atNote } from "../widgets/gm";
import { AtMap } from "./at-map";
import { block } from "./support";

const grid = (columns, rows) => `  |${" .".repeat(columns)}\n`.repeat(rows);
const FILES = {
  "Vale.md": block(`campaign Vale\n  playing: Lamp\nmap\n  legend: . plains, f forest\n${grid(30, 20)}`),
  "Places.md": block("hex 1611 Saltby\n  icon: town\nhex 1412 Owl Wood"),
  "Lamp.md": block("party Lamp\n  at: 1510\n  food: 7"),
  "Scouts.md": block("party Scouts\n  at: 1510"),
  "Rules.md": block('rule day "Roll day"\n  say Wolves! {1d6}\n  pause\n  pass 1 day'),
};

async function atMapTab(options = {}) {
  const gm = await atNote("Rules.md", { files: FILES, profile: "1.x", width: 1400, ...options });
  await gm.command("Open map");
  return { gm, host: gm.host, map: new AtMap(gm, ".wm-map-tab") };
}

it("keeps the hexes under the pointer as a card and a tool's options come and go", async () => {
  const { gm, map } = await atMapTab();
  const [{ x, y }] = await map.spots("1412");
  const stillThere = async () => {
    await gm.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    await map.middle();
    await gm.page.mouse.move(x, y);
    await gm.host.until(async () => (await map.pointed()) === "1412");
  };
  await map.click("1412");
  await stillThere();
  const card = await map.part(".wm-map-panel .wm-card").boundingBox();
  expect(card.y - (await map.part(".wm-map-panel").boundingBox()).y).toBeLessThan(100);
  await map.press("Terrain");
  await stillThere();
});

it("does not enlarge the map when a wide brush runs along its edge", async () => {
  const { host, map } = await atMapTab({
    files: { "Rules.md": "", "Vale.md": block(`map\n  legend: . plains\n${grid(4, 3)}`) },
  });
  await map.press("Terrain");
  await map.press("forest");
  await map.press("Wide");
  await map.click("0403");
  await host.until(() => host.read("Vale.md").includes("| . . . .\n  | . . . f\n  | . . f f\n```"));
});

it("switches party, names the destination and sets a route at the second click", async () => {
  const { gm, host, map } = await atMapTab();
  await map.press("Route");
  await gm.sees(".wm-map-panel .wm-card", "Lamp");
  await map.part('label:has-text("Playing") select').selectOption("Scouts");
  await gm.sees(".wm-map-panel .wm-card", "Scouts");
  await map.click("1611");
  await gm.sees(".wm-map-route", "To Saltby: 2 hexes");
  await map.click("1611");
  await host.until(() => gm.stored("Scouts.md", "route").endsWith('"1611"]'));
});

it("comes back from a restart with the waiting day in sight", async () => {
  const { gm, map } = await atMapTab();
  await map.press("Route");
  await map.press("Roll day");
  await gm.restart();
  await gm.sees('.wm-map-panel [data-state="open"]', "Wolves!");
});

it("reveals hexes and names to the players, and takes them back", async () => {
  const { gm, host, map } = await atMapTab();
  await map.press("Reveal");
  await map.drag("1610 1611");
  await map.click("1412");
  await gm.sees(".wm-map-panel", "1611 Saltby 1412 Owl Wood");
  await map.part('label:has-text("Saltby") input').click();
  await host.until(() => gm.stored("Hexes/1611 Saltby.md", "name-known") === "true");
  await map.press("Erase");
  await map.click("1610");
  expect(gm.stored("Lamp.md", "seen")).toBe('["1510", "1611", "1412"]');

  await host.command("Write players' handout");
  await gm.press("Enter");
  await host.until(() => host.read("Handouts/Lamp/map.svg").includes(">Saltby<"));
  expect(host.read("Handouts/Lamp/map.svg")).not.toContain("Owl Wood");
});

it("keeps the party in sight when the day's panel opens over it", async () => {
  const { gm, map } = await atMapTab();
  await map.drag("1510 2310");
  await map.press("Route");
  await gm.sees(".wm-map-panel", "Roll day");
  await gm.host.until(async () => (await map.middle()).id === "1510");
});

it("fits every tool on a phone", async () => {
  const { map } = await atMapTab({ profile: "phone", width: 360 });
  expect(await map.part(".wm-map-bar").evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
});

it("stocks from the GM's own Markdown tables, and offers none of the rulebook's inner rules", async () => {
  const files = {
    "Vale.md": block(`campaign Vale\n  rules: six-sections\nmap\n  legend: . plains\n${grid(3, 3)}`),
    "Rules.md": block('rule roost "Roost"\n  say Owls.'),
    "Own.md": "## Beasts\n\n| d2 | What |\n|---|---|\n| 1-2 | Eels |\n\n## Sites\n\n- A ruin\n- A ruin, too\n",
  };
  const { host, map } = await atMapTab({ files });
  await map.press("Hexes");
  const select = map.part('label:has-text("Stock with") select');
  const offered = await select.locator("option").allInnerTexts();
  expect(offered.slice(1, 4)).toEqual(["Table: Own#Beasts", "Table: Own#Sites", "Rule: Roost"]);
  expect(offered.filter((label) => label.startsWith("Rule"))).toHaveLength(1);
  await map.click("0202");
  await select.selectOption({ label: "Table: Own#Sites" });
  await map.press("Stock these hexes");
  await host.until(() => host.read("Hexes/0202.md").includes("A ruin"));
});

it("names places on the whole map, and stacks the names of parties that share a hex", async () => {
  const { gm, map } = await atMapTab();
  await gm.page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window["lettered"] = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
      window["lettered"][text] = y;
      fillText.call(this, text, x, y);
    };
  });
  await map.press("Show the whole map");
  await map.press("Zoom out");
  expect(await map.scale()).toBeLessThan(32);
  await gm.page.evaluate(() => (window["lettered"] = {}));
  await map.middle();
  await gm.page.waitForFunction(() => window["lettered"].Saltby);
  const { Lamp, Scouts } = await gm.page.evaluate(() => window["lettered"]);
  expect(Lamp - Scouts).toBe(13);
});
