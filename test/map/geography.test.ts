import { describe, expect, it, vi } from "vitest";
import { thingCard } from "../../src/engine/views/cards";
import { geographyOf } from "../../src/engine/views/geography";
import { hexId } from "../../src/hex/coordinates";
import { hexesIn } from "../../src/hex/plane";
import { gmScene } from "../../src/features/map/core/gm-scene";
import { keyedHexes } from "../../src/features/map/core/hex-key";
import { planRoute, standingRoute } from "../../src/features/map/core/route-plan";
import { exampleNotes, openVault } from "../support/vault";
import { block, hex, hexes, ids, terrainOf } from "./support";
import { routeLength } from "../../src/features/map/shared/route-words";

const WORLD = `
map
  legend: . plains, s swamp, w water
  | . s s . w .
  | . s s . w w
  | . . . . w .
stats of hex
  days: number = 1
terrain swamp
  days: 4
region Causeway
  hexes: 0301..0302, 0701
  days: 3
party Ramblers
  at: 0101
rule travel-days(from: hex, to: hex) = if to.terrain is "water" then none else to.days`;

describe("a geography", () => {
  it("says of every hex what its card says", async () => {
    const { campaign } = await openVault({
      "World.md": block(WORLD),
      "Hexes/0202.md": "---\nDays: 9\n---\n",
      "Hexes/0103.md": "---\nterrain: swamp\n---\n",
      "Hexes/0201 Reeds.md": "Reeds.",
      "Ford.md": block("hex 0401 Ford\n  days: 2"),
    });
    const geography = geographyOf(campaign);
    for (const each of hexesIn({ left: 0, top: 0, right: 7, bottom: 4 })) {
      const card = thingCard(campaign, { kind: "hex", name: hexId(each) });
      expect(geography.statAt(each, "days").rank, hexId(each)).toBe(
        card.stats.find(({ key }) => key === "days").number
      );
      expect(geography.terrainAt(each)?.name, hexId(each)).toBe(card.hex.terrain?.name);
    }
  });

  it("is kept until a note changes", async () => {
    const vault = await openVault({ "World.md": block(WORLD) });
    expect(geographyOf(vault.campaign, { from: "World.md" })).toBe(geographyOf(vault.campaign));
    await vault.write("Hexes/0101.md", "---\nterrain: water\n---\n");
    expect(terrainOf(vault, "0101")).toBe("water");
  });

  it("reads 100,000 plain hexes without making a thing of each", async () => {
    const rows = Array.from({ length: 250 }, () => `  | ${"f . ".repeat(200)}`);
    const { session, campaign } = await openVault({
      "Map.md": block(`map\n  legend: . plains, f forest\n${rows.join("\n")}\nregion North\n  hexes: 0101..400.100`),
    });
    const asked = vi.spyOn(campaign.program.things, "hex");
    const { terrain } = gmScene(session, campaign, geographyOf(campaign));
    expect([terrain.cells.length, terrain.at(hex("399.250")).name]).toEqual([100_000, "forest"]);
    expect(asked.mock.calls.length).toBeLessThan(10);
  });

  it("draws the rest of a map whose region is faulty", async () => {
    const vault = await openVault({ "World.md": block(WORLD.replace("0701", "the ford")) });
    expect(geographyOf(vault.campaign).regions[0].hexes).toEqual([]);
    expect(geographyOf(vault.campaign).parties[0].at).toBe(hex("0101"));
  });
});

it("counts a hex as keyed by what the GM wrote, and not by what play or the template did", async () => {
  const notes = exampleNotes();
  notes["The Salt Marches.md"] = notes["The Salt Marches.md"].replace(
    /^campaign .*/m,
    "$&\n  hex-template: [[Blank hex]]"
  );
  const vault = await openVault({ ...notes, "Blank hex.md": "## Sights\n\nWhat is seen in {{hex}}?\n" });
  await vault.run("day", { dice: [4, 2, 1, 1, 2, 3, 5], answers: { way: "southeast" } });
  const keyOf = (id) => keyedHexes(vault.session, vault.campaign, geographyOf(vault.campaign)).get(hex(id));
  expect(vault.text("Hexes/0103.md")).toContain("What is seen in 0103?");
  expect(keyOf("0103")).toBeUndefined();
  await vault.write("Hexes/0103.md", `${vault.text("Hexes/0103.md")}\nA drowned bell.\n`);
  expect(keyOf("0103").opening()).toBe("A drowned bell.");
});

describe("a route", () => {
  const planned = async (stops, world = WORLD) => {
    const { campaign } = await openVault({ "World.md": block(world) });
    const plan = planRoute(geographyOf(campaign), "Ramblers", hexes(stops));
    return "fault" in plan ? plan.fault : `${ids(plan.hexes)}; ${routeLength(plan, { miles: 6, places: new Map() })}`;
  };

  it("goes round what the rules make slow", async () => {
    expect(await planned("0402")).toBe("0102 0103 0203 0303 0402; To 0402: 5 hexes, 30 miles, 5 days");
  });

  it("goes by way of its stops", async () => {
    expect(await planned("0201 0401")).toMatch(/^0201 030[12] 0401; To 0401: 3 hexes, 18 miles, 8 days$/);
  });

  it("says why there is none", async () => {
    expect(await planned("0601")).toBe("The rules allow no way to 0601.");
    expect(await planned("0101")).toBe("Ramblers is there already.");
    expect(await planned("0401", WORLD.replace("else to.days", "else to.dais"))).toMatch(
      /^The travel-days rule failed: .*dais/
    );
  });

  it("is measured hex by hex when the GM's own skips some", async () => {
    const { campaign } = await openVault({ "World.md": block(WORLD.replace("at: 0101", "at: 0101\n  route: 0103")) });
    expect(standingRoute(geographyOf(campaign), "Ramblers")).toEqual({ hexes: hexes("0102 0103"), days: 2 });
  });
});
