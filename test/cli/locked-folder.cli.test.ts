import { expect, test } from "vitest";
import { fenced } from "../support/campaign";
import { folderOf, wildmarch } from "./support";

const GAME = fenced("campaign Tiny\nparty Lamp\n  food: 5\nrule day\n  set party.food -= 1");

test("a folder that cannot be read is named, and play goes on", async () => {
  const root = folderOf({ "Game.md": GAME, "Locked/Diary.md": "" });
  const checked = await wildmarch(root, ["check"]);
  expect([checked.code, checked.stdout]).toEqual([
    0,
    expect.stringMatching(/^Locked\/.* warning: This folder could not/),
  ]);
  expect((await wildmarch(root, ["run", "day"])).code).toBe(0);
});

test("one inside a campaign's own folder stops that campaign, as it may hold rules", async () => {
  const root = folderOf({ "Tiny/Game.md": GAME, "Tiny/Locked/House rules.md": "" });
  const { code, stderr } = await wildmarch(root, ["run", "day"]);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Tiny\/Locked\/.* This folder could not be read/)]);
});
