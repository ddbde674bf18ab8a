import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { exampleNotes, openVault } from "../support/vault";
import { DAY_ONE, expectDone, fenced, PARTY, retype, stateOf, WORKED_DAY } from "./support";

describe("a home as people really write it", () => {
  const rules = fenced("party Lamps\n  food: 5\nrule eat\n  set party.food -= 2");
  for (const { id, before, after } of JSON.parse(readFileSync("test/fixtures/frontmatter.json", "utf8"))) {
    it(id, async () => {
      const notes = { "Rules.md": rules, "Lamps.md": before };
      const vault = await openVault(notes);
      const result = await vault.run("eat");
      const revised = after?.replace(/(\r?\n)---/, "$1wildmarch-revision: 1$1---");
      if (after) return expect(stateOf(vault)).toEqual({ ...notes, "Lamps.md": revised });
      expect(result).toMatchObject({ status: "failed", problem: { path: "Lamps.md", line: 3 } });
      expect(result.message).toMatch(/quote|plenty/);
      expect(vault.files.writes).toEqual([]);
    });
  }

  it("is read after the Properties pane has taken the zeros off its hexes", async () => {
    const vault = await openVault(exampleNotes());
    await vault.run("day", WORKED_DAY);
    await vault.write(PARTY, vault.text(PARTY).replace(/"0(\d+)"/g, "$1"));
    expect(vault.session.roll(vault.campaign, { is: "roll", source: "party.seen + [here]" }).value).toEqual([
      "0101",
      "0102",
      "0103",
      "0103",
    ]);
    await expectDone(vault.undo());
    expect(stateOf(vault)).toEqual(exampleNotes());
  });

  it("is refused in UTF-16, and never written", async () => {
    const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le").toString();
    for (const path of [PARTY, "People/Brena.md", "The Sinks.md"]) {
      const vault = await openVault({ ...exampleNotes(), [path]: utf16(exampleNotes()[path]) });
      expect(await vault.run("day")).toMatchObject({ problem: { path, message: expect.stringContaining("UTF-16") } });
      expect(vault.files.writes).toEqual([]);
    }
  });
});

const steps = {
  run: (vault) => vault.run("day", WORKED_DAY),
  undo: (vault) => vault.undo(),
  redo: (vault) => vault.redo(),
};

/** A vault in which `step` is next. */
async function vaultBefore(step) {
  const vault = await openVault(exampleNotes());
  for (const name of Object.keys(steps).slice(0, Object.keys(steps).indexOf(step)))
    await expectDone(steps[name](vault));
  vault.files.writes.length = 0;
  return vault;
}

describe.each(Object.keys(steps))("when each write of a %s fails in turn", (step) => {
  it.each([
    ["before", "restarted"],
    ["after", "restarted"],
    ["before", "still open"],
    ["after", "still open"],
  ])("%s it lands, the vault comes out whole (%s)", async (when, app) => {
    const clean = await vaultBefore(step);
    const before = stateOf(clean);
    await expectDone(steps[step](clean));
    expect(clean.files.writes).toHaveLength(5);

    for (let failing = 0; failing < clean.files.writes.length; failing++) {
      const vault = await vaultBefore(step);
      vault.files.failWrite = (_, count) => count >= failing && when;
      expect((await steps[step](vault)).status).toBe("interrupted");
      vault.files.failWrite = undefined;
      const cutShort = vault.files.snapshot();
      if (app === "restarted") await vault.restart();
      expect(vault.files.snapshot()).toEqual(cutShort);

      const landed = vault.files.writes.length;
      const { notices } = await expectDone(vault.session.commitEdits(vault.campaign, "Nothing", []));
      expect(stateOf(vault)).toEqual(landed ? stateOf(clean) : before);
      expect(notices.join().includes("interrupted")).toBe(landed > 0 && landed < clean.files.writes.length);
      expect(vault.session.vault.problems()).toEqual([]);
      while ((await vault.undo()).status === "done");
      expect(stateOf(vault)).toEqual(exampleNotes());
    }
  });
});

