import { expect, it } from "vitest";
import { handoutFor } from "../support/handout";
import { notesIn, openVault } from "../support/vault";

/** A day that version 0.1.0 played under `watches`. Its party is lost, meets two rows of Foes and finds a place. */
const played = notesIn("test/fixtures/format-1-secrets");
const world = played["World.md"];

it.each([
  ["as they were", world],
  ["reworded", world.replace("xyzzy robbers", "otters").replace("A spy, sent by Xyzzy", "A heron")],
  ["deleted", world.replace(/^table Foes(?:\n .*)*|^ {2}encounters: Foes\n/gm, "")],
])("the recap of an old journal has no name or row of the GM's, with the rows %s", async (_, text) => {
  const { recap } = await handoutFor(await openVault({ ...played, "World.md": text }));
  expect(recap).not.toMatch(/xyzzy/i);
  for (const told of [
    "The party has an encounter at 10:48.",
    "The party enters 0302 (salt waste).",
    "**Ann finds:** A leaning stone.",
  ])
    expect(recap).toContain(told);
});

it("still leaves them out after an undo and a redo", async () => {
  const vault = await openVault(played);
  const before = await handoutFor(vault);
  expect([(await vault.undo()).status, (await vault.redo()).status]).toEqual(["done", "done"]);
  expect(await handoutFor(vault)).toEqual(before);
});
