import type { TFile } from "obsidian";
import { expect, test } from "vitest";
import { requireChromium } from "../../scripts/chromium.mjs";
import { openFixture, probe } from "./fixture";

test.each(["0.15", "phone"] as const)("on %s, require serves the app's modules and no others", async (profile) => {
  const { page } = await openFixture({}, { profile, bigInt: profile !== "phone" });
  const served = await page.evaluate(() =>
    ["obsidian", "@codemirror/view", "electron", "fs", "moment"].filter((name) => {
      try {
        return window.pluginRequire(name);
      } catch {
        return false;
      }
    })
  );
  expect(served).toEqual(["obsidian", "@codemirror/view", ...(profile === "phone" ? [] : ["electron"])]);
  expect(await page.evaluate(() => ["BigInt" in window, "at" in []])).toEqual([
    profile !== "phone",
    profile !== "phone",
  ]);
});

test.each(["0.15", "1.x"] as const)("%s has its own API, cache, BOM handling and CSS variables", async (profile) => {
  const { page } = await openFixture({ "A.md": '---\nhome: "[[B]]"\n---\n', "B.md": "\ufeffText" }, { profile });
  const signsOf1x = await page.evaluate(async () => [
    "process" in app.vault,
    "processFrontMatter" in app.fileManager,
    "editorInfoField" in window.obsidian,
    !app.metadataCache.getCache("A.md")?.frontmatter?.position,
    "B.md" in app.metadataCache.resolvedLinks["A.md"],
    (await app.vault.read(app.vault.getAbstractFileByPath("B.md") as TFile)) === "Text",
    document.body.getCssPropertyValue("--radius-m") !== "",
  ]);
  expect(signsOf1x).toEqual(Array(7).fill(profile === "1.x"));
});

test("the plugin loads into an empty vault, or late into a full one", async () => {
  const early = await openFixture({ "A.md": "" });
  expect(await early.log()).toEqual(["onload with 0 files", "create A.md", "layout"]);
  const late = await openFixture({ "A.md": "" }, { enableLate: true });
  expect(await late.log()).toEqual(["onload with 1 files", "layout"]);
});

test.each(["reading", "live"] as const)(
  "a taken language throws, and unloading undoes everything in %s",
  async (mode) => {
    const { host, page, log } = await openFixture({ "A.md": probe("one") });
    const again = page.evaluate(() => window.fixture.registerMarkdownCodeBlockProcessor("probe", () => undefined));
    await expect(again).rejects.toThrow("already registered");
    await host.open("A.md", mode);
    expect(await page.$eval(".probe", (el) => getComputedStyle(el).letterSpacing)).toBe("3px");
    expect(await host.leftovers()).toEqual({ commands: 1, languages: 1, views: 1, listeners: 5, elements: 1 });
    await host.disablePlugin();
    expect(await host.leftovers()).toEqual({});
    expect(await log(/unload/)).toEqual(["unload one"]);
    expect(await page.locator(".probe").count()).toBe(0);
    await host.enablePlugin();
    expect(await log(/draw/)).toEqual(["draw one"]);
  }
);

test("a restart brings back the panes and the plugin's data", async () => {
  const { host, page } = await openFixture({ "A.md": probe("one") }, { profile: "1.x" });
  await host.open("A.md", "live");
  await page.evaluate(() => window.fixture.saveData({ kept: true }));
  await host.command("Show probe");
  await host.reload();
  expect(await page.evaluate(() => window.fixture.loadData())).toEqual({ kept: true });
  expect(await page.innerText("[data-type=probe] .view-content")).toBe("B");
  // The background tab is a placeholder until it is shown.
  expect(await page.locator(".probe").count()).toBe(0);
  await page.click(".workspace-tab-header[data-title='A.md']");
  expect(await page.innerText(".probe")).toBe("one");
});

test("a vault of 10,000 notes loads and can be read", async () => {
  const notes = Array.from({ length: 10_000 }, (_, index) => [`Hexes/${index}.md`, "x"]);
  const { page } = await openFixture(Object.fromEntries(notes));
  const texts = await page.evaluate(() =>
    Promise.all(app.vault.getMarkdownFiles().map((file) => app.vault.read(file)))
  );
  expect(texts.join("")).toHaveLength(10_000);
});

test("a missing browser says how to get one", () => {
  expect(() => requireChromium({ PATH: "" })).toThrow("apt-get install chromium");
});
