import { describe, expect, test } from "vitest";
import { atNote, EXAMPLE } from "../widgets/gm";
import { NOTE } from "./writer";

describe.each(["reading", "live"] as const)("in the %s view", (mode) => {
  const opened = (text) => atNote(NOTE, { dir: EXAMPLE, files: { [NOTE]: text }, mode });

  test("a list that is meant for rolling has a die, and its result is written under it", async () => {
    const note = "Top\n\n- Rope\n- Lamp\n\nRoll 2d2:\n\n- Rain\n- Rain\n- Rain\n\nEnd\n";
    const gm = await opened(note);
    await gm.sees(".wm-table-die", "2d2");
    expect(await gm.count(".wm-table-die")).toBe(1);
    await gm.click("2d2");
    await gm.sees(".wm-rolled", "Rain");
    await gm.click("Write into the note");
    await gm.host.until(() => gm.host.read(NOTE) !== note);
    expect(gm.host.read(NOTE)).toBe(note.replace("End", "→ Rain\n\nEnd"));
  });

  test("one click changes how a Weight column is read", async () => {
    const note = "Top\n\n| Item | Weight |\n| - | - |\n| Anvil | 99 |\n| Ring | 1 |\n\n^kit\n\n`wm: show [[#^kit]]`\n";
    const gm = await opened(note);
    await gm.sees(".wm-table", "99%");
    await gm.page.locator(".wm-card .wm-reading button").click();
    await gm.sees(".wm-table", "50%");
    expect(gm.host.read(NOTE)).toBe(note.replace("Weight", "Weight (not odds)"));
    await gm.sees(".wm-inline-table", "Roll by “Weight”");
  });
});
