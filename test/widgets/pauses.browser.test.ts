import { expect, test } from "vitest";
import type { HostOptions } from "../host/driver";
import { outsideJournal } from "../support/vault";
import { atNote, block, OPEN, PROFILES, realDice } from "./gm";

const RULES = block(`
stats of party
  open hp: number 0.. = 20
  open gold: number = 0

rule day "Roll day"
  ask pace: number 1..6 "How many hours?" = 2
  if pace is 6
    refuse Nobody can march that long.
  let loot = roll d20 by party "Loot"
  set party.gold += loot + pace
  set party.hp -= 1
  pause Wolves attack.
  set party.hp -= 2
  say The wind blows at {roll d6 "Wind"} knots.
  pause Bandits attack.
  pause A storm breaks.
  pass 1 day
`);

const start = (options: HostOptions = {}) =>
  atNote("Play.md", {
    ...options,
    files: {
      "Rules.md": RULES,
      "Band.md": block("party Band"),
      "Play.md": block("button day\nshow party"),
      ...options.files,
    },
  });

test.each(PROFILES)("on %s, a day waits through a fight, edits and a restart", async (profile) => {
  const gm = await start({ profile });
  await gm.click("Roll day");
  await gm.press("Enter");
  await gm.sees(OPEN, "Wolves attack.");
  await gm.sees('[data-stat="hp"]', "19");
  expect(gm.stored("Band.md", "hp")).toBe("19");
  const gold = await gm.text('[data-stat="gold"]');

  await gm.click("Edit hp");
  await gm.enter(12);
  await gm.restart();
  await gm.sees(OPEN, "Wolves attack.");
  await gm.click("Go on");
  await gm.sees('[data-stat="hp"]', "10");

  await gm.host.disablePlugin();
  await gm.host.enablePlugin();
  await gm.sees(OPEN, "Bandits attack.");
  await gm.click("Roll day");
  await gm.press("s");
  expect(["hp", "gold", "day"].map((key) => gm.stored("Band.md", key))).toEqual(["10", gold, "2"]);
  await gm.sees('[data-state="done"]', "A storm breaks.");
});

test("going back keeps the dice, and abandoning changes nothing", async () => {
  const gm = await start();
  const before = gm.host.snapshot();
  await gm.click("Roll day");
  await gm.press("Escape");
  expect(await gm.count(OPEN)).toBe(0);
  expect(await gm.focused()).toBe("Roll day");

  await gm.press("Enter", "Enter");
  const gold = Number(await gm.text('[data-stat="gold"]'));
  await gm.press("Escape");
  await gm.click("Back");
  await gm.page.fill('[data-name="pace"] input', "6");
  await gm.sees(OPEN, "Nobody can march that long.");
  await gm.press("Enter");
  await gm.page.fill('[data-name="pace"] input', "9");
  await gm.sees(`${OPEN} .wm-fault`, "6");
  expect(await gm.button("Go").isDisabled()).toBe(true);
  await gm.page.fill('[data-name="pace"] input', "4");
  await gm.press("ArrowUp", "Enter");
  await gm.sees('[data-stat="gold"]', String(gold + 3));

  await gm.click("Abandon");
  expect(outsideJournal(gm.host.snapshot())).toEqual(before);
  await gm.restart();
  expect(await gm.count(OPEN)).toBe(0);
});

test("a die is retyped or rerolled during a pause and after the day", async () => {
  const gm = await start();
  await gm.click("Roll day");
  await gm.press("Enter");
  await gm.click("Dice and details");
  await gm.click("Change the d20");
  await gm.enter(21);
  await gm.sees(OPEN, "A d20 shows 1 to 20.");
  await gm.press("Backspace", "Backspace");
  await gm.enter(17);
  await gm.sees('[data-stat="gold"]', "19");
  await gm.press("s");
  expect(gm.stored("Band.md", "gold")).toBe("19");

  for (let tries = 0; tries < 10 && gm.stored("Band.md", "gold") === "19"; tries++) await gm.click("Reroll");
  const face = Number(await gm.page.textContent(".wm-behind .wm-die"));
  expect(face).not.toBe(17);
  expect(["gold", "hp", "day"].map((key) => gm.stored("Band.md", key))).toEqual([String(face + 2), "17", "2"]);
  await gm.click("Undo");
  expect(gm.host.read("Band.md")).toBe(block("party Band"));
});

test("the setting has players roll their own dice, and is kept", async () => {
  const gm = await start({ files: realDice("nonsense") });
  await gm.host.openSettings();
  expect(await gm.page.inputValue(".mod-settings select")).toBe("none");
  await gm.page.selectOption(".mod-settings select", { label: "Players roll their own real dice" });
  await gm.idle();
  await gm.restart();
  await gm.click("Roll day");
  await gm.press("Enter");
  await gm.sees(OPEN, "Loot");
  await gm.enter(0);
  await gm.sees(OPEN, "A d20 shows 1 to 20.");
  await gm.press("Backspace");
  await gm.enter(11);
  await gm.press("Enter");
  await gm.sees(OPEN, "Bandits attack.");
  await gm.press("Enter", "Enter");
  expect(gm.stored("Band.md", "gold")).toBe("13");
});

test("when the rules change during a pause, the run says where, or why it cannot go on", async () => {
  const gm = await start();
  await gm.click("Roll day");
  await gm.press("Enter");
  await gm.host.write("Rules.md", RULES.replace("set party.hp -= 1", "set party.hpp -= 1"));
  await gm.sees(OPEN, "hpp");
  await gm.host.write("Rules.md", RULES.replace("  pause Wolves attack.\n", ""));
  await gm.sees(OPEN, "The rules have changed");
  await gm.click("Skip all pauses");
  expect(gm.stored("Band.md", "hp")).toBe("17");
});

test("a form is headed by the phase that it asks about", async () => {
  const rule =
    'rule day "Roll day"\n  each part in ["Morning", "Evening"]\n    phase {part}\n    ask hours: number "Hours?" = 1\n    say {hours} gone.';
  const gm = await start({ files: { "Rules.md": block(rule) } });
  await gm.click("Roll day");
  await gm.sees(OPEN, "MORNING Hours?");
  await gm.press("Enter");
  await gm.sees(OPEN, "MORNING 1 gone. EVENING Hours?");
});

test("a real roll with advantage says which die counts", async () => {
  const files = { ...realDice("all"), "Luck.md": block('rule luck "Luck"\n  say {2d20kl1 + 1}\nbutton luck') };
  const gm = await atNote("Luck.md", { files });
  await gm.click("Luck");
  await gm.sees(OPEN, "The lower counts.");
});
