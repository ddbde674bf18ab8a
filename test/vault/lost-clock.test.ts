import { expect, it } from "vitest";
import { openVault } from "../support/vault";
import { expectDone, fenced, retype } from "./support";

const PARTY = "Lamps.md";
const NOTES = {
  [PARTY]: fenced("party Lamps\n  at: 0101\n  food: 10"),
  "Rules.md": fenced(`
stats of party
  food: number = 0
rule day
  move party to neighbour(here, south)
  set party.food -= 1
  pass 1 day`),
};

const edit = (vault, stat, answer) =>
  vault.session.edit(vault.campaign, [{ thing: { kind: "party", name: "Lamps" }, stat, answer }]);

async function onDay3(without?: RegExp) {
  const vault = await openVault(NOTES);
  for (let day = 0; day < 2; day++) await expectDone(vault.run("day"));
  if (without) await vault.write(PARTY, vault.text(PARTY).replace(without, ""));
  return vault;
}

it("a party that has lost its played properties is refused, and restored", async () => {
  const vault = await onDay3(/^(day|at|food):.*\n/gm);
  expect(await vault.run("day")).toMatchObject({ status: "mismatch", message: expect.stringContaining("“day”") });
  await expectDone(vault.session.restoreHomes(vault.campaign));
  expect((await expectDone(vault.run("day"))).run.day).toBe(3);
  expect(vault.text(PARTY)).toMatch(/^at: "0104"$/m);
  expect(vault.text(PARTY)).toMatch(/^food: 7$/m);
});

it("restoring an emptied clock keeps a value that was typed", async () => {
  const vault = await onDay3(/ 3$/m);
  await retype(vault, PARTY, "food: 8", "food: 30");
  await expectDone(vault.session.restoreHomes(vault.campaign));
  expect(
    vault
      .text(PARTY)
      .match(/^(day|food):.*/gm)
      .sort()
  ).toEqual(["day: 3", "food: 30"]);
});

it("keeping a party with no clock is asked about once", async () => {
  const vault = await onDay3(/^day:.*\n/m);
  await expectDone(vault.session.keepHomes(vault.campaign));
  await expectDone(edit(vault, "food", "5"));
  expect((await expectDone(vault.run("day"))).run.day).toBe(1);
});

it.each([
  ["set by hand", (vault) => retype(vault, PARTY, "day: 3", "day: 1")],
  ["reset on the card", (vault) => expectDone(edit(vault, "day", null))],
])("a clock that is %s is no mismatch", async (_, change) => {
  const vault = await onDay3();
  await change(vault);
  expect((await expectDone(vault.run("day"))).run.day).toBe(1);
});
