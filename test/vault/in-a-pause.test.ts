import { describe, expect, it } from "vitest";
import { stepBack, withFaces } from "../../src/engine/script";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn, retype, stateOf } from "./support";

const PARTY = "Lamps.md";
const JOURNAL = "Journal/Lamps/Day 001.md";
const NOTES = {
  [PARTY]: fenced("party Lamps\n  at: 0101\n  food: 10\n  route: 0201, 0301, 0401, 0501"),
  "Rules.md": fenced(`
stats of party
  food: number 0..99 = 0
  mood: text = calm
stats of hex
  cleared: flag = false
rule march
  if count(party.route) > 0
    move party to first(party.route)
rule day
  let start = here
  phase Morning
  do march()
  set party.food -= 1
  set party.mood = "wary"
  say {d6} wolves.
  pause Fight!
  phase Evening
  do march()
  set party.food -= 1
  say {d8} owls.
  pause Camp.
  pass 1 day
  say From {start} to {here}.
rule clear
  set here.cleared = true
  say Cleared.
rule rest
  pass 2 days
  set party.food -= 2
rule split
  let fresh = new party "Scouts"
rule hire
  let fresh = new party "Porters"
  pause Hired.
  set fresh.food = 7
rule wander
  say {d6} birds.
  if count(party.route) is 0
    ask far: number "How far?" = 1
  do march()`),
};

const stat = (vault, key, path = PARTY) => new RegExp(`^---[^]*?^${key}: "?(.*?)"?$`, "m").exec(vault.text(path))?.[1];
const edit = (vault, key, answer) =>
  expectDone(vault.session.edit(vault.campaign, [{ thing: { kind: "party", name: "Lamps" }, stat: key, answer }]));
