import moment from "moment";
import { expect, test } from "vitest";
import { createCore } from "../../src/api";
import { exampleNotes, MemoryFiles } from "../support/vault";

const block = (code) => `\`\`\`wildmarch\n${code}\n\`\`\`\n`;

async function open(notes) {
  const files = new MemoryFiles(notes);
  const core = createCore(files, { now: () => moment(), seed: () => 1 });
  await core.notes.open();
  return { core, files, campaign: core.campaigns.all()[0] };
}

/** The names of the classes of all that can be reached from a value. */
function classesIn(value, seen = new Set()) {
  if (value === null || (typeof value !== "object" && typeof value !== "function") || seen.has(value)) return [];
  seen.add(value);
  const parts = value instanceof Map || value instanceof Set ? [...value] : Object.values(value);
  return [value.constructor.name, ...parts.flatMap((part) => classesIn(part, seen))];
}

test("what the entry gives is plain data", async () => {
  const { core, campaign } = await open(exampleNotes());
  const party = core.campaigns.playing(campaign);
  const given = [
    campaign,
    await core.play.start(campaign, { is: "run", source: "day" }),
    core.play.paused(campaign),
    core.play.roll(campaign, { is: "roll", source: "2d6" }),
    await core.map.edit(campaign, "Paint", { is: "terrain", hexes: [], terrain: "forest" }),
    core.cards.thing(campaign, { kind: "party", name: party }),
    core.cards.odds(campaign, "2d6", {}),
    core.cards.tables(),
    core.notes.paths().map(core.notes.blocks),
    core.map.outline(campaign, {}),
    core.map.scene(campaign, {}, ""),
    core.map.playersView(campaign, {}, party),
    core.editor.typedProblems({ path: "New.md", text: block("button dya") }),
  ];
  // A map's layer is a grid of numbers, from the shared code that draws it.
  const plain = ["Object", "Array", "Map", "Uint16Array", "Layer"];
  expect([...new Set(classesIn(given))].filter((name) => !plain.includes(name))).toEqual([]);
});

test("a reference to a campaign that has gone writes nothing to the one around it", async () => {
  const { core, files } = await open({
    "Outer.md": block("campaign Outer\nrule wave\n  say Hello"),
    "Inner/Inner.md": block("campaign Inner"),
  });
  const inner = core.campaigns.of("Inner/Inner.md");
  expect(core.campaigns.of("Inner/Other.md")).toBe(inner);
  files.texts.delete("Inner/Inner.md");
  await core.notes.changed("Inner/Inner.md");
  expect(await core.play.start(inner, { is: "run", source: "wave" })).toMatchObject({ status: "nothing" });
  expect(files.writes).toEqual([]);
});

test("two equal blocks are told apart by their lines", async () => {
  const { core } = await open({ "A.md": `${block("party Us")}\n${block("party Us")}` });
  const found = (line) => core.notes.savedBlock("A.md", "party Us", line).firstLine;
  expect([1, 4, 5, 40].map(found)).toEqual([1, 5, 5, 5]);
});
