// The map in the stand-in app, against a map that has an SVG element for each hex and draws the terrain alone.
import { closeBrowser } from "../host/browser";
import { type Host, openHost } from "../host/host";
import { type BenchMap, roughMap, smoothMap } from "./maps";
import type { Measurement } from "./report";

const BASELINE = "test/bench/element-map.plugin.ts";
const MAP = ".wm-map-canvas, .element-map";
const DRAWN = ".wm-map-legend li, .element-map g";
const ROUNDS = 5;
const SECONDS = 3;
/** Notches of the wheel from the whole map to hexes about 12 pixels across, then on to 25 and 55. */
const CLOSER = [4, 2, 2];

/** From notes that the plugin has never read to the frame after the one that shows their whole map. */
async function firstPaint(host: Host, notes: BenchMap): Promise<number> {
  await host.open("Empty.md");
  for (const path of ["Map.md", "Key.md"]) await host.write(path, "Nothing yet.");
  await host.page.waitForTimeout(300);
  return host.page.evaluate(
    async ({ map, key, drawn }) => {
      const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      const write = (path, text) => app.vault.modify(app.vault.getAbstractFileByPath(path), text);
      // The clock starts when the app tells plugins of the text, so the stand-in's own disk is left out.
      let start = 0;
      const listener = app.vault.on("modify", () => (start ||= performance.now()));
      await Promise.all([write("Map.md", map), key && write("Key.md", key)]);
      await app.workspace.openLinkText("Map.md", "", false, { state: { mode: "preview" } });
      while (!document.querySelector(drawn)) await frame();
      await frame();
      app.vault.offref(listener);
      return performance.now() - start;
    },
    { ...notes, drawn: DRAWN }
  );
}

/** Frames a second while the wheel zooms in and out, or a drag swings `reach` pixels to either side. */
function frameRate(host: Host, gesture: "pan" | "zoom", reach = 0): Promise<number> {
  return host.page.evaluate(
    async ({ gesture, reach, seconds, selector }) => {
      const map = document.querySelector(selector);
      const { left, top, width, height } = map.getBoundingClientRect();
      const at = (time) => ({
        clientX: left + width / 2 + reach * Math.sin(time / 500),
        clientY: top + height / 2 + reach * 0.6 * Math.sin(time / 700),
        ...{ view: window, bubbles: true, cancelable: true, ctrlKey: gesture === "zoom" },
      });
      if (gesture === "pan") map.dispatchEvent(new MouseEvent("mousedown", at(0)));
      const start = await new Promise<number>(requestAnimationFrame);
      let [frames, time] = [0, 0];
      for (; time < seconds * 1000; frames++) {
        const deltaY = frames % 150 < 75 ? -3.5 : 3.5;
        map.dispatchEvent(
          gesture === "pan" ? new MouseEvent("mousemove", at(time)) : new WheelEvent("wheel", { ...at(0), deltaY })
        );
        time = (await new Promise<number>(requestAnimationFrame)) - start;
      }
      // Back to the middle, so that the next measurement has map all around it.
      if (gesture === "pan")
        for (const type of ["mousemove", "mouseup"]) map.dispatchEvent(new MouseEvent(type, at(0)));
      return (frames * 1000) / time;
    },
    { gesture, reach, seconds: SECONDS, selector: MAP }
  );
}

/** Turns the wheel towards the middle of the map, or away if `notches` is negative. */
const zoomIn = (host: Host, notches: number) =>
  host.page.locator(MAP).evaluate((map, notches) => {
    const { left, top, width, height } = map.getBoundingClientRect();
    const event = {
      ctrlKey: true,
      clientX: left + width / 2,
      clientY: top + height / 2,
      view: window,
      cancelable: true,
    };
    for (let notch = 0; notch < Math.abs(notches); notch++)
      map.dispatchEvent(new WheelEvent("wheel", { ...event, deltaY: -20 * Math.sign(notches) }));
    return new Promise((done) => setTimeout(done, 500));
  }, notches);

async function medianPaint(host: Host, make: typeof smoothMap) {
  const times = [];
  for (let seed = 0; seed < ROUNDS; seed++) times.push(await firstPaint(host, make(100, 100, seed)));
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

async function measure(entry?: string) {
  const host = await openHost({ entry, profile: "1.x", width: 1440, height: 900, files: { "Empty.md": "" } });
  host.page.setDefaultTimeout(120_000);
  const [smooth, rough] = [await medianPaint(host, smoothMap), await medianPaint(host, roughMap)];

  const { map, key } = roughMap(400, 250, ROUNDS);
  await host.open("Empty.md");
  await host.write("Key.md", key);
  await host.write("Map.md", map);
  await (entry ? host.open("Map.md") : host.command("Open map"));
  await host.page.waitForSelector(DRAWN, { state: "attached" });
  await host.page.waitForTimeout(1000);
  const far = await frameRate(host, "pan", 250);
  const closer = [];
  for (const notches of CLOSER) {
    await zoomIn(host, notches);
    closer.push(await frameRate(host, "pan", 900));
  }
  await zoomIn(host, -CLOSER.reduce((sum, notches) => sum + notches));
  const zoom = await frameRate(host, "zoom");
  const errors = host.errors();
  await host.close();
  if (errors.length) throw new Error(errors.join("\n"));
  return { smooth, rough, far, near: Math.min(...closer), zoom };
}

export async function benchmarks(): Promise<Measurement[]> {
  const [ours, baseline] = [await measure(), await measure(BASELINE)];
  await closeBrowser();
  const row = (key, name, unit, target) => ({ name, ours: ours[key], baseline: baseline[key], unit, target });
  return [
    row("smooth", "Map of 10,000 hexes, first paint", "ms", "10× better"),
    row("rough", "Map of 10,000 hexes with regions, paths and places, first paint", "ms", "10× better"),
    row("far", "Map of 100,000 hexes, panning fully zoomed out", "frames/s", "60"),
    row("near", "Map of 100,000 hexes, panning at the slowest of three zooms", "frames/s", "60"),
    row("zoom", "Map of 100,000 hexes, zooming", "frames/s", "60"),
  ];
}
