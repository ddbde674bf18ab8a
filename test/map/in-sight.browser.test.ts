import { expect, it } from "vitest";
import { atNote, EXAMPLE, FRONT } from "../widgets/gm";
import { AtMap, colorsOn } from "./at-map";
import { block } from "./support";

const SWAMP = "95,122,97";
const TALL = `${"Words.\n\n".repeat(4)}${block("show map")}\n${"Words.\n\n".repeat(200)}`;
const frames = (gm) =>
  gm.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));

/** How many pixels of the element's height are in the window. */
async function heightInSight(gm, element) {
  const { y, height } = await element.boundingBox();
  return Math.min(y + height, gm.page.viewportSize().height) - Math.max(y, 0);
}

/** The share of the canvas that is painted. */
const covered = (map) =>
  map.canvas.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((value, at) => at % 4 === 3 && value === 255).length / (data.length / 4);
  });

it.each([
  ["1.x", 1100],
  ["phone", 360],
] as const)("keeps the map in sight on %s after stocking 20 hexes, and scrolls the results", async (profile, width) => {
  const code = `map\n  legend: . plains\n${"  | . . . . .\n".repeat(4)}table Finds\n  - A ruin\n  - A well`;
  const gm = await atNote("Vale.md", { files: { "Vale.md": block(code) }, profile, width, height: 740 });
  await gm.command("Open map");
  const map = new AtMap(gm, ".wm-map-tab");
  await map.press("Hexes");
  await map.press("Select these");
  await map.part('label:has-text("Stock with") select').selectOption({ label: "Table: Finds" });
  await map.press("Stock these hexes");
  await gm.sees(".wm-map-tab .wm-run-area", "0504");
  await map.canvas.scrollIntoViewIfNeeded();
  expect(await heightInSight(gm, map.canvas)).toBeGreaterThan(200);
  await gm.click("Undo", ".wm-map-tab .wm-run-area");
  await gm.host.until(() => !gm.host.files().includes("Hexes/0504.md"));
});

it.each(["1.x", "phone"] as const)("shows a hex's card beside the map in a note, on %s", async (profile) => {
  const gm = await atNote("Tall.md", { dir: EXAMPLE, files: { "Tall.md": TALL }, profile, height: 700 });
  const map = new AtMap(gm);
  await map.click("0202");
  expect(await heightInSight(gm, map.part(".wm-map-panel"))).toBeGreaterThan(180);
  expect(await heightInSight(gm, map.canvas)).toBeGreaterThan(180);
});

it("opens the note at a double click, though the first click scrolls the map away", async () => {
  const gm = await atNote("Tall.md", { dir: EXAMPLE, files: { "Tall.md": TALL }, height: 700 });
  const [{ x, y }] = await new AtMap(gm).spots("0203");
  for (const clickCount of [1, 2]) {
    await gm.page.mouse.move(x, y);
    await gm.page.mouse.down({ clickCount });
    await gm.page.mouse.up({ clickCount });
  }
  await gm.sees(".view-header-title", "0203");
});

it.each(["0202", "0302"])("keeps the map on a phone's canvas from Look at %s to Terrain", async (id) => {
  const gm = await atNote(FRONT, { dir: EXAMPLE, profile: "phone" });
  await gm.command("Open map");
  const map = new AtMap(gm, ".wm-map-tab");
  await map.press("Zoom in");
  await map.click(id);
  await map.press("Terrain");
  await frames(gm);
  expect(await covered(map)).toBeGreaterThan(0.6);
});

it("gives up a canvas that is hidden or taken down, and paints it again when it is back", async () => {
  const gm = await atNote("Tall.md", { dir: EXAMPLE, files: { "Tall.md": TALL }, profile: "phone" });
  const map = new AtMap(gm);
  await map.shows(SWAMP);
  const canvas = await map.canvas.elementHandle();
  const pixels = () => canvas.evaluate(({ width, height }: HTMLCanvasElement) => width * height);
  const scrollTo = (top) =>
    gm.page.locator(".markdown-preview-view").evaluate((note, top) => note.scrollTo(0, top), top);
  await scrollTo(1e5);
  await gm.host.until(async () => (await pixels()) === 0);
  await scrollTo(0);
  await gm.host.until(async () => (await pixels()) > 0);
  expect(await colorsOn(map.canvas)).toContain(SWAMP);
  await gm.host.disablePlugin();
  expect(await pixels()).toBe(0);
});

it("has painted the map and its picture by the time a note is printed", async () => {
  const files = {
    "Map.md": block("map\n  image: [[vale.svg]]"),
    "Other.md": "Words.",
    "vale.svg":
      '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="60"><rect width="90" height="60" fill="#c81e64"/></svg>',
  };
  const gm = await atNote("Other.md", { files });
  const [, printed] = /data-printed="([^"]*)"/.exec(await gm.host.print("Map.md"));
  const copy = await gm.page.evaluateHandle(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = Object.assign(document.createElement("canvas"), { width: image.width, height: image.height });
    canvas.getContext("2d").drawImage(image, 0, 0);
    return canvas;
  }, printed);
  expect(await colorsOn(copy)).toContain("200,30,100");
});
