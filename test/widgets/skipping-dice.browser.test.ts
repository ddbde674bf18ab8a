import { expect, it } from "vitest";
import { atNote, block, OPEN, realDice } from "./gm";

const GAME = block(`
stats of party
  gold: number = 0
  wary: flag = false
party Us
rule day "Roll day"
  set party.gold = roll d20 "Loot"
  pause Wolves.
  set party.wary = roll d6 "Watch" > 0
button day`);

it("skips all pauses from a form for real dice, and keeps the face that was typed", async () => {
  const gm = await atNote("Game.md", { files: { "Game.md": GAME, ...realDice("all") } });
  await gm.click("Roll day");
  await gm.sees(".wm-real-dice", "Skip all pauses");
  await gm.page.keyboard.type("0");
  await gm.click("Skip all pauses");
  await gm.sees(OPEN, "A d20 shows 1 to 20.");
  await gm.page.fill(".wm-real-dice input", "17");
  await gm.press("s");
  expect([await gm.count(OPEN), gm.stored("Game.md", "gold")]).toEqual([0, "17"]);
  await gm.sees(".wm-changes", "wary: no → yes");
});
