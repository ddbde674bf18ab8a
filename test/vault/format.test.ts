import { describe, expect, it } from "vitest";
import { notesIn, openVault } from "../support/vault";
import { DAY_ONE, expectDone, goOn, PARTY, retype, stateOf, WORKED_DAY } from "./support";

// GMs keep vaults like this one for years, so the fixture is never regenerated. A new format gets a new folder.
const PLAYED = "test/fixtures/format-1/played";
const START = "test/fixtures/format-1/start";

async function undoAll(vault) {
  let undone = 0;
  while ((await vault.undo()).status === "done") undone++;
  return undone;
}

describe("a vault stored in format 1", () => {
  it("opens with its history, its undone run and its paused day, and nothing is written", async () => {
    const { session, campaign, files } = await openVault(PLAYED);
    const history = session.history(campaign);
    expect(session.problems()).toEqual([]);
    expect(history.runs().map(({ number }) => number)).toEqual([4, 3, 2, 1]);
    expect(history.redoable().number).toBe(5);
    expect(session.paused(campaign)).toMatchObject([{ outcome: { status: "paused", label: "Make camp" } }]);
    expect(files.writes).toEqual([]);
  });

  it("is redone, undone to its start across a rename, and redone to where it was", async () => {
    const vault = await openVault(PLAYED);
    const played = stateOf(vault);
    await expectDone(vault.redo());
    expect(await undoAll(vault)).toBe(5);
    expect(stateOf(vault)).toEqual(notesIn(START));
    for (let run = 1; run <= 4; run++) await expectDone(vault.redo());
    expect(stateOf(vault)).toEqual(played);
  });

  it("goes on from its pause with the die that was rolled, and plays on", async () => {
    const vault = await openVault(PLAYED);
    const { run } = await expectDone(goOn(vault));
    expect(run.lines.map(({ text }) => text)).toContain("4 wolves circle.");
    expect(vault.text(PARTY)).toContain("food: 8\n");
    await expectDone(vault.run("day", { answers: { way: "north" } }));
    expect(vault.text(PARTY)).toContain("day: 3\n");
    await vault.restart();
    expect(vault.session.problems()).toEqual([]);
    expect(vault.session.paused(vault.campaign)).toEqual([]);
    expect(await undoAll(vault)).toBe(6);
    expect(stateOf(vault)).toEqual(notesIn(START));
  });
});

describe("a record", () => {
  async function withRecordRetyped(from, to) {
    const vault = await openVault("test/fixtures/example");
    await expectDone(vault.run("day", WORKED_DAY));
    await retype(vault, DAY_ONE, from, to);
    vault.files.writes.length = 0;
    return vault;
  }

  it("in a later format stops play, and nothing is written", async () => {
    const vault = await withRecordRetyped("wildmarch record 2", "wildmarch record 3");
    expect((await vault.run("eat")).message).toMatch(/newer Wildmarch/);
    expect(vault.files.writes).toEqual([]);
  });

  it("that is damaged gives a warning at its line, and play goes on", async () => {
    const vault = await withRecordRetyped('"notes":', '"not');
    const line = vault.text(DAY_ONE).trimEnd().split("\n").length;
    expect(vault.session.problems()).toMatchObject([{ path: DAY_ONE, line, severity: "warning" }]);
    await expectDone(vault.run("eat"));
  });
});
