import { expect, it } from "vitest";
import { thingCard } from "../../src/engine/views/cards";
import { exampleNotes, openVault } from "../support/vault";
import { block, errorsIn } from "./support";

const HEX = { kind: "hex", name: "0401" };
const titleIn = (vault) => thingCard(vault.campaign, HEX).title;

it("renames a hex that Make note named, each time that its note is renamed", async () => {
  const vault = await openVault(exampleNotes());
  await vault.session.makeHome(vault.campaign, HEX, "Old Mill");
  await vault.rename("Hexes/0401.md", "Hexes/0401 New Mill.md");
  expect(titleIn(vault)).toBe("New Mill");
  await vault.rename("Hexes/0401 New Mill.md", "Hexes/Millpond.md");
  await vault.restart();
  expect([titleIn(vault), errorsIn(vault)]).toEqual(["Millpond", []]);
});

it.each([
  ["Hexes/0401 Who.md", "Hexes/0401 Café.md", "Café"],
  ["Who.md", "Owl Wood.md", "Owl Wood"],
  ["Hexes/0401.md", "Hexes/0401 Who.md", "Who?"],
  ["Hexes/0401 Who.md", "Hexes/0401.md", "Who?"],
  ["Hexes/0401 Mill.md", "Places/0401 Mill.md", "Who?"],
  ["Hexes/0401 Who.md", "Hexes/0402 Mill.md", "Who?"],
  ["Prep.md", "Prep for Friday.md", "Who?"],
])("from %s to %s, leaves the title %s and all else as it was", async (from, to, title) => {
  const note = (name) => `Words.\n\n${block(`hex 0401 ${name} // mine\n  icon: tower`)}`.replace(/\n/g, "\r\n");
  const vault = await openVault({ [from]: note("Who?") });
  await vault.rename(from, to);
  expect(vault.text(to)).toBe(note(title));
});
