import fc from "fast-check";
import { format } from "prettier";
import { describe, expect, it } from "vitest";
import { withFaces } from "../../src/engine/script";
import { soakSize } from "../support/soak";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn, retype, stateOf } from "./support";

const DAY = "Journal/Lamp/Day 001.md";
const FORD = "Ford.md";

const NOTES = {
  "Rules.md": fenced(`
campaign Tiny
stats of party
  open food: number = 10
  guide: character
stats of hex
  visits: number = 0
rule day "Roll day"
  phase early morning
  set party.food -= 1
  set party.guide = first(party.members)
  move party to neighbour(here, south)
  set here.visits += 1
  say The party reaches {here}, *very* wet.
  phase Noon
  let wolves = roll d6 "Wolves"
  say {wolves} wolves watch {party.guide}...
  if wolves is 6
    pause Fight!
  if wolves < 5
    phase Dusk
    say They howl.
  phase Night
  say Food is {party.food}.
  pass 1 day
rule stock
  say A *very* old path leads to [[0102]].
  say [[Brena]] knows it.`),
  "Map.md": fenced(
    "terrain plain\nterrain forest\nmap\n  legend: . plain, f forest\n  | . . .\n  | . f .\n  | . . .\n  | . . ."
  ),
  "Lamp.md": fenced("party Lamp\n  at: 0101\n  members: [[Brena]]"),
  "Brena.md": "A ranger.\n",
  [FORD]: `${fenced("hex 0303 Ford")}\nShallow in summer.\n`,
};

const day = (vault) => vault.run("day", { dice: [2] });
const stock = (vault) =>
  vault.session.start(vault.campaign, { is: "stock", source: "stock", hexes: ["0303", "0201"] }, { unattended: true });
const paint = (vault) =>
  vault.session.commitEdits(vault.campaign, "Paint the map", [
    { path: "Map.md", change: (text) => text.replace("| . f .", "| f f .") },
    { path: "Roads.md", change: () => fenced("path Old road\n  hexes: 0101, 0102") },
  ]);

async function after(...steps) {
  const vault = await openVault(NOTES);
  for (const step of steps) await expectDone(step(vault));
  return vault;
}

function overrule(vault, face, how = { unattended: true }) {
  const { id, script } = vault.session.history(vault.campaign).undoable();
  const faces = Object.fromEntries(Object.keys(script.faces).map((key) => [key, face]));
  return vault.session.amend(vault.campaign, id, withFaces(script, faces), how);
}

const outsideCallouts = (text) => text.match(/^[^>\r\n].*/gm) ?? [];

async function expectRefused(vault, path) {
  const before = vault.files.snapshot();
  expect(await vault.undo()).toMatchObject({ status: "conflict", conflicts: [{ path }] });
  expect(vault.files.snapshot()).toEqual(before);
}

describe("words beside a record", () => {
  it.each([
    ["after it", / -->\n/, " --> Sam owes Jo 5 gp\n"],
    ["before it", "> <!--", "> Sam owes Jo 5 gp <!--"],
  ])("stay when typed %s", async (_, from, to) => {
    const vault = await after(day);
    await vault.write(DAY, vault.text(DAY).replace(from, to));
    for (const step of [() => vault.undo(), () => vault.redo(), () => overrule(vault, 3), () => vault.undo()]) {
      await expectDone(step());
      expect(vault.text(DAY).match(/Sam owes Jo 5 gp/g)).toHaveLength(1);
    }
    await expectDone(stock(vault));
    expect(vault.text(DAY)).toContain("Sam owes Jo 5 gp");
  });

  it("stop an undo when typed inside it", async () => {
    const vault = await after(day);
    await retype(vault, DAY, '"date":"', '"date":"Sam owes Jo, ');
    await expectRefused(vault, DAY);
  });

  it.each(["> <!--", "<!--", " <!--"])("do not hide a record that is joined to their line as %j", async (joined) => {
    const vault = await after(day);
    await retype(vault, DAY, "\n> <!--", joined);
    await vault.restart();
    expect(vault.session.vault.problems()).toEqual([]);
    expect(vault.session.history(vault.campaign).runs()).toHaveLength(1);
    await expectDone(vault.undo());
    expect(stateOf(vault)).toEqual(NOTES);
    expect(vault.text(DAY)).toMatch(/^> \[!note\]- Undone.*\n> Redo.*\n> <!--.*-->\n$/);
  });
});

