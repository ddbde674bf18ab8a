import { expect, it } from "vitest";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn, retype, stateOf } from "./support";

const SCOUTS = "Parties/Scouts.md";

/** `none` takes `mood` out of the note, so it is written at the end when it comes back. */
const NOTES = {
  "Lamps.md": "---\nwildmarch: party\nmood: wary\nfood: 10\n---\n",
  "Rules.md": fenced(`
stats of party
  food: number = 0
  mood: text
rule day
  set party.mood = none
  set party.food -= 1
  pause Noon.
  set party.mood = "tired"
  pause Camp.
  pass 1 day
rule eat
  set party.food -= 1
rule split
  let fresh = new party "Scouts"
  set fresh.mood = "wary"
  set fresh.food = 3`),
};

async function playDay(vault, party, inCamp?) {
  await vault.run("day", { party, unattended: false });
  await goOn(vault);
  await inCamp?.();
  await expectDone(goOn(vault));
}

it.each([
  ["nothing", undefined],
  ["another rule", (vault) => vault.run("eat", { party: "Lamps" })],
])("undoes and redoes to the byte a day that clears a stat and sets it again, with %s in a pause", async (_, work) => {
  const vault = await openVault(NOTES);
  await playDay(vault, "Lamps", () => work?.(vault));
  const played = stateOf(vault);
  await expectDone(vault.undo());
  expect(stateOf(vault)).toEqual(NOTES);
  await expectDone(vault.redo());
  expect(stateOf(vault)).toEqual(played);
});

it("records such a day as one entry, as if it had never stopped", async () => {
  const vault = await openVault(NOTES);
  await playDay(vault, "Lamps");
  expect(vault.session.history(vault.campaign).runs({ inParts: true })).toHaveLength(1);
  expect(vault.text("Lamps.md")).toContain("mood: tired\nfood: 9\n");
});

it("removes the note of a party that has played, once all is undone", async () => {
  const vault = await openVault(NOTES);
  await vault.run("split");
  await playDay(vault, "Scouts");
  await expectDone(vault.undo());
  expect((await vault.undo()).notices).toEqual([]);
  expect(stateOf(vault)).toEqual(NOTES);
});

it("does not take sorted properties for an edit to a note that a run made", async () => {
  const vault = await openVault(NOTES);
  await vault.run("split");
  await retype(vault, SCOUTS, "mood: wary\nfood: 3\n", "food: 3\nmood: wary\n");
  await expectDone(vault.undo());
  expect(stateOf(vault)).toEqual(NOTES);
});

it.each([
  ["swapped values", "mood: wary\nfood: 3\n", "mood: 3\nfood: wary\n"],
  ["a comment", "food: 3\n", "food: 3\n# Stolen\n"],
])("keeps a note that a run made for %s among its properties", async (_, from, to) => {
  const vault = await openVault(NOTES);
  await vault.run("split");
  await retype(vault, SCOUTS, from, to);
  await vault.undo({ keepEdits: true });
  expect(vault.text(SCOUTS)).toContain(to.split("\n")[1]);
});
