import { expect, it } from "vitest";
import { openVault } from "../support/vault";
import { expectDone, fenced, goOn, stateOf } from "./support";

const NOTES = {
  "Us.md": fenced("party Us\n  at: 0101"),
  "Rules.md": fenced(`
stats of party
  wary: flag = false
rule day
  set party.wary = true
  pause Wolves.
  set party.wary = false
  say Night falls.
rule calm
  set party.wary = false
rule chat
  say They talk.`),
};

const JOURNAL = "Journal/Us/Day 001.md";
const prose = (vault) => vault.text(JOURNAL).replace(/^> <!--.*/gm, "");

it("tells a flag as yes or no, and leaves out a change that ends where it began", async () => {
  const vault = await openVault(NOTES);
  await vault.run("day", { unattended: false });
  await vault.run("calm");
  const { run } = await expectDone(goOn(vault));
  expect(prose(vault).match(/wary.*/g)).toEqual(["wary: no → yes", "wary: yes → no"]);
  expect(run.changes).toMatchObject([{ key: "wary", before: false, after: true }]);
  expect(vault.text("Us.md")).not.toContain("wary");
  await vault.restart();
  await expectDone(vault.undo());
  expect(stateOf(vault)).toEqual(NOTES);
  expect(prose(vault)).not.toMatch(/wary|Night falls/);
});

it("ends a run that has no bookkeeping with one line, which Undo takes out", async () => {
  const vault = await openVault(NOTES);
  await vault.run("chat");
  expect(prose(vault).trim()).toMatch(/They talk\.\n\n> \[!note\] Run 1, played [\d-]{10}( \(UTC\))?$/);
  await vault.restart();
  await expectDone(vault.undo());
  expect(prose(vault)).not.toMatch(/Run 1, played|They talk/);
});

it("takes out a line that format 1 worded with true and false", async () => {
  const vault = await openVault("test/fixtures/format-1/played");
  const day = "Journal/Company of the Lamp/Day 001.md";
  expect(vault.text(day)).toContain("lost false → true");
  while ((await vault.undo()).status === "done");
  expect(vault.text(day)).not.toContain("lost false → true");
});
