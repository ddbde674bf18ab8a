import { geographyOf } from "../engine/views/geography";
import type { Viewpoint } from "../engine/views/view-models";
import { writeHandout } from "../features/handout/core/write";
import { findMaps, importMaps } from "../features/import/core/import";
import type { ImportSource } from "../features/import/core/imported";
import { editMap, MapEdit } from "../features/map/core/edits";
import { keyedHexes } from "../features/map/core/hex-key";
import { hexWithoutNote } from "../features/map/core/hex-links";
import { outlineOfMap } from "../features/map/core/outline";
import { isNameKnown } from "../features/map/core/players-scene";
import { playersFactsAt, playersView } from "../features/map/core/players-view";
import { planRoute, standingRoute } from "../features/map/core/route-plan";
import { stockChoices } from "../features/map/core/stocking";
import { tintChoices, tintedScene } from "../features/map/core/tinted-scene";
import { routeByStops } from "../features/map/core/typed-route";
import type { Hex } from "../hex/coordinates";
import type { VaultFiles } from "../vault/files";
import type { CampaignRef } from "../vault/result";
import type { Session } from "../vault/session";
import type { References } from "./references";

export function mapPart(session: Session, refs: References) {
  const geography = refs.taking(geographyOf);
  return {
    outline: (campaign: CampaignRef, viewpoint: Viewpoint) => outlineOfMap(geography(campaign, viewpoint)),
    scene: refs.taking((campaign, viewpoint: Viewpoint, tint: string) =>
      tintedScene(session, campaign, viewpoint, tint)
    ),
    tintChoices: refs.taking(tintChoices),
    /** Markdown for any stat of a hex, or for its `region` or `paths`. */
    statText: (campaign: CampaignRef, viewpoint: Viewpoint, hex: Hex, key: string) =>
      geography(campaign, viewpoint).statAt(hex, key).text,
    /** The Markdown of the first paragraph that the GM wrote in a hex's note. */
    opening: refs.taking(
      (campaign, viewpoint: Viewpoint, hex: Hex) =>
        keyedHexes(session, campaign, geographyOf(campaign, viewpoint)).get(hex)?.opening() ?? ""
    ),
    stockChoices: refs.taking((campaign) => stockChoices(session.vault, campaign)),
    hexWithoutNote: (link: string, from: string) => hexWithoutNote(session.vault.campaigns.of(from), link),
    edit: (campaign: CampaignRef, label: string, edit: MapEdit) => editMap(session, campaign, label, edit),

    planRoute: (campaign: CampaignRef, viewpoint: Viewpoint, party: string, stops: Hex[]) =>
      planRoute(geography(campaign, viewpoint), party, stops),
    standingRoute: (campaign: CampaignRef, viewpoint: Viewpoint, party: string) =>
      standingRoute(geography(campaign, viewpoint), party),
    routeByStops: refs.taking(routeByStops),

    playersView: refs.taking((campaign, viewpoint: Viewpoint, party: string) =>
      playersView(campaign, viewpoint, party, session.history(campaign))
    ),
    playersFactsAt: refs.taking(playersFactsAt),
    isNameKnown: (campaign: CampaignRef, viewpoint: Viewpoint, hex: Hex) =>
      isNameKnown(geography(campaign, viewpoint), hex),
    writeHandout: refs.taking((campaign, party: string, files: VaultFiles, folder: string) =>
      writeHandout(files, folder, session.history(campaign), campaign, party)
    ),

    findImports: findMaps,
    import: (campaign: CampaignRef, source: ImportSource) => importMaps(session, campaign, source),
  };
}
