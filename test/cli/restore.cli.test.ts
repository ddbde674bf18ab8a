import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { notesIn, outsideJournal } from "../support/vault";
import { folderOf, jsonFrom, wildmarch } from "./support";

async function withOlderCopy() {
  const root = folderOf(notesIn("test/fixtures/format-1-three-days"));
  await wildmarch(root, ["run", "day"]);
  const older = notesIn(root)["Lamp.md"];
  await wildmarch(root, ["run", "day"]);
  const played = notesIn(root);
  writeFileSync(join(root, "Lamp.md"), older);
  return { root, played };
}

it("names an older copy, refuses to play, and restores it", async () => {
  const { root, played } = await withOlderCopy();
  expect(await wildmarch(root, ["check"])).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/^Lamp.md:\d+:1: error: Lamp.md is an older copy/),
  });
  expect(await wildmarch(root, ["run", "day"])).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/older copy.*wildmarch restore.*--keep-edits/),
  });
  expect(await wildmarch(root, ["restore"])).toMatchObject({ code: 0, stdout: expect.stringContaining("food: 6") });
  expect(outsideJournal(notesIn(root))).toEqual(outsideJournal(played));
  expect(await jsonFrom(root, "restore")).toEqual({ restored: [] });
});

it("keeps an older copy, and does not ask again", async () => {
  const { root } = await withOlderCopy();
  expect(await jsonFrom(root, "restore", "--keep-edits")).toEqual({ kept: ["Lamp.md"] });
  expect((await wildmarch(root, ["run", "day"])).stdout).toContain("Food is 5.");
});
