import { expect, it } from "vitest";
import { play } from "../../src/engine/play";
import { newScript } from "../../src/engine/script";
import { done, noteOf } from "../support/rulebook";
import { openVault } from "../support/vault";

const NOTES = {
  "Campaign.md": noteOf("campaign Test\n  rules: basics"),
  "Us.md": noteOf("party Us\n  at: 0101\n  members: [[Ann]]"),
  "About.md": "A note that is nobody.\n",
  "Hexes/0101 Home.md": "A hex.\n",
  "Idle/Cy.md": noteOf("character Cy"),
  "Other/Campaign.md": noteOf("campaign Other"),
  "Other/Stranger.md": "Of another campaign.\n",
  "People/Ann.md": "The first.\n",
  "People/Bo.md": "---\nspeed: 20\n---\nSlow, but sure.\n",
};

async function playing() {
  const vault = await openVault(NOTES);
  const value = (source: string) => done(play(vault.campaign, newScript({ is: "roll", source }, 1))).value;
  return { vault, value };
}

it("offers characters in no party, then notes that lie beside a character's, then the rest", async () => {
  const { vault } = await playing();
  await vault.run("day");
  const result = await vault.run("add-member", { unattended: false });
  const choices = ["Someone new", "Cy", "Bo", "About"].map((value) => ({ value, label: value }));
  expect(result).toMatchObject({ open: { outcome: { pause: { questions: [{ input: { choices } }] } } } });
});

it("offers no roll table, and no journal note or handout wherever it lies", async () => {
  const { vault, value } = await playing();
  await vault.run("day");
  await vault.write("People/First day.md", vault.text("Journal/Us/Day 001.md"));
  await vault.write("People/Recap.md", "We set out.\n<!-- wildmarch handout 1a2b3c -->\n");
  await vault.write("Rumours.md", "| d2 | They say |\n|---|---|\n| 1 | Gold. |\n| 2 | Ghosts. |\n");
  await vault.write("People/Di.md", "She carries:\n\n- a rope\n- a lamp\n");
  expect(value("plain-notes()")).toEqual(["Ann", "Bo", "Di", "About"]);
});

it("makes a note's properties the member's stats, and can be undone after a restart", async () => {
  const { vault, value } = await playing();
  expect(await vault.run("add-member", { answers: { who: "Bo" } })).toMatchObject({ status: "done" });
  await vault.restart();
  await vault.undo();
  expect(vault.text("Us.md")).toBe(NOTES["Us.md"]);
  await vault.redo();
  expect(value("party-speed()")).toBe(20);
  expect(vault.text("People/Bo.md")).toContain("Slow, but sure.");
});

it.each([
  ["Di", "Characters/Di.md"],
  ["Bo", "People/Bo.md"],
])("gives someone new called %s the note %s", async (title, path) => {
  const { vault, value } = await playing();
  await vault.run("add-member", { answers: { who: "Someone new", title } });
  expect(value("party.members")).toEqual(["Ann", title]);
  expect([...vault.files.texts.keys()].filter((each) => each.includes(`/${title}`))).toEqual([path]);
});
