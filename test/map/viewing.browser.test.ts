import { expect, it } from "vitest";
import { boxesMeet } from "../../src/hex/plane";
import { atNote, EXAMPLE, FRONT } from "../widgets/gm";
import { AtMap, colorsOn } from "./at-map";
import { block } from "./support";

const SWAMP = { light: "95,122,97", dark: "77,99,82" };
const TALL = `${block("show map")}\n${"Words.\n\n".repeat(80)}`;
const scrolled = (gm) => gm.page.locator(".markdown-preview-view").evaluate((note) => note.scrollTop);

it("keeps two maps in one note apart, through a change of theme and of window", async () => {
  const gm = await atNote("Two.md", {
    dir: EXAMPLE,
    files: { "Two.md": `${block("show map")}\n${block("show map")}` },
    height: 1300,
  });
  const [first, second] = [0, 1].map((nth) => new AtMap(gm, `.wm-map >> nth=${nth}`));
  const scale = await second.scale();
  await first.press("Zoom out");
  await first.press("Terrain");
  expect([Math.round((scale / (await first.scale())) * 10), await second.scale()]).toEqual([14, scale]);
  expect(await gm.count(".wm-map-palette")).toBe(1);

  for (const theme of ["light", "dark"] as const) {
    await gm.host.setTheme(theme);
    for (const map of [first, second]) await map.shows(SWAMP[theme]);
  }

  const window = await gm.host.popOut();
  await gm.host.write("Hexes/0201.md", block("hex 0201\n  terrain: desert"));
  await window.waitForSelector(".wm-map-legend >> text=desert");
  const canvas = window.locator("canvas").last();
  await gm.host.until(async () => (await colorsOn(canvas)).includes("185,170,126"));
  await canvas.click();
  await window.waitForSelector(".wm-map-panel .wm-card");
});

it("leaves the wheel to the note, zooms with Ctrl and pans by dragging", async () => {
  const gm = await atNote("Tall.md", { dir: EXAMPLE, files: { "Tall.md": TALL } });
  const [map, { mouse, keyboard }] = [new AtMap(gm), gm.page];
  const scale = await map.scale();
  await map.drag("0202 0302");
  expect(await gm.count(".wm-map-panel")).toBe(0);
  await map.middle();
  await keyboard.down("Control");
  await mouse.wheel(0, -100);
  await keyboard.up("Control");
  await gm.host.until(async () => (await map.scale()) > scale * 1.2);
  expect(await scrolled(gm)).toBe(0);
  const zoomed = await map.scale();
  await mouse.wheel(0, 100);
  await gm.host.until(async () => (await scrolled(gm)) > 0);
  expect(await map.scale()).toBe(zoomed);
});

it("is worked by keyboard", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE });
  const map = new AtMap(gm);
  await map.canvas.focus();
  await gm.press("ArrowDown");
  await gm.sees('[aria-live="polite"] .wm-map-preview', "0102 Reed Flats swamp · The Sinks Reeds taller than a rider.");
  await gm.press("Enter");
  await gm.sees(".wm-map-panel", "Reed Flats");
  await map.press("Terrain");
  await map.canvas.focus();
  await gm.press("ArrowDown", "Enter");
  await gm.host.until(() => gm.host.read(FRONT).includes("| . s s f"));
  await gm.idle();
  await gm.press("ArrowRight", "Enter");
  await gm.host.until(() => gm.host.read(FRONT).includes("| . . s f"));
});

