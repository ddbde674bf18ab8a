import type { Plugin } from "obsidian";
import { causeOf, fileName } from "../../../api";
import { logBug } from "../../../common/bugs";
import { AppFiles } from "../../../obsidian/app-files";
import { addCampaignCommand } from "../../../obsidian/campaign-command";
import { pickParty } from "../../../obsidian/pick-party";
import type { WidgetApp } from "../../../widgets/context";

export function addHandoutCommand(plugin: Plugin, app: WidgetApp): void {
  const files = new AppFiles(plugin, Promise.resolve());
  addCampaignCommand(plugin, app, { id: "write-handout", name: "Write players' handout" }, async (campaign) => {
    const party = await pickParty(plugin, app, campaign);
    if (!party) return;
    const folder = `${campaign.folder}Handouts/${fileName(party)}/`;
    try {
      const { map, recap } = await app.core.map.writeHandout(campaign, party, files, folder);
      app.notify(`Wrote ${map} and ${recap}.`);
      app.openLink(recap, "", true);
    } catch (error) {
      logBug(error);
      app.notify(`The handout could not be written. ${causeOf(error)}`);
    }
  });
}
