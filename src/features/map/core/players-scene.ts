import type { Outcome } from "../../../engine/outcome";
import type { Geography, PartyView } from "../../../engine/views/geography";
import { Hex, parseHex } from "../../../hex/coordinates";
import { rectangleAround } from "../../../hex/plane";
import type { History } from "../../../vault/journal/run-index";
import { PARTY_COLORS } from "../shared/party-art";
import { Layer, MapScene } from "../shared/scene";
import { pathsOf, placeAt, terrainSetter } from "./scenery";

export const isNameKnown = (geography: Geography, hex: Hex): boolean =>
  geography.statAt(hex, "name-known").text === "true";

/** How many of its latest runs are searched for the steps of a party that is lost. */
const LOST_RUNS_SEARCHED = 1000;

type Moves = Outcome["moves"];

/** Each hex that a lost party believes it has entered since it was last on course, and the hex that it really was in. */
function mistakenHexes({ thing, at, seemsAt }: PartyView, history?: History, pending: Moves = []): Map<Hex, Hex> {
  if (at === undefined || seemsAt === undefined || at === seemsAt) return new Map();
  const runs = history?.runs({ party: thing.name, limit: LOST_RUNS_SEARCHED, inParts: true }).reverse() ?? [];
  const mistaken = new Map<Hex, Hex>();
  for (const move of [...runs.flatMap(({ moves }) => moves), ...pending]) {
    if (move.party !== thing.name) continue;
    const [believed, real] = [move.seeming ?? "", move.hex].map(parseHex);
    if (believed === undefined || real === undefined) mistaken.clear();
    else mistaken.set(believed, real);
  }
  return mistaken.set(seemsAt, at);
}

/**
 * The map as one party knows it: the terrain, paths and known names of the hexes that it has seen, and where it
 * believes it is. It is built from those alone, and not by filtering the GM's map, so nothing else can leak into it.
 */
export function playersScene(geography: Geography, partyName: string, history?: History, pending?: Moves): MapScene {
  const party = geography.parties.find(({ thing }) => thing.name === partyName);
  const seen = new Set(party?.seen);
  // A lost party draws the land that it sees where it believes it is. A blank there would tell it that it is lost.
  const mistaken = party ? mistakenHexes(party, history, pending) : new Map<Hex, Hex>();
  const drawn = [...new Set([...seen, ...mistaken.keys()])].sort((a, b) => a - b);
  const source = (hex: Hex): Hex => (seen.has(hex) ? hex : mistaken.get(hex) ?? hex);
  const terrain = new Layer();
  const setTerrain = terrainSetter(terrain);
  geography.inOneWorld(() => drawn.forEach((hex) => setTerrain(hex, geography.terrainAt(source(hex)))));
  const at = party?.seemsAt ?? party?.at;
  if (at !== undefined && !terrain.has(at)) setTerrain(at, geography.terrainAt(at));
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
