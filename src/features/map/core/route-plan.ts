import type { Geography } from "../../../engine/views/geography";
import { Hex, hexId } from "../../../hex/coordinates";
import { joinedUp, rectangleAround, widened } from "../../../hex/plane";
import { Route, routeThrough } from "../../../hex/routes";
import { attempt } from "../../../language/problem";
import { TRAVEL_RULE_NAME } from "../../../language/rule-names";

export type RoutePlan = (Route & { start: Hex }) | { fault: string };

function partyOn({ parties }: Geography, name: string): { start?: Hex; route: Hex[] } {
  const party = parties.find(({ thing }) => thing.name === name);
  // A lost party plans from where it believes it is.
  return { start: party?.seemsAt ?? party?.at, route: party?.route ?? [] };
}

/** The quickest way by the rules' `travel-days`. It leaves the map only as far as a stop or the party lies off it. */
export function planRoute(geography: Geography, party: string, stops: Hex[]): RoutePlan {
  const { layout, bounds } = geography;
  const { start } = partyOn(geography, party);
  const around = start === undefined ? undefined : rectangleAround([start, ...stops], bounds);
  if (start === undefined || !around) return { fault: `${party} is not on the map. Put it there with the Party tool.` };
  return attempt<RoutePlan>(
    () => {
      const within = bounds ? around : widened(around, 3);
      const route = geography.withStepDays(party, (days) => routeThrough({ layout, within, days }, start, stops));
      if ("unreachable" in route) return { fault: `The rules allow no way to ${hexId(route.unreachable)}.` };
      return route.hexes.length ? { ...route, start } : { fault: `${party} is there already.` };
    },
    (problem) => ({ fault: `The ${TRAVEL_RULE_NAME} rule failed: ${problem.message}` })
  );
}

/** The route that the party is on. Its days are NaN if a step can no longer be made. */
export function standingRoute(geography: Geography, party: string): Route | undefined {
  const { start, route } = partyOn(geography, party);
  if (start === undefined || !route.length) return undefined;
  // A route that the GM typed may skip hexes.
  const [, ...hexes] = joinedUp(geography.layout, [start, ...route]);
  if (!hexes.length) return undefined;
  const total = (): number =>
    geography.withStepDays(party, (days) =>
      hexes.reduce((sum, hex, at) => sum + (days(hexes[at - 1] ?? start, hex) ?? NaN), 0)
    );
  return { hexes, days: attempt(total, () => NaN) };
}
