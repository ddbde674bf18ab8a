import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { chanceText } from "../../src/dice/chance";
import { oddsFor } from "../../src/engine/odds/odds";
import { thingCard } from "../../src/engine/views/cards";
import { geographyOf } from "../../src/engine/views/geography";
import { neighboursOf } from "../../src/hex/neighbours";
import { importMaps } from "../../src/features/import/core/import";
import { MapEdits } from "../../src/features/map/core/edits";
import { exampleNotes, openVault, outsideJournal } from "../support/vault";
import { FOLDER, noteForEachHex, oneMapNote, SETTINGS } from "./hexmaker-fixture";
import { block, errorsIn, hex, ids, terrainOf } from "./support";

const OWL_WOOD = readFileSync("test/fixtures/imports/owl-wood.txt", "utf8");

/** With no vault given, the source's own is imported into. */
async function imported(files, path, into?) {
  const vault = await openVault(into ?? files);
  const paths = Object.keys(files).filter((each) => !each.startsWith("."));
  const source = { path, paths, read: async (each) => files[each], inVault: !into, plugins: ".obsidian/plugins/" };
  const result = await importMaps(vault.session, vault.campaign, source);
  expect(result).toMatchObject({ status: "done" });
  expect(errorsIn(vault)).toEqual([]);
  const [map] = result.imported;
  const campaign = vault.session.vault.campaigns.of(map.path);
  const geography = geographyOf(campaign);
  return {
    ...{ vault, map, campaign, geography, all: result.imported },
    leftOut: map.leftOut.map(({ line, message }) => `${line}: ${message}`),
    terrains: (list) => list.split(" ").map((id) => terrainOf(vault, id, campaign)),
    around: (id) => ids(neighboursOf(geography.layout, hex(id))),
    color: (name) => geography.terrains.find((terrain) => terrain.name === name).color,
    title: (id) => thingCard(campaign, { kind: "hex", name: id }).title,
    paths: geography.paths.map(({ thing, kind, hexes }) => `${thing.name}, ${kind}: ${ids(hexes)}`),
  };
}

const fromText = (text, into = {}) => imported({ "map.txt": text }, "map.txt", into);

