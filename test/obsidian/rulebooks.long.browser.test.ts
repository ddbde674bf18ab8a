import { expect, test } from "vitest";
import { rulebookNotes, starterNames } from "../../src/rulebooks";
import { openForTest } from "../host/for-test";
import { atNote, block, Gm, PROFILES } from "../widgets/gm";

const BELLBEARERS = "The Silent Bell/The Bellbearers.md";

async function createStarter(gm: Gm, name: string) {
  await gm.command("Create starter campaign");
  await gm.enter(name);
  await gm.button("Roll").waitFor();
}

test.each(PROFILES)("on %s, ten clicks take the starter's party across the map", async (profile) => {
  const gm = new Gm(await openForTest({ profile }));
  await createStarter(gm, "six-sections");
  for (let day = 1; day <= 10; day++) {
    await gm.click("Roll day");
    await gm.enterToTheEnd();
  }
  expect(gm.stored(BELLBEARERS, "day")).toBe("11");
  expect(Number(gm.stored(BELLBEARERS, "at").slice(1, 3))).toBeGreaterThanOrEqual(9);
  expect(await gm.page.$eval(".markdown-preview-view", (note) => note.scrollWidth <= note.clientWidth)).toBe(true);
});

test("every starter is offered, and plays a day in a folder of its own", async () => {
  const gm = new Gm(await openForTest({}));
  for (const name of starterNames()) {
    await createStarter(gm, name);
    await gm.click("Roll");
    await gm.enterToTheEnd();
  }
  const journals = gm.host.files().filter((path) => path.includes("/Journal/"));
  expect(new Set(journals.map((path) => path.split("/")[0])).size).toBe(starterNames().length);
});

test("the party's card shows the time pool and what is about to run out", async () => {
  const party = block(
    "campaign Deep\n  rules: six-sections\n\nparty Band\n  at: 0101\n  members: [[Ann]]\n  torches: 1"
  );
  const gm = await atNote("Deep.md", { files: { "Deep.md": party, "Ann.md": "" } });
  for (const name of ["Enter a dungeon", "Light or spell"]) {
    await gm.click(name);
    await gm.press("Enter");
  }
  await gm.click("Ten minutes pass");
  await gm.press("Enter", "Enter", "Enter", "Enter");
  expect(await gm.page.locator(".wm-pool .wm-die").allTextContents()).toEqual(Array(5).fill("d8"));
  await gm.sees('[data-kind="party"]', "Torch (Ann): ends with the next die");
});

test.each(PROFILES)("on %s, a rulebook is read without a copy, and then copied", async (profile) => {
  const files = { "Deep.md": block("campaign Deep\n  rules: six-sections") };
  const gm = await atNote("Deep.md", { files, profile });
  await gm.command("Read rulebook");
  await gm.enter("six-sections");
  await gm.sees(".wm-reader h1", "the day");
  await gm.tabTo("Dungeons");
  await gm.press("Enter");
  await gm.click("take-time", ".wm-reader");
  await gm.sees(".wm-reader", "pass 10 minutes");
  expect(await gm.count(".wm-reader .wm-run-area, .wm-reader .wm-editable, .wm-reader .wm-problem")).toBe(0);
  await gm.restart();
  await gm.sees(".wm-reader h1", "dungeons");
  expect(gm.host.snapshot()).toEqual(files);

  await gm.command("Copy rulebook into vault");
  await gm.enter("six-sections");
  const pages = rulebookNotes("six-sections").map(([path, text]) => [`Rulebooks/six-sections/${path}`, text]);
  await gm.host.until(() => gm.host.files().length > pages.length);
  expect(gm.host.snapshot()).toEqual({ ...files, ...Object.fromEntries(pages) });
  await gm.host.disablePlugin();
  expect(await gm.host.leftovers()).toEqual({});
});

test("commands say what is missing in a vault with no campaign", async () => {
  const gm = new Gm(await openForTest({}));
  for (const name of ["Roll day", "Undo last run", "Redo", "Switch party"]) await gm.command(name);
  expect(await gm.host.notices()).toEqual([
    expect.stringContaining("Create starter campaign"),
    "There is nothing to undo.",
    "There is nothing to redo.",
    "This campaign has no other party to switch to.",
  ]);
  expect(gm.host.files()).toEqual([]);
});
