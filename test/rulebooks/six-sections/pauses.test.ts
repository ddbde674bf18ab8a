import { expect, it } from "vitest";
import { starterOf } from "../../support/rulebook";
import { openVault } from "../../support/vault";
import { expectDone, goOn } from "../../vault/support";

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

const stat = (vault, key) => new RegExp(`^${key}: "?(.*?)"?$`, "m").exec(vault.text("The Bellbearers.md"))?.[1];
const waiting = (vault) => vault.session.paused(vault.campaign)[0];
const drawRoute = (vault, answer) =>
  expectDone(
    vault.session.edit(vault.campaign, [{ thing: { kind: "party", name: "The Bellbearers" }, stat: "route", answer }])
  );

async function atTheEncounter() {
  const vault = await openVault(starterOf("six-sections"));
  await vault.run("day", { dice: DICE, answers: ANSWERS, unattended: false });
  return vault;
}

async function finishDay(vault) {
  let result;
  while (waiting(vault)) result = await goOn(vault);
  return (await expectDone(result)).run;
}

it.each([
  ["short-rest", 1, "09:00", "0304"],
  ["long-rest", 8, "16:00", "0202"],
])("takes the hours of a %s at a pause out of the march", async (rest, hours, time, hex) => {
  const vault = await atTheEncounter();
  await expectDone(vault.run(rest, { dice: Array(6 * hours).fill(2) }));
  expect(["time", "at"].map((key) => stat(vault, key))).toEqual([time, "0202"]);
  await finishDay(vault);
  expect(["day", "at"].map((key) => stat(vault, key))).toEqual(["2", hex]);
});

it("follows a route drawn at a pause for the rest of the day", async () => {
  const vault = await atTheEncounter();
  await drawRoute(vault, ["0201"]);
  const { moves } = await finishDay(vault);
  expect(moves.map(({ hex }) => hex)).toEqual(["0202", "0201"]);
  expect(["day", "at"].map((key) => stat(vault, key))).toEqual(["2", "0201"]);
});

it("changes the morning's open form to suit a route drawn meanwhile, and then follows that route", async () => {
  const vault = await openVault(starterOf("six-sections"));
  await drawRoute(vault, []);
  await vault.run("day", { dice: [60, 1, 80, 1, 5, 5, 5, 5, 5, 5], unattended: false });
  const asked = () => waiting(vault).outcome.pause.questions.map(({ name }) => name);
  expect(asked()).toContain("way");
  await drawRoute(vault, ["0202"]);
  expect(asked()).toContain("plan");
  expect(asked()).not.toContain("way");
  expect((await finishDay(vault)).moves.map(({ hex }) => hex)).toEqual(["0202"]);
});
