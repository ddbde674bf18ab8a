import { describe, expect, it, vi } from "vitest";
import { Entry } from "../../src/vault/journal/entry";
import { Note } from "../../src/vault/notes/note";
import { notesIn, openVault } from "../support/vault";
import { expectDone, fenced, retype, stateOf } from "./support";

const RULES = `
campaign Tiny
stats of party
  open food: number = 10
  open motto: text
stats of character
  open hp: number = 10
stats of hex
  visits: number = 0
rule day "Roll day"
  set party.food -= 1
  move party to neighbour(here, south)
  each c in party.members
    set c.hp -= 1
  say Food is {party.food}.
  pass 1 day
rule search
  set here.visits += 1
rule wait
  pause Hold on
  set party.food -= 1
`;
const TINY = {
  "Rules.md": fenced(RULES),
  "Lamp.md": `${fenced("party Lamp\n  at: 0101\n  members: [[Brena]]")}\nThey owe the ferryman.\n`,
  "Brena.md": "A tall scout.\n",
};
const PLAYED_WITH_0_1 = "test/fixtures/format-1-three-days";
const DECISIONS = "Journal/Kept and restored.md";
const inFolder = (folder, notes) =>
  Object.fromEntries(Object.entries<string>(notes).map(([path, text]) => [folder + path, text]));

/** Plays some days, and gives the notes as each one left them. */
async function played(days = 3, notes: Record<string, string> = TINY) {
  const vault = await openVault(notes);
  const after = [stateOf(vault)];
  for (let day = 0; day < days; day++) {
    await expectDone(vault.run("day"));
    after.push(stateOf(vault));
  }
  return { vault, after };
}

const causes = (vault) => vault.session.mismatches(vault.campaign).map(({ path, cause }) => `${path} ${cause}`);
const restore = (vault) => expectDone(vault.session.restoreHomes(vault.campaign));
const setFood = (vault, answer) =>
  vault.session.edit(vault.campaign, [{ thing: { kind: "party", name: "Lamp" }, stat: "food", answer }]);

async function expectRefused(vault, path, cause) {
  const before = vault.files.snapshot();
  for (const restart of [false, true]) {
    if (restart) await vault.restart();
    expect(causes(vault)).toEqual([`${path} ${cause}`]);
    expect(
      vault.session.vault.problems().some((each) => each.severity === "error" && each.message.includes(path))
    ).toBe(true);
    for (const attempt of [() => vault.run("day"), () => vault.undo(), () => vault.redo(), () => setFood(vault, "3")])
      expect(await attempt()).toMatchObject({ status: "mismatch", message: expect.stringContaining(path) });
  }
  expect(vault.files.snapshot()).toEqual(before);
}

async function undoAll(vault) {
  while (vault.session.history(vault.campaign).undoable()) await expectDone(vault.undo());
  expect(causes(vault)).toEqual([]);
}

