import { describe, expect, test } from "vitest";
import { outsideJournal } from "../support/vault";
import { atNote, block, EXAMPLE, FRONT, PARTY, PROFILES, realDice } from "./gm";

describe.each(PROFILES)("on %s", (profile) => {
  test.each(["reading", "live"] as const)("the worked day is played by clicking, in %s", async (mode) => {
    const gm = await atNote(FRONT, { dir: EXAMPLE, files: realDice("all"), profile, mode });
    const { host, page } = gm;
    const before = host.snapshot();
    await gm.click("Roll day");
    expect(await page.inputValue('[data-name="way"] select')).toBe("south");
    expect(await gm.text('[data-name="speed"] :checked + span, [data-name="guide"] :checked + span')).toBe(
      "normal Brena"
    );
    await page.selectOption('[data-name="way"] select', "southeast");
    expect(host.snapshot()).toEqual(before);
    await gm.click("Go");
    for (const faces of [[4], [2], [1], [1, 2], [3], [5]]) {
      for (const [index, face] of faces.entries()) await gm.press(...(index ? ["Tab"] : []), String(face));
      await gm.press("Enter");
    }

    const story = '.wm-run-area [data-state="done"]';
    await gm.sees(story, "They stray south.");
    await gm.sees(story, "3 bog wights");
    await gm.sees(story, "food 5 → 3");
    await gm.sees('[data-kind="party"]', "Day 2");
    const stats = ["food", "at", "lost", "day", "pace", "time"].map((key) => gm.stored(PARTY, key));
    expect(stats).toEqual(["3", '"0103"', "true", "2", undefined, undefined]);
    expect(host.read(PARTY)).toContain("tags: [party]   # the Thursday group\n");
    const changed = host.files().filter((path) => host.read(path) !== before[path]);
    expect(changed).toEqual([
      PARTY,
      "Hexes/0102 Reed Flats.md",
      "Hexes/0103.md",
      "Journal/Company of the Lamp/Day 001.md",
    ]);
    expect(changed.slice(1, 3).map((path) => gm.stored(path, "visits"))).toEqual(["1", "1"]);

    const played = host.snapshot();
    const told = await gm.text(story);
    await gm.restart();
    await gm.sees(story, told);
    expect(host.snapshot()).toEqual(played);

    await gm.click("Undo");
    expect(outsideJournal(host.snapshot())).toEqual(before);
    await gm.click("Redo");
    expect(outsideJournal(host.snapshot())).toEqual(outsideJournal(played));

    await host.command("Roll day");
    await page.waitForSelector(".wm-modal form");
    await host.disablePlugin();
    expect(await host.leftovers()).toEqual({});
    expect(await gm.count(".wm")).toBe(0);
  });
});

test("on another device, the journal undoes and redoes days and card edits from the notes alone", async () => {
  const desktop = await atNote(FRONT, { dir: EXAMPLE });
  const before = desktop.host.snapshot();
  for (let days = 0; days < 2; days++) {
    await desktop.click("Roll day");
    await desktop.enterToTheEnd();
  }
  await desktop.click("Edit food");
  await desktop.enter(40);
  const played = desktop.host.snapshot();

  const phone = await atNote("Log.md", { files: { ...played, "Log.md": block("show journal") }, profile: "phone" });
  const notes = () => outsideJournal({ ...phone.host.snapshot(), "Log.md": undefined });
  await phone.sees('[data-kind="journal"]', "food 2 → 40");
  for (let runs = 0; runs < 3; runs++) await phone.click("Undo");
  expect(notes()).toEqual(before);
  await phone.sees('[data-kind="journal"]', "Nothing has happened yet.");
  for (let runs = 0; runs < 3; runs++) await phone.click("Redo");
  expect(notes()).toEqual(outsideJournal(played));
});

test("opening and editing notes never rolls or writes", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE });
  const { host, page } = gm;
  const before = host.snapshot();
  for (const path of host.files()) for (const mode of ["reading", "live"] as const) await gm.open(path, mode);
  await gm.open("The Sinks.md", "live");
  await host.setCursor(5, "  danger: 2".length);
  await page.keyboard.press("Backspace");
  await page.keyboard.type("4");
  await host.setCursor(0);
  await gm.sees('[data-stat="danger"]', "4");
  expect(host.snapshot()).toEqual({
    ...before,
    "The Sinks.md": before["The Sinks.md"].replace("danger: 2", "danger: 4"),
  });
});

test("in Live Preview, keys never fall from a widget into the note", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE, mode: "live", height: 2000 });
  const text = await gm.host.editorText();
  await gm.click("Roll day");
  await gm.page.focus('[data-name="way"] select');
  await gm.press("Enter", "x");
  await gm.click("Dice and details");
  await gm.click("Change the d20");
  await gm.enter(20);
  await gm.press("x");
  await gm.click("Edit food");
  await gm.enter(9);
  await gm.press("x");
  await gm.click("Undo", ".wm-last-edit");
  await gm.press("x");
  expect(await gm.host.editorText()).toBe(text);
});

test("a double click and a held Enter are each one day", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE });
  await gm.button("Roll day").dblclick();
  await gm.idle();
  await gm.button("Go").dblclick();
  await gm.idle();
  expect(gm.stored(PARTY, "day")).toBe("2");
  await gm.click("Roll day");
  for (let repeats = 0; repeats < 6; repeats++) {
    await gm.page.keyboard.down("Enter");
    await gm.idle();
  }
  expect(gm.stored(PARTY, "day")).toBe("3");
  expect(await gm.count('[data-state="open"]')).toBe(0);
});

test("a day is played, overruled and undone by keyboard alone", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE, mode: "live" });
  await gm.command("Roll day");
  await gm.press("Tab");
  await gm.tabTo("Which way?");
  await gm.page.keyboard.type("southe");
  await gm.press("Enter");
  expect(gm.stored(PARTY, "day")).toBe("2");
  expect(await gm.focused()).toBe("Roll day");

  await gm.tabTo("Dice and details");
  await gm.press("Enter");
  await gm.tabTo("Change the d20");
  await gm.press("Enter");
  await gm.enter(20);
  await gm.sees(".wm-modal .wm-behind", "= 25");
  expect([gm.stored(PARTY, "at"), gm.stored(PARTY, "day")]).toEqual(['"0302"', "2"]);

  await gm.tabTo("Roll day", "Shift+Tab");
  await gm.press("Enter", "Enter");
  expect(gm.stored(PARTY, "day")).toBe("3");
  await gm.press("Escape");
  await gm.command("Undo last run");
  await gm.command("Undo last run");
  expect(gm.stored(PARTY, "day")).toBeUndefined();
  await gm.command("Redo");
  expect(gm.stored(PARTY, "at")).toBe('"0302"');
  expect(await gm.host.notices()).toEqual([
    "Undone: Roll day, day 2",
    "Undone: Roll day, day 1",
    "Redone: Roll day, day 1",
  ]);
});