it("is worked by touch at 360 px, where one finger still scrolls the note", async () => {
  const gm = await atNote("Tall.md", { dir: EXAMPLE, files: { "Tall.md": TALL }, profile: "phone" });
  const map = new AtMap(gm);
  const screen = await gm.page.context().newCDPSession(gm.page);
  const swipe = async (fingers: (step: number) => { x: number; y: number }[]) => {
    for (let step = 0; step <= 6; step++) {
      await screen.send("Input.dispatchTouchEvent", {
        type: step ? "touchMove" : "touchStart",
        touchPoints: fingers(step),
      });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const [[{ x, y }], scale] = [await map.spots("0202"), await map.scale()];
  await gm.page.touchscreen.tap(x, y);
  await gm.sees(".wm-map-panel", "0202");
  expect(await map.part(".wm-map-bar").evaluate((bar) => bar.scrollWidth - bar.clientWidth)).toBe(0);
  await swipe((step) => [-1, 1].map((side) => ({ x: x + side * (30 + step * 8), y })));
  await gm.host.until(async () => (await map.scale()) > scale * 1.5);
  await swipe((step) => [{ x, y: y - step * 20 }]);
  await gm.host.until(async () => (await scrolled(gm)) > 0);

  await map.press("Show the whole map");
  await map.press("Terrain");
  const [middle, size, before] = [await map.middle(), await map.scale(), await scrolled(gm)];
  await swipe((step) => [{ x: middle.x, y: middle.y + (size * step) / 6 }]);
  await gm.page.waitForSelector('[aria-label="Undo: Paint plains"]');
  const column = Number(middle.id.slice(0, 2));
  const symbols = gm.host
    .read(FRONT)
    .match(/^ {2}\| .*/gm)
    .map((row) => row.trim().split(" ")[column]);
  expect([symbols.slice(1, 3), await scrolled(gm)]).toEqual([[".", "."], before]);
});

it("keeps its buttons clear of each other and of Live Preview's edit button at 380 px", async () => {
  const gm = await atNote("Tall.md", { dir: EXAMPLE, files: { "Tall.md": `\n${TALL}` }, mode: "live", width: 380 });
  await new AtMap(gm).shows(SWAMP.light);
  const boxes = await gm.page
    .locator(".wm-map button, .wm-map select, .edit-block-button")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(16);
  expect(boxes.filter((box) => boxes.some((other) => other !== box && boxesMeet(box, other)))).toEqual([]);
});

it("colours by a stat with a legend, and sorts its list by that", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE });
  const map = new AtMap(gm);
  await map.part('label:has-text("Colour by") select').selectOption("danger");
  await gm.sees(".wm-map-legend", "0 2");
  await map.shows("248,239,192");
  await map.press("Hexes");
  await map.part('th button:has-text("danger")').click();
  await map.part('th button:has-text("danger")').click();
  await gm.sees(".wm-map-list tbody tr:first-child", "0102 Reed Flats swamp The Sinks 2");
});

it("lines the GM's picture up under the grid", async () => {
  const picture =
    '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="300"><rect width="400" height="300" fill="#0af"/></svg>';
  const gm = await atNote(FRONT, { dir: EXAMPLE, files: { "mine.svg": picture } });
  const map = new AtMap(gm);
  await map.press("Setup");
  await map.part('label:has-text("Picture") input[type="text"]').fill("mine.svg");
  await gm.press("Enter");
  await map.shows("0,170,255");
  await map.press("Line it up");
  await map.drag("0102 0101");
  await gm.sees(".wm-map-step", "2.");
  const box = () => /image-box: (.*)/.exec(gm.host.read(FRONT))[1].split(", ").map(Number);
  const [, top, width] = box();
  expect(Math.abs(top + 1.5)).toBeLessThan(0.6);
  await map.drag("0303 0403");
  await gm.host.until(() => box()[2] > width * 1.15);
});

it("draws a small map on a hex's card, which leads to the neighbours' notes", async () => {
  const gm = await atNote("Hexes/0102 Reed Flats.md", { dir: EXAMPLE, files: { "Hexes/0103 Mire.md": "Deep." } });
  const map = new AtMap(gm, ".wm-map-small");
  await map.shows(SWAMP.light);
  const { x, y } = await map.middle();
  await gm.page.mouse.click(x, y + 60);
  await gm.sees(".markdown-preview-view", "Deep.");
});
