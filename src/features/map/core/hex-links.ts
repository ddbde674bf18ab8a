import type { Campaign } from "../../../engine/campaign";
import type { ThingRef } from "../../../engine/outcome";
import { thingCard } from "../../../engine/views/cards";
import { geographyOf } from "../../../engine/views/geography";
import { parseHexTitle } from "../../../hex/coordinates";
import { noteName } from "../../../language/notes/note-source";
import { hexRef } from "../shared/hex-ref";

export interface HexWithoutNote {
  thing: ThingRef;
  /** Where its note would be. */
  path: string;
}

/** The hex that a link names, if it is on the campaign's map and has no note yet. */
export function hexWithoutNote(campaign: Campaign, link: string): HexWithoutNote | undefined {
  const hex = parseHexTitle(noteName(link))?.hex;
  if (hex === undefined) return undefined;
  const geography = geographyOf(campaign);
  const home = thingCard(campaign, hexRef(hex))?.home;
  const isOnMap = geography.keyed.has(hex) || geography.terrainAt(hex) !== undefined;
  if (!home || home.exists || !isOnMap || noteName(home.path) !== noteName(link)) return undefined;
  return { thing: hexRef(hex), path: home.path };
}
