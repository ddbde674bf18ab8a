import { expect, it } from "vitest";
import { notesIn } from "../support/vault";
import { atNote } from "./gm";

const played = notesIn("test/fixtures/format-1-three-days");
const files = { ...played, "Lamp.md": `Buy rope\n${played["Lamp.md"]}` };

it("names the note on the party's card, refuses the day, and restores", async () => {
  const gm = await atNote("Lamp.md", { files });
  await gm.sees(".wm-mismatches", "The properties of Lamp.md cannot be read");
  await gm.click("Roll day");
  await gm.sees(".wm-setback", "Restore from the journal");
  expect(await gm.count(".wm-mismatches")).toBe(1);
  expect(gm.host.read("Lamp.md")).toBe(files["Lamp.md"]);
  await gm.click("Restore from the journal");
  await gm.sees(".wm-clock", "Day 4");
  expect(await gm.count(".wm-mismatches, .wm-setback")).toBe(0);
  await gm.click("Roll day");
  expect(gm.stored("Lamp.md", "food")).toBe("6");
  expect(gm.host.read("Lamp.md")).toContain("---\nBuy rope\n");
});

it("keeps the values that the note shows, also after a restart", async () => {
  const gm = await atNote("Lamp.md", { files, profile: "phone", theme: "dark" });
  await gm.click("Keep as it is");
  await gm.restart();
  await gm.open("Lamp.md");
  await gm.sees(".wm-clock", "Day 4");
  expect(await gm.count(".wm-mismatches")).toBe(0);
  expect(gm.host.read("Lamp.md")).toBe(played["Lamp.md"].replace("\n---\n", "\n---\nBuy rope\n"));
});
