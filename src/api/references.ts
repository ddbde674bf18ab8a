import { cached } from "../common/collections";
import type { Campaign } from "../engine/campaign";
import type { Campaigns } from "../engine/campaigns";
import type { CampaignRef } from "../vault/result";

/** Turns campaigns into the plain references that front ends hold, and back. */
export class References {
  private readonly given = new WeakMap<Campaign, CampaignRef>();

  constructor(private readonly campaigns: Campaigns) {}

  /** The same object for as long as the campaign exists, so that references can be compared with `===`. */
  to(campaign: Campaign): CampaignRef {
    return cached(this.given, campaign, () => ({ folder: campaign.folder }));
  }

  /** Makes a function of a campaign take a reference. One whose campaign has gone reads the campaign around it. */
  taking<A extends unknown[], R>(read: (campaign: Campaign, ...rest: A) => R): (ref: CampaignRef, ...rest: A) => R {
    return ({ folder }, ...rest) => read(this.campaigns.of(folder), ...rest);
  }
}
