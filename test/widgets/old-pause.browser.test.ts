import { expect, test } from "vitest";
import { notesIn } from "../support/vault";
import { atNote, block, OPEN } from "./gm";

test("a run that 0.1 paused says that it starts again when its rolls have changed", async () => {
  const notes = notesIn("test/fixtures/format-1/played");
  const files = { ...notes, "Camp.md": notes["Camp.md"].replace("d6", "d8"), "Play.md": block("button camp") };
  const gm = await atNote("Play.md", { files });
  await gm.sees(OPEN, "so it starts again");
  await gm.click("Skip all pauses");
  await gm.sees(".wm-setback", "Redo will be lost");
  await gm.click("Play on");
  expect(gm.stored("Company of the Lamp.md", "food")).toBe("8");
});
