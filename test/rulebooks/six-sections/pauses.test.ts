import { expect, it } from "vitest";
import { starterOf } from "../../support/rulebook";
import { openVault } from "../../support/vault";
import { goOn } from "../../vault/support";

/** Fair weather, then six dice with one encounter, which comes at 08:00 in 0202. */
const DICE = [60, 1, 80, 1, 1, 5, 5, 5, 5, 5, 2, 3];
const ANSWERS = { plan: "travel", pace: "normal", foragers: "", sneaks: "false", rations: "full" };

it.each([
  ["nothing", [], "0305", "28.5"],
  ["three hours spent", ["spend-hours(3)"], "0203", "28.5"],
  ["a death", ["mark-dead([[Ilvane]])"], "0305", "29"],
  ["a stop", ["stay-here()"], "0202", "28.5"],
])("goes on from what it finds after %s at an encounter's pause", async (_, sources, hex, gold) => {
  const vault = await openVault(starterOf("six-sections"));
  await vault.run("day", { dice: DICE, answers: ANSWERS, unattended: false });
  expect(vault.text("The Bellbearers.md")).toMatch(/^time: "?08:00/m);
  for (const source of sources) await vault.run(source);
  while (vault.session.paused(vault.campaign).length) await goOn(vault);
  const home = vault.text("The Bellbearers.md");
  expect([/^at: .*/m, /^gold: .*/m, /^day: .*/m].map((line) => line.exec(home)?.[0])).toEqual([
    expect.stringContaining(hex),
    `gold: ${gold}`,
    "day: 2",
  ]);
});
