import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { exampleNotes, notesIn, openVault, outsideJournal } from "../support/vault";
import { DAY_ONE, fenced, goOn, PARTY, WORKED_DAY as IN_APP } from "../vault/support";
import { exampleFolder, folderOf, hiddenIn, jsonFrom, wildmarch, WORKED_DAY } from "./support";

const REEDS = "Hexes/0102 Reed Flats.md";

it("plays the worked day with exactly the stated results, then undoes and redoes it", async () => {
  const root = exampleFolder();
  const { lines, changes } = await jsonFrom(root, ...WORKED_DAY);
  expect(lines).toEqual([
    { text: expect.stringMatching(/Navigation.*9/), secret: true },
    { text: "They stray south.", secret: false },
    { text: "The party reaches [[0102 Reed Flats|Reed Flats]].", secret: false },
    { text: "3 bog wights", secret: false },
    { text: "The party reaches [[0103]].", secret: false },
  ]);
  expect(changes.map((change) => Object.values(change)).sort()).toEqual([
    [PARTY, "at", "0101", "0103"],
    [PARTY, "day", 1, 2],
    [PARTY, "food", 5, 3],
    [PARTY, "lost", false, true],
    [PARTY, "seen", ["0101"], ["0101", "0102", "0103"]],
    [REEDS, "visits", 0, 1],
    ["Hexes/0103.md", "visits", 0, 1],
  ]);

  const played = notesIn(root);
  const gained =
    'food: 3\nwildmarch: party\nlost: true\nseen: ["0101", "0102", "0103"]\nat: "0103"\nday: 2\nwildmarch-revision: 1\n';
  expect(played).toEqual({
    ...exampleNotes(),
    [PARTY]: exampleNotes()[PARTY].replace("food: 5\n", gained),
    [REEDS]: `---\nwildmarch: hex 0102\nvisits: 1\nwildmarch-revision: 1\n---\n${exampleNotes()[REEDS]}`,
    "Hexes/0103.md": expect.stringMatching(/^---\nwildmarch: hex 0103\nvisits: 1\nwildmarch-revision: 1\n---\n/),
    [DAY_ONE]: expect.stringMatching(/\[\[0102 Reed Flats[^]*3 bog wights[^]*\[\[0103]][^]*\*\*Secret:\*\* Navigation/),
  });

  expect((await wildmarch(root, ["undo"])).stdout).toMatch(/^Undid run 1, “Roll day”/);
  expect(outsideJournal(notesIn(root))).toEqual(exampleNotes());
  expect(await wildmarch(root, ["undo"])).toEqual({ code: 1, stdout: "", stderr: "There is nothing to undo.\n" });
  expect((await wildmarch(root, ["redo"])).code).toBe(0);
  expect(notesIn(root)).toEqual(played);
  expect(hiddenIn(root)).toEqual([]);
});

it("names a later edit in the way of an undo, and keeps it when told to", async () => {
  const root = exampleFolder();
  await wildmarch(root, WORKED_DAY);
  writeFileSync(join(root, PARTY), notesIn(root)[PARTY].replace("food: 3", "food: 9"));
  expect(await wildmarch(root, ["undo"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/food.*--keep-edits/),
  });
  expect((await wildmarch(root, ["undo", "--keep-edits"])).code).toBe(0);
  expect(notesIn(root)[PARTY]).toMatch(/food: 9\n(?![^]*day:)/);
});

const ASKING = {
  "Rules.md": fenced(`
party First
party Second
campaign Game
  playing: First
rule count-off
  repeat 3
    ask n: number 1..9 "Number?"
    say {party.name} {n}
rule no
  refuse Not today.`),
};

it("uses several answers in order, repeats the last, and plays the party chosen", async () => {
  const args = ["run", "count-off", "--answer", "n=1", "--answer", "N=2", "--party", "second"];
  const { lines } = await jsonFrom(folderOf(ASKING), ...args);
  expect(lines.map(({ text }) => text)).toEqual(["Second 1", "Second 2", "Second 2"]);
});

it.each([
  [2, ["run", "count-off"], /Rules.md:8:5: .*"n"/],
  [2, ["run", "count-off", "--answer", "n=12"], /12|1\b.*9/],
  [2, ["run", "count-off", "--answer", "n"], /name=value/],
  [2, ["run", "no", "--party", "Third"], /First, Second/],
  [2, ["run", "no", "--dice", "1,x"], /whole number/],
  [2, ["run", "no", "--vault", "Nowhere"], /no folder Nowhere/],
  [2, ["rnu"], /Did you mean run/],
  [1, ["run", "no"], /Not today/],
])("exits %i and writes nothing for %j", async (code, args, message) => {
  const root = folderOf(ASKING);
  expect(await wildmarch(root, args)).toEqual({ code, stdout: "", stderr: expect.stringMatching(message) });
  expect(notesIn(root)).toEqual(ASKING);
});

describe("at a terminal", () => {
  it("asks, offers the defaults, and asks again after an answer that cannot be", async () => {
    const root = exampleFolder();
    const { stderr, stdout } = await wildmarch(root, ["run", "day", "--dice", "20"], {
      typed: ["sl", "up", "southeast", ""],
    });
    expect(stderr).toMatch(/How fast\? \(slow, normal, fast\) \[normal][^]*Which way[^]*up[^]*Who guides\?.*\[Brena]/);
    expect(stdout).toContain("The party reaches 0201.");
    expect(notesIn(root)[PARTY]).toContain("pace: slow");
  });

  it("writes nothing if the GM leaves", async () => {
    const root = exampleFolder();
    expect((await wildmarch(root, ["run", "day"], { typed: ["slow"] })).code).toBe(2);
    expect(notesIn(root)).toEqual(exampleNotes());
  });
});

it("finishes a day that was paused in the app", async () => {
  const app = await openVault(ASKING);
  await app.run("count-off", { unattended: false });
  await goOn(app, { n: "7" });
  const { lines } = await jsonFrom(folderOf(app.files.snapshot()), "run", "count-off", "--answer", "n=2");
  expect(lines.map(({ text }) => text)).toEqual(["First 7", "First 2", "First 2"]);
});

it("keeps bytes that are not UTF-8 through a run and its undo, and warns of them", async () => {
  const root = exampleFolder();
  const before = Buffer.from(`${exampleNotes()[PARTY].replace("Thursday", "Café")}Très bien\n`, "latin1");
  writeFileSync(join(root, PARTY), before);
  await wildmarch(root, ["run", "eat"]);
  expect(readFileSync(join(root, PARTY), "latin1")).toMatch(/Café group\nfood: 3\n[^]*Très bien\n$/);
  await wildmarch(root, ["undo"]);
  expect(readFileSync(join(root, PARTY))).toEqual(before);
  expect((await wildmarch(root, ["check"])).stdout).toMatch(/Lamp.md:2:1: warning: .*UTF-8/);
});

it.each([1, 2, 3, 4, 5])(
  "comes out whole, with nothing left over, after being killed at write %i",
  async (killedAt) => {
    const root = exampleFolder();
    expect((await wildmarch(root, WORKED_DAY, { killedAt })).code).toBe("SIGKILL");
    expect(hiddenIn(root)).toEqual(expect.arrayContaining([".wildmarch.lock", ".wildmarch.tmp"]));
    const { stderr } = await wildmarch(root, ["undo"]);
    expect(stderr).toMatch(killedAt === 1 ? /nothing to undo/ : /Finished run 1/);
    expect(outsideJournal(notesIn(root))).toEqual(exampleNotes());
    expect(hiddenIn(root)).toEqual([]);
  }
);

it.each([
  ["undo", 2],
  ["undo", 3],
  ["redo", 2],
  ["redo", 5],
])("finishes a %s that was killed at write %i", async (way, killedAt) => {
  const app = await openVault(exampleNotes());
  await app.run("day", IN_APP);
  const played = outsideJournal(app.files.snapshot());
  if (way === "redo") await app.undo();
  const root = folderOf(app.files.snapshot());
  expect((await wildmarch(root, [way], { killedAt })).code).toBe("SIGKILL");
  expect((await wildmarch(root, [way])).stderr).toMatch(/Finished .*run 1/);
  expect(outsideJournal(notesIn(root))).toEqual(way === "undo" ? exampleNotes() : played);
  expect(hiddenIn(root)).toEqual([]);
});

it("loses no write when processes run at once", async () => {
  const root = folderOf({ "Party.md": fenced("party Lamps\n  steps: 0\nrule walk\n  set party.steps += 1") });
  const results = await Promise.all([1, 2, 3, 4].map(() => jsonFrom(root, "run", "walk")));
  expect(results.map(({ changes }) => changes[0].after).sort()).toEqual([1, 2, 3, 4]);
  expect(await jsonFrom(root, "check")).toEqual({ problems: [] });
  expect(hiddenIn(root)).toEqual([]);
});
