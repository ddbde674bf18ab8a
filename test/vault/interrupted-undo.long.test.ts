import { describe, expect, it } from "vitest";
import { withFaces } from "../../src/engine/script";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn, stateOf } from "./support";

const PARTY = "Lamps.md";
const NOTES = {
  [PARTY]: fenced("party Lamps\n  at: 0101\n  food: 10"),
  "Rules.md": fenced(`
stats of party
  food: number = 0
  mood: text = calm
rule day
  set party.food -= d6
  pause Fight!
  set party.food -= 1
  pass 1 day`),
};

const stats = (vault, ...keys) => keys.map((key) => new RegExp(`^${key}: (.*)`, "m").exec(vault.text(PARTY))?.[1]);
const edit = (vault, stat, answer) =>
  expectDone(vault.session.edit(vault.campaign, [{ thing: { kind: "party", name: "Lamps" }, stat, answer }]));
const history = (vault) => vault.session.history(vault.campaign);

/** A day in two parts, with 20 food added on the card in its pause and the mood set after its end. */
async function played() {
  const vault = await openVault(NOTES);
  await vault.run("day", { unattended: false, dice: [2] });
  await edit(vault, "food", "28");
  await goOn(vault);
  await edit(vault, "mood", "grim");
  return vault;
}

/** Fails each write of the work in turn, and gives the restarted vault to `check`. */
async function failingEach(notes, when, work, check) {
  for (let failing = 0; ; failing++) {
    const vault = await openVault(notes);
    vault.files.failWrite = (_, count) => count >= failing && when;
    await work(vault);
    vault.files.failWrite = undefined;
    if (vault.files.writes.length < failing + (when === "after" ? 1 : 0)) return expect(failing).toBeGreaterThan(9);
    await vault.restart();
    await check(vault);
    expect(vault.session.vault.problems()).toEqual([]);
    while (history(vault).undoable()) await expectDone(vault.undo());
    expect(stateOf(vault)).toEqual(NOTES);
  }
}

const undoDay = (vault) => vault.undo({ id: history(vault).lastPlayed().id });
const finishUp = (vault) => expectDone(vault.session.edit(vault.campaign, []));

describe.each(["before", "after"])("when writes fail %s they land, card edits outlast", (when) => {
  it("an Undo, which the next run finishes", async () => {
    await failingEach((await played()).files.snapshot(), when, undoDay, async (vault) => {
      const hadBegun = vault.files.writes.length > 0;
      await finishUp(vault);
      expect(stats(vault, "food", "mood", "day")).toEqual(hadBegun ? ["30", "grim", undefined] : ["27", "grim", "2"]);
    });
  });

  it("an Undo, which the next Undo only finishes", async () => {
    const vault = await played();
    const notes = vault.files.snapshot();
    await undoDay(vault);
    const isUndone = (each) => !history(each).lastPlayed() && history(each).inState("done").length === 2;
    await failingEach(notes, when, undoDay, async (each) => {
      if (!isUndone(each)) await expectDone(each.undo({ id: history(vault).redoable().id }));
      expect(stats(each, "food", "mood", "day")).toEqual(["30", "grim", undefined]);
    });
  });

  it("a Redo", async () => {
    const vault = await played();
    await undoDay(vault);
    await failingEach(
      vault.files.snapshot(),
      when,
      (each) => each.redo(),
      async (each) => {
        await finishUp(each);
        if (history(each).redoable()) await expectDone(each.redo());
        expect(stats(each, "food", "mood", "day")).toEqual(["27", "grim", "2"]);
      }
    );
  });

  it("an overrule", async () => {
    const overrule = (vault) => {
      const { id, script, lines } = history(vault).lastPlayed();
      const changed = withFaces(script, { [lines[0].roll.dice[0].key]: 5 });
      return vault.session.amend(vault.campaign, id, changed, { unattended: true });
    };
    await failingEach((await played()).files.snapshot(), when, overrule, async (vault) => {
      await finishUp(vault);
      const run = history(vault).lastPlayed();
      const eaten = run ? run.lines[0].roll.total + (run.waiting ? 0 : 1) : 0;
      expect(stats(vault, "food", "mood")).toEqual([String(30 - eaten), "grim"]);
    });
  });
});
