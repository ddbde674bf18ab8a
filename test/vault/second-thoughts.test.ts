import { describe, expect, it } from "vitest";
import { withFaces } from "../../src/engine/script";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn, retype, stateOf } from "./support";

const NOTES = {
  "Lamps.md": '---\nwildmarch: party\nfood: 10\nmembers: ["[[Brena]]", "[[Tomas]]"]\n---\n',
  "Brena.md": "",
  "Tomas.md": "",
  "Rules.md": fenced(`
stats of party
  food: number 0.. = 0
stats of character
  hp: number = 10
rule day
  set party.food -= 2
  say {d6} wolves.
  pause Fight!
  say {d8} owls.
  pause Camp.
  pass 1 day
rule feast
  set party.food -= 2
  pause Toasts.
  set party.food -= 3
rule forage
  ask who: character "Who?" from party.members
  say {who} finds {d6}.
rule hurt(who: character)
  set who.hp -= 1`),
};

const food = (vault, party = "Lamps") => Number(/^food: (.*)/m.exec(vault.text(`${party}.md`))[1]);
const editFood = (vault, answer) =>
  expectDone(vault.session.edit(vault.campaign, [{ thing: { kind: "party", name: "Lamps" }, stat: "food", answer }]));

function overrule(vault) {
  const { id, script, lines } = vault.session.history(vault.campaign).lastPlayed();
  const [{ key }] = lines.flatMap(({ roll }) => roll?.dice ?? []);
  return vault.session.amend(vault.campaign, id, withFaces(script, { [key]: 6 }), { unattended: true });
}

it("things keep their order, whichever was written last", async () => {
  const vault = await openVault(NOTES);
  for (const name of ["Tomas", "Brena"]) await expectDone(vault.run(`hurt([[${name}]])`));
  const everyone = () => vault.session.roll(vault.campaign, { is: "roll", source: "all(character)" }).value;
  expect(everyone()).toEqual(["Brena", "Tomas"]);
  await vault.restart();
  expect(everyone()).toEqual(["Brena", "Tomas"]);
});

it.each(["before", "after"])("Redo first brings back what was undone last, an edit made %s the undo", async (when) => {
  const vault = await openVault(NOTES);
  const { run } = await vault.run("day");
  if (when === "before") await editFood(vault, "28");
  await expectDone(vault.undo({ id: run.id }));
  if (when === "after") await editFood(vault, "30");
  await expectDone(vault.undo());
  await vault.restart();
  expect([(await vault.redo()).run.kind, food(vault)]).toEqual(["edit", 30]);
  expect([(await vault.redo()).run.kind, food(vault)]).toEqual(["run", 28]);
});

it("a card edit costs no Redo of a day, nor of the edit that the day started from", async () => {
  const vault = await openVault(NOTES);
  await editFood(vault, "20");
  await vault.run("day");
  for (let step = 0; step < 2; step++) await expectDone(vault.undo());
  await editFood(vault, "11");
  for (let step = 0; step < 2; step++) await expectDone(vault.redo());
  expect(food(vault)).toBe(19);
  for (let step = 0; step < 3; step++) await expectDone(vault.undo());
  expect(stateOf(vault)).toEqual(NOTES);
});

it("food that is typed after a day stays as typed on Undo, even if the day was interrupted", async () => {
  const vault = await openVault(NOTES);
  await vault.run("feast", { unattended: false });
  await vault.run("hurt([[Brena]])");
  await expectDone(goOn(vault));
  await retype(vault, "Lamps.md", "food: 5", "food: 30");
  await expectDone(vault.undo({ keepEdits: true }));
  expect(food(vault)).toBe(30);
});

describe("food that is typed back to what it was", () => {
  it("in a pause outlasts Undo", async () => {
    const vault = await openVault(NOTES);
    await vault.run("day", { unattended: false });
    await goOn(vault);
    await retype(vault, "Lamps.md", "food: 8", "food: 10");
    await expectDone(goOn(vault));
    await expectDone(vault.undo());
    expect(food(vault)).toBe(12);
  });

  it("after the day outlasts an overrule", async () => {
    const vault = await openVault(NOTES);
    await vault.run("day", { dice: [1] });
    await retype(vault, "Lamps.md", "food: 8", "food: 10");
    await expectDone(overrule(vault));
    expect(food(vault)).toBe(10);
  });
});

describe("after a rename, a die can be overruled", () => {
  it("in a day of the renamed party", async () => {
    const vault = await openVault(NOTES);
    await vault.run("day", { dice: [1] });
    await vault.rename("Lamps.md", "Torches.md");
    await vault.rename("Torches.md", "Candles.md");
    const { run } = await expectDone(overrule(vault));
    expect([run.party, food(vault, "Candles")]).toEqual(["Candles", 8]);
  });

  it("in the pause where the party was renamed", async () => {
    const vault = await openVault(NOTES);
    await vault.run("day", { unattended: false, dice: [1] });
    await vault.rename("Lamps.md", "Torches.md");
    const [{ id, outcome }] = vault.session.paused(vault.campaign);
    const overruled = withFaces(outcome.script, { [outcome.lines[0].roll.dice[0].key]: 6 });
    const { open } = await vault.session.resume(vault.campaign, id, overruled);
    expect(open.outcome.lines[1].text).toBe("6 wolves.");
  });

  it("in a run where the renamed character was the answer", async () => {
    const vault = await openVault(NOTES);
    await vault.run("forage", { dice: [1], answers: { who: "Tomas" } });
    await vault.rename("Tomas.md", "Tom.md");
    expect((await expectDone(overrule(vault))).run.lines.pop().text).toBe("[[Tom]] finds 6.");
  });
});
