import { expect, it } from "vitest";
import { AtMap } from "../map/at-map";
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
  await gm.press("Enter");
  await gm.sees(".wm-clock", "Day 1, 09:00");
  await gm.click("Travel one hex", OPEN);
  await gm.sees(".wm-clock", "Day 1, 11:00");
  await gm.click("Stop here for today", OPEN);
  await gm.sees(".wm-clock", "Day 2, 06:00");
  expect([await gm.count(OPEN), gm.stored("Us.md", "food")]).toEqual([0, "8"]);
  await gm.sees(".wm-whereabouts", "0103");
});

it("travels from hex to hex on the map, where the day stays in view", async () => {
  const gm = await atNote("Mill.md", { files: FILES, profile: "1.x", width: 1400, theme: "dark" });
  await gm.command("Open map");
  const map = new AtMap(gm, ".wm-map-tab");
  await map.click("0201");
  await gm.click("Travel one hex", ".wm-map-panel");
  await gm.press("Enter");
  await gm.sees(`.wm-map-tab ${OPEN}`, "On to The Mill");
  await map.click("0301");
  await gm.click("Travel one hex", ".wm-map-panel");
  await gm.sees(`.wm-map-tab ${OPEN}`, "On to 0301");
  await gm.sees(".wm-map-tab .wm-pause-buttons", "It is 10:00.");
});

it("adds a member, and marks one who is dead", async () => {
  const gm = await atNote("Us.md", { files: FILES, profile: "phone" });
  await gm.click("Add a member");
  await gm.page.click(`${OPEN} label:has-text("Bo")`);
  await gm.click("Go", OPEN);
  await gm.click("More for Bo");
  await gm.click("Dead", ".wm-member-menu");
  await gm.sees('[data-member="Bo"] .wm-tag', "dead");
  expect(await gm.count('[data-member="Ann"] .wm-tag')).toBe(0);
});
