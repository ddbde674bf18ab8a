import { expect, test } from "vitest";
import { atNote, block } from "../widgets/gm";

const RULES = block("campaign Tiny\nstats of party\n  food: number = 10\n  rope: number = 1");
const lamp = (code) => `---\nwildmarch: party\nfood: 7\nrope: 0\n---\n${block(`party Lamp\n${code}`)}`;
const OFFER = ".wm-overridden-line";

test("a line edited after play says why nothing happens, and one click takes its value", async () => {
  const files = { "Rules.md": RULES, "Lamp.md": lamp("  food: 5\n  rope: 2") };
  const gm = await atNote("Lamp.md", { files, mode: "live" });
  await gm.host.setCursor(7, 9);
  await gm.page.keyboard.type("0");
  await gm.page.waitForSelector(OFFER);
  expect(await gm.text(OFFER)).toBe("Play has made this 7 for Lamp. Use the new value");
  await gm.host.screenshot("overridden-line");
  await gm.click("Use the new value");
  await gm.page.waitForSelector(OFFER, { state: "detached" });
  expect([gm.stored("Lamp.md", "food"), gm.stored("Lamp.md", "rope")]).toEqual([undefined, "0"]);
  expect(gm.host.read("Lamp.md")).toContain("  food: 50\n");
  await gm.command("Undo last run");
  expect(gm.stored("Lamp.md", "food")).toBe("7");
});

test("an edited default says the same, and the keyboard takes it", async () => {
  const gm = await atNote("Rules.md", { files: { "Rules.md": RULES, "Lamp.md": lamp("  at: 0101") }, mode: "source" });
  await gm.host.setCursor(3, 19);
  await gm.page.keyboard.type("0");
  await gm.sees(OFFER, "7 for Lamp");
  await gm.command("Fix the problem on this line");
  await gm.page.waitForSelector(OFFER, { state: "detached" });
  expect(gm.stored("Lamp.md", "food")).toBeUndefined();
});
