import { describe, expect, it } from "vitest";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn } from "./support";

const DAY = { is: "run", source: "day" } as const;

async function pausedAt(opening: string) {
  const vault = await openVault({
    "Lamps.md": '---\nwildmarch: party\nat: "0101"\nfood: 30\n---\n',
    "Rules.md": fenced(`
stats of party
  food: number = 0
rule day "Roll day"
  ${opening}
  pause Camp.
  set party.food -= 2
  pass 1 day`),
  });
  await vault.session.start(vault.campaign, DAY);
  return vault;
}

describe.each([
  ["has changed the party", "set party.food -= 1", 27],
  ["has only told something", "say Rain.", 28],
])("a waiting day that %s", (_, opening, food) => {
  it.each(["undo rename redo", "rename undo redo", "undo rename restart redo restart"])(
    "is still the party's day after %s",
    async (steps) => {
      const vault = await pausedAt(opening);
      const [{ id }] = vault.session.paused(vault.campaign);
      for (const step of steps.split(" "))
        await (step === "rename" ? vault.rename("Lamps.md", "Torches.md") : vault[step]());
      const { open } = await vault.session.start(vault.campaign, DAY);
      expect(open).toMatchObject({ id, outcome: { status: "paused", party: "Torches" } });
      await expectDone(goOn(vault));
      expect(vault.session.history(vault.campaign).runs()).toHaveLength(1);
      expect(vault.text("Torches.md")).toContain(`food: ${food}\n`);
    }
  );
});
