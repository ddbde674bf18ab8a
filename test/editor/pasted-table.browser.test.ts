import { expect, test } from "vitest";
import { atNote } from "../widgets/gm";

test("lines that can be read in two ways stay as they are, with a message", async () => {
  const text = "2 wolves\n3 bandits\nA troll\n12 rats\n";
  const gm = await atNote("Fen.md", { files: { "Fen.md": text }, mode: "source" });
  await gm.host.setCursor(1);
  await gm.command("Turn lines into a table");
  await gm.host.until(async () => (await gm.host.notices()).join().includes("could tell how many"));
  expect(await gm.host.editorText()).toBe(text);
});
