import type { Plugin } from "obsidian";
import type { CampaignRef } from "../api";
import type { WidgetApp } from "../widgets/context";
import { pick } from "./pick";

/** The party whose players are looking. With several the GM is asked, since each knows other things. */
export async function pickParty(plugin: Plugin, app: WidgetApp, campaign: CampaignRef): Promise<string | undefined> {
  const parties = app.core.campaigns.parties(campaign);
  if (!parties.length) app.notify("There is no party yet. The map's Party tool makes one.");
  return parties.length > 1 ? pick(plugin, "For which party's players?", parties, String) : parties[0];
}