describe("Text Mapper", () => {
  it("brings in terrain, names, icons, colours and paths, and lists the rest", async () => {
    const { terrains, title, color, paths, around, leftOut, geography, vault } = await fromText(OWL_WOOD);
    expect(terrains("0101 0103 0201 0202 0301 0302 0303")).toEqual([
      "forest",
      "marsh",
      "hill",
      "water",
      "sand",
      undefined,
      "mountains",
    ]);
    expect([title("0101"), title("0201"), geography.statAt(hex("0201"), "icon").text]).toEqual([
      "Owl Wood",
      "Café Keep",
      "tower",
    ]);
    expect([color("marsh"), geography.paths[1].color]).toEqual(["#8a9", "#48c"]);
    expect(paths).toEqual(["Salt Way, trail: 0101 0201 0301", "River, river: 0103 0203 0303"]);
    expect(around("0202")).toBe("0201 0302 0303 0203 0103 0102");
    expect(leftOut).toEqual([
      "14: The included “gnomeyland.txt”, which is not beside the map.",
      "15: A line of SVG or styling.",
      "9: The word “cliff2”: a hex takes one terrain and one icon.",
    ]);
    expect(vault.text("Map.md")).toContain("- A line of SVG or styling. (map.txt, line 15)");
  });

  it.each([
    ["CRLF and a BOM", (text) => `\uFEFF${text.replace(/\n/g, "\r\n")}`],
    ["tabs and indentation", (text) => text.replace(/^(\d+) /gm, "  $1\t")],
    ["curly quotes and dashes", (text) => text.replace(/"([^"]*)"/g, "“$1”").replace(/(\d)-(\d)/g, "$1–$2")],
    ["decomposed accents", (text) => text.normalize("NFD")],
  ])("reads the same with %s", async (_, typed) => {
    const [clean, other] = [await fromText(OWL_WOOD), await fromText(typed(OWL_WOOD))];
    expect(outsideJournal(other.vault.files.snapshot())).toEqual(outsideJournal(clean.vault.files.snapshot()));
  });

  it("reads negative, dotted and levelled numbers", async () => {
    const { terrains, paths, leftOut } = await fromText(
      "-01-02 forest\n100.07 hill\n010100 swamp\n010101 cave\n-01-02--01-01-00-01 road"
    );
    expect(terrains("-1.-2 100.7 0101")).toEqual(["forest", "hill", "swamp"]);
    expect(paths).toEqual(["Road, road: -1.-2 -1.-1 0.-1"]);
    expect(leftOut).toEqual(["4: A hex or path on level 1: a map has one level."]);
  });

  it("reads the Obsidian port's blocks, options and links", async () => {
    const note =
      'Notes.\n\n> ```text-mapper\n> option horizontal\n> option swap-even-odd\n> 0202 forest "Owl Note|Owl Wood"\n> oops\n> ```\n';
    const { vault, around, leftOut } = await imported({ "Old.md": note }, "Old.md");
    expect(around("0202")).toBe("0201 0302 0203 0103 0102 0101");
    expect(vault.text("Hexes/0202 Owl Wood.md")).toContain("[[Owl Note]]");
    expect([vault.text("Old.md"), leftOut]).toEqual([note, ["7: “oops” is not a hex, a path or a colour."]]);
  });

  it.each([
    ["0005-0506", "0005 0106 0206 0306 0406 0506"],
    ["0101-0103-0101", "0101 0102 0103 0102 0101"],
    ["0202-0303", "0202 0303"],
    ["0101-0202", "0101 0201 0202"],
  ])("steps along %s as Text Mapper does", async (path, chain) => {
    expect((await fromText(`0101 hill\n${path} trail`)).paths).toEqual([`Trail, trail: ${chain}`]);
  });

  it("takes capitals for terrains, and leaves a sentence out", async () => {
    const { terrains, leftOut } = await fromText("0101 Forest\n0102 Gloom\n0103 Gloom\n0104 A broken wheel.");
    expect(terrains("0101 0102 0104")).toEqual(["Forest", "Gloom", undefined]);
    expect(leftOut).toEqual(["4: “A broken wheel.” is a sentence, and not the words for a hex."]);
  });

  it("follows an include beside the map, once", async () => {
    const files = {
      "a/map.txt": "0101 moss\ninclude colours.txt",
      "a/colours.txt": 'moss attributes fill="#123456"\ninclude map.txt',
    };
    expect((await imported(files, "a/map.txt", {})).color("moss")).toBe("#123456");
  });

  it("keeps awkward names as text", async () => {
    const { title, terrains, map } = await fromText(
      '0101 a,b "../A/B: [x] {1d6} // c"\n0102 forest "CON"\n0101-0102 road "```"'
    );
    expect([title("0101"), ...terrains("0101")]).toEqual(["/A/B: [x] {1d6} / c", "a b"]);
    expect(map.notes.filter((path) => path.split("/").length > 2)).toEqual([]);
  });
});

describe("Hexmap World Creator", () => {
  it("brings in a note for each hex, with odd columns lower", async () => {
    const source = noteForEachHex();
    const { vault, terrains, around, color, paths, leftOut, map, geography } = await imported(source, FOLDER);
    expect(terrains("0000 0001 0100 0101 -1.0")).toEqual(["forest heavy", "forest heavy", "hills", undefined, "ocean"]);
    expect(around("0100")).toBe("1.-1 0200 0201 0101 0001 0000");
    expect([color("forest heavy"), paths]).toEqual(["#15803d", ["Road, road: 0000 0100 0101"]]);
    expect(geography.statAt(hex("0100"), "icon").text).toBe("castle");
    expect(map.notes).toEqual(["Map.md", "Regions/The Downs.md", "Hexes/0000.md", "Hexes/0100.md"]);
    expect(vault.text("Hexes/0000.md")).toBe(
      `${block("hex 0000")}\n### description\n\nOwls. See [[Hexes/0100]] and [[Saltby]].\n`
    );
    expect(leftOut).toEqual(["5: The property “locked”.", "1: The encounter table “gone”. There is no such note."]);
    expect(vault.files.snapshot()).toMatchObject(source);
  });

  it.each([
    ["where they are", undefined],
    ["as copies, from another vault", {}],
  ])("rolls its tables by their weights, %s", async (_, into) => {
    const { campaign } = await imported(noteForEachHex(), "", into);
    const odds = (id) =>
      oddsFor(campaign, `roll (hex ${id}).encounters`).outcomes.map(
        ({ text, chance }) => `${text} ${chanceText(chance)}`
      );
    expect([odds("0001"), odds("0100")]).toEqual([
      ["Owls 3/4", "A bear 1/4"],
      ["Goats 1/2", "Giants 1/2"],
    ]);
  });

  it("says what is missing without its settings", async () => {
    const { leftOut, terrains } = await imported({ ...noteForEachHex(), [SETTINGS]: "{ oops" }, FOLDER, {});
    expect(terrains("0100")).toEqual(["hills"]);
    expect(leftOut.join("\n")).toMatch(/Colours, roads.*cannot be read[^]*The linked note “Saltby”/);
  });

  it("brings in a map kept in one note", async () => {
    const { geography, terrains, title, color, paths, leftOut, vault } = await imported(
      oneMapNote(),
      `${FOLDER}/_vale.md`,
      {}
    );
    expect([geography.layout, geography.bounds]).toEqual([
      { pointy: true, shifted: "even" },
      { left: -1, top: 0, right: 2, bottom: 2 },
    ]);
    expect(terrains("-1.0 0201 0202")).toEqual(["grass", "dunes", "dunes"]);
    expect([title("0201"), color("dunes"), ids(geography.regions[0].hexes)]).toEqual([
      "Glass Wastes",
      "#eccd7e",
      "0201 0202",
    ]);
    expect(vault.text("Hexes/0201 Glass Wastes.md")).toContain("It cuts the feet.\n\nPart of [[Regions/Basin|Basin]].");
    expect(paths).toEqual(["River, river: -1.0 0000 0100"]);
    expect(leftOut).toEqual(["16: A cell in the column “locked”.", "17: “nowhere” is not a hex such as 2_7."]);
  });
});

