import { expect, it } from "vitest";
import { atNote, block, OPEN } from "./gm";

const FILES = {
  "World.md": block(`
campaign Test
  rules: basics
rule travel-days(from: hex, to: hex) = 1 / 4`),
  "Map.md": block("map\n  legend: . plains\n  | . . .\n  | . . .\n  | . . .\n  | . . ."),
  "Mill.md": block("hex 0201 The Mill"),
  "Us.md": block("party Us\n  at: 0101\n  route: 0102, 0103, 0104\n  members: [[Ann]]\n  food: 9\n  water: 9"),
  "Ann.md": "",
  "Bo.md": "",
};

it("travels hex by hex, spends time and stops, from the party's card", async () => {
  const gm = await atNote("Us.md", { files: FILES });
  await gm.click("Travel one hex");
  await gm.press("Enter");
  await gm.sees(".wm-clock", "Day 1, 08:00");
  await gm.click("Spend time", OPEN);
  await gm.page.screenshot({ path: "/tmp/core-st/spend.png" });
  await gm.press("Enter");
  await gm.sees(".wm-clock", "Day 1, 09:00");
  await gm.page.screenshot({ path: "/tmp/core-st/pause.png" });
  await gm.click("Travel one hex", OPEN);
  await gm.sees(".wm-clock", "Day 1, 11:00");
  await gm.click("Stop here for today", OPEN);
  await gm.sees(".wm-clock", "Day 2, 06:00");
  expect([await gm.count(OPEN), gm.stored("Us.md", "food")]).toEqual([0, "8"]);
  await gm.sees(".wm-whereabouts", "0103");
  await gm.page.screenshot({ path: "/tmp/core-st/done.png" });
});

it("travels to a neighbouring hex from its card, where the day stays in view", async () => {
  const gm = await atNote("Mill.md", { files: FILES, profile: "phone", theme: "dark" });
  await gm.click("Travel one hex");
  await gm.press("Enter");
  await gm.sees(OPEN, "On to The Mill");
  await gm.button("Spend time").scrollIntoViewIfNeeded();
  await gm.page.screenshot({ path: "/tmp/core-st/phone.png" });
  expect(gm.stored("Us.md", "time")).toContain("08:00");
});
