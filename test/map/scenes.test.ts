import { expect, it } from "vitest";
import { geographyOf } from "../../src/engine/views/geography";
import { centreOf } from "../../src/hex/plane";
import { sceneAsSvg } from "../../src/features/handout/core/svg";
import { gmScene } from "../../src/features/map/core/gm-scene";
import { ICONS } from "../../src/features/map/shared/icons";
import { partyTokens } from "../../src/features/map/shared/party-art";
import { openStats } from "../../src/features/map/core/players-facts";
import { playersScene } from "../../src/features/map/core/players-scene";
import { gameOf } from "../support/campaign";
import { openVault } from "../support/vault";
import { block, hex } from "./support";

async function sceneOf(code: string) {
  const { session, campaign } = await openVault({
    "Map.md": block(`map\n  legend: . plains, w lake\n  | .\n  | .\n  | w\n${code}`),
  });
  return { campaign, scene: gmScene(session, campaign, geographyOf(campaign)) };
}

it.each([
  ["river", 1.5],
  ["road", 2],
])("ends a %s into a lake %s hexes down", async (kind, end) => {
  const { scene } = await sceneOf(`path Way\n  kind: ${kind}\n  hexes: 0101, 0103`);
  expect(Number(scene.paths[0].curve.split(" ").pop())).toBe(end);
});

it("stands a party beside a place's icon, and in the middle of any other hex", async () => {
  const { scene } = await sceneOf("hex 0101 Keep\n  icon: tower\nparty A\n  at: 0101\nparty B\n  at: 0102");
  const [beside, middle] = partyTokens(scene).map(({ at }) => at);
  expect(beside.x).toBeCloseTo(-0.35);
  expect(middle).toEqual(centreOf(scene.layout, hex("0102")));
});

it("tells players of a flag as yes or no", async () => {
  const { campaign } = await sceneOf("stats of party\n  open wagon: flag = false\nparty A\n  at: 0101");
  expect(openStats(campaign, "A").own).toContainEqual({ label: "wagon", text: "no" });
});

it("keeps one hex's broken note from blanking the hexes like it", async () => {
  const { session, campaign } = await openVault({
    "Map.md": block("map\n  legend: . plains\n  | . .\nstats of hex\n  danger: number = 2"),
    "Hexes/0101.md": "---\nowner: [\n---\n",
  });
  const geography = geographyOf(campaign);
  expect(gmScene(session, campaign, geography).terrain.at(hex("0201")).name).toBe("plains");
  expect(["0101", "0201"].map((id) => geography.statAt(hex(id), "danger").text)[1]).toBe("2");
});

it("follows a path that a rule lengthens", () => {
  const game = gameOf({
    "Road.md": block(`
party A
  at: 0101
path Way
  hexes: 0101, 0102
rule build
  say {hex 0103 in way}
  set way.hexes += hex 0103
  say {hex 0103 in way}`),
  });
  expect(game.run("build").lines.map(({ text }) => text)).toEqual(["false", "true"]);
});

it("gives players a place's name and icon only once it is both seen and known", async () => {
  const { campaign } = await sceneOf(`
hex 0101 Salt & <Pepper>
  icon: tower
  name-known: yes
hex 0102 Lair
  icon: cave
hex 0103 Far Town
  name-known: yes
party A
  at: 0101
  seen: 0101, 0102`);
  const scene = playersScene(geographyOf(campaign), "A");
  expect([...scene.places.values()]).toEqual([
    { hex: hex("0101"), title: "Salt & <Pepper>", icon: ICONS.get("tower") },
  ]);
  expect(sceneAsSvg(scene, "A")).toContain(">Salt &#38; &#60;Pepper&#62;</text>");
});
