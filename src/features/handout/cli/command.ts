import type { Command } from "commander";
import { join, resolve } from "node:path";
import { Exit, FAULT, WRONG_CALL } from "../../../cli/exit";
import { FolderFiles } from "../../../cli/folder/folder-files";
import { report } from "../../../cli/output";
import { openCampaign, vaultCommand, VaultOptions } from "../../../cli/vault";

export function addHandout(program: Command): void {
  vaultCommand(program, "handout <dir>", "write the players' map (SVG) and recap (Markdown)").action(
    async (folder: string, options: VaultOptions) => {
      const { core, campaign, party = core.campaigns.playing(campaign) } = await openCampaign(options);
      const parties = core.campaigns.parties(campaign);
      if (!parties.length)
        throw new Exit(FAULT, "This campaign has no party, so there is nothing that its players know.");
      if (!party) throw new Exit(WRONG_CALL, `No party is playing. Choose with --party: ${parties.join(", ")}.`);
      const names = await core.map.writeHandout(campaign, party, new FolderFiles(resolve(folder)), "");
      const map = join(folder, names.map);
      const recap = join(folder, names.recap);
      report(options, { map, recap }, () => [map, recap]);
    }
  );
}