describe("a home whose properties are no longer its frontmatter", () => {
  const cases: [string, (text: string) => string, string][] = [
    ["a line above", (text) => `Buy rope\n${text}`, "Buy rope\n"],
    ["a line with a colon above", (text) => `To do: rope\n${text}`, "To do: rope\n"],
    ["words before the fence", (text) => `Buy rope${text}`, "Buy rope\n"],
    ["words after the fence", (text) => text.replace("---", "---Buy rope"), "Buy rope\n"],
    ["a heading above", (text) => `# Lamp\n\n${text}`, "# Lamp\n\n"],
    ["an empty line above", (text) => `\n${text}`, "\n"],
    ["a fence of four", (text) => `-${text}`, ""],
    ["a closing fence of four", (text) => text.replace("\n---\n", "\n----\n"), ""],
    ["no closing fence", (text) => text.replace("\n---\n", "\n"), ""],
    ["no opening fence", (text) => text.replace("---\n", ""), ""],
    ["em dashes", (text) => text.replace(/---/g, "—"), ""],
    ["a non-breaking space", (text) => text.replace("---", "---\u00A0"), ""],
    ["a zero-width space", (text) => `\u200B${text}`, ""],
  ];

  it.each(cases)("is refused and restored: %s", async (_, spoil, words) => {
    const { vault, after } = await played();
    await vault.write("Lamp.md", spoil(vault.text("Lamp.md")));
    await expectRefused(vault, "Lamp.md", "displaced");
    await restore(vault);
    expect(vault.text("Lamp.md")).toBe(after[3]["Lamp.md"].replace("\n---\n", `\n---\n${words}`));
    expect((await expectDone(vault.run("day"))).run.day).toBe(4);
    await undoAll(vault);
    expect(stateOf(vault)).toEqual({ ...TINY, "Lamp.md": words + TINY["Lamp.md"] });
  });

  it("joins a second block to the first, and keeps a hand edit and both values of a key", async () => {
    const { vault } = await played();
    const own = vault.text("Lamp.md").replace("food: 7", "food: 20\ntags: old");
    await vault.write("Lamp.md", `---\ntags: new\n---\n${own}`);
    await expectRefused(vault, "Lamp.md", "displaced");
    await restore(vault);
    expect(vault.text("Lamp.md")).toMatch(/^---\ntags: new\nwildmarch: party\nfood: 20\n[^]*\n---\ntags: old\n```/);
    expect(vault.text("Lamp.md").match(/^---$/gm)).toHaveLength(2);
  });

  it("takes no value that ends in a dash for a fence", async () => {
    const { vault, after } = await played(1, { ...TINY, "Brena.md": "---\nsays: Wait —\n---\n" });
    await vault.write("Brena.md", `Owes Jo\n${after[1]["Brena.md"]}`);
    await restore(vault);
    expect(vault.text("Brena.md")).toBe(`${after[1]["Brena.md"]}Owes Jo\n`);
  });

  it("keeps Windows line breaks and a byte-order mark", async () => {
    const { vault, after } = await played(2, { ...TINY, "Brena.md": "\uFEFFA tall scout.\r\n" });
    await retype(vault, "Brena.md", "\uFEFF", "\uFEFFOwes Jo\r\n");
    await restore(vault);
    expect(vault.text("Brena.md")).toBe(after[2]["Brena.md"].replace("A tall", "Owes Jo\r\nA tall"));
  });
});

describe("a home that has lost its stamp or its properties", () => {
  it("gets the stamp back, and keeps a hand edit", async () => {
    const { vault } = await played();
    await retype(vault, "Lamp.md", "wildmarch: party\nfood: 7", "food: 20");
    await expectRefused(vault, "Lamp.md", "unstamped");
    await restore(vault);
    expect(vault.text("Lamp.md")).toContain("food: 20\n");
    expect(causes(vault)).toEqual([]);
  });

  it("gets all its properties back", async () => {
    const { vault, after } = await played();
    await vault.write("Lamp.md", TINY["Lamp.md"]);
    await expectRefused(vault, "Lamp.md", "unstamped");
    await restore(vault);
    expect(stateOf(vault)).toEqual(after[3]);
  });
});

describe("an older copy", () => {
  it.each(["Lamp.md", "Brena.md"])("of %s is refused, restored, and then undoes to the byte", async (path) => {
    const { vault, after } = await played();
    await vault.write(path, after[1][path]);
    await expectRefused(vault, path, "older");
    await restore(vault);
    expect(stateOf(vault)).toEqual(after[3]);
    await undoAll(vault);
    expect(stateOf(vault)).toEqual(TINY);
  });

  it("of a hex's note counts too", async () => {
    const { vault } = await played(0);
    await vault.run("search");
    const old = vault.text("Hexes/0101.md");
    await vault.run("search");
    await vault.write("Hexes/0101.md", old);
    await expectRefused(vault, "Hexes/0101.md", "older");
    await restore(vault);
    expect(vault.text("Hexes/0101.md")).toContain("visits: 2\n");
  });

  it("needs nothing once sync has caught up", async () => {
    const { vault, after } = await played();
    await vault.write("Lamp.md", after[1]["Lamp.md"]);
    expect(causes(vault)).toEqual(["Lamp.md older"]);
    await vault.write("Lamp.md", after[3]["Lamp.md"]);
    await expectDone(vault.run("day"));
  });

  it("keeps what was typed in it, and writes down the values that are replaced", async () => {
    const { vault, after } = await played();
    const typed = after[1]["Lamp.md"]
      .replace("food: 9", "food: 44\nmotto: Onward")
      .replace('"0102"]', '"0102", "0909"]');
    await vault.write("Lamp.md", `${typed}Sam owes Jo.\n`);
    const { notices } = await restore(vault);
    for (const part of ["food: 7\nmotto: Onward", "Sam owes Jo.", '"0103"', '"0104"', '"0909"'])
      expect(vault.text("Lamp.md")).toContain(part);
    expect(notices.join()).toContain("food: 44");
    expect(vault.text(DECISIONS)).toContain("food: 44");
  });

  it("can be kept, which is remembered until a later run has written to it", async () => {
    const { vault, after } = await played();
    await vault.write("Lamp.md", after[1]["Lamp.md"]);
    await expectDone(vault.session.keepHomes(vault.campaign));
    await vault.restart();
    expect(vault.session.vault.problems()).toEqual([]);
    expect((await expectDone(vault.run("day"))).run.day).toBe(2);
    await expectDone(vault.undo());
    expect(vault.text("Lamp.md")).toBe(after[1]["Lamp.md"]);
    await expectDone(vault.redo());
    const latest = vault.text("Lamp.md");
    await vault.write("Lamp.md", after[1]["Lamp.md"]);
    await expectRefused(vault, "Lamp.md", "older");
    await restore(vault);
    expect(vault.text("Lamp.md")).toBe(latest);
  });

  it("is found after the note was renamed, in the app or outside it", async () => {
    const { vault, after } = await played();
    await vault.rename("Lamp.md", "Company.md");
    await vault.write("Company.md", undefined);
    await vault.write("People/Company.md", after[3]["Lamp.md"]);
    expect(causes(vault)).toEqual([]);
    await vault.write("People/Company.md", after[2]["Lamp.md"]);
    await expectRefused(vault, "People/Company.md", "older");
    await restore(vault);
    expect(vault.text("People/Company.md")).toBe(after[3]["Lamp.md"]);
  });

  it("stops a paused run from going on, and no other campaign", async () => {
    const { vault, after } = await played(2, { ...inFolder("A/", TINY), ...inFolder("B/", TINY) });
    const { open } = (await vault.run("wait", { unattended: false })) as never;
    await vault.write("A/Lamp.md", after[1]["A/Lamp.md"]);
    const resume = () => vault.session.resume(vault.campaign, open.id, open.outcome.script, { unattended: true });
    expect((await resume()).status).toBe("mismatch");
    await expectDone(vault.session.start(vault.session.vault.campaigns.all()[1], { is: "run", source: "search" }));
    await restore(vault);
    await expectDone(resume());
    expect(vault.text("A/Lamp.md")).toContain("food: 7\n");
  });
});

describe("a missing home", () => {
  const made = { "Rules.md": fenced(`${RULES}\nparty Lamp\n  at: 0101`) };

  it("is made again as play left it", async () => {
    const { vault, after } = await played(3, made);
    await vault.write("Parties/Lamp.md", undefined);
    await expectRefused(vault, "Parties/Lamp.md", "missing");
    await restore(vault);
    expect(stateOf(vault)).toEqual(after[3]);
    await undoAll(vault);
    expect(stateOf(vault)).toEqual(made);
  });

  it("is made again for a character whose own note it was", async () => {
    const { vault } = await played();
    await vault.write("Brena.md", undefined);
    await expectRefused(vault, "Brena.md", "missing");
    await restore(vault);
    await expectDone(vault.run("day"));
    expect(vault.text("Brena.md")).toContain("hp: 6\n");
  });

  it("stays deleted when the GM keeps it so", async () => {
    const { vault } = await played(0);
    await vault.run("search");
    await vault.write("Hexes/0101.md", undefined);
    await expectDone(vault.run("day", { keepEdits: true }));
    await vault.restart();
    await expectDone(vault.run("day"));
    expect(vault.text("Hexes/0101.md")).toBeUndefined();
  });
});

describe("a journal that is behind its homes", () => {
  it("is refused, and the homes can go back to it", async () => {
    const { vault, after } = await played();
    await vault.write("Journal/Lamp/Day 003.md", undefined);
    expect(causes(vault)).toEqual(["Brena.md newer", "Lamp.md newer"]);
    expect((await vault.run("day")).status).toBe("mismatch");
    await restore(vault);
    expect(stateOf(vault)).toEqual(after[2]);
  });

  it("is noticed when it has no run at all, and can be kept", async () => {
    const { vault } = await played(1);
    await vault.write("Journal/Lamp/Day 001.md", undefined);
    expect(causes(vault)).toEqual(["Brena.md newer", "Lamp.md newer"]);
    await expectDone(vault.run("search", { keepEdits: true }));
    expect((await expectDone(vault.run("day"))).run.day).toBe(2);
  });

  it("is noticed when a home still holds a run that was undone", async () => {
    const { vault, after } = await played();
    await vault.undo();
    await vault.write("Lamp.md", after[3]["Lamp.md"]);
    await expectRefused(vault, "Lamp.md", "newer");
    await restore(vault);
    expect(stateOf(vault)).toEqual(after[2]);
  });
});

describe("a copy of a played party's note", () => {
  it("is refused, and restoring gives the new party the values in its block", async () => {
    const { vault } = await played();
    const copy = vault.text("Lamp.md").replace(/party Lamp[^`]*/, "party Torch\n  at: 0909\n  food: 50\n");
    await vault.write("Torch.md", copy);
    await expectRefused(vault, "Torch.md", "copied");
    await restore(vault);
    const { run } = await expectDone(vault.run("day", { party: "Torch" }));
    expect(run.day).toBe(1);
    expect(vault.text("Torch.md")).toMatch(/food: 49\n[^]*at: "0910"[^]*They owe the ferryman/);
  });
});

