import { describe, expect, it } from "vitest";
import { commentsIn, recordText } from "../../src/vault/journal/record";
import { soakSize } from "../support/soak";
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
    expect(session.vault.problems()).toEqual([]);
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
    expect(vault.session.vault.problems()).toEqual([]);
    expect(vault.session.paused(vault.campaign)).toEqual([]);
    expect(await undoAll(vault)).toBe(6);
    expect(stateOf(vault)).toEqual(notesIn(START));
  });
});

describe("a starter played with format 1", () => {
  const WATCHES = "test/fixtures/format-1/watches-played";
  const comments = (vault) =>
    Object.values(vault.files.snapshot()).flatMap((text) => text.split("\n").flatMap(commentsIn));

  it("keeps all that each record holds when it is written in format 2, in about a third of the room", async () => {
    const runs = comments(await openVault(WATCHES)).filter((comment) => comment.read().kind === "run");
    expect(runs).toHaveLength(4);
    for (const { source, read } of runs) {
      const { prose: _, ...held } = JSON.parse(source.slice(source.indexOf("{"), -4));
      const rewritten = recordText({ ...read(), marks: undefined });
      expect(commentsIn(rewritten)[0].read()).toEqual({
        ...held,
        script: { ...held.script, parts: [] },
        fromFormat1: true,
      });
      expect(rewritten.length / source.length).toBeLessThan(0.4);
    }
  });

  it("redoes two days, undoes them with a rename, stocking and a map edit, and plays on", async () => {
    const vault = await openVault(WATCHES);
    const played = stateOf(vault);
    expect(vault.session.vault.problems()).toEqual([]);
    await expectDone(vault.session.abandon(vault.campaign, vault.session.paused(vault.campaign)[0].id));
    for (const day of [3, 4]) expect((await expectDone(vault.redo())).run).toMatchObject({ day, fromFormat1: true });
    expect(await undoAll(vault)).toBe(6);
    expect(stateOf(vault)).toEqual(notesIn("test/fixtures/format-1/watches-start"));
    const journal = Object.entries(vault.files.snapshot()).filter(([path]) => /\/Day \d+\.md$/.test(path));
    const left = journal.flatMap(([, text]) => text.match(/^(?!> (?:\[!note\]- Undone|Redo|<!--)).+/gm) ?? []);
    expect(left).toEqual([]);
    for (let run = 1; run <= 4; run++) await expectDone(vault.redo());
    expect(stateOf(vault)).toEqual(played);
    expect((await expectDone(vault.run("day"))).run).toMatchObject({ day: 3, fromFormat1: undefined });
  });

  it("finishes its paused day", async () => {
    const vault = await openVault(WATCHES);
    const [{ id, outcome }] = vault.session.paused(vault.campaign);
    const { run } = await expectDone(vault.session.resume(vault.campaign, id, outcome.script, { unattended: true }));
    expect(run.day).toBe(3);
    expect(vault.text(run.path)).not.toMatch(/is paused|"is":"pause"/);
  });
});

describe("a run paused in format 1", () => {
  it("goes on when its rolls are as they were", async () => {
    const { session, campaign } = await openVault(PLAYED);
    expect(session.paused(campaign)[0].restarted).toBeUndefined();
  });

  it("starts again and says so when they have changed", async () => {
    const notes = notesIn(PLAYED);
    const vault = await openVault({ ...notes, "Camp.md": notes["Camp.md"].replace("d6", "d8") });
    const [{ id, outcome, restarted }] = vault.session.paused(vault.campaign);
    expect(restarted).toBe(true);
    expect(Object.keys(outcome.script.faces)).toEqual([expect.stringMatching(/d8$/)]);
    expect((await expectDone(goOn(vault))).run.id).toBe(id);
    expect(vault.session.paused(vault.campaign)).toEqual([]);
  });
});

describe("format 2", () => {
  it.each(["conquest", "frontier", "six-sections", "travel-dice", "watches"])(
    "holds a day of %s whole",
    async (name) => {
      const vault = await openVault({});
      await vault.session.createStarter(name, "");
      for (let day = 0; day < soakSize(2, 60); day++) {
        const { run, outcome } = await expectDone(vault.run("day"));
        expect(run.lines).toEqual(outcome.lines);
        expect(run.moves).toEqual(outcome.moves);
        expect(run.script).toEqual(outcome.script);
        const told = ({ path, thing, key, label, quiet }) => ({ path, thing, key, label, quiet });
        expect(run.changes.map(told)).toEqual(outcome.changes.map(told));
      }
    }
  );

  it("is spelled the same whatever the engine calls its fields", async () => {
    const [tire] = notesIn(PLAYED)["Journal/Company of the Lamp/Day 002.md"].split("\n").flatMap(commentsIn);
    const written = recordText({ ...tire.read(), marks: undefined });
    expect(written.slice(written.indexOf('"notes"'), written.lastIndexOf("}"))).toBe(
      [
        '"notes":[{"path":"People/Brena.md","of":"character","stats":[ ["fatigue",0,1,{"key":null}]],',
        String.raw`"keys":[ [0,"wildmarch",null,"character"],[1,"Fatigue","\"0\"","1"]],`,
        String.raw`"spelling":{"of":"aq9h0e","head":25,"tail":5,"text":"'0'\u0020\u0020 \u0023 rested"}},`,
        '{"path":"Company of the Lamp.md","of":"party","stats":[ ["effects",[],["Soaked | until day 4 06:00"],',
        '{"shown":["","Soaked"],"key":{"before":null,"kept":null}}]]}],',
        '"script":{"action":{"is":"run","source":"tire"},"seed":2,"draws":0}',
      ].join("")
    );
  });

  it("keeps every record inside a callout, with no link for the app to find", async () => {
    const vault = await openVault(PLAYED);
    await expectDone(goOn(vault));
    await expectDone(vault.run("day", { answers: { way: "north" } }));
    await vault.run("camp", { unattended: false });
    await expectDone(vault.undo());
    const paragraphs = Object.values(vault.files.snapshot()).flatMap((text) => text.split("\n\n"));
    const holders = paragraphs.filter((paragraph) => paragraph.includes("wildmarch record 2"));
    expect(holders).toHaveLength(3);
    for (const holder of holders) expect(holder).toMatch(/^> \[!note\].*(\n> .*)*\n> <!--((?!\[\[).)*-->\n?$/);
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
    expect(vault.session.vault.problems()).toMatchObject([{ path: DAY_ONE, line, severity: "warning" }]);
    await expectDone(vault.run("eat"));
  });
});