describe("an interrupted run", () => {
  async function interrupted() {
    const vault = await openVault(exampleNotes());
    vault.files.failWrite = (path) => path === PARTY;
    expect((await vault.run("day", WORKED_DAY)).message).toMatch(
      /Company of the Lamp.md could not be written.*will finish/
    );
    vault.files.failWrite = undefined;
    await vault.restart();
    return vault;
  }

  it("is reported, and one undo takes all of it out", async () => {
    const vault = await interrupted();
    expect(vault.session.vault.problems()).toMatchObject([
      { path: DAY_ONE, message: expect.stringContaining("interrupted") },
    ]);
    await expectDone(vault.undo());
    expect(stateOf(vault)).toEqual(exampleNotes());
  });

  it("can be undone even while the note that stopped it cannot be written", async () => {
    const vault = await openVault(exampleNotes());
    vault.files.failWrite = (path) => path === "Hexes/0103.md";
    expect((await vault.run("day", WORKED_DAY)).status).toBe("interrupted");
    expect((await vault.run("eat")).status).toBe("interrupted");
    await expectDone(vault.undo());
    expect(stateOf(vault)).toEqual(exampleNotes());
    await expectDone(vault.run("eat"));
  });

  it("is not finished over the GM's later edit, unless that is to be kept", async () => {
    const vault = await interrupted();
    await retype(vault, PARTY, "food: 5", "food: 9");
    const before = vault.files.snapshot();
    expect(await vault.run("eat")).toMatchObject({ status: "conflict", conflicts: [{ path: PARTY, line: 3 }] });
    expect(vault.files.snapshot()).toEqual(before);
    await expectDone(vault.run("eat", { keepEdits: true }));
    expect(vault.text(PARTY)).toMatch(/food: 7\n[^]*at: "0103"/);
  });
});

describe("while a run is written", () => {
  it("a double click is one day, and other runs wait their turn", async () => {
    const vault = await openVault(exampleNotes());
    const [first, second] = await Promise.all([vault.run("day", WORKED_DAY), vault.run("day"), vault.run("eat")]);
    expect(second).toBe(first);
    expect(vault.text(PARTY)).toMatch(/food: 1\n[^]*day: 2\n/);
  });

  it("typing that is not saved yet is played from, and survives", async () => {
    const vault = await openVault(exampleNotes());
    vault.files.unsaved.set(PARTY, `${vault.text(PARTY).replace("food: 5", "food: 9")}Half a sent`);
    await expectDone(vault.run("day", WORKED_DAY));
    expect(vault.text(PARTY)).toMatch(/food: 7\n[^]*Half a sent$/);
  });

  it("typing between two of its writes survives", async () => {
    const vault = await openVault(exampleNotes());
    vault.files.failWrite = (_, count) =>
      void (count === 0 && vault.files.unsaved.set(PARTY, `${vault.text(PARTY)}Typed.`));
    await expectDone(vault.run("day", WORKED_DAY));
    expect(vault.text(PARTY)).toMatch(/food: 3\n[^]*Typed\.$/);
  });

  it("a change that was never announced is played from", async () => {
    const vault = await openVault(exampleNotes());
    vault.files.texts.set(PARTY, vault.text(PARTY).replace("food: 5", "food: 9"));
    await expectDone(vault.run("eat"));
    expect(vault.text(PARTY)).toContain("food: 7");
  });

  it("switching the plugin off lets it finish, and begins no more", async () => {
    const vault = await openVault(exampleNotes());
    vault.files.failWrite = () => void vault.session.vault.close();
    const results = await Promise.all([vault.run("day", WORKED_DAY), vault.run("eat")]);
    expect(results.map(({ status }) => status)).toEqual(["done", "nothing"]);
    expect(vault.text(PARTY)).toContain("food: 3");
  });
});
