import { expect, it } from "vitest";
import { inline } from "../../src/engine/views/evaluate-card-line";
import { openVault } from "../support/vault";
import { expectDone, fenced } from "./support";

const NOTES = {
  "Lamps.md": "---\nwildmarch: party\n---\n",
  "Rules.md": fenced(`
rule split
  let fresh = new party "Scouts"
rule recruit
  let fresh = new character "Scouts"`),
};

const shown = (vault, from) => inline(vault.campaign, "show [[Scouts]]", { from }).shown;

it.each([
  ["split", "Parties/Scouts.md"],
  ["recruit", "Characters/Scouts.md"],
])("after undoing %s, a note kept for its prose shows no error, and its card comes back", async (rule, path) => {
  const vault = await openVault(NOTES);
  await expectDone(vault.run(rule));
  const card = shown(vault, path);
  await vault.write(path, `${vault.text(path)}\nThey owe us a mule.\n`);
  for (const again of [() => vault.redo(), () => vault.run(rule)]) {
    await expectDone(vault.undo());
    expect(vault.text(path)).toBe(`${fenced("show [[Scouts]]")}\nThey owe us a mule.\n`);
    expect(vault.session.vault.problems()).toEqual([]);
    expect(shown(vault, path)).toEqual({ is: "text", text: "This note is not in play, so it has no card." });
    await expectDone(again());
    expect(shown(vault, path)).toEqual(card);
  }
});

it("still reports a link from another note to one that holds nothing", async () => {
  const vault = await openVault({ ...NOTES, "Scouts.md": "Gone.\n", "Screen.md": fenced("show [[Scouts]]") });
  expect(vault.session.vault.problems()).toMatchObject([{ path: "Screen.md" }]);
});