describe("nothing is asked", () => {
  const edits: [string, string, (text: string) => string][] = [
    ["healing by hand", "Brena.md", (text) => text.replace("hp: 7", "hp: 9")],
    [
      "turning the clock and the food back",
      "Lamp.md",
      (text) => text.replace("day: 4", "day: 2").replace("food: 7", "food: 9"),
    ],
    ["deleting a stat", "Lamp.md", (text) => text.replace("food: 7\n", "")],
    ["deleting the revision", "Lamp.md", (text) => text.replace(/wildmarch-revision.*\n/, "")],
    [
      "the Properties pane's spelling",
      "Lamp.md",
      (text) => text.replace(/(revision: )(\d+)/, '$1"$2"').replace('at: "0104"', "at: 104"),
    ],
    ["retitling the party", "Lamp.md", (text) => text.replace("party Lamp", "party Lantern")],
  ];

  it.each(edits)("after %s", async (_, path, edit) => {
    const { vault, after } = await played();
    await vault.write(path, edit(vault.text(path)));
    expect(vault.text(path)).not.toBe(after[3][path]);
    await expectDone(vault.run("day"));
    await expectDone(vault.undo());
    expect(causes(vault)).toEqual([]);
  });

  it("after a character's note is renamed outside the app", async () => {
    const { vault, after } = await played();
    await vault.write("Brena.md", undefined);
    await vault.write("Brena the Tall.md", after[3]["Brena.md"]);
    await retype(vault, "Lamp.md", "[[Brena]]", "[[Brena the Tall]]");
    for (let times = 0; times < 2; times++) await expectDone(vault.run("day"));
    expect(vault.text("Brena the Tall.md")).toContain("hp: 5\n");
  });

  it("after the notes of early days are deleted", async () => {
    const { vault } = await played(0);
    await vault.run("search");
    for (let day = 0; day < 4; day++) await vault.run("day");
    for (const day of [1, 2]) await vault.write(`Journal/Lamp/Day 00${day}.md`, undefined);
    await undoAll(vault);
  });

  it("of a vault that was played with 0.1, even with its clock set back by hand", async () => {
    const { session } = await openVault("test/fixtures/format-1");
    expect(session.vault.campaigns.all().flatMap((campaign) => session.mismatches(campaign))).toEqual([]);
    const vault = await openVault(PLAYED_WITH_0_1);
    await retype(vault, "Lamp.md", "day: 4", "day: 2");
    await retype(vault, "Lamp.md", "food: 7", "food: 9");
    await expectDone(vault.run("day"));
    await expectDone(vault.undo());
    expect(causes(vault)).toEqual([]);
  });
});