describe("an import", () => {
  it("is a campaign of its own where there is a map already, and is undone in one step", async () => {
    const { vault, map, campaign } = await fromText(OWL_WOOD, exampleNotes());
    expect([map.apart, campaign.folder]).toEqual([true, "map/"]);
    const outer = vault.session.vault.campaigns.of("The Salt Marches.md");
    expect(terrainOf(vault, "0101", outer)).toBe("plains");
    await vault.session.undo(outer);
    expect(outsideJournal(vault.files.snapshot())).toEqual(exampleNotes());
  });

  it("is undone from the campaign that it made", async () => {
    const { vault, campaign } = await fromText(OWL_WOOD, exampleNotes());
    expect(vault.session.undoable(campaign).label).toBe("Import map");
    expect(await vault.session.undo(campaign)).toMatchObject({ status: "done", run: { label: "Import map" } });
    expect(outsideJournal(vault.files.snapshot())).toEqual(exampleNotes());
    expect(await vault.redo()).toMatchObject({ status: "done", run: { label: "Import map" } });
    expect(errorsIn(vault)).toEqual([]);
  });

  it("lets no Undo in the new campaign take back a later run of the old one", async () => {
    const { vault, campaign } = await fromText(OWL_WOOD, exampleNotes());
    const outer = vault.session.vault.campaigns.of("The Salt Marches.md");
    await vault.session.commitEdits(outer, "Paint", new MapEdits(vault.session, outer).terrain([hex("0101")], "fen"));
    expect(await vault.session.undo(campaign)).toMatchObject({ status: "nothing" });
  });

  it("gives each of several maps its own folder", async () => {
    const { all } = await imported(
      { "Two.md": "```text-mapper\n0101 hill\n```\n\n```text-mapper\n0101 sea\n```\n" },
      "Two.md"
    );
    expect(all.map(({ path }) => path)).toEqual(["Two/Map.md", "Two 2/Map.md"]);
  });

  it("keeps a colour and a path that the campaign has", async () => {
    const { color, paths } = await fromText(OWL_WOOD, {
      "Mine.md": block("terrain marsh\n  color: red\npath River\n  hexes: 0909"),
    });
    expect([color("marsh"), paths.filter((path) => path.startsWith("River")).length]).toEqual(["red", 2]);
  });

  it.each([
    ["Just some words.", "There is no map here"],
    ["0101 The Old Mill. A ruined mill with a broken wheel.", "This is a hex key"],
    ["0101 Saltby\n0102 Owl Wood\n0103 forest", "This is a hex key"],
    ["0101 a ruined mill with a broken wheel", "This is a hex key"],
    ["0101 hill\n9000.9000 hill", "a map holds up to"],
  ])("refuses %j", async (text, message) => {
    await expect(fromText(text)).rejects.toThrow(message);
  });
});
