import { cached } from "../../../common/collections";
import { thingCard } from "../../../engine/views/cards";
import { Geography, geographyOf } from "../../../engine/views/geography";
import { hexAt } from "../../../hex/coordinates";
import { hexRef } from "../core/edits";
import { gmScene } from "../core/gm-scene";
import type { MapScene } from "../core/scene";
import { TintSource, tintOf } from "../core/tint";
import type { MapHost } from "./host";

const EXPLORED = "(explored)";
const NO_USE_AS_COLOR = [
  "id",
  "name",
  "column",
  "row",
  "terrain",
  "neighbours",
  "color",
  "icon",
  "hexes",
  "retired",
  "name-known",
];

const scenes = new WeakMap<Geography, Map<string, MapScene>>();

/** The stats that a map can be coloured by: each one's key and label. */
export function tintChoices({ campaign }: MapHost): [string, string][] {
  const stats = thingCard(campaign, hexRef(hexAt(1, 1)))?.stats ?? [];
  const useful = stats.filter(({ key }) => !NO_USE_AS_COLOR.includes(key));
  return [["", "terrain"], [EXPLORED, "explored"], ...useful.map(({ key, label }): [string, string] => [key, label])];
}

function readerOf(host: MapHost, geography: Geography, key: string): (hex: number) => TintSource {
  if (key === EXPLORED) {
    const seen = new Set(geography.parties.find(({ thing }) => thing.name === host.campaign.playing())?.seen);
    return (hex) => ({ text: seen.has(hex) ? "seen" : "" });
  }
  return (hex) => {
    const { text, rank } = geography.statAt(hex, key);
    return { text: host.plainText(text), rank };
  };
}

/** The GM's scene, made once for all the maps on the screen. */
export function sceneOf(host: MapHost, tint = ""): { geography: Geography; scene: MapScene } {
  const geography = geographyOf(host.campaign, host.viewpoint);
  const made = cached(scenes, geography, () => new Map<string, MapScene>());
  let scene = made.get(tint);
  if (!scene) {
    scene = tint ? sceneOf(host).scene : gmScene(host.session, host.campaign, geography);
    const label = tint && tintChoices(host).find(([key]) => key === tint)?.[1];
    if (label) {
      const { terrain } = scene;
      const layer = geography.inOneLook(() => tintOf(terrain, readerOf(host, geography, tint)));
      scene = { ...scene, tint: { label, layer } };
    }
    made.set(tint, scene);
  }
  return { geography, scene };
}
