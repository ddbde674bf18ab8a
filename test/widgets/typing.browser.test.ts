import { expect, test } from "vitest";
import { atNote, block, OPEN, realDice } from "./gm";

const RULES = block(`
stats of party
  open food: number 0.. = 0
  open luck: number = 0
  open motto: text
character Ann
character Bartholomew the Bold
character Cy
rule eat "Eat"
  set party.food -= 4
rule sneak "Sneak"
  let totals = collect(party.members, roll 2d20kh1 by it "Stealth")
  say They get {totals}.`);
const BAND = block(`
party Band
  food: 20
  motto: Onward
  members: Ann, Bartholomew the Bold, Cy
button eat
button sneak`);
const FILES = { "Band.md": BAND, "Rules.md": RULES };

const THEMES = { "0.15": "light", phone: "dark" } as const;
const FOOD = '.wm-stat:has([data-stat="food"])';

test.each(["0.15", "phone"] as const)(
  "on %s, a card takes changes, and says what the last run found",
  async (profile) => {
    const gm = await atNote("Band.md", { files: FILES, profile, theme: THEMES[profile] });
    const edit = async (stat: string, typed: string) => {
      await gm.click(`Edit ${stat}`);
      await gm.enter(typed);
      return gm.stored("Band.md", stat);
    };
    await gm.click("Eat");
    await gm.click("Eat");
    await gm.sees(FOOD, "12 was 16");
    expect(await gm.count(`${FOOD} button`)).toBe(1);
    expect([await edit("food", "+5"), await edit("food", "-7")]).toEqual(["17", "10"]);
    expect([await edit("luck", "=-3"), await edit("luck", "-3")]).toEqual(["-3", "-6"]);
    expect(await gm.text(FOOD)).not.toContain("was");

    await gm.click("Edit luck");
    await gm.press("ArrowDown", "Enter");
    expect(gm.stored("Band.md", "luck")).toBe("-7");

    await gm.click("Edit food");
    expect(await gm.page.getAttribute(`${FOOD} input`, "inputmode")).toBe("text");
    await gm.host.screenshot(`stat-editor-${profile}`);
    const before = gm.host.read("Band.md");
    await gm.press("Backspace", "Enter");
    expect([gm.host.read("Band.md"), await gm.count(".wm-stat-editor")]).toEqual([before, 0]);

    await gm.click("Edit motto");
    await gm.click("Clear");
    expect(gm.stored("Band.md", "motto")).toBe("none");
    await gm.click("Edit food");
    await gm.click("Reset to 20");
    await gm.sees(FOOD, "20 was 10");
  }
);

test.each(["0.15", "phone"] as const)("on %s, a group check is typed into one form", async (profile) => {
  const gm = await atNote("Band.md", { files: { ...FILES, ...realDice("players") }, profile, theme: THEMES[profile] });
  await gm.click("Sneak");
  expect(await gm.count(`${OPEN} input`)).toBe(6);
  expect(await gm.focused()).toBe("Face of the d20, Ann, Stealth");
  for (const face of [1, 2, 14, 3, 5]) {
    await gm.page.keyboard.type(String(face));
    await gm.press("Tab");
  }
  await gm.host.screenshot(`group-check-${profile}`);
  await gm.enter(20);
  await gm.sees('[data-state="done"]', "They get 2, 14 and 20.");
});
