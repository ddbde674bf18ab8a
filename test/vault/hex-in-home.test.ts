import { expect, it } from "vitest";
import { openVault } from "../support/vault";
import { expectDone, fenced, stateOf } from "./support";

const NOTES = {
  "Rules.md": fenced(`
stats of party
  food: number = 10
stats of character
  hp: number = 10
stats of hex
  visits: number = 0
rule camp
  set here.visits += 1
  set party.food -= 1
  each c in party.members
    set c.hp -= 1`),
  "Lamp.md": fenced("party Lamp\n  at: 0101\n  members: [[Brena]]"),
  "Brena.md": "A tall scout.\n",
};

it.each([
  ["a party's note", "Lamp.md", NOTES["Lamp.md"], "food: 8"],
  ["a character's plain note", "Brena.md", NOTES["Brena.md"], "hp: 8"],
  ["a character's note with her block", "Brena.md", fenced("character Brena"), "hp: 8"],
])("%s stays a home when it also declares a hex", async (_, path, text, state) => {
  const vault = await openVault({ ...NOTES, [path]: text + fenced("hex 0101 The Camp") });
  expect(vault.session.vault.problems()).toEqual([]);
  await expectDone(vault.run("camp"));
  await expectDone(vault.run("camp"));
  expect(vault.text(path)).toContain(state);
  expect(Object.keys(stateOf(vault)).filter((each) => !(each in NOTES))).toEqual(["Hexes/0101 The Camp.md"]);
  expect(vault.text("Hexes/0101 The Camp.md")).toContain("visits: 2");
});
