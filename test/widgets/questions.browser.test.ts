import { expect, test } from "vitest";
import { atNote, block, OPEN } from "./gm";

const files = {
  "Rules.md": block(`
stats of party
  open food: number = 20
rule day "Roll day"
  set party.food -= roll d6 "Hunger"
  pause Wolves attack.
  pass 1 day
rule feast "Feast"
  say They feast.
  set party.food -= 5`),
  "Band.md": block("party Band"),
  "Play.md": block("button day\nbutton feast\nshow party\nshow journal"),
};

test("a rule run in a pause shows there, and an overrule asks whether to keep it", async () => {
  const gm = await atNote("Play.md", { files, profile: "phone" });
  await gm.click("Roll day");
  await gm.click("Feast");
  await gm.sees(`${OPEN} .wm-meanwhile`, "They feast.");
  await gm.click("Go on");
  await gm.sees(".wm-inside", "Undo also takes back “Feast”.");
  await gm.click("Dice and details");
  await gm.click("Change the d6");
  const face = gm.stored("Band.md", "food") === "14" ? 2 : 1;
  await gm.enter(face);
  await gm.sees(".wm-setback", "This die was rolled before “Feast”.");
  await gm.click("Keep it");
  expect(gm.stored("Band.md", "food")).toBe(String(15 - face));
});

test("Undo offers to drop the day that waits, and a new roll says what it replaces", async () => {
  const gm = await atNote("Play.md", { files });
  await gm.click("Roll day");
  await gm.press("Enter", "Enter", "Enter", "Enter");
  await gm.command("Undo last run");
  await gm.sees(".modal", "“Roll day” has to be dropped first.");
  await gm.click("Drop it", ".modal");
  await gm.command("Undo last run");
  await gm.command("Undo last run");
  await gm.click("Roll day");
  await gm.sees(".wm-setback", "Days 1 to 2 are undone.");
  await gm.press("Enter");
  await gm.sees(OPEN, "Wolves attack.");
});