describe("a link that the GM has changed", () => {
  it.each([
    ["a story", day, DAY, "reaches [[0102]]", "reaches [[0102|the ford]]"],
    ["a story", day, DAY, "reaches [[0102]]", "reaches [[0101]]"],
    ["a stocked paragraph", stock, FORD, "[[0102]]", "[[0102|the ford]]"],
    ["a property", day, "Lamp.md", 'guide: "[[Brena]]"', 'guide: "[[Brena|old Bren]]"'],
  ])("in %s stops an undo, and can be kept", async (_, step, path, from, to) => {
    const vault = await after(step);
    await retype(vault, path, from, to);
    await expectRefused(vault, path);
    await expectDone(vault.undo({ keepEdits: true }));
    expect(vault.text(path)).toContain(to);
  });
});

describe("a link that a rename has changed", () => {
  it.each(["[[Brena]]", "[[Brena Vale]]", "[[People/Brena Vale|Brena Vale]]"])("is no edit as %s", async (link) => {
    const vault = await after(day, stock);
    await vault.rename("Brena.md", "People/Brena Vale.md");
    for (const path of [DAY, FORD, "Hexes/0201.md"])
      await vault.write(path, vault.text(path).replaceAll("[[Brena]]", link));
    await expectDone(vault.undo());
    await expectDone(vault.undo());
    expect(vault.text(FORD)).toBe(NOTES[FORD]);
    expect(vault.text("Hexes/0201.md")).toBeUndefined();
    expect(outsideCallouts(vault.text(DAY))).toEqual([]);
  });
});

