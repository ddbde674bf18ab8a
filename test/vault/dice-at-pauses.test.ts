import { expect, test } from "vitest";
import { continueScript, skippingPauses, withFaces } from "../../src/engine/script";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn } from "./support";

const NOTES = {
  "Band.md": fenced("party Band\n  food: 9"),
  "Rules.md": fenced(`
rule day
  each watch in 1..3
    set party.food -= 1
    if d6 > 4
      pause A fight in watch {watch}!`),
};

test("an overrule of a skipped day pauses at the encounter that it brings, and food is eaten once", async () => {
  const vault = await openVault(NOTES);
  const { session } = vault;
  await session.start(vault.campaign, { is: "run", source: "day" }, { given: { faces: [6, 1, 6], answers: [] } });
  const [{ id, outcome }] = session.paused(vault.campaign);
  await expectDone(session.resume(vault.campaign, id, skippingPauses(continueScript(outcome.script, outcome.pause))));
  const day = session.history(vault.campaign).undoable();
  const [, second] = day.lines.flatMap(({ roll }) => roll?.dice ?? []);
  const { open } = await session.amend(vault.campaign, day.id, withFaces(day.script, { [second.key]: 6 }));
  expect(open.outcome.lines.slice(-1)).toMatchObject([{ text: "A fight in watch 2!" }]);
  await vault.restart();
  await expectDone(goOn(vault));
  expect(vault.text("Band.md")).toMatch(/^food: 6$/m);
});
