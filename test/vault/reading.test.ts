import { expect, it } from "vitest";
import { writeHandout } from "../../src/features/handout/core/write";
import { edit, hexes, terrainOf } from "../map/support";
import { MemoryFiles, openVault } from "../support/vault";

const WORLD = `\`\`\`wildmarch
stats of party
  open food: number = 3
party Lamp
  at: 0101
  members: Ash, Bo
character Ash
character Bo
rule day
  each who in party.members
    let found = roll 1d1 by who "Forage"
  say They eat.
rule fever
  effect "Fever" on party for 1 day
rule relapse
  pass 1 day
  do fever()
\`\`\`
`;

const JOURNAL = "Journal/Lamp/Day 001.md";

it("sets rolls in a row aside on one line, in the journal and the recap", async () => {
  const vault = await openVault({ "World.md": WORLD });
  await vault.run("day");
  const aside = /\n> Forage: .*Ash.* · Forage: .*Bo.*\n\nThey eat\./;
  expect(vault.text(JOURNAL)).toMatch(aside);

  const files = new MemoryFiles({});
  await writeHandout(files, "", vault.session.history(vault.campaign), vault.campaign, "Lamp");
  const recap = files.snapshot()["recap.md"];
  expect(recap).toMatch(aside);
  expect(recap.match(/^## [^,\n]*/gm)).toEqual(["## As things stand", "## Day 1"]);

  await vault.undo();
  expect(vault.text(JOURNAL) ?? "").not.toContain("They eat.\n");
});

it("does not list an effect that ends and starts again among what changed", async () => {
  const vault = await openVault({ "World.md": WORLD });
  await vault.run("fever");
  await vault.run("relapse");
  expect(vault.text(JOURNAL).match(/^- .*effects.*/gm)).toEqual([expect.stringContaining("none → Fever")]);
});

it("keeps the map's edits out of the party's journal, and undoes them in their turn", async () => {
  const vault = await openVault({ "World.md": WORLD });
  await edit(vault, (editor) => editor.terrain(hexes("0101"), "forest"));
  await vault.run("day");
  expect(vault.text(JOURNAL)).toMatch(/^## /);
  expect(vault.text("Journal/Prep/Day 001.md")).toContain("Run 1: Edit");
  await vault.undo();
  expect(terrainOf(vault, "0101")).toBe("forest");
  await vault.undo();
  expect(terrainOf(vault, "0101")).toBeUndefined();
});
