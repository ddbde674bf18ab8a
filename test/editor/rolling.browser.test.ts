import { describe, expect, test } from "vitest";
import { atNote, block, EXAMPLE, PARTY, PROFILES } from "../widgets/gm";
import { NOTE, typingIn } from "./writer";

const FOES = "| d2 | Foe |\n| --- | --- |\n| 1-2 | Rat |\n^foes\n";
const reading = (text, options = {}) => atNote(NOTE, { dir: EXAMPLE, files: { [NOTE]: text }, ...options });
const journalOf = ({ host }) =>
  host
    .files()
    .filter((path) => path.startsWith("Journal/"))
    .map((path) => host.read(path))
    .join("");

describe.each(["reading", "live"] as const)("in the %s view", (mode) => {
  test("inline code rolls on a click, and its result outlasts edits and scrolling", async () => {
    const note = `Top\n\nBite \`wm: d1000000\`\n\nClaw \`wm: d1000000\`\n${"\nText\n".repeat(300)}`;
    const gm = await reading(note, { mode });
    await gm.sees(".wm-inline", "d1000000 d1000000");
    expect(await gm.count(".wm-rolled")).toBe(0);
    await gm.page.locator(".wm-inline > button").nth(1).click();
    await gm.page.waitForSelector(".wm-rolled");
    const result = await gm.text(".wm-rolled");
    const edited = note.replace("Top", "Horn `wm: d1000000`").replace("Claw", "Big claw");
    await gm.host.write(NOTE, edited);
    const scrollTo = (top) =>
      gm.page.$eval(
        mode === "live" ? ".cm-scroller" : ".markdown-preview-view",
        (el, top) => el.scrollTo({ top }),
        top
      );
    await scrollTo(20_000);
    await gm.page.waitForSelector(".wm-rolled", { state: "detached" });
    await scrollTo(0);
    await gm.sees(":is(p, .cm-line):has(.wm-rolled)", `Big claw d1000000${result}`);
    await gm.click("Write into the note");
    await gm.host.until(() => gm.host.read(NOTE) !== edited);
    expect(gm.host.read(NOTE)).toBe(edited.replace("claw `wm: d1000000`", `$& → ${result}`));
    await gm.sees(".wm-rolled", result);
    expect(journalOf(gm)).toBe("");
  });

  test("a value stays current, a button runs its rule, and a slip is told", async () => {
    const gm = await reading("Top\n\nFood: `wm: party.food`. `wm: button eat` `wm: party.fod` `dice: 1d6`", { mode });
    await gm.sees(".wm-inline-value", "5");
    await gm.click("Eat");
    await gm.sees(".wm-inline-value", "3");
    await gm.sees(".wm-inline-fault", 'Did you mean "food"?');
    expect(gm.stored(PARTY, "food")).toBe("3");
    expect(await gm.count(".wm-inline")).toBe(3);
  });

  test("only a table whose header names a die gets one, in a callout too", async () => {
    const callout = "> [!tip]\n> | W4 | Wetter |\n> | - | - |\n> | 1-4 | Regen |\n";
    const note = `Top\n\n| Name | Age |\n| - | - |\n| Ann | 3 |\n\n${FOES}\n${callout}`;
    const gm = await reading(note, { mode });
    await gm.sees(".wm-table-die", "d2 d4");
    await gm.click("d4");
    await gm.sees(".wm-rolled", "Regen");
    await gm.click("Add to journal");
    expect(journalOf(gm)).toContain("Regen");
    await gm.sees(".wm-rolled", "Regen");
    await gm.click("d2");
    await gm.sees(".wm-rolled", "Rat");
    await gm.click("Write into the note");
    await gm.host.until(() => gm.host.read(NOTE) !== note);
    expect(gm.host.read(NOTE)).toBe(note.replace("^foes\n", "^foes\n\n→ Rat\n"));
  });
});

