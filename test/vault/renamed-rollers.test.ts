import { expect, test } from "vitest";
import { withFaces } from "../../src/engine/script";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn } from "./support";

const NOTES = {
  "Lamps.md": '---\nwildmarch: party\nmembers: ["[[Brena]]", "[[Tomas]]"]\n---\n',
  "Brena.md": "",
  "Tomas.md": "",
  "Rules.md": fenced(`
rule check(who: character) = roll d1000 by who "Watch with {first(party.members)}"
rule day
  say Weather {d6}
  each who in party.members
    say {who} {check(who)}
  pause Fight, {first(party.members)}!`),
};

async function begun() {
  const vault = await openVault(NOTES);
  const given = { faces: [1, 111, 222], answers: [] };
  await vault.session.start(vault.campaign, { is: "run", source: "day" }, { given });
  return vault;
}

const said = ({ lines }) => lines.filter(({ roll, tone }) => !roll && tone === "say").map(({ text }) => text);

test("a character who is renamed twice during a pause keeps her die", async () => {
  const vault = await begun();
  await expectDone(vault.rename("Brena.md", "Bren.md"));
  await expectDone(vault.rename("Bren.md", "Wren.md"));
  await vault.restart();
  const { run } = await expectDone(goOn(vault));
  expect(said(run)).toEqual(["Weather 1", "[[Wren]] 111", "[[Tomas]] 222"]);
});

test("a character who is renamed after the day keeps her die when another is overruled", async () => {
  const vault = await begun();
  await expectDone(goOn(vault));
  await expectDone(vault.rename("Brena.md", "Wren.md"));
  const { id, script, lines } = vault.session.history(vault.campaign).undoable();
  const overruled = withFaces(script, { [lines[0].roll.dice[0].key]: 6 });
  const { run } = await expectDone(vault.session.amend(vault.campaign, id, overruled));
  expect(said(run)).toEqual(["Weather 6", "[[Wren]] 111", "[[Tomas]] 222"]);
});
