import { describe, expect, it } from "vitest";
import { handoutFor } from "../support/handout";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn } from "./support";

const NOTES = {
  "Lamps.md": fenced("party Lamps\n  at: 0303"),
  "Rules.md": fenced("rule day\n  say {d20} wolves.\n  pause Camp.\n  pass 1 day\nrule rest\n  say Rest."),
};
const DAY_2 = "Journal/Lamps/Day 002.md";
const CONFLICT = "Journal/Lamps/Day 002.sync-conflict-20220701-101500-ABCDEFG.md";
const told = async (vault) => (await handoutFor(vault)).recap.match(/\d+ wolves|Rest/g);

async function afterDay1() {
  const vault = await openVault(NOTES);
  await expectDone(vault.run("day", { dice: [1] }));
  return vault;
}

describe.each(["Journal/Lamps/Day 002 (conflict).md", CONFLICT, "A.md"])("the copy %s of a journal note", (copy) => {
  it.each(["before", "after"])("does not bring back a replaced day, if it comes %s that", async (when) => {
    const vault = await afterDay1();
    await vault.run("day", { dice: [2] });
    const text = vault.text(DAY_2);
    if (when === "before") await vault.write(copy, text);
    await expectDone(vault.undo());
    await expectDone(vault.run("day", { dice: [3] }));
    await vault.write(copy, text);
    expect(await told(vault)).toEqual(["1 wolves", "3 wolves"]);
    await expectDone(vault.undo());
    await expectDone(vault.run("rest"));
    await vault.restart();
    expect(await told(vault)).toEqual(["1 wolves", "Rest"]);
    expect(vault.text(copy)).toBe(text);
  });

  it("does not leave a day waiting, if it was made in a pause", async () => {
    const vault = await afterDay1();
    await vault.run("day", { dice: [2], unattended: false });
    await vault.write(copy, vault.text(DAY_2));
    await expectDone(goOn(vault));
    expect(vault.session.paused(vault.campaign)).toEqual([]);
    expect(await told(vault)).toEqual(["1 wolves", "2 wolves"]);
  });
});

it.each([0, 1])("another device's day in a conflict copy is a rival, and device %i's can stand", async (winner) => {
  const vault = await afterDay1();
  const other = await openVault(vault.files.snapshot());
  const runs = [(await vault.run("day", { dice: [2] })).run, (await other.run("day", { dice: [3] })).run];
  await vault.write(CONFLICT, other.text(DAY_2));
  expect(await vault.run("day")).toMatchObject({ status: "question", title: "Which one stands?" });
  await expectDone(vault.session.letStand(vault.campaign, runs[winner].id));
  expect([vault.text(CONFLICT), vault.session.vault.problems()]).toEqual([undefined, []]);
  await expectDone(vault.run("day", { dice: [4] }));
  expect(await told(vault)).toEqual(["1 wolves", `${2 + winner} wolves`, "4 wolves"]);
});
