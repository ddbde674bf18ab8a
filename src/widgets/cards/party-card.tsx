import { Fragment, h, VNode } from "preact";
import type { StatView, ThingCard, ThingRef } from "../../api";
import { useViews } from "../context";
import { Icon } from "../icon";
import { ThingLink, ThingLinks } from "../thing-link";
import { useThingCard } from "../viewpoint";
import { Members } from "./members";
import { Effects, StatGrid } from "./stats";

/** The stats that a party's card draws in its own way. */
export const PARTY_STATS = ["at", "seems-at", "members", "route", "seen", "day", "time"];

/** Supplies and the like, which the table asks about most. */
const isCounter = (stat: StatView): boolean => stat.open && stat.input?.is === "number";

function Place({ at }: { at: ThingRef }): VNode {
  const hex = useThingCard(at)?.hex;
  return (
    <Fragment>
      <ThingLink thing={at} />{" "}
      <span class="wm-muted">{[hex?.terrain, hex?.regions[0]].flatMap((each) => each?.name ?? []).join(" · ")}</span>
    </Fragment>
  );
}

/** A long route is shortened in the middle, since its end is what the table asks about. */
function Route({ route }: { route: ThingRef[] }): VNode {
  return (
    <div class="wm-muted wm-route">
      Route: <ThingLinks things={route.slice(0, -1)} first={route.length > 5 ? 3 : 4} between=" → " />
      {route.length > 1 && " → "}
      <ThingLink thing={route[route.length - 1]} />
    </div>
  );
}

export function PartyBody({
  card,
  party,
  stats,
}: {
  card: ThingCard;
  party: NonNullable<ThingCard["party"]>;
  stats: StatView[];
}): VNode {
  const views = useViews();
  const { at, seemsAt, route } = party;
  return (
    <Fragment>
      <div class="wm-whereabouts">
        <div>
          <Icon name="place" /> {at ? <Place at={at} /> : "Not on the map"}
        </div>
        {seemsAt && (
          <div class="wm-lost">
            <Icon name="warning" /> Lost, and thinks it is in <ThingLink thing={seemsAt} />
          </div>
        )}
        {route.length > 0 && <Route route={route} />}
      </div>
      <StatGrid card={card} stats={stats.filter(isCounter)} look="tiles" />
      <StatGrid card={card} stats={stats.filter((stat) => !isCounter(stat))} />
      <Effects card={card} />
      <Members things={party.members} />
      {route.length > 0 && <views.RouteForecast party={card.thing.name} />}
    </Fragment>
  );
}
