import { cached } from "../../../common/collections";
import { thingCard } from "../../../engine/views/cards";
import { Geography, geographyOf } from "../../../engine/views/geography";
import { hexAt } from "../../../hex/coordinates";
import {} from "./edits";
import { gmScene } from "./gm-scene";
import type { MapScene } from "../shared/scene";
import { TintSource, tintOf } from "./tint";

import { hexRef } from "../shared/hex-ref";
import type { Campaign } from "../../../engine/campaign";
import type { Viewpoint } from "../../../engine/views/view-models";
import { plainText } from "../../../markdown/inline";
import type { Session } from "../../../vault/session";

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
export function tintChoices(campaign: Campaign): [string, string][] {
  const stats = thingCard(campaign, hexRef(hexAt(1, 1)))?.stats ?? [];
  const useful = stats.filter(({ key }) => !NO_USE_AS_COLOR.includes(key));
  return [["", "terrain"], [EXPLORED, "explored"], ...useful.map(({ key, label }): [string, string] => [key, label])];
}

function readerOf(campaign: Campaign, geography: Geography, key: string): (hex: number) => TintSource {
  if (key === EXPLORED) {
    const seen = new Set(geography.parties.find(({ thing }) => thing.name === campaign.playing())?.seen);
    return (hex) => ({ text: seen.has(hex) ? "seen" : "" });
  }
  return (hex) => {
    const { text, rank } = geography.statAt(hex, key);
    return { text: plainText(text), rank };
  };
}

/** The GM's scene, made once for all the maps on the screen. */
export function tintedScene(session: Session, campaign: Campaign, viewpoint: Viewpoint, tint: string): MapScene {
  const geography = geographyOf(campaign, viewpoint);
  const made = cached(scenes, geography, () => new Map<string, MapScene>());
  let scene = made.get(tint);
  if (!scene) {
    scene = tint ? tintedScene(session, campaign, viewpoint, "") : gmScene(session, campaign, geography);
    const label = tint && tintChoices(campaign).find(([key]) => key === tint)?.[1];
    if (label) {
      const { terrain } = scene;
      const layer = geography.inOneWorld(() => tintOf(terrain, readerOf(campaign, geography, tint)));
      scene = { ...scene, tint: { label, layer } };
    }
    made.set(tint, scene);
  }
  return scene;
}