test.each(PROFILES)(
  "on %s, dice in a heading, a cell and a callout roll and write in Live Preview",
  async (profile) => {
    const note = "Top\n\n| A |\n| - |\n| `wm: 3d1` |\n\n## Head `wm: 5d1`\n\n> [!note]\n> Say `wm: 7d1`\n";
    const gm = await reading(note, { mode: "live", profile });
    for (const dice of ["3d1", "5d1", "7d1"]) await gm.click(dice);
    await gm.sees(".wm-rolled", "3 5 7");
    for (const nth of [0, 1, 2]) await gm.page.locator('[aria-label="Write into the note"]').nth(nth).click();
    expect(await gm.host.editorText()).toBe(note.replace(/(\d)d1`/g, "$& → $1"));
    await gm.sees(".wm-rolled", "3 5 7");
  }
);

test("a day is played from a button in a sentence, while the editor has the cursor", async () => {
  const gm = await typingIn("Top‸\n\nThen `wm: button day`");
  await gm.click("Roll day");
  await gm.page.waitForSelector(".wm-inline form");
  await gm.press("Enter");
  await gm.host.until(() => gm.stored(PARTY, "day") === "2");
  await gm.click("Undo");
  expect(gm.stored(PARTY, "day")).toBeUndefined();
  expect(await gm.host.editorText()).toBe("Top\n\nThen `wm: button day`");
});

test("plain dice keep their result once it is in the journal", async () => {
  const gm = await reading("`wm: 7d1 + 1`");
  await gm.click("7d1");
  await gm.click("Add to journal");
  expect(journalOf(gm)).toContain("8");
  expect(await gm.text(".wm-rolled")).toBe("8");
});

test("a die behind a result can be retyped", async () => {
  const gm = await reading("`wm: d20 + 100`");
  await gm.click("d20");
  await gm.click("Show the dice");
  await gm.click("Change the d20");
  await gm.enter(17);
  expect(await gm.text(".wm-rolled")).toBe("117");
});

test("a table is rolled as just typed, and the cursor opens inline code", async () => {
  const gm = await typingIn(`Meet \`wm: [[#^foes]]\`\n\n${FOES.replace("Rat", "Rat‸")}`);
  await gm.page.keyboard.type(" king");
  await gm.page.click(".wm-inline-code > button");
  await gm.sees(".wm-rolled", "Rat king");
  await gm.host.setCursor(0, 4);
  await gm.press("ArrowRight");
  expect(await gm.count(".wm-inline-code")).toBe(0);
  await gm.press("Home");
  await gm.sees(".wm-rolled", "Rat king");
});

test("a faulty table says why it does not roll", async () => {
  const gm = await reading("| d6 | Foe |\n| - | - |\n| 1-2 | Rat |\n| 4-6 | Bat |");
  await gm.click("d6");
  await gm.sees(".wm-inline", "no row covers 3");
});

test("a roll that uses up a row can be undone", async () => {
  const gm = await reading(`\`wm: news\`\n\n${block("table News\n  once\n  - The well is rising")}`);
  await gm.click("news", ".wm-inline");
  await gm.sees(".wm-rolled", "The well is rising");
  await gm.sees(".wm-table", "used up");
  await gm.click("Undo", ".wm-inline");
  expect(await gm.text(".wm-table")).not.toContain("used up");
});

test("writing a result keeps a byte order mark and CRLF", async () => {
  const note = "\uFEFFHit `wm: d1` and `wm: 2d1`\r\n\r\nEnd\r\n";
  const gm = await reading(note, { profile: "1.x" });
  await gm.click("2d1");
  await gm.click("Write into the note");
  await gm.host.until(() => gm.host.read(NOTE) !== note);
  expect(gm.host.read(NOTE)).toBe(note.replace("2d1`", "2d1` → 2"));
});

test.each(PROFILES)("on %s, any table in the vault is picked, rolled and written at the cursor", async (profile) => {
  const gm = await typingIn("We meet: ‸.", { profile, files: { "Cellar.md": `# Cellar foes\n\n${FOES}` } });
  await gm.command("Roll a table");
  await gm.sees(".suggestion-item", "Marsh encounters");
  await gm.enter("cellar");
  await gm.sees(".wm-modal", "Rat");
  await gm.click("Write into Draft");
  expect(await gm.host.editorText()).toBe("We meet: Rat.");
});