describe("a party that was played with 0.1", () => {
  it.each([0, 1])("has an older copy told by its clock, after %i more days", async (more) => {
    const earlier = await openVault(PLAYED_WITH_0_1);
    for (let times = 0; times < 2; times++) await expectDone(earlier.undo());
    const { vault, after } = await played(more, notesIn(PLAYED_WITH_0_1));
    await vault.write("Lamp.md", earlier.text("Lamp.md"));
    await expectRefused(vault, "Lamp.md", "older");
    await restore(vault);
    expect(stateOf(vault)).toEqual(after[more]);
  });
});

it.each(["six-sections", "watches"])(
  "restores every earlier version of every home in %s, to the byte",
  async (name) => {
    const vault = await openVault({});
    await expectDone(vault.session.createStarter(name, ""));
    const versions = [stateOf(vault)];
    for (let day = 0; day < 3; day++) {
      await expectDone(vault.run("day"));
      versions.push(stateOf(vault));
    }
    const latest = stateOf(vault);
    let tried = 0;
    for (const version of versions) {
      const stale = Object.keys(latest).filter((path) => version[path] !== latest[path]);
      for (const path of stale) await vault.write(path, version[path]);
      expect(vault.session.mismatches(vault.campaign).map(({ path }) => path)).toEqual(stale.sort());
      await restore(vault);
      expect(stateOf(vault)).toEqual(latest);
      tried += stale.length;
    }
    expect(tried).toBeGreaterThanOrEqual(3);
    await undoAll(vault);
    expect(stateOf(vault)).toEqual(versions[0]);
  }
);

