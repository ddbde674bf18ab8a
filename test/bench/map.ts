// The map in the stand-in app, against a map that has an SVG element for each hex.
import { closeBrowser } from "../host/browser";
import { type Host, openHost } from "../host/host";
import type { Measurement } from "./report";

const TERRAINS = ["plains", "forest", "hills", "mountains", "swamp", "desert", "water", "jungle"];
const SYMBOLS = ".fhmsdwj";
const BASELINE = "test/bench/element-map.plugin.ts";
const ROUNDS = 5;
const SECONDS = 3;

function mapNote(columns: number, rows: number) {
  const symbol = (column, row) =>
    SYMBOLS[Math.floor(4 + 1.5 * Math.sin(column / 7 + row / 11) + 1.5 * Math.cos(row / 5) + Math.sin(column * row)) & 7];
  const grid = Array.from({ length: rows }, (_, row) => Array.from({ length: columns }, (_, column) => symbol(column, row)));
  const legend = TERRAINS.map((name, at) => `${SYMBOLS[at]} ${name}`).join(", ");
  return `\`\`\`wildmarch\nmap\n  legend: ${legend}\n${grid.map((row) => `  | ${row.join(" ")}\n`).join("")}\`\`\`\n`;
}

/** From a note that the plugin has never read to the frame after the one that shows its whole map. */
async function firstPaint(host: Host, text: string): Promise<number> {
  await host.open("Empty.md");
  await host.page.evaluate((text) => app.vault.create("Map.md", text).then(() => undefined), text.replace("wildmarch", "text"));
  await host.settle();
  const milliseconds = await host.page.evaluate(async (text) => {
    const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const file = app.vault.getAbstractFileByPath("Map.md");
    // The clock starts when the app tells plugins of the text, so the stand-in's own disk is left out.
    let start = 0;
    const listener = app.vault.on("modify", () => (start ||= performance.now()));
    await app.vault.modify(file, text);
    await app.workspace.openLinkText("Map.md", "", false, { state: { mode: "preview" } });
    while (!document.querySelector(".wm-map-legend li, .element-map g")) await frame();
    await frame();
    app.vault.offref(listener);
    return performance.now() - start;
  }, text);
  await host.open("Empty.md");
  await host.remove("Map.md");
  return milliseconds;
}

/** Frames a second while the wheel zooms in and out, or a drag goes round in circles. */
function frameRate(host: Host, gesture: "pan" | "zoom"): Promise<number> {
  return host.page.evaluate(
    async ({ gesture, seconds }) => {
      const map = document.querySelector(".wm-map-canvas, .element-map");
      const { left, top, width, height } = map.getBoundingClientRect();
      const at = (time) => ({
        clientX: left + width / 2 + 250 * Math.sin(time / 400),
        clientY: top + height / 2 + 150 * Math.sin(time / 300),
        ...{ view: window, bubbles: true, cancelable: true, ctrlKey: gesture === "zoom" },
      });
      if (gesture === "pan") map.dispatchEvent(new MouseEvent("mousedown", at(0)));
      const start = await new Promise<number>(requestAnimationFrame);
      let [frames, time] = [0, 0];
      for (; time < seconds * 1000; frames++) {
        const deltaY = frames % 150 < 75 ? -3.5 : 3.5;
        map.dispatchEvent(gesture === "pan" ? new MouseEvent("mousemove", at(time)) : new WheelEvent("wheel", { ...at(0), deltaY }));
        time = (await new Promise<number>(requestAnimationFrame)) - start;
      }
      if (gesture === "pan") map.dispatchEvent(new MouseEvent("mouseup", at(time)));
      return (frames * 1000) / time;
    },
    { gesture, seconds: SECONDS }
  );
}

async function measure(entry?: string) {
  const host = await openHost({ entry, files: { "Empty.md": "" } });
  host.page.setDefaultTimeout(120_000);
  const paints = [];
  for (let round = 0; round < ROUNDS; round++) paints.push(await firstPaint(host, mapNote(100, 100)));
  await host.write("Map.md", mapNote(400, 250));
  await host.open("Map.md");
  if (!entry) {
    await host.open("Empty.md");
    await host.command("Open map");
  }
  await host.page.waitForSelector(".wm-map-legend li, .element-map g", { state: "attached" });
  await host.page.waitForTimeout(1000);
  const wheel = (deltaY: number, notches: number) =>
    host.page.evaluate(
      ({ deltaY, notches }) => {
        const map = document.querySelector(".wm-map-canvas, .element-map");
        const { left, top, width, height } = map.getBoundingClientRect();
        const event = { deltaY, ctrlKey: true, clientX: left + width / 2, clientY: top + height / 2, view: window, cancelable: true };
        for (let notch = 0; notch < notches; notch++) map.dispatchEvent(new WheelEvent("wheel", event));
        return new Promise((done) => setTimeout(done, 500));
      },
      { deltaY, notches }
    );
  const far = await frameRate(host, "pan");
  await wheel(-20, 12);
  const near = await frameRate(host, "pan");
  await wheel(20, 12);
  const zoom = await frameRate(host, "zoom");
  const errors = host.errors();
  await host.close();
  if (errors.length) throw new Error(errors.join("\n"));
  return { paint: paints.sort((a, b) => a - b)[ROUNDS >> 1], far, near, zoom };
}

export async function benchmarks(): Promise<Measurement[]> {
  const [ours, baseline] = [await measure(), await measure(BASELINE)];
  await closeBrowser();
  const row = (key, name, unit, target) => ({ name, ours: ours[key], baseline: baseline[key], unit, target });
  return [
    row("paint", "Map of 10,000 hexes, first paint", "ms", "10× better"),
    row("far", "Map of 100,000 hexes, panning fully zoomed out", "frames/s", "60"),
    row("near", "Map of 100,000 hexes, panning close up", "frames/s", "60"),
    row("zoom", "Map of 100,000 hexes, zooming", "frames/s", "60"),
  ];
}
