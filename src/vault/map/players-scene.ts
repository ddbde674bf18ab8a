import type { Geography } from "../../engine/views/geography";
import type { Hex } from "../../hex/coordinates";
import { rectangleAround } from "../../hex/plane";
import { PARTY_COLORS } from "./party-art";
import { Layer, MapScene } from "./scene";
import { pathsOf, placeAt, terrainSetter } from "./scenery";

export const isNameKnown = (geography: Geography, hex: Hex): boolean =>
  geography.statAt(hex, "name-known").text === "true";

/**
 * The map as one party knows it: the terrain, paths and known names of the hexes it has seen, and where it seems to be.
 * It is built up from those, never cut down from the GM's, so nothing else can be in it.
 */
export function playersScene(geography: Geography, partyName: string): MapScene {
  const party = geography.parties.find(({ thing }) => thing.name === partyName);
  const seen = new Set(party?.seen.slice().sort((a, b) => a - b));
  const terrain = new Layer();
  const setTerrain = terrainSetter(terrain);
  geography.inOneLook(() => seen.forEach((hex) => setTerrain(hex, geography.terrainAt(hex))));
  const at = party?.seemsAt ?? party?.at;
  if (at !== undefined && !seen.has(at)) setTerrain(at, undefined);
  const known = [...geography.keyed.values()].filter(({ hex }) => seen.has(hex) && isNameKnown(geography, hex));
  return {
    layout: geography.layout,
    miles: geography.miles,
    extent: rectangleAround(terrain.beyond.keys()),
    terrain,
    regions: [],
    paths: pathsOf(geography, terrain, seen),
    places: new Map(known.map(({ hex, title }) => [hex, placeAt(geography, hex, title)])),
    parties:
      at === undefined ? [] : [{ name: partyName, color: PARTY_COLORS[0], playing: true, at, trail: [], route: [] }],
  };
}