it("looks at no more runs or notes on a late day than on an early one", async () => {
  const { vault } = await played(0);
  const work = async (days) => {
    for (let day = 0; day < days; day++) for (const rule of ["search", "day"]) await vault.run(rule);
    const spies = [vi.spyOn(Entry.prototype, "run", "get"), vi.spyOn(Note.prototype, "mayHave")];
    await vault.run("day");
    causes(vault);
    const counts = spies.map((spy) => spy.mock.calls.length);
    for (const spy of spies) spy.mockRestore();
    return counts;
  };
  const early = await work(3);
  expect(early[0]).toBeGreaterThan(0);
  expect(await work(20)).toEqual(early);
});

describe("notes that move", () => {
  it("keeps a paused run when the campaign's folder is renamed", async () => {
    const { vault } = await played(1, inFolder("Old/", TINY));
    const { open } = (await vault.run("wait", { unattended: false })) as never;
    await vault.rename("Old", "New");
    expect(vault.session.paused(vault.campaign).map(({ id }) => id)).toEqual([open.id]);
    await expectDone(vault.session.resume(vault.campaign, open.id, open.outcome.script, { unattended: true }));
    await vault.restart();
    expect(vault.session.paused(vault.campaign)).toEqual([]);
    expect(vault.text("New/Lamp.md")).toContain("food: 8\n");
  });

  it.each(["", "Tiny/"])(
    "says why the party is gone when the front note of “%s” moves into a subfolder",
    async (at) => {
      const { vault } = await played(2, inFolder(at, TINY));
      await vault.rename(`${at}Rules.md`, `${at}Notes/Rules.md`);
      expect(vault.session.vault.problems()).toContainEqual(
        expect.objectContaining({
          path: `${at}Notes/Rules.md`,
          severity: "error",
          message: expect.stringContaining("move this note back"),
        })
      );
      await vault.rename(`${at}Notes/Rules.md`, `${at}Rules.md`);
      expect(vault.session.vault.problems()).toEqual([]);
      expect((await expectDone(vault.run("day"))).run.day).toBe(3);
    }
  );
});
