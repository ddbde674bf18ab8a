import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { geographyOf } from "../../src/engine/views/geography";
import { hexAt, hexId } from "../../src/hex/coordinates";
import { hexesIn } from "../../src/hex/plane";
import { MapEdits } from "../../src/features/map/core/edits";
import { gmScene } from "../../src/features/map/core/gm-scene";
import {} from "../../src/features/map/core/picture-box";
import { exampleNotes, openVault, outsideJournal } from "../support/vault";
import { block, edit, hex, hexes, ids, terrainOf } from "./support";
import { draggedBox } from "../../src/features/map/shared/picture-box";

const MAP = block("map\n  legend: . plains, f forest // so far\n  | . f\n  | f .");

describe("painting terrain", () => {
  it("starts a map in an empty vault", async () => {
    const vault = await openVault({});
    await edit(vault, (map) => map.terrain(hexes("0101 0201 0202"), "forest"));
    expect(vault.text("Map.md")).toBe(block("map\n  legend: f forest\n  | f f\n  | ? f"));
  });

  it.each([
    ["plain", (text) => text],
    ["with CRLF and a BOM", (text) => `\uFEFF${text.replace(/\n/g, "\r\n")}`],
    ["indented with tabs", (text) => text.replace(/^ {2}/gm, "\t")],
    ["in a callout", (text) => `> [!note]\n${text.replace(/^(?=.)/gm, "> ")}`],
    ["with bars between its symbols", (text) => text.replace(/\| (.) (.)$/gm, "| $1 | $2 |")],
  ])("changes only the symbol and the legend of a map %s", async (_, typed) => {
    const vault = await openVault({ "Map.md": typed(MAP) });
    await edit(vault, (map) => map.terrain(hexes("0102"), "fen"));
    expect(vault.text("Map.md")).toBe(typed(MAP.replace("f forest", "f forest, e fen").replace("| f .", "| e .")));
  });

  it("changes a hex's own line, which outranks the grid", async () => {
    const vault = await openVault({
      "Map.md": MAP,
      "Hexes/0101.md": "---\nterrain: forest\n---\n",
      "Mill.md": block("hex 0202 Mill\n  terrain: forest // wet"),
    });
    await edit(vault, (map) => map.terrain(hexes("0101 0202"), "hills"));
    expect([terrainOf(vault, "0101"), terrainOf(vault, "0202")]).toEqual(["hills", "hills"]);
    expect(vault.text("Mill.md")).toContain("terrain: hills // wet");
  });

  it("leaves a map with a line that cannot be read alone", async () => {
    const broken = MAP.replace("  | f .", "  f . f\n  | f .");
    const { session, campaign, files } = await openVault({ "Map.md": broken });
    const result = await session.commitEdits(
      campaign,
      "Paint",
      new MapEdits(session, campaign).terrain(hexes("0101"), "fen")
    );
    expect(result).toMatchObject({ status: "failed", message: expect.stringContaining("Fix that first") });
    expect(files.writes).toEqual([]);
  });

  it("gives every hex what was painted last, on any side of the map, and undoes to the byte", async () => {
    const near = fc.integer({ min: -2, max: 5 });
    const stroke = fc.tuple(
      fc.array(fc.tuple(near, near), { minLength: 1, maxLength: 4 }),
      fc.constantFrom("forest", "fen", "farm", "Übel moor", undefined)
    );
    const holds = fc.asyncProperty(fc.array(stroke, { maxLength: 5 }), async (strokes) => {
      const vault = await openVault({ "Map.md": MAP });
      const painted = new Map(
        Object.entries({ "0101": "plains", "0201": "forest", "0102": "forest", "0202": "plains" })
      );
      for (const [places, terrain] of strokes) {
        const stroked = places.map(([column, row]) => hexAt(column, row));
        await edit(vault, (map) => map.terrain(stroked, terrain));
        for (const each of stroked) painted.set(hexId(each), terrain);
      }
      for (const id of hexesIn({ left: -2, top: -2, right: 5, bottom: 5 }).map(hexId)) {
        expect(terrainOf(vault, id), id).toBe(painted.get(id));
      }
      while ((await vault.undo()).status === "done");
      expect(outsideJournal(vault.files.snapshot())).toEqual({ "Map.md": MAP });
    });
    await fc.assert(holds, { seed: 7, numRuns: 40 });
  });
});

describe("painting on a map that is only a picture", () => {
  const sceneOf = ({ session, campaign }) => gmScene(session, campaign, geographyOf(campaign));

  it.each(["", "\n  image-box: -2.5, -1.5, 12, 9"])(
    "keeps the grid's size and the picture's place (%j)",
    async (box) => {
      const vault = await openVault({ "Map.md": block(`map\n  image: [[vale.png]]${box}`) });
      const { extent, image } = sceneOf(vault);
      await edit(vault, (map) => map.terrain(hexes("0202"), "forest"));
      expect(sceneOf(vault)).toMatchObject({ extent, image });
      await edit(vault, (map) => map.terrain(hexes("3002"), "forest"));
      expect([terrainOf(vault, "0202"), terrainOf(vault, "3002")]).toEqual(["forest", "forest"]);
      for (const side of ["x", "y", "width"]) expect(sceneOf(vault).image.box[side]).toBeCloseTo(image.box[side]);
    }
  );
});

