import { hexId } from "../../hex/coordinates";
import type { Campaign } from "../campaign";
import type { ThingRef } from "../outcome";
import { ruleCard } from "./cards";
import type { Placed } from "./view-models";
import { DAY_RULE_NAME } from "../../language/rule-names";

/** The button for the campaign's `day` rule, if it has one. */
export function dayButton(campaign: Campaign): Extract<Placed, { is: "button" }> | undefined {
  const rule = ruleCard(campaign, DAY_RULE_NAME);
  return rule?.run && { is: "button", label: rule.label, action: rule.run };
}

/** Of a region's many hexes, the GM looks for those with a block or a note. */
export function keyedFirst({ program }: Campaign, hexes: ThingRef[]): ThingRef[] {
  const keyed = new Set([...program.things.keyedHexes()].map(hexId));
  return [...hexes.filter(({ name }) => keyed.has(name)), ...hexes.filter(({ name }) => !keyed.has(name))];
}
