import { expect, test } from "vitest";
import { atNote, block } from "./gm";

const GAME = block(`
campaign Test
  rules: core, basics
party Us
  at: 0101
  members: [[Ana]], [[Bo]]
  food: 5
button plan
rule plan
  ask hurry: flag "Hurry?" = false
  fold "Camp and rations" unless hurry
    ask party.food "Food to keep?"
    if hurry
      warn Hurrying on {party.food} rations may kill.
  say Off they go.
`);
const open = (profile = "1.x") =>
  atNote("Game.md", { files: { "Game.md": GAME, "Ana.md": "", "Bo.md": "" }, profile, mode: "reading" });

test("a fold opens with its warning when an answer calls for it, and the form can still be sent", async () => {
  const gm = await open();
  await gm.click("Plan");
  await gm.sees(".wm-questions", "Camp and rations");
  expect(await gm.count('[data-name="food"]')).toBe(0);
  await gm.page.click('[data-name="hurry"] label');
  await gm.sees('[data-name="food"] .wm-question-warning', "Hurrying on 5 rations may kill.");
  await gm.click("Go");
  await gm.sees('[data-state="done"]', "Off they go.");
});

test("a member's row has a menu", async () => {
  const gm = await open("phone");
  expect(await gm.count(".wm-member-menu")).toBe(0);
  await gm.click("More for Bo");
  await gm.page.click(".wm-member-menu button");
  await gm.sees(".wm-member-menu", "Undo");
  expect(gm.stored("Bo.md", "away")).toBe("true");
});
