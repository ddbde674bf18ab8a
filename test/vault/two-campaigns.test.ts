import { describe, expect, test } from "vitest";
import { completionsAt } from "../../src/features/editor-help/core/completions";
import { findFences } from "../../src/markdown/fences";
import { fenced } from "../support/campaign";
import { openVault } from "../support/vault";

const RULES = `stats of character
  hp: number = 10
rule day
  each who in party.members
    set who.hp -= 1
  move party to neighbour(here, south)
  say At {here}.
rule split
  new party "Scouts"
    members: party.members`;

const campaignNotes = (name, head = "") => ({
  [`${name}/Rules.md`]: fenced(`campaign ${name}\n${head}${RULES}`),
  [`${name}/Lamp.md`]: fenced("party Lamp\n  at: 0101\n  members: [[Brena]]"),
  [`${name}/Characters/Brena.md`]: "---\nhp: 10\n---\n",
});
const both = () => ({ ...campaignNotes("A"), ...campaignNotes("Longer") });

const campaignIn = (vault, folder) => vault.session.vault.campaigns.of(`${folder}/Rules.md`);
const run = (vault, folder, source, party?) =>
  vault.session.start(campaignIn(vault, folder), { is: "run", source }, { unattended: true, party });
const under = (vault, folder) => Object.entries(vault.files.snapshot()).filter(([path]) => path.startsWith(folder));

describe("links", () => {
  test("completion offers the campaign's own note, by its bare name, and no twin that the link would miss", async () => {
    const vault = await openVault({ ...both(), "Brenwick.md": "", "A/Brenda.md": "" });
    const { items } = completionsAt(
      {
        program: campaignIn(vault, "Longer").program,
        path: "Longer/Lamp.md",
        lines: findFences(fenced("party Lamp\n  members: [[Bre"))[0].lines,
        paths: () => vault.session.vault.paths(),
      },
      { line: 3, column: 17 }
    );
    expect(items.map(({ text, help }) => [text, help])).toEqual([
      ["Brena]]", "Longer/Characters/Brena.md"],
      ["Brenwick]]", "Brenwick.md"],
      ["Brenda]]", "A/Brenda.md"],
    ]);
  });

  test("a campaign's own note wins over one at the vault's root", async () => {
    const vault = await openVault({ ...both(), "Brena.md": "Another Brena\n" });
    await run(vault, "A", "day");
    expect([vault.text("Brena.md"), vault.text("A/Characters/Brena.md")]).toEqual([
      "Another Brena\n",
      expect.stringContaining("hp: 9"),
    ]);
  });

  test("a copy of a played campaign plays, undoes and renames apart from the original", async () => {
    const vault = await openVault(both());
    await run(vault, "A", "split");
    expect(vault.text("A/Parties/Scouts.md")).toContain("[[A/Characters/Brena");
    const original = under(vault, "A/");
    for (const [path, text] of original) await vault.write(path.replace("A/", "Copy/"), text);
    expect((await run(vault, "Copy", "day", "Scouts")).status).toBe("done");
    expect(vault.text("Copy/Characters/Brena.md")).toContain("hp: 9");
    expect(under(vault, "A/")).toEqual(original);

    await vault.rename("A/Characters/Brena.md", "A/Characters/Brena the Tall.md");
    expect((await run(vault, "Copy", "day", "Scouts")).status).toBe("done");
    expect(vault.text("Copy/Characters/Brena.md")).toContain("hp: 8");
    expect(vault.text("A/Characters/Brena the Tall.md")).toBe("---\nhp: 10\n---\n");
    for (let runs = 2; runs > 0; runs--)
      expect((await vault.session.undo(campaignIn(vault, "Copy"))).status).toBe("done");
    expect(vault.text("Copy/Characters/Brena.md")).toBe("---\nhp: 10\n---\n");
  });

  test("a deleted character is not replaced by another campaign's", async () => {
    const vault = await openVault(both());
    await vault.write("Longer/Characters/Brena.md", undefined);
    const result = await run(vault, "Longer", "day");
    expect(result).toMatchObject({ status: "failed", problem: { path: "Longer/Lamp.md", line: 4 } });
    expect(result.message).toContain(
      "This campaign has no note [[Brena]], and A/Characters/Brena.md belongs to another"
    );
    expect(vault.files.writes).toEqual([]);
  });

  test("a campaign does not write to a character of one inside it, nor that one to its characters", async () => {
    const outer = { "Rules.md": fenced(`campaign Outer\n${RULES}`), "Lamp.md": campaignNotes("A")["A/Lamp.md"] };
    const vault = await openVault({ ...outer, ...campaignNotes("A") });
    expect((await vault.run("day")).status).toBe("failed");
    await vault.write("A/Characters/Brena.md", undefined);
    await vault.write("Brena.md", "");
    expect((await run(vault, "A", "day")).status).toBe("failed");
    expect(vault.files.writes).toEqual([]);
  });

  test("a character outside every campaign serves them all", async () => {
    const vault = await openVault({ ...both(), "People/Brena.md": "" });
    for (const name of ["A", "Longer"]) await vault.write(`${name}/Characters/Brena.md`, undefined);
    for (const name of ["A", "Longer"]) await run(vault, name, "day");
    expect(vault.text("People/Brena.md")).toContain("hp: 8");
  });

  test("beside another campaign, a link to a hex with no note spells out where that note will be", async () => {
    const vault = await openVault(both());
    await run(vault, "Longer", "day");
    expect(vault.text("Longer/Journal/Lamp/Day 001.md")).toContain("At [[Longer/Hexes/0102|0102]].");
  });
});

describe("rulebook copies", () => {
  const playing = () => ({ ...campaignNotes("A", "  rules: basics\n"), ...campaignNotes("B", "  rules: basics\n") });
  const folders = (vault, name) => campaignIn(vault, name).program.layers.map(({ folder }) => folder);

  test("one in a campaign serves only that campaign, and the others can make their own", async () => {
    const vault = await openVault(playing());
    await vault.session.copyRulebook("basics", campaignIn(vault, "A"));
    expect(folders(vault, "A")).toContain("A/Rulebooks/basics/");
    expect(folders(vault, "B")).toContain("rulebook:basics/");
    expect((await vault.session.copyRulebook("basics", campaignIn(vault, "B"))).status).toBe("done");
    expect(folders(vault, "B")).toContain("B/Rulebooks/basics/");
    expect((await vault.session.copyRulebook("basics", campaignIn(vault, "B"))).message).toBe(
      "This campaign already has its own copy of basics."
    );
  });

  test("one outside every campaign serves them all, and a campaign's own copy starts from it", async () => {
    const shared = fenced("rulebook basics\nrule toll = 7");
    const vault = await openVault({ ...playing(), "Shared/Book.md": shared });
    expect([folders(vault, "A"), folders(vault, "B")]).toEqual([
      ["Shared/", "A/"],
      ["Shared/", "B/"],
    ]);
    await vault.session.copyRulebook("basics", campaignIn(vault, "B"));
    expect(vault.text("B/Rulebooks/basics/Book.md")).toBe(shared);
    expect(folders(vault, "A")).toEqual(["Shared/", "A/"]);
  });

  test("a GM's own rulebook can be played from another campaign's folder", async () => {
    const notes = { ...campaignNotes("A"), ...campaignNotes("B", "  rules: mine\n") };
    const vault = await openVault({ ...notes, "A/Mine/Book.md": fenced("rulebook mine") });
    expect(folders(vault, "B")).toEqual(["A/Mine/", "B/"]);
  });
});
