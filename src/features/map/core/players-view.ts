import { cached } from "../../../common/collections";
import type { Campaign } from "../../../engine/campaign";
import { Geography, geographyOf } from "../../../engine/views/geography";
import { PlayersWords, playersWords } from "../../../engine/views/players-words";
import type { Viewpoint } from "../../../engine/views/view-models";
import type { Hex } from "../../../hex/coordinates";
import type { History } from "../../../vault/journal/run-index";
import { hexRef } from "../shared/hex-ref";
import type { MapScene } from "../shared/scene";
import { factsOf, factText, openStats } from "./players-facts";
import { playersScene } from "./players-scene";

const wordsByParty = new WeakMap<Geography, Map<string, PlayersWords>>();

/** Kept, because finding the names that a party does not know is too slow for each move of the pointer. */
function wordsFor(campaign: Campaign, viewpoint: Viewpoint, party: string): PlayersWords {
  const known = cached(wordsByParty, geographyOf(campaign, viewpoint), () => new Map<string, PlayersWords>());
  return cached(known, party, () => playersWords(campaign, party, [], viewpoint));
}

/** The map as one party knows it, and the stats that its players may see. */
export function playersView(
  campaign: Campaign,
  viewpoint: Viewpoint,
  party: string,
  history: History
): { scene: MapScene } & ReturnType<typeof openStats> {
  return {
    scene: playersScene(geographyOf(campaign, viewpoint), party, history, viewpoint.pending?.moves),
    ...openStats(campaign, party, wordsFor(campaign, viewpoint, party), viewpoint, history.runs({ inParts: true })),
  };
}

/** What a party's players may read of a hex, as Markdown. */
export const playersFactsAt = (campaign: Campaign, viewpoint: Viewpoint, party: string, hex: Hex): string[] =>
  factsOf(campaign, hexRef(hex), party, wordsFor(campaign, viewpoint, party), viewpoint).map(factText);
