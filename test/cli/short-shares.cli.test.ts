import { expect, it } from "vitest";
import { folderOf, wildmarch } from "./support";

it.each(["odds", "roll"])("%s warns of a list whose shares do not make a whole", async (command) => {
  const { code, stderr } = await wildmarch(folderOf({ "Foes.md": "- Wolf (70%)\n- Bear (20%)\n" }), [
    command,
    "[[Foes]]",
  ]);
  expect(stderr).toMatch(/^Foes\.md:1:\d+: warning: .*add up to 90%/);
  expect(code).toBe(0);
});
