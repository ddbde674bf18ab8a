import { expect, it } from "vitest";
import { skippingPauses, stepBack } from "../../src/engine/script";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn, retype, stateOf } from "./support";

const NOTES = {
  "Party.md": fenced("party Lamps\n  at: 0101\n  members: [[Brena]]"),
  "Brena.md": "---\nhp: 20\n---\n",
  "Rules.md": fenced(`
stats of character
  hp: number = 0
rule day
  let who = first(party.members)
  ask toll: number "Toll?" = 1
  set who.hp -= toll
  say {d100} wolves.
  pause Fight!
  set who.hp += 2
  pause Camp.
  say {who} has {who.hp}.
rule note
  say Noted.`),
};

async function atTheFight() {
  const vault = await openVault(NOTES);
  await vault.run("day", { unattended: false });
  expect(vault.files.writes).toEqual([]);
  const { open } = await goOn(vault, { toll: "3" });
  expect(open.outcome.pause.is).toBe("wait");
  return { vault, ...open };
}

const texts = (outcome) => outcome.lines.map((line) => line.text);

it("goes on from the same dice on another device, and leaves one run in the journal", async () => {
  const { vault, outcome } = await atTheFight();
  expect(vault.text("Brena.md")).toContain("hp: 17");
  const copy = await openVault(vault.files.snapshot(), { seed: () => 99 });
  expect(texts((await copy.run("day", { unattended: false })).open.outcome)).toEqual(texts(outcome));
  await goOn(copy);
  const { run } = await expectDone(goOn(copy));
  expect(copy.text("Brena.md")).toContain("hp: 19");
  expect(copy.text(run.path).match(/wildmarch record/g)).toHaveLength(1);
  expect(copy.text(run.path)).not.toContain("is paused");
});

it.each([
  ["in the note", 8, (vault) => retype(vault, "Brena.md", "17", "8")],
  ["on the card", 8, (vault) => editHp(vault, "8")],
  ["on the card, back to what it was", 20, (vault) => editHp(vault, "20")],
])("takes hit points changed %s at the point of the pause, across restarts", async (_, hp, change) => {
  const { vault } = await atTheFight();
  await change(vault);
  await vault.restart();
  await goOn(vault);
  await vault.restart();
  await expectDone(goOn(vault));
  expect(vault.text("Brena.md")).toContain(`hp: ${hp + 2}\n`);
  await expectDone(vault.undo());
  // The toll is given back, and the wound stays.
  expect(vault.text("Brena.md")).toContain(`hp: ${hp + 3}\n`);
});

const editHp = (vault, answer) =>
  expectDone(vault.session.edit(vault.campaign, [{ thing: { kind: "character", name: "Brena" }, stat: "hp", answer }]));

it("goes back a question and keeps the dice", async () => {
  const { vault, id, outcome } = await atTheFight();
  const { open } = await vault.session.resume(vault.campaign, id, stepBack(outcome.script));
  expect(open.outcome.pause.questions).toMatchObject([{ name: "toll", answer: "3" }]);
  const again = (await goOn(vault, { toll: "5" })).open.outcome;
  expect(texts(again)).toEqual(texts(outcome));
  await expectDone(vault.session.resume(vault.campaign, id, skippingPauses(again.script)));
  expect(vault.text("Brena.md")).toContain("hp: 17");
});

it("is taken back when abandoned, and waits again after Redo", async () => {
  const { vault, id } = await atTheFight();
  await expectDone(vault.session.abandon(vault.campaign, id));
  expect(stateOf(vault)).toEqual(NOTES);
  expect(vault.session.paused(vault.campaign)).toEqual([]);
  await expectDone(vault.redo());
  expect(vault.text("Brena.md")).toContain("hp: 17");
  expect(vault.session.paused(vault.campaign)).toMatchObject([{ id, outcome: { pause: { is: "wait" } } }]);
});

it("outlasts another rule run and undone meanwhile", async () => {
  const { vault, id } = await atTheFight();
  await expectDone(vault.run("note"));
  await expectDone(vault.undo());
  await vault.restart();
  expect(vault.session.paused(vault.campaign)).toMatchObject([{ id }]);
});

it("commits once when going on is clicked twice", async () => {
  const { vault, id, outcome } = await atTheFight();
  const finish = () => expectDone(vault.session.resume(vault.campaign, id, skippingPauses(outcome.script)));
  await Promise.all([finish(), finish()]);
  expect(vault.text("Brena.md")).toContain("hp: 19");
});

it("waits out a broken rule, and says where a changed one takes another path", async () => {
  const { vault } = await atTheFight();
  await retype(vault, "Rules.md", "say {d100} wolves.", "say {d100 wolves.");
  expect(vault.session.paused(vault.campaign)).toMatchObject([{ outcome: { status: "failed" } }]);
  await retype(vault, "Rules.md", "say {d100 wolves.", "say {d6} bears.");
  expect(vault.session.paused(vault.campaign)).toMatchObject([{ outcome: { diverged: { path: "Rules.md" } } }]);
});
