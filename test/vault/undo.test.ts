import { describe, expect, it } from "vitest";
import { withFaces } from "../../src/engine/script";
import { exampleNotes, openVault } from "../support/vault";
import { DAY_ONE, expectDone, PARTY, retype, stateOf, WORKED_DAY } from "./support";

const MADE = "Hexes/0103.md";

async function afterTheDay() {
  const vault = await openVault(exampleNotes());
  await expectDone(vault.run("day", WORKED_DAY));
  return vault;
}

describe("undo and redo", () => {
  it("go to any depth on a copy of the notes, in another folder", async () => {
    const vault = await openVault(exampleNotes());
    for (let day = 0; day < 12; day++)
      await expectDone(vault.run("day", { answers: { way: day % 2 ? "north" : "south" } }));
    const moved = (notes) =>
      Object.fromEntries(Object.entries(notes).map(([path, text]) => [`Games/Salt/${path}`, text]));
    const copy = await openVault(moved(vault.files.snapshot()));
    for (let day = 0; day < 12; day++) await expectDone(copy.undo());
    expect(stateOf(copy)).toEqual(moved(exampleNotes()));
    await copy.restart();
    for (let day = 0; day < 12; day++) await expectDone(copy.redo());
    expect(copy.files.snapshot()).toEqual(moved(vault.files.snapshot()));
  });

  it("work after git has turned every line break into CRLF", async () => {
    const crlf = (notes) =>
      Object.fromEntries(Object.entries(notes).map(([path, text]) => [path, text.replace(/\n/g, "\r\n")]));
    const copy = await openVault(crlf((await afterTheDay()).files.snapshot()));
    await expectDone(copy.undo());
    expect(stateOf(copy)).toEqual(crlf(exampleNotes()));
    expect(copy.text(DAY_ONE)).not.toContain("## Roll day");
  });

  it("leave only a folded callout in the journal, and a new run ends the chance to redo", async () => {
    const vault = await afterTheDay();
    await vault.undo();
    expect(vault.text(DAY_ONE)).toMatch(
      /^> \[!note\]- Undone: Roll day\n> Redo .*\n> <!-- wildmarch record 2 .* -->\n$/
    );
    expect(vault.session.history(vault.campaign).redoable().label).toBe("Roll day");
    await vault.run("eat");
    expect((await vault.redo()).status).toBe("nothing");
    expect(vault.text(DAY_ONE)).not.toContain("bog wights");
  });

  it("take back a card edit", async () => {
    const vault = await openVault(exampleNotes());
    const thing = { kind: "party", name: "Company of the Lamp" };
    await expectDone(vault.session.edit(vault.campaign, [{ thing, stat: "food", answer: "12" }]));
    expect(vault.text(PARTY)).toContain("food: 12");
    await expectDone(vault.undo());
    expect(stateOf(vault)).toEqual(exampleNotes());
  });

  it("replace the last run when one of its dice is retyped", async () => {
    const vault = await afterTheDay();
    const history = () => vault.session.history(vault.campaign);
    const { id, script, lines } = history().undoable();
    const [die] = lines.find((line) => line.roll).roll.dice;
    await expectDone(
      vault.session.amend(vault.campaign, id, withFaces(script, { [die.key]: 20 }), { unattended: true })
    );
    expect(history().runs()).toHaveLength(1);
    expect(vault.text(PARTY)).toContain('at: "0302"');
    expect(vault.text(MADE)).toBeUndefined();
  });
});

describe("the GM's later edits", () => {
  it("stay, in homes and in the journal", async () => {
    const vault = await afterTheDay();
    await retype(vault, PARTY, "food: 3\n", "food: 3\nmotto: Onward\n");
    await vault.write(MADE, `${vault.text(MADE)}\nA drowned shrine.\n`);
    await vault.write(
      DAY_ONE,
      `Before.\n\n${vault.text(DAY_ONE).replace("3 bog wights\n", "$&\nBrena fell in.\n")}\nAfter.\n`
    );
    const { notices } = await expectDone(vault.undo());
    expect(notices).toEqual([expect.stringContaining(MADE)]);
    expect(vault.text(PARTY)).toBe(exampleNotes()[PARTY].replace("food: 5\n", "$&motto: Onward\n"));
    expect(vault.text(MADE)).toContain("A drowned shrine.");
    expect(vault.text(MADE)).not.toContain("visits");
    expect(vault.text(DAY_ONE).match(/^[^>\n].*/gm)).toEqual(["Before.", "Brena fell in.", "After."]);
    await expectDone(vault.redo());
    expect(vault.text(MADE)).toMatch(/visits: 1[^]*A drowned shrine/);
    expect(vault.text(DAY_ONE)).toMatch(/Before[^]*Brena fell in[^]*After/);
  });

  it.each([
    ["undo", PARTY, "food: 3", "food: 9", "food: 9"],
    ["undo", MADE, "visits: 1", "visits: 4", "visits: 4"],
    ["undo", DAY_ONE, "3 bog wights\n", "3 bog wights, all riding eels\n", "all riding eels"],
    ["redo", PARTY, "food: 5", "food: 9", "food: 9"],
  ])("stop a %s that would take one in %s, unless they are to be kept", async (way, path, from, to, kept) => {
    const vault = await afterTheDay();
    if (way === "redo") await vault.undo();
    await retype(vault, path, from, to);
    const before = vault.files.snapshot();
    expect(await vault[way]()).toMatchObject({ status: "conflict", conflicts: [{ path }] });
    expect(vault.files.snapshot()).toEqual(before);
    await expectDone(vault[way]({ keepEdits: true }));
    expect(vault.text(path)).toContain(kept);
    expect(vault.text(PARTY).includes("day: 2")).toBe(way === "redo");
  });
});
