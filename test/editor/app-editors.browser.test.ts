import { expect, test } from "vitest";
import { atNote, block, EXAMPLE, FRONT } from "../widgets/gm";
import { NOTE, pointAt, selection, typingCode, typingIn } from "./writer";

const FOES = "| d2 | Foe |\n| --- | --- |\n| 1-2 | Rat |\n";

test("where a table is an editor of its own, its die stands above it, once", async () => {
  const note = `Top‸\n\n${FOES}\n> [!tip]\n> | d4 | Sky |\n> | - | - |\n> | 1-4 | Rain |\n`;
  const gm = await typingIn(note, { profile: "1.x" });
  await gm.page.waitForSelector(".cm-callout .wm-table-die");
  expect(await gm.text(".wm-table-die")).toBe("d2 d4");
  await gm.click("d2");
  await gm.sees(".wm-rolled", "Rat");
  await gm.page.click('.cm-line:has-text("Top")');
  await gm.page.keyboard.type("\nMore");
  await gm.click("Write into the note");
  expect(await gm.host.editorText()).toContain(`Top\nMore\n\n${FOES}\n→ Rat\n`);
  await gm.command("Toggle Live Preview/Source mode");
  expect(await gm.count(".wm-table-die")).toBe(0);
});

test("the editor of one cell shows its code, and is not taken for the note", async () => {
  const gm = await typingIn("Top‸\n\n| A |\n| - |\n| Bites for `wm: 3d1` |\n", { profile: "1.x" });
  await gm.click("3d1");
  await gm.sees(".wm-rolled", "3");
  await gm.page.click("td >> text=Bites for", { position: { x: 4, y: 8 } });
  await gm.page.waitForSelector("td .cm-editor");
  expect(await gm.text("td .cm-editor")).toBe("Bites for `wm: 3d1`");
});

test("a card on a canvas, which has no file, takes typing and the commands", async () => {
  const gm = await atNote(FRONT, { dir: EXAMPLE, profile: "1.x" });
  await gm.host.openCanvasCard();
  await gm.host.setCursor(0);
  await gm.page.keyboard.insertText("1-3 Wolves\n4-6 Eels");
  await gm.command("Turn lines into a table");
  await gm.page.keyboard.type("Fen");
  await gm.command("Insert block");
  await gm.enter("region");
  await gm.host.until(async () => (await selection(gm)) === "New region");
  expect(await gm.host.editorText()).toContain("table Fen");
  await gm.command("Roll a table");
  await gm.enter("marsh enc");
  await gm.sees(".wm-modal", "Roll again");
});

test("after [[ our list comes first in a block, and the app's everywhere else", async () => {
  const files = { "Cellar.md": `${FOES}^foes\n` };
  const gm = await typingIn(`${block("hex 0303\n  encounters: ‸")}\nSee `, { files });
  await gm.page.keyboard.type("[[Cellar#");
  await gm.sees(".suggestion-item.is-selected", "Cellar#^foes");
  await gm.press("Enter", "Control+End");
  await gm.page.keyboard.type("[[Cell");
  await gm.page.waitForSelector(".suggestion-item");
  expect(await gm.text(".suggestion-item")).toBe("Cellar");
});

test("code typed in a callout rolls as soon as the cursor leaves", async () => {
  const gm = await typingIn("Top\n\n> [!note]\n> Bite ‸");
  await gm.page.keyboard.insertText("`wm: 7d1`");
  await gm.host.setCursor(0);
  await gm.sees(".cm-callout .wm-inline", "7d1");
});

test("a tip stands by its word, and other plugins' tooltips are placed as they ask", async () => {
  const gm = await typingCode("rule a = party.food‸");
  const word = await (await pointAt(gm, "food")).boundingBox();
  await gm.sees(".wm-tip", "set in play");
  await gm.idle();
  const tip = await gm.page.locator(".wm-tip").boundingBox();
  expect(Math.abs(tip.x - word.x)).toBeLessThan(10);
  expect(Math.abs(tip.y - word.y - word.height)).toBeLessThan(10);
  // One setting serves every tooltip of an editor, and this is CodeMirror's default.
  expect(await gm.page.$eval(".cm-tooltip", (box: HTMLElement) => box.style.position)).toBe("fixed");
});

test("New campaign opens where Insert block is offered, and the block goes below the rest", async () => {
  const gm = await atNote(NOTE, { files: { [NOTE]: "" } });
  await gm.command("New campaign");
  await gm.enter("Fen");
  await gm.sees(".cm-content .wm", "Roll day");
  const before = await gm.host.editorText();
  await gm.command("Insert block");
  await gm.enter("region");
  await gm.host.until(async () => (await selection(gm)) === "New region");
  expect((await gm.host.editorText()).slice(0, before.length)).toBe(before);
});
