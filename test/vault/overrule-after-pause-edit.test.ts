import { expect, it } from "vitest";
import { withFaces } from "../../src/engine/script";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn } from "./support";

it("overrules a finished day whose earlier part read a stat that was first changed in its pause", async () => {
  const vault = await openVault({
    "Lamps.md": '---\nwildmarch: party\nat: "0101"\nfood: 30\n---\n',
    "Rules.md": fenced(`
stats of party
  food: number = 0
  sneaking: flag = false
rule day "Roll day"
  set party.food -= d6
  if party.sneaking
    ask price: number "Bribe?" = 1
    set party.food -= price
  pause Camp.
  pass 1 day`),
  });
  const { session } = vault;
  await session.start(vault.campaign, { is: "run", source: "day" }, { given: { faces: [2], answers: [] } });
  const thing = { kind: "party", name: "Lamps" };
  await expectDone(session.edit(vault.campaign, [{ thing, stat: "sneaking", answer: "true" }]));
  const { run } = await expectDone(goOn(vault));
  const [{ key }] = run.lines.flatMap(({ roll }) => roll?.dice ?? []);

  await expectDone(session.amend(vault.campaign, run.id, withFaces(run.script, { [key]: 5 })));

  expect(session.paused(vault.campaign)).toEqual([]);
  for (const line of ["food: 25", "sneaking: true", "day: 2"]) expect(vault.text("Lamps.md")).toContain(`${line}\n`);
});
