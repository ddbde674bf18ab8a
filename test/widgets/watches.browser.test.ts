import { expect, test } from "vitest";
import { atNote, block, OPEN } from "./gm";

/** A march up a road, with an encounter at 09:00 and no other. */
const GAME = `
campaign Test
  rules: watches

map
  legend: . plains
${"  | . . .\n".repeat(6)}
path High Street
  kind: road
  hexes: 0206, 0205, 0204, 0203, 0202

party Us
  at: 0206
  members: Ann
  route: 0205, 0204, 0203, 0202
  food: 9
  water: 9

character Ann
  in-camp: resting

rule encounter-checks
  if now.day is 1 and now.hour is 6
    set party.due = [9 * 60]

rule wandering-encounter(scout: character)
  do meet("a wolf", false, scout)
`;

test.each([
  ["End the watch", "0204", "3"],
  ["Stop here for today", "0205", "3"],
])("after %s at an encounter, a day in watches ends in %s, %s miles in", async (button, hex, miles) => {
  const gm = await atNote("Game.md", { files: { "Game.md": block(GAME) }, height: 1200 });
  await gm.click("Roll day");
  await gm.press("Enter");
  await gm.sees(OPEN, "Encounter at 09:00");
  await gm.click(button);
  await gm.sees("body", "Dawn: everyone has rested");
  expect(gm.stored("Parties/Us.md", "at")).toContain(hex);
  expect(gm.stored("Parties/Us.md", "progress")).toBe(miles);
});
