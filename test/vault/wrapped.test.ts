import { format } from "prettier";
import { describe, expect, it } from "vitest";
import { openVault } from "../support/vault";
import { expectDone, fenced, retype } from "./support";

const DAY = "Journal/Lamp/Day 001.md";

async function wrapped(printWidth) {
  const vault = await openVault({
    "Rules.md": fenced(`
stats of party
  food: number = 10
rule day "Roll day"
  set party.food -= 1
  move party to neighbour(here, south)
  say The party reaches {here} after a long and very wet march through the reeds.
  pass 1 day`),
    "Lamp.md": fenced("party Lamp\n  at: 0101"),
  });
  await vault.run("day");
  await vault.write(DAY, format(vault.text(DAY), { parser: "markdown", proseWrap: "always", printWidth }));
  return vault;
}

describe("a story that a formatter has wrapped", () => {
  it.each([20, 60])("at %i columns is undone and redone with no line doubled", async (width) => {
    const vault = await wrapped(width);
    await expectDone(vault.undo());
    await expectDone(vault.redo());
    expect(
      vault
        .text(DAY)
        .replace(/<!--.*/, "")
        .match(/reeds|bookkeeping|food/g)
    ).toEqual(["reeds", "food", "bookkeeping"]);
  });

  it("keeps a line typed in the middle of a sentence", async () => {
    const vault = await wrapped(20);
    await retype(vault, DAY, "reeds.", "Sam owes Jo\nreeds.");
    const before = vault.text(DAY);
    await vault.undo();
    expect(vault.text(DAY)).toBe(before);
  });
});
