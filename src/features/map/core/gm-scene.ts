import type { Campaign } from "../../../engine/campaign";
import type { Geography } from "../../../engine/views/geography";
import { labelHexOf } from "../../../hex/areas";
import { Hex, hexAt, Layout, parseHex } from "../../../hex/coordinates";
import { hexDistance } from "../../../hex/neighbours";
import { boxOf, rectangleAround } from "../../../hex/plane";
import type { Session } from "../../../vault/session";
import { keyedHexes } from "./hex-key";
import { outlineOf } from "../shared/line-art";
import { PARTY_COLORS } from "../shared/party-art";
import { gridOf, imageBoxOf } from "./picture-box";
import { Layer, MapScene, ScenePlace, SceneRegion } from "../shared/scene";
import { pathsOf, placeAt, terrainSetter } from "./scenery";
import { safeColor } from "../shared/terrain-art";

const REGION_COLORS = ["#8e2a4f", "#4b3a9e", "#a8480f", "#14616b", "#7a2c8f", "#6b5508", "#234f9e", "#9e2424"];
/** How many of a party's latest runs its trail is drawn from. */
const TRAIL_RUNS = 30;

function regionsOf({ layout, regions }: Geography): SceneRegion[] {
  return regions.flatMap(({ thing, color, hexes }, index) => {
    const area = new Set(hexes);
    const rectangle = rectangleAround(hexes);
    if (!rectangle) return [];
    return {
      name: thing.name,
      color: safeColor(color) ?? REGION_COLORS[index % REGION_COLORS.length],
      outline: outlineOf(layout, area, 0.06),
      box: boxOf(layout, rectangle),
      heart: labelHexOf(layout, area),
      size: area.size,
    };
  });
}

function trailOf(session: Session, campaign: Campaign, layout: Layout, party: string): Hex[][] {
  const legs: Hex[][] = [];
  for (const run of session.history(campaign).runs({ party, limit: TRAIL_RUNS, inParts: true }).reverse()) {
    const entered = run.moves.filter((move) => move.party === party).map((move) => move.hex);
    const from = run.changes.find(({ thing, key }) => thing.name === party && key === "at")?.before;
    for (const hex of entered.length ? [String(from), ...entered].map(parseHex) : []) {
      if (hex === undefined) continue;
      const leg = legs[legs.length - 1];
      const gap = leg ? hexDistance(layout, leg[leg.length - 1], hex) : Infinity;
      if (gap > 1) legs.push([hex]);
      else if (gap === 1) leg.push(hex);
    }
  }
  return legs.filter((leg) => leg.length > 1);
}

/** The GM's map, with everything on it. */
export const gmScene = (session: Session, campaign: Campaign, geography: Geography): MapScene =>
  geography.inOneWorld(() => sceneOf(session, campaign, geography));

function sceneOf(session: Session, campaign: Campaign, geography: Geography): MapScene {
  const { layout, miles, image } = geography;
  const grid = gridOf(geography);
  const places = new Map<Hex, ScenePlace>();
  keyedHexes(session, campaign, geography).forEach(({ title }, hex) => places.set(hex, placeAt(geography, hex, title)));
  const playing = campaign.playing();
  const parties = geography.parties.flatMap(({ thing: { name }, at, seemsAt, route }, index) => {
    if (at === undefined) return [];
    const color = PARTY_COLORS[index % PARTY_COLORS.length];
    const trail = trailOf(session, campaign, layout, name);
    return { name, color, playing: name === playing, at, seemsAt: seemsAt === at ? undefined : seemsAt, trail, route };
  });

  const terrain = new Layer(grid);
  const setTerrain = terrainSetter(terrain);
  for (let row = grid?.top ?? 0; grid && row <= grid.bottom; row++) {
    for (let column = grid.left; column <= grid.right; column++) {
      setTerrain(hexAt(column, row), geography.terrainAt(hexAt(column, row)));
    }
  }
  const mentioned = [
    ...[...geography.regions, ...geography.paths].map(({ hexes }) => hexes),
    ...geography.parties.map(({ seen }) => seen),
    ...parties.map(({ at, seemsAt = at, route }) => [at, seemsAt, ...route]),
    geography.keyed.keys(),
  ];
  for (const hexes of mentioned)
    for (const hex of hexes) if (!terrain.has(hex)) setTerrain(hex, geography.terrainAt(hex));

  return {
    layout,
    miles,
    extent: rectangleAround(terrain.beyond.keys(), grid),
    terrain,
    image: image && { link: image.link, from: image.from, box: imageBoxOf(geography) },
    regions: regionsOf(geography),
    paths: pathsOf(geography, terrain),
    places,
    parties,
  };
}