const history = (vault) => vault.session.history(vault.campaign);
const waiting = (vault) => vault.session.paused(vault.campaign)[0];
const story = (vault) => vault.text(JOURNAL).match(/^(#.*|Fight!|Camp\.|Cleared\.)$/gm);
const dieOf = ({ lines }, sides) => lines.flatMap(({ roll }) => roll?.dice ?? []).find((die) => die.sides === sides);

async function atTheFight() {
  const vault = await openVault(NOTES);
  await vault.run("day", { unattended: false, dice: [3, 5] });
  return vault;
}

async function finish(vault) {
  await goOn(vault);
  return expectDone(goOn(vault));
}

function overrule(vault, sides, face, how = {}) {
  const run = history(vault).lastPlayed();
  return vault.session.amend(vault.campaign, run.id, withFaces(run.script, { [dieOf(run, sides).key]: face }), how);
}

describe("in a pause", () => {
  it("the notes hold the day so far", async () => {
    const vault = await atTheFight();
    expect([stat(vault, "at"), stat(vault, "food")]).toEqual(["0201", "9"]);
    expect(story(vault)).toEqual(["## Day", "### Morning", "Fight!"]);
  });

  it("a rule acts where the party is, and is told there", async () => {
    const vault = await atTheFight();
    await expectDone(vault.run("clear"));
    const { run } = await finish(vault);
    expect(stat(vault, "cleared", "Hexes/0201.md")).toBe("true");
    expect(story(vault).slice(2)).toEqual([
      "Fight!",
      "## Clear",
      "Cleared.",
      "## Day, continued",
      "### Evening",
      "Camp.",
    ]);
    expect(run.lines.at(-1).text).toBe("From [[0101]] to [[0301]].");
    expect(history(vault).playedInside(run.id)).toMatchObject([{ label: "Clear" }]);
  });

  it("a rest costs its days and its food", async () => {
    const vault = await atTheFight();
    await expectDone(vault.run("rest"));
    await finish(vault);
    expect([stat(vault, "day"), stat(vault, "food")]).toEqual(["4", "6"]);
  });

  it("a new party starts where the old one is", async () => {
    const vault = await atTheFight();
    const { run } = await expectDone(vault.run("split"));
    await finish(vault);
    expect(stat(vault, "at", run.changes.find(({ thing }) => thing.name === "Scouts").path)).toBe("0201");
  });

  it("clearing the route stops the march", async () => {
    const vault = await atTheFight();
    await edit(vault, "route", []);
    await finish(vault);
    expect(stat(vault, "at")).toBe("0201");
  });

  it("an open form follows a route drawn meanwhile", async () => {
    const vault = await openVault(NOTES);
    await edit(vault, "route", []);
    expect((await vault.run("wander", { unattended: false })).open.outcome.pause.is).toBe("form");
    await edit(vault, "route", ["0102"]);
    const { id, outcome } = waiting(vault);
    await expectDone(vault.session.resume(vault.campaign, id, outcome.script));
    expect(stat(vault, "at")).toBe("0102");
  });

  it("a thing made before the pause is the same thing after it", async () => {
    const vault = await openVault(NOTES);
    await vault.run("hire", { unattended: false });
    await vault.restart();
    const { run } = await expectDone(goOn(vault));
    expect(vault.campaign.parties().sort()).toEqual(["Lamps", "Porters"]);
    expect(run.changes).toContainEqual(
      expect.objectContaining({ thing: { kind: "party", name: "Porters" }, after: 7 })
    );
    await expectDone(vault.undo());
    expect(stateOf(vault)).toEqual(NOTES);
  });

  it("a rule whose pause is deleted counts nothing twice", async () => {
    const vault = await atTheFight();
    await retype(vault, "Rules.md", "  pause Fight!\n", "");
    expect(waiting(vault).outcome.lines.at(-1).text).toBe("Camp.");
    await expectDone(goOn(vault));
    expect([stat(vault, "at"), stat(vault, "food")]).toEqual(["0301", "8"]);
  });
});

it("a day that nobody interrupts is recorded as if it had never stopped", async () => {
  const [vault, straight] = [await atTheFight(), await openVault(NOTES)];
  await finish(vault);
  await straight.run("day", { dice: [3, 5] });
  const prose = (each) => each.text(JOURNAL).replace(/<!--.*-->/, "");
  expect(prose(vault)).toBe(prose(straight));
});

describe("taking back", () => {
  it("Back goes to the last pause, and keeps what was done there", async () => {
    const vault = await atTheFight();
    await vault.run("clear");
    const before = stateOf(vault);
    await goOn(vault);
    await vault.run("rest");
    const { id, outcome } = waiting(vault);
    const { open, notices } = await vault.session.resume(vault.campaign, id, stepBack(outcome.script));
    expect([open.outcome.lines.at(-1).text, notices]).toEqual(["Fight!", ["Also taken back: “Rest”."]]);
    expect(stateOf(vault)).toEqual(before);
    await finish(vault);
    expect(stat(vault, "food")).toBe("8");
    expect(vault.text(JOURNAL)).not.toMatch(/Undone|is paused/);
  });

  it("Undo takes the runs inside the day with it, and Redo restores them", async () => {
    const vault = await atTheFight();
    await vault.run("clear");
    await finish(vault);
    const played = vault.files.snapshot();
    expect((await expectDone(vault.undo())).notices).toEqual(["Also taken back: “Clear”."]);
    expect(stateOf(vault)).toEqual(NOTES);
    await vault.restart();
    await expectDone(vault.redo());
    expect(vault.files.snapshot()).toEqual(played);
  });

  it("card edits outlast Undo, and are undone in their turn", async () => {
    const vault = await atTheFight();
    await edit(vault, "food", "20");
    await edit(vault, "mood", "grim");
    await finish(vault);
    const played = stateOf(vault);
    await expectDone(vault.undo());
    expect(["food", "mood"].map((key) => stat(vault, key))).toEqual(["21", "grim"]);
    await expectDone(vault.redo());
    expect(stateOf(vault)).toEqual(played);
    for (let step = 0; step < 3; step++) await expectDone(vault.undo());
    expect(stateOf(vault)).toEqual(NOTES);
  });

  it("hand edits outlast Abandon and its Redo", async () => {
    const vault = await atTheFight();
    await retype(vault, PARTY, "food: 9", "food: 20");
    await retype(vault, PARTY, "wary", "grim");
    await expectDone(vault.session.abandon(vault.campaign, waiting(vault).id));
    expect([stat(vault, "food"), stat(vault, "mood")]).toEqual(["21", "grim"]);
    await expectDone(vault.redo());
    await finish(vault);
    expect([stat(vault, "food"), stat(vault, "mood")]).toEqual(["19", "grim"]);
  });

  it("a card edit costs no Redo", async () => {
    const vault = await openVault(NOTES);
    for (let day = 0; day < 3; day++) await vault.run("day");
    for (let day = 0; day < 3; day++) await vault.undo();
    await edit(vault, "food", "30");
    for (let day = 0; day < 3; day++) await expectDone(vault.redo());
    expect([stat(vault, "day"), stat(vault, "food")]).toEqual(["4", "24"]);
    expect(vault.session.vault.problems()).toEqual([]);
  });

  it("the day before cannot be undone from under one that waits", async () => {
    const vault = await openVault(NOTES);
    const { run } = await vault.run("day");
    await vault.run("day", { unattended: false });
    expect((await vault.undo({ id: run.id })).status).toBe("nothing");
    expect((await expectDone(vault.undo())).run).toMatchObject({ day: 2, waiting: true });
    expect((await expectDone(vault.undo())).run).toMatchObject({ day: 1 });
    for (const day of [1, 2]) expect((await expectDone(vault.redo())).run.day).toBe(day);
    expect(waiting(vault).outcome.day).toBe(2);
  });
});

describe("an overrule", () => {
  it("counts the food once after a card edit", async () => {
    const vault = await openVault(NOTES);
    await vault.run("day");
    await edit(vault, "food", "30");
    await expectDone(overrule(vault, 8, 1, { unattended: true }));
    expect(stat(vault, "food")).toBe("30");
  });

  it("counts the food once after a hand edit", async () => {
    const vault = await openVault(NOTES);
    await vault.run("day");
    await retype(vault, PARTY, "food: 8", "food: 30");
    await expectDone(overrule(vault, 8, 1, { unattended: true, keepEdits: true }));
    expect(stat(vault, "food")).toBe("30");
  });

  it.each([6, 8])("of the d%i keeps what was done in the pause, at its place", async (sides) => {
    const vault = await atTheFight();
    await vault.run("clear");
    await edit(vault, "route", ["0202"]);
    await finish(vault);
    await vault.restart();
    const { run } = await expectDone(overrule(vault, sides, 1, { unattended: true }));
    expect([dieOf(run, sides).face, run.lines.at(-1).text]).toEqual([1, "From [[0101]] to [[0202]]."]);
    expect([stat(vault, "cleared", "Hexes/0201.md"), stat(vault, "food")]).toEqual(["true", "8"]);
    expect(story(vault).slice(2, 6)).toEqual(["Fight!", "## Clear", "Cleared.", "## Day, continued"]);
    while (history(vault).undoable()) await expectDone(vault.undo());
    expect(stateOf(vault)).toEqual(NOTES);
  });

  it("can drop the rules run in the pause", async () => {
    const vault = await atTheFight();
    await vault.run("clear");
    await finish(vault);
    await expectDone(overrule(vault, 6, 1, { unattended: true, dropInner: true }));
    expect(vault.text("Hexes/0201.md")).toBeUndefined();
  });

  it("with an impossible face changes nothing", async () => {
    const vault = await atTheFight();
    await edit(vault, "food", "20");
    await finish(vault);
    const before = stateOf(vault);
    expect((await overrule(vault, 6, 7)).status).toBe("wrong-input");
    expect(stateOf(vault)).toEqual(before);
  });
});

it.each(["before", "after"])(
  "a day whose writes fail %s they land is finished, and counts nothing twice",
  async (when) => {
    const step = (vault) => (waiting(vault) ? goOn(vault) : vault.run("day", { unattended: false }));
    const isOver = (vault) => history(vault).lastPlayed()?.state === "done" && !waiting(vault);
    let failing = 0;
    for (let failed = true; failed; failing++) {
      const vault = await openVault(NOTES);
      failed = false;
      vault.files.failWrite = (_, count) => !failed && (failed = count === failing) && when;
      for (let steps = 0; steps < 6 && !isOver(vault); steps++) {
        if ((await step(vault)).status !== "interrupted") continue;
        await vault.restart();
        await expectDone(vault.session.edit(vault.campaign, []));
      }
      vault.files.failWrite = undefined;
      expect(["at", "food", "day"].map((key) => stat(vault, key))).toEqual(["0301", "8", "2"]);
      await expectDone(vault.undo());
      expect(stateOf(vault)).toEqual(NOTES);
    }
    expect(failing).toBeGreaterThan(9);
  }
);
