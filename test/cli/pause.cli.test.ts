import { expect, it } from "vitest";
import { notesIn, outsideJournal } from "../support/vault";
import { fenced } from "../vault/support";
import { folderOf, jsonFrom, wildmarch } from "./support";

const NOTES = {
  "Lamps.md": fenced("party Lamps\n  at: 0101"),
  "Rules.md": fenced(`
stats of hex
  cleared: flag = false
rule day
  move party to neighbour(here, south)
  pause Wolves!
  move party to neighbour(here, south)
  pause Camp.
  pass 1 day
rule clear
  set here.cleared = true`),
};

it("stops at each pause with --pause, and other commands act there", async () => {
  const root = folderOf(NOTES);
  expect(await jsonFrom(root, "run", "day", "--pause")).toMatchObject({ paused: true, lines: [{ text: "Wolves!" }] });
  expect((await jsonFrom(root, "run", "clear")).changes).toMatchObject([{ path: "Hexes/0102.md", after: true }]);
  const second = await wildmarch(root, ["run", "day", "--pause"]);
  expect(second).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("Camp."),
    stderr: expect.stringContaining("is paused"),
  });
  const last = await jsonFrom(root, "run", "day", "--pause");
  expect(last.paused).toBeUndefined();
  expect(last.changes).toContainEqual({ path: "Lamps.md", key: "at", before: "0101", after: "0103" });
  expect((await wildmarch(root, ["undo"])).stderr).toContain("Also taken back: “Clear”.");
  expect(outsideJournal(notesIn(root))).toEqual(NOTES);
});
