import type { VaultCache } from "../notes/vault-cache";
import type { CampaignRef } from "../result";

/**
 * The campaign whose journal has the run that Undo means in this one. An import that makes a campaign of its own is
 * recorded where it was started, since that journal outlasts its undoing.
 */
export function campaignToUndoIn({ journal, campaigns }: VaultCache, campaign: CampaignRef): CampaignRef {
  // Runs of its own, even undone ones, would be left behind in the outer campaign.
  if (journal.of(campaign.folder).all().length) return campaign;
  const madeIt = ({ folder }: CampaignRef): boolean =>
    journal
      .of(folder)
      .lastStanding()
      ?.run.edits.some(({ path, made }) => made !== undefined && campaigns.of(path).folder === campaign.folder) ===
    true;
  return campaigns.all().find((outer) => campaign.folder.startsWith(outer.folder) && madeIt(outer)) ?? campaign;
}
