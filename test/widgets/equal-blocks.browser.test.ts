import { expect, test } from "vitest";
import { atNote, block } from "./gm";

test.each(["reading", "live"] as const)(
  "in %s mode, only the second of two equal blocks is the repeat",
  async (mode) => {
    const twice = block("rule wave\n  say Hello");
    const gm = await atNote("A.md", { files: { "A.md": `Top\n\n${twice}\n\n${twice}\n\nEnd` }, mode });
    await gm.sees(".wm-problem", "declared twice");
    const problems = await gm.page.$$eval(".wm-block", (blocks) =>
      blocks.filter((each) => each.clientHeight).map((each) => each.querySelectorAll(".wm-problem").length)
    );
    expect(problems).toEqual([0, 1]);
  }
);
