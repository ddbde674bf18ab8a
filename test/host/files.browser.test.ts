import { expect, test } from "vitest";
import { openFixture, probe } from "./fixture";

test("the cache lags behind a write, and a rename sends no changed", async () => {
  const { host, page, log, waitForLog } = await openFixture({ "A.md": "---\nfood: 1\n---\n" });
  await log();
  const food = await page.evaluate(async () => {
    const [file] = app.vault.getMarkdownFiles();
    await app.vault.modify(file, "---\nfood: 2\n---\n");
    return app.metadataCache.getFileCache(file)?.frontmatter?.food;
  });
  expect(food).toBe(1);
  await waitForLog("changed A.md");
  expect(await page.evaluate(() => app.metadataCache.getCache("A.md")?.frontmatter?.food)).toBe(2);
  await host.rename("A.md", "B.md");
  await host.write("C.md", "");
  await waitForLog("changed C.md");
  expect(await log()).toEqual(["modify A.md", "changed A.md", "rename B.md", "create C.md", "changed C.md"]);
});

test("typing is held back, then saved with LF", async () => {
  const { host, page } = await openFixture({ "A.md": "one\r\ntwo\r\n" });
  await host.open("A.md", "source");
  await host.setCursor(0);
  await page.keyboard.type("x");
  expect(host.read("A.md")).toBe("one\r\ntwo\r\n");
  await host.until(() => host.read("A.md") === "xone\ntwo\n");
});

test.each([
  ["fits", "The mill burned down.\nfood: 4\n", "The old mill burned down.\nfood: 4\n"],
  ["is lost", "0123456789\n", "0123456789\n"],
])("typing that %s is merged with a write, under a notice", async (_, written, merged) => {
  const { host, page } = await openFixture({ "A.md": "The mill burned down.\nfood: 5\n" });
  await host.open("A.md", "source");
  await host.setCursor(0, 4);
  await page.keyboard.insertText("old ");
  await host.write("A.md", written);
  expect(await host.editorText()).toBe(merged);
  expect(await host.notices()).toEqual([expect.stringContaining("modified externally")]);
});

test("duplicates, case clashes, bad names, missing parents and chosen writes are refused", async () => {
  const { host, page } = await openFixture({ "Old/A.md": "" });
  host.failWrites((path) => path === "Locked.md");
  const create = (path: string) => page.evaluate((path) => app.vault.create(path, "").then(() => "made", String), path);
  expect(await create("Old/A.md")).toContain("already exists");
  expect(await create("old/a.md")).toContain("already exists");
  expect(await create("What?.md")).toContain("cannot contain");
  expect(await create("CON.md")).toContain("forbidden");
  expect(await create("New/A.md")).toContain("ENOENT");
  expect(await create("Locked.md")).toContain("EPERM");
  expect(await create("Old/B.md")).toBe("made");
  expect(await page.evaluate(() => app.vault.createFolder("old").catch(String))).toContain("already exists");
  expect(host.files()).toEqual(["Old/A.md", "Old/B.md"]);
});

test("Properties rewrites the whole frontmatter", async () => {
  const { host } = await openFixture({
    "A.md": '---\n# note\nhex: 0507\nsafe: "0507"\nname: "Ann"\ntags: [a]\n---\nText',
  });
  await host.setProperty("A.md", "food", 3);
  expect(host.read("A.md")).toBe('---\nhex: 507\nsafe: "0507"\nname: Ann\ntags:\n  - a\nfood: 3\n---\nText');
});

test.each([
  ["0.15", "Mill"],
  ["1.x", "Ruin"],
] as const)("on %s a rename updates links, but none in a fence", async (profile, inFrontmatter) => {
  const note = (key: string, text: string) => `---\nhome: "[[${key}]]"\n---\n[[${text}|it]]\n${probe("[[Mill]]")}`;
  const { host } = await openFixture({ "A.md": note("Mill", "Mill"), "Places/Mill.md": "" }, { profile });
  await host.rename("Places/Mill.md", "Places/Ruin.md");
  expect(host.read("A.md")).toBe(note(inFrontmatter, "Ruin"));
});

test("renaming a folder moves its notes, and the trash is out of sight", async () => {
  const { host, page, log } = await openFixture({ "Old/A.md": "kept" });
  await host.rename("Old", "New");
  expect(await log(/rename/)).toEqual(["rename New", "rename New/A.md"]);
  await page.evaluate(() => app.vault.trash(app.vault.getFiles()[0], false));
  expect(await page.evaluate(() => app.vault.getFiles().length)).toBe(0);
  expect(host.read(".trash/A.md")).toBe("kept");
});
