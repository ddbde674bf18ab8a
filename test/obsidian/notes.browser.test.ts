import { describe, expect, test } from "vitest";
import { exampleNotes, outsideJournal } from "../support/vault";
import { DAY_ONE } from "../vault/support";
import { atNote, block, EXAMPLE, FRONT, Gm, PARTY, PROFILES } from "../widgets/gm";

const NOTES = exampleNotes();

async function rollDay(gm: Gm) {
  await gm.click("Roll day");
  await gm.press("Enter");
}

describe.each(PROFILES)("on %s", (profile) => {
  test("typing before and during a run survives it, with the note in two panes", async () => {
    const gm = await atNote(PARTY, {
      dir: EXAMPLE,
      files: { [PARTY]: `${NOTES[PARTY]}\nNotes: ` },
      profile,
      width: 1400,
    });
    const { host, page } = gm;
    await host.split(PARTY, "live");
    // A phone shows one pane at a time.
    await gm.click("Roll day", profile === "phone" ? ".cm-content .wm" : undefined);
    await page.click('.cm-line:has-text("Notes:"):visible');
    await page.keyboard.press("End");
    await page.keyboard.type("before, ");
    await page.$eval("form.wm-pause:visible", (form: HTMLFormElement) => form.requestSubmit());
    const words = "and all the while that the day is being written";
    await page.keyboard.type(words, { delay: 15 });
    await host.until(() => host.read(PARTY).endsWith(`Notes: before, ${words}`));
    await gm.idle();
    expect(gm.stored(PARTY, "day")).toBe("2");
    expect(host.read(PARTY)).toContain(`Notes: before, ${words}`);
    expect(await host.editorText()).toBe(host.read(PARTY));
    if (profile !== "phone") await gm.sees(".markdown-preview-view .wm-clock", "Day 2");
    await gm.sees(".cm-content .wm-clock", "Day 2");
  });

  test("an open note keeps its byte order mark and CRLF through a run and its undo", async () => {
    const text = `\uFEFF${NOTES[PARTY].replace(/\n/g, "\r\n")}`;
    const gm = await atNote(PARTY, { dir: EXAMPLE, files: { [PARTY]: text }, profile, mode: "live" });
    await rollDay(gm);
    expect(gm.host.read(PARTY)).toContain("\r\nday: 2\r\n");
    expect(gm.host.read(PARTY)).toMatch(/^\uFEFF(?:[^\n]*\r\n)+$/);
    await gm.click("Undo", ".wm-run-area");
    expect(gm.host.read(PARTY)).toBe(text);
  });
});

test("a run reads what was just typed or synced, however late the app's cache is", async () => {
  const files = {
    "Rules.md": block('rule eat "Eat"\n  set party.food -= 1'),
    "Band.md": `---\nfood: 5\n---\n${block("party Band\n  food: 1")}`,
  };
  const gm = await atNote("Band.md", { files: { ...files, "Play.md": block("button eat") }, mode: "source" });
  await gm.host.setCursor(1, 7);
  await gm.page.keyboard.type("0");
  await gm.host.split("Play.md");
  await gm.click("Eat");
  await gm.click("Eat");
  expect(gm.stored("Band.md", "food")).toBe("48");
  await gm.host.write("Band.md", gm.host.read("Band.md").replace("48", "20"));
  await gm.click("Eat");
  expect(gm.stored("Band.md", "food")).toBe("19");
  expect(await gm.host.notices()).toEqual([]);
});

test("undo names a value that was changed since, and can keep it", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE });
  await rollDay(gm);
  await gm.host.setProperty(PARTY, "food", 40);
  const edited = gm.host.snapshot();
  await gm.click("Undo", ".wm-run-area");
  await gm.sees(".wm-setback", "food");
  await gm.click("Leave it");
  await gm.command("Undo last run");
  await gm.sees(".wm-modal", "food");
  expect(gm.host.snapshot()).toEqual(edited);
  await gm.tabTo("Keep my edits");
  await gm.press("Enter");
  await gm.page.waitForSelector(".wm-modal", { state: "detached" });
  expect([gm.stored(PARTY, "food"), gm.stored(PARTY, "day")]).toEqual(["40", undefined]);
});

test("a failed write is told of, and the next run finishes the day", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE });
  gm.host.failWrites((path) => path === PARTY);
  await rollDay(gm);
  await gm.sees(".wm-setback", `${PARTY} could not be written`);
  gm.host.failWrites();
  await gm.restart();
  expect(gm.host.read(PARTY)).toBe(NOTES[PARTY]);
  await gm.click("Roll day");
  expect(gm.stored(PARTY, "day")).toBe("2");
  expect(await gm.host.notices()).toHaveLength(1);
});

test("a day that is being written when the plugin is disabled is finished, and can be undone later", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE });
  await gm.click("Roll day");
  await gm.page.evaluate(() => {
    const firstWrite = app.vault.on("create", () => {
      app.vault.offref(firstWrite);
      void window.hostCall("disablePlugin", []);
    });
  });
  await gm.page.keyboard.press("Enter");
  await gm.host.until(() => gm.host.read(DAY_ONE).includes('"state":"done"'));
  expect(gm.stored(PARTY, "day")).toBe("2");
  expect(await gm.host.leftovers()).toEqual({});
  await gm.host.enablePlugin();
  await gm.click("Undo", ".wm-run-area");
  expect(outsideJournal(gm.host.snapshot())).toEqual(NOTES);
});

test("a day comes out whole when the plugin is reloaded between two of its writes", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE });
  await gm.click("Roll day");
  await gm.page.evaluate(() => {
    const firstWrite = app.vault.on("create", async () => {
      app.vault.offref(firstWrite);
      await window.hostCall("disablePlugin", []);
      await window.hostCall("enablePlugin", []);
    });
  });
  await gm.page.keyboard.press("Enter");
  await gm.sees(".wm-clock", "Day 2");
  await gm.click("Undo", ".wm-run-area");
  expect(outsideJournal(gm.host.snapshot())).toEqual(NOTES);
});

test("links in blocks follow a renamed note, and a deleted one is named", async () => {
  const gm = await atNote(PARTY, { dir: EXAMPLE, enableLate: true });
  await gm.host.rename("People/Brena.md", "People/Brenna the Tall.md");
  await gm.host.until(() => gm.host.read(PARTY).includes("members: [[Brenna the Tall]], [[Tomas]]"));
  await gm.sees(".wm-members", "Brenna the Tall 5");
  await gm.host.remove("People/Tomas.md");
  await gm.sees(".wm-problem", "Tomas");
});

test("a day is played in a pop-out window", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE });
  const window = await gm.host.popOut();
  await window.click('button:has-text("Roll day")');
  await window.waitForSelector("form.wm-pause:focus");
  await window.keyboard.press("Enter");
  await window.waitForSelector('[data-state="done"]');
  expect(gm.stored(PARTY, "day")).toBe("2");
});
