import type { Campaign } from "../../../engine/campaign";
import { geographyOf } from "../../../engine/views/geography";
import { hexId, parseHex } from "../../../hex/coordinates";
import { planRoute } from "./route-plan";
import { stopsIn } from "../shared/route-words";

/** The hexes on the quickest way through stops that someone typed, as in "0505, 1102". */
export function routeByStops(
  campaign: Campaign,
  party: string | null,
  typed: string
): { hexes: string[] } | { fault: string } {
  const words = stopsIn(typed);
  const stray = words.length ? words.find((word) => parseHex(word) === undefined) : typed;
  if (stray !== undefined) return { fault: `“${stray}” is not a hex. Give the stops by number, as in 0505, 1102.` };
  if (!party) return { fault: "A route needs a party that is playing." };
  const stops = words.flatMap((word) => parseHex(word) ?? []);
  const plan = planRoute(geographyOf(campaign, {}), party, stops);
  return "fault" in plan ? plan : { hexes: plan.hexes.map(hexId) };
}
