import { expect, it } from "vitest";
import { geographyOf } from "../../src/engine/views/geography";
import { centreOf } from "../../src/hex/plane";
import { gmScene } from "../../src/vault/map/gm-scene";
import { partyTokens } from "../../src/vault/map/party-art";
import { openStats } from "../../src/vault/map/players-facts";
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
