import type { Session } from "../vault/session";
import type { References } from "./references";

export function campaignsPart({ vault }: Session, refs: References) {
  return {
    /** The campaign that a note or a folder belongs to. */
    of: (path: string) => refs.to(vault.campaigns.of(path)),
    all: () => vault.campaigns.all().map((campaign) => refs.to(campaign)),
    /** Grows whenever a note that the campaign depends on changes. */
    revision: refs.taking((campaign) => campaign.revision),
    name: refs.taking((campaign) => campaign.name),
    parties: refs.taking((campaign) => campaign.parties()),
    playing: refs.taking((campaign) => campaign.playing()),
    /** The names of the included rulebooks, highest priority first. */
    rulebooks: refs.taking((campaign) => campaign.rulebooks()),
  };
}
