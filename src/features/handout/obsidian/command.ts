import type { Plugin } from "obsidian";
import { writeHandout } from "../core/write";
import { causeOf } from "../../../vault/notes/vault-cache";
import { fileName } from "../../../vault/notes/paths";
import type { WidgetApp } from "../../../widgets/context";
import { AppFiles } from "../../../obsidian/app-files";
import { addCampaignCommand } from "../../../obsidian/campaign-command";
import { pickParty } from "../../../obsidian/pick-party";

export function addHandoutCommand(plugin: Plugin, app: WidgetApp): void {
  const files = new AppFiles(plugin, Promise.resolve());
  addCampaignCommand(plugin, app, { id: "write-handout", name: "Write players' handout" }, async (campaign) => {
    const party = await pickParty(plugin, app, campaign);
    if (!party) return;
    const folder = `${campaign.folder}Handouts/${fileName(party)}/`;
    try {
      const { map, recap } = await writeHandout(files, folder, app.session.history(campaign), campaign, party);
      app.notify(`Wrote ${map} and ${recap}.`);
      app.openLink(recap, "", true);
    } catch (error) {
      app.notify(`The handout could not be written. ${causeOf(error)}`);
    }
  });
}
