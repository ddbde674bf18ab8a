import { expect, it } from "vitest";
import { exampleNotes, openVault } from "../support/vault";
import { DAY_ONE, expectDone, fenced, goOn, PARTY, retype, stateOf, WORKED_DAY } from "./support";

const BRENA = "People/Brena.md";
const withGuide = () => ({
  ...exampleNotes(),
  "Guides.md": `See [[Brena]], with \`wm: [[Brena]].survival\`.\n\n${fenced(
    "stats of party\n  guide: character\nrule appoint\n  set party.guide = [[Brena|the ranger]]\n  set party.guide.fatigue += 1"
  )}`,
});

it("updates links in blocks, inline code and our keys, and leaves the rest to the app", async () => {
  const vault = await openVault(withGuide());
  await expectDone(vault.run("appoint"));
  await retype(vault, PARTY, "food: 5\n", '$&patron: "[[Brena]]"\n');
  await expectDone(vault.rename(BRENA, "Folk/Brena Vale.md"));
  expect(vault.text(PARTY)).toContain("members: [[Brena Vale]], [[Tomas]]");
  expect(vault.text(PARTY)).toMatch(/patron: "\[\[Brena]]"[^]*guide: "\[\[Brena Vale]]"/);
  expect(vault.text("Guides.md")).toMatch(
    /^See \[\[Brena]], with `wm: \[\[Brena Vale]][^]*\[\[Brena Vale\|the ranger]]/
  );
  expect(vault.session.vault.problems()).toEqual([]);
  await expectDone(vault.run("day"));
});

it("still undoes and redoes runs from before a rename, on another device", async () => {
  const vault = await openVault(withGuide());
  await vault.run("appoint");
  await vault.run("day", WORKED_DAY);
  await vault.rename(BRENA, "People/Bree.md");
  await vault.rename("People/Bree.md", "Vale.md");
  await vault.rename("Hexes", "Places");
  const copy = await openVault(vault.files.snapshot());
  await expectDone(copy.undo());
  await expectDone(copy.undo());
  expect(copy.text("Vale.md")).toBe(exampleNotes()[BRENA]);
  expect(copy.text(PARTY)).toBe(exampleNotes()[PARTY].replace("Brena", "Vale"));
  expect(Object.keys(stateOf(copy)).filter((path) => path.startsWith("Places"))).toEqual(["Places/0102 Reed Flats.md"]);
  await expectDone(copy.redo());
  await expectDone(copy.redo());
  expect(stateOf(copy)).toEqual(stateOf(vault));
});

it("writes nothing for a move that leaves every link right", async () => {
  const vault = await openVault(exampleNotes());
  await vault.rename("People", "Folk");
  expect(vault.files.writes).toEqual([]);
});

it("finds a home that was renamed outside the app", async () => {
  const vault = await openVault(exampleNotes());
  await vault.run("day", WORKED_DAY);
  vault.files.texts.set("Lamps.md", vault.text(PARTY)).delete(PARTY);
  const copy = await openVault(vault.files.snapshot());
  await expectDone(copy.undo());
  expect(copy.text("Lamps.md")).toBe(exampleNotes()[PARTY]);
});

it.each(["Hexes/0103.md", PARTY, BRENA])("names the deleted home %s", async (path) => {
  const vault = await openVault(exampleNotes());
  await vault.run("day", WORKED_DAY);
  expect(vault.session.vault.problems()).toEqual([]);
  await vault.write(path, undefined);
  expect(
    vault.session.vault
      .problems()
      .map(({ message }) => message)
      .join()
  ).toContain(path === BRENA ? "Brena" : path);
});

it.each([
  [PARTY, "Company of the Lamp.sync-conflict-20220701-101500-ABCDEFG.md"],
  [PARTY, "Company of the Lamp 2.md"],
  ["Hexes/0103.md", "Hexes/0103 (conflicted copy 2022-07-01).md"],
])("refuses to choose between %s and its copy %s", async (path, copy) => {
  const vault = await openVault(exampleNotes());
  await vault.run("day", WORKED_DAY);
  await vault.write(copy, vault.text(path));
  expect(JSON.stringify(vault.session.vault.problems())).toContain(copy);
  const before = vault.files.snapshot();
  expect(JSON.stringify((await vault.run("day")).problem)).toContain(copy);
  expect(vault.files.snapshot()).toEqual(before);
});

it.each(["Day 001 (conflicted copy).md", "Day 001 2.md"])(
  "undoes a run once when its journal note has the copy %s",
  async (name) => {
    const vault = await openVault(exampleNotes());
    await vault.run("day", WORKED_DAY);
    const copy = DAY_ONE.replace("Day 001.md", name);
    await vault.write(copy, vault.text(DAY_ONE));
    expect(vault.session.vault.problems()).toMatchObject([{ path: copy, severity: "warning" }]);
    await expectDone(vault.undo());
    expect(stateOf(vault)).toEqual(exampleNotes());
    expect((await vault.undo()).status).toBe("nothing");
  }
);

it.each([
  ["a member", "Brena.md", "Folk/Brena Vale.md", "Brena Vale"],
  ["a party that is named by its note", "Lamps.md", "Lanterns.md", "Brena"],
  ["the note of its button", "Rules.md", "Prep/Travel.md", "Brena"],
])("a paused day keeps its answers and dice when %s is renamed", async (_, from, to, name) => {
  const vault = await openVault({
    "Lamps.md": '---\nwildmarch: party\nmembers: ["[[Brena]]", "[[Tomas]]"]\n---\n',
    "Brena.md": "---\nhp: 20\n---\n",
    "Tomas.md": "",
    "Rules.md": fenced(`
stats of character
  hp: number = 0
rule day
  ask guide: character "Who guides?" = last(party.members)
  ask foragers: list of character "Who forages?" from party.members
  ask toll: number "What does {first(party.members)} pay?" = 1
  set guide.hp -= toll + d6
  pause Fight!
  say {guide} has {guide.hp}, and {foragers} forages.`),
  });
  const given = { faces: [4], answers: [] };
  await vault.session.start(vault.campaign, { is: "run", source: "day", from: "Rules.md" }, { given });
  await goOn(vault, { guide: "Brena", foragers: ["Brena"], toll: "3" });
  await expectDone(vault.rename(from, to));
  await vault.restart();
  const { run } = await expectDone(goOn(vault));
  expect(run.lines.pop().text).toBe(`[[${name}]] has 13, and [[${name}]] forages.`);
});