describe("lines typed between phases", () => {
  async function annotated() {
    const vault = await after(day);
    await retype(vault, DAY, "wet.\n", "wet.\n\nJo lost a boot.\n\n- left foot\n");
    await retype(vault, DAY, "watch [[Brena]]...\n", "watch [[Brena]]...\nOne is white.\n");
    await retype(vault, DAY, "### Dusk\n", "### Dusk\n\nSam sings.\n");
    await vault.write(DAY, `Before.\n\n${vault.text(DAY)}\nAfter.\n`);
    return vault;
  }
  const outline = (vault) =>
    vault.text(DAY).match(/^(###.*|Before|Jo lost|- left|One is|Sam sings|Food is|They howl|After)/gm);
  const MORNING = ["Before", "### early morning", "Jo lost", "- left", "### Noon", "One is"];
  const AS_TYPED = [...MORNING, "### Dusk", "Sam sings", "They howl", "### Night", "Food is", "After"];
  const WITHOUT_DUSK = [...MORNING, "### Night", "Food is", "Sam sings", "After"];

  it("stay under their phase after an overrule, and after another", async () => {
    const vault = await annotated();
    for (const face of [3, 4]) {
      await expectDone(overrule(vault, face));
      expect(outline(vault)).toEqual(AS_TYPED);
      expect(vault.text(DAY)).toContain(`${face} wolves watch [[Brena]]...\n\nOne is white.\n\n### Dusk`);
    }
  });

  it("go back there after an undo, a restart and a redo", async () => {
    const vault = await annotated();
    await vault.undo();
    await vault.restart();
    await expectDone(vault.redo());
    expect(outline(vault)).toEqual(AS_TYPED);
  });

  it("end the story when their phase is gone, even if the overrule pauses", async () => {
    const vault = await annotated();
    expect((await overrule(vault, 6, {})).status).toBe("paused");
    await vault.restart();
    await expectDone(goOn(vault));
    expect(outline(vault)).toEqual(WITHOUT_DUSK);
    expect(vault.text(DAY)).not.toMatch(/is paused|Undone/);
  });
});

describe("formatting", () => {
  const prettier = (text) => format(text, { parser: "markdown", singleQuote: true });
  const linter = (text) =>
    text
      .replace(/^#+ .*/gm, (heading) => heading.replace(/\b\w/g, (letter) => letter.toUpperCase()))
      .replace(/^([> ]*)- /gm, "$1* ")
      .replace(/\*(very)\*/g, "_$1_")
      .replace(/\*\*(What changed)\*\*/g, "__$1__")
      .replace(/\.\.\./g, "…")
      .replace(/(\w\.)$/gm, "$1  ");

  it.each([
    ["Prettier", prettier],
    ["Linter", linter],
  ])("by %s is no edit", async (_, formatted) => {
    const vault = await after(day, stock, paint);
    const story = outsideCallouts(vault.text(DAY));
    const written = Object.entries(vault.files.snapshot()).filter(([path]) => path !== "Rules.md");
    for (const [path, text] of written) await vault.write(path, formatted(text));
    expect(outsideCallouts(vault.text(DAY))).not.toEqual(story);
    for (let run = 0; run < 3; run++) expect((await expectDone(vault.undo())).notices).toEqual([]);
    expect(Object.keys(stateOf(vault))).toEqual(Object.keys(NOTES));
    expect(vault.text(FORD).trimStart()).toBe(formatted(NOTES[FORD]));
    expect(vault.text(DAY)).toMatch(/^> \[!note\]- Undone.*\n> Redo.*\n> <!--.*-->\n$/);
    for (let run = 0; run < 3; run++) await expectDone(vault.redo());
    expect(outsideCallouts(vault.text(DAY).replace("_very_", "*very*"))).toEqual(story);
  });

  it.each(["conquest", "frontier", "six-sections", "travel-dice", "watches"])(
    "by Prettier is no edit in %s",
    async (name) => {
      const vault = await openVault({});
      await vault.session.createStarter(name, "");
      const start = Object.keys(stateOf(vault));
      const days = soakSize(1, 20);
      for (let played = 0; played < days; played++) await expectDone(vault.run("day"));
      for (const path of new Set(vault.files.writes.slice(start.length)))
        await vault.write(path, prettier(vault.text(path)));
      for (let played = 0; played < days; played++) expect((await expectDone(vault.undo())).notices).toEqual([]);
      expect(Object.keys(stateOf(vault))).toEqual(start);
      for (const [path, text] of vault.files.texts)
        if (path.startsWith("Journal/")) expect(text).toMatch(/^(> \[!note\]- Undone.*\n> Redo.*\n> <!--.*-->\n+)+$/);
    },
    60_000
  );
});

it("redoes after the notes of earlier days were deleted", async () => {
  const vault = await after(day, day, day, day);
  const played = stateOf(vault);
  for (const path of [DAY, "Journal/Lamp/Day 002.md"]) await vault.write(path, undefined);
  await expectDone(vault.undo());
  await expectDone(vault.undo());
  expect((await expectDone(vault.redo())).run.day).toBe(3);
  expect((await expectDone(vault.redo())).run.day).toBe(4);
  expect(stateOf(vault)).toEqual(played);
});

it("keeps a marker typed anywhere in any note, or names the note and writes nothing", async () => {
  const MARKER = "Zugzwang";
  const undo = (vault) => vault.undo();
  const redo = (vault) => vault.redo();
  const rename = (vault) => vault.rename("Brena.md", "Brena Vale.md");
  const overruled = (vault) =>
    vault.session.history(vault.campaign).undoable()?.script ? overrule(vault, 5) : undo(vault);
  const keeping = (vault) => vault.undo({ keepEdits: true });
  const played = await Promise.all(
    [
      [stock, paint, day],
      [day, paint, stock],
      [day, stock, paint],
      [paint, day, stock, undo, undo],
    ].map(async (steps) => (await after(...steps)).files.snapshot())
  );
  const holds = fc.asyncProperty(
    fc.constantFrom(...played),
    fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.boolean()),
    fc.constantFrom(MARKER, ` ${MARKER} `, `\n${MARKER}\n`, `|${MARKER}`, ` # ${MARKER}`, `, ${MARKER}`),
    fc.array(fc.constantFrom(undo, undo, redo, rename, overruled, keeping), { minLength: 1, maxLength: 4 }),
    async (notes, [note, row, column, atEnd], typed, actions) => {
      const paths = Object.keys(notes).filter((path) => path !== "Rules.md");
      const path = paths[note % paths.length];
      const lines = notes[path].split("\n");
      const line = lines[row % lines.length];
      const at = atEnd ? line.replace(/\]\]"?$/, "").length : column % (line.length + 1);
      lines[row % lines.length] = line.slice(0, at) + typed + line.slice(at);
      const vault = await openVault({ ...notes, [path]: lines.join("\n") });
      // Keeping edits writes the record afresh, which is the one place that is not the GM's to write in.
      const inRecord = line.includes("<!-- wildmarch");
      for (const action of actions.filter((each) => !inRecord || each !== keeping)) {
        const before = vault.files.snapshot();
        const { status } = await action(vault);
        if (status === "conflict") expect(vault.files.snapshot()).toEqual(before);
        expect(Object.values(vault.files.snapshot()).join(), `${path}: ${lines[row % lines.length]}`).toContain(MARKER);
      }
    }
  );
  await fc.assert(holds, { seed: 13, numRuns: soakSize(100, 1500), endOnFailure: true });
}, 120_000);
