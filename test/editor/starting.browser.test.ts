import { expect, test } from "vitest";
import { atNote, block, EXAMPLE, PROFILES } from "../widgets/gm";
import { NOTE, selection, typingIn } from "./writer";

/** The example has no rulebook, so it names these stats itself. */
const CHECKS = {
  "Checks.md": block("stats of campaign\n  table-word: text = encounter\n  needs-table: list of text = danger"),
};

test.each(PROFILES)("on %s, New campaign ends on a Roll day button that works", async (profile) => {
  const gm = await atNote("Empty.md", { profile, files: { "Empty.md": "" } });
  await gm.command("New campaign");
  await gm.sees(".wm-new-campaign", "A day in six sections");
  await gm.press("Enter");
  await gm.sees("[role=alert]", "Give the campaign a name.");
  await gm.page.keyboard.type("Fen: the Sequel?");
  await gm.tabTo("Map columns");
  await gm.enter(5);
  await gm.click("Roll day");
  const party = "Fen the Sequel/Parties/The party.md";
  for (let presses = 0; presses < 30 && gm.stored(party, "day") !== "2"; presses++) await gm.press("Enter");
  expect(gm.stored(party, "day")).toBe("2");
  expect(gm.host.read("Fen the Sequel/Fen the Sequel.md")).toContain("  | . . . . .\n");
});

test("Insert block gives a block in the campaign's terms, with its title ready to type over", async () => {
  const gm = await typingIn("> [!note]\n> Notes‸", { files: CHECKS });
  await gm.command("Insert block");
  await gm.enter("region");
  await gm.host.until(async () => (await selection(gm)) === "New region");
  await gm.page.keyboard.type("Moon Hills");
  const text = await gm.host.editorText();
  expect(text).toContain("> Notes\n>\n> ```wildmarch\n> region Moon Hills\n>   hexes: 0101\n>   danger: 2\n");
  expect(text).toContain(">   encounters: New region encounters\n");
});

test("pasted lines become a table that rolls", async () => {
  const gm = await typingIn("# Fen\n‸\n\nEnd");
  await gm.page.keyboard.insertText("d6 Fen foes\n1-3 Wolves, lean\nand grey\n4–6 Eels");
  await gm.command("Turn lines into a table");
  await gm.host.until(async () => (await selection(gm)) === "Fen foes");
  expect(await gm.host.editorText()).toBe(
    `# Fen\n${block("table Fen foes: d6\n  1-3: Wolves, lean and grey\n  4-6: Eels")}\nEnd`
  );
  await gm.press("Control+End");
  await gm.sees(".wm-table", "Eels 50%");
});

test("Check campaign lists errors and advice, mends them and jumps to them", async () => {
  const code = "hex 0401\n  danger: 3\n  navigaton: 12\ntable Spare\n  - Near [[Saltbie]]\nbutton dya";
  const gm = await atNote("Saltby.md", { dir: EXAMPLE, files: { ...CHECKS, [NOTE]: block(code) } });
  await gm.command("Check campaign");
  await gm.sees(".wm-checkup", "1 error, 4 warnings");
  for (const words of ["no encounter table", 'Did you mean "navigation"', "Nothing uses", "no note [[Saltbie]]"]) {
    await gm.sees(".wm-checkup", words);
  }
  await gm.click("Change to Saltby", ".wm-checkup");
  await gm.sees(".wm-checkup", "1 error, 3 warnings");
  await gm.page.click(".wm-checkup a >> text=Draft, line 7");
  await gm.host.until(async () => (await selection(gm)) === "dya");
  await gm.page.keyboard.type("day");
  await gm.sees(".wm-checkup", "No errors");
});
