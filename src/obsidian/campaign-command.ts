import type { Command, Plugin } from "obsidian";
import type { CampaignRef } from "../api";
import type { WidgetApp } from "../widgets/context";
import { pick } from "./pick";

/** `path` stands for a note in the campaign: the active one, where that is in it. */
export type CampaignWork = (campaign: CampaignRef, path: string) => unknown;

/** Works on the active note's campaign, else on the only one, else on the one that the GM picks. */
export async function inCampaign(plugin: Plugin, { core }: WidgetApp, work: CampaignWork): Promise<void> {
  await core.notes.open();
  const path = plugin.app.workspace.getActiveFile()?.path;
  const active = core.campaigns.of(path ?? "");
  const played = core.campaigns
    .all()
    .filter((campaign) => core.campaigns.parties(campaign).length || core.campaigns.rulebooks(campaign).length);
  if (!played.length || (path !== undefined && played.includes(active))) return void (await work(active, path ?? ""));
  const chosen =
    played.length === 1
      ? played[0]
      : await pick(plugin, "Which campaign?", played, core.campaigns.name, ({ folder }) => folder);
  if (chosen) await work(chosen, chosen === active && path ? path : chosen.folder);
}

export function addCampaignCommand(
  plugin: Plugin,
  app: WidgetApp,
  command: Pick<Command, "id" | "name" | "icon">,
  work: CampaignWork
): void {
  plugin.addCommand({ ...command, callback: () => inCampaign(plugin, app, work) });
}
