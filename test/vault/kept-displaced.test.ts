import { describe, expect, it } from "vitest";
import { openVault } from "../support/vault";
import { expectDone, fenced } from "./support";

/** Plays three days, and then puts a line above the party's note as one of them left it. */
async function displaced(afterDay: number) {
  const vault = await openVault({
    "Camp/Rules.md": fenced('campaign Tiny\nrule day "Roll day"\n  set party.food -= 1\n  pass 1 day'),
    "Camp/Lamp.md": fenced("party Lamp\n  at: 0101\n  food: 10"),
  });
  const texts: string[] = [];
  for (let day = 1; day <= 3; day++) {
    await vault.run("day");
    texts[day] = vault.text("Camp/Lamp.md");
  }
  await vault.write("Camp/Lamp.md", `Buy rope\n${texts[afterDay]}`);
  return vault;
}

describe("keeping a home whose properties are out of place", () => {
  it.each([3, 1])("plays on from the values that it shows, after day %i", async (afterDay) => {
    const vault = await displaced(afterDay);
    await expectDone(vault.session.keepHomes(vault.campaign));
    expect((await expectDone(vault.run("day"))).run.day).toBe(afterDay + 1);
    const text = vault.text("Camp/Lamp.md");
    expect(text).toContain(`food: ${9 - afterDay}\n`);
    expect(text).toContain("---\nBuy rope\n");
    expect(text.match(/^---$/gm)).toHaveLength(2);
  });

  it("does the same in the run that keeps it", async () => {
    const vault = await displaced(3);
    expect((await expectDone(vault.run("day", { keepEdits: true }))).run.day).toBe(4);
  });
});
