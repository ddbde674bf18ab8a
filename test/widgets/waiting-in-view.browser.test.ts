import { expect, it } from "vitest";
import { atNote, block, OPEN } from "./gm";

const CARD = '[data-kind="party"]';
const FILES = {
  "World.md": block(`
campaign Test
  rules: core
before begin-day
  say It rains for {1d6} hours.`),
  "Us.md": block("party Us\n  at: 0101\n  route: 0102, 0103\n  members: [[Ann]], [[Bo]]\n  food: 9\n  water: 9"),
  "Card.md": block("show party"),
  "Day.md": block("button day"),
  "Ann.md": "",
  "Bo.md": "",
};

it("keeps a day's form on the card when another of its buttons is pressed", async () => {
  const gm = await atNote("Card.md", { files: FILES });
  await gm.click("Travel one hex");
  await gm.click("Add a member");
  await gm.press("Escape");
  await gm.sees(`${CARD} ${OPEN}`, "Travel today?");
});

it("shows under Roll day a form at which Travel one hex waits, also after a restart", async () => {
  const gm = await atNote("Card.md", { files: FILES });
  await gm.click("Travel one hex");
  await gm.restart();
  await gm.open("Day.md");
  await gm.sees(OPEN, "Travel today?");
  await gm.click("Go", OPEN);
  await gm.sees(OPEN, "On to 0102");
});

it("opens one member's menu at a time, and puts its story away once play has moved on", async () => {
  const gm = await atNote("Us.md", { files: FILES });
  await gm.click("More for Ann");
  await gm.click("More for Bo");
  expect(await gm.count(".wm-member-menu")).toBe(1);
  await gm.click("Dead", ".wm-member-menu");
  await gm.sees(".wm-member-menu", "Bo is dead.");
  await gm.click("Roll day");
  await gm.enterToTheEnd();
  expect(await gm.text(".wm-member-menu")).toBe("Alive after all Leave the party");
});

it("draws one form in a note that has both Roll day and the card, where the GM last used it", async () => {
  const files = { ...FILES, "Start.md": `${block("button day")}\n${block("show party")}` };
  const gm = await atNote("Start.md", { files });
  const forms = async () => [await gm.count(`${OPEN}:visible`), await gm.count(`${CARD} ${OPEN}:visible`)];
  await gm.click("Travel one hex");
  expect(await forms()).toEqual([1, 1]);
  await gm.click("Show it here");
  expect(await forms()).toEqual([1, 0]);
  await gm.restart();
  await gm.sees(OPEN, "Travel today?");
  expect(await forms()).toEqual([1, 0]);
  await gm.click("Go", OPEN);
  await gm.sees(OPEN, "On to 0102");
});