describe("regions, paths and parties", () => {
  const NESTED = {
    "Map.md": MAP,
    "Lands.md": block("region Wilds\n  hexes: 0101..0303\nregion Barrows\n  hexes: 0101, 0102"),
  };
  const regionAt = (vault, id) => geographyOf(vault.campaign).statAt(hex(id), "region").text;

  it("takes painted hexes from a smaller region, in one step to undo", async () => {
    const vault = await openVault(NESTED);
    expect(await edit(vault, (map) => map.region("Wilds", hexes("0101 0401"), false))).toEqual([
      "Wilds took 1 hex from Barrows.",
    ]);
    expect(regionAt(vault, "0101")).toContain("Wilds");
    expect(regionAt(vault, "0102")).toContain("Barrows");
    await vault.undo();
    expect(outsideJournal(vault.files.snapshot())).toEqual(NESTED);
  });

  it("wipes out no region, and takes nothing from a larger one", async () => {
    const vault = await openVault(NESTED);
    expect(await edit(vault, (map) => map.region("Wilds", hexes("0101 0102"), false))).toEqual([
      expect.stringContaining("Barrows now lies inside Wilds"),
    ]);
    expect(await edit(vault, (map) => map.region("Barrows", hexes("0103"), false))).toEqual([]);
    expect(geographyOf(vault.campaign).regions.map(({ hexes }) => hexes.length)).toEqual([9, 3]);
  });

  it.each([
    ["0101", "0102 0103 0104", []],
    ["0103", "0104", []],
    ["0104", "", []],
    ["0201", "", ["0201 is not on the route of Lamp, so the route is cleared."]],
  ])("keeps what is left of a route from %s, or says that it is cleared", async (id, route, notices) => {
    const vault = await openVault({ "Lamp.md": block("party Lamp\n  at: 0101\n  route: 0102, 0103, 0104") });
    expect(await edit(vault, (map) => map.party("Lamp", hex(id)))).toEqual(notices);
    expect(ids(geographyOf(vault.campaign).parties[0].route)).toBe(route);
  });

  it("writes a region as rectangles, and grows and shrinks it", async () => {
    const vault = await openVault({ "Map.md": MAP });
    await edit(vault, (map) => map.region("The Fens", hexes("0101 0102 0201 0202"), false));
    expect(vault.text("Regions/The Fens.md")).toBe(block("region The Fens\n  hexes: 0101..0202"));
    await edit(vault, (map) => map.region("the fens", hexes("0202"), true));
    expect(vault.text("Regions/The Fens.md")).toContain("hexes: 0101..0102, 0201\n");
  });

  it("writes a ragged region that no line could hold", async () => {
    const vault = await openVault({ "Map.md": MAP, "Fens.md": block("region Fens\n  hexes: 0101") });
    const scattered = hexesIn({ left: 1, top: 1, right: 90, bottom: 90 }).filter(
      (_, at) => (at + Math.floor(at / 90)) % 2 === 0
    );
    await edit(vault, (map) => map.region("Fens", scattered, false));
    expect(geographyOf(vault.campaign).regions[0].hexes).toHaveLength(4050);
  });

  it("draws a path and redraws it", async () => {
    const vault = await openVault({ "Map.md": MAP });
    await edit(vault, (map) => map.path("Salt Way", "road", hexes("0101 0201")));
    await edit(vault, (map) => map.path("Salt Way", "trail", hexes("0102 0202")));
    expect(vault.text("Map.md")).toBe(`${MAP}\n${block("path Salt Way\n  kind: trail\n  hexes: 0102, 0202")}`);
  });

  it("puts down a party that has travelled, which keeps what it has seen", async () => {
    const vault = await openVault(exampleNotes());
    await vault.run("day", { dice: [4, 2, 1, 1, 2, 3, 5], answers: { way: "southeast" } });
    await edit(vault, (map) => map.party("Company of the Lamp", hex("0401")));
    const [party] = geographyOf(vault.campaign).parties;
    expect([ids([party.at]), ids(party.seen)]).toEqual(["0401", "0101 0102 0103 0401"]);
  });
});

it("lines a picture up by two spots", () => {
  const moved = draggedBox({ x: 0, y: 0, width: 10, height: 10 }, { x: 1, y: 1 }, { x: 0, y: 0 });
  expect(moved).toEqual({ x: -1, y: -1, width: 10, height: 10 });
  expect(draggedBox(moved, { x: 8, y: 8 }, { x: 16, y: 4 }, { x: 0, y: 0 })).toEqual({
    x: -2,
    y: -0.5,
    width: 20,
    height: 5,
  });
});
