import type { Campaign } from "../../engine/campaign";
import { ruleCard } from "../../engine/views/cards";
import type { Placed } from "../../engine/views/view-models";

/** The button for the campaign's `day` rule, if it has one. */
export function dayButton(campaign: Campaign): Extract<Placed, { is: "button" }> | undefined {
  const rule = ruleCard(campaign, "day");
  return rule?.run && { is: "button", label: rule.label, action: rule.run };
}
