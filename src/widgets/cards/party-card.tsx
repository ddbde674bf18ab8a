import { Fragment, h, VNode } from "preact";
import { thingCard } from "../../engine/cards";
import type { ThingRef } from "../../engine/outcome";
import type { StatView, ThingCard } from "../../engine/shown";
import { Icon } from "../icon";
import { ThingLink, ThingLinks } from "../thing-link";
import { thingKey, useLook } from "../viewpoint";
import { StatValue } from "./stat-value";
import { Effects, StatGrid } from "./stats";

const MOST_COLUMNS = 7;

/** The stats that a party's card draws in its own way. */
export const PARTY_STATS = ["at", "seems-at", "members", "route", "seen", "day", "time"];

/** Supplies and the like, which the table asks about most. */
const isCounter = (stat: StatView): boolean => stat.open && stat.input?.is === "number";

/** The short stats that players may see or, where the rules name none, the first few. */
function keyStats(members: ThingCard[]): StatView[] {
  const short = members[0].stats.filter(
    ({ quiet, input }) => !quiet && (input?.is === "number" || input?.is === "choice")
  );
  const open = short.filter((stat) => stat.open);
  // A level or a speed that everyone shares goes last, where a narrow screen scrolls it out of sight.
  const shared = ({ key, number }: StatView): boolean =>
    !!number && members.every(({ stats }) => stats.find((stat) => stat.key === key)?.number === number);
  const wanted = open.length ? open : short;
  return [...wanted.filter((stat) => !shared(stat)), ...wanted.filter(shared)].slice(0, MOST_COLUMNS);
}

function Members({ things }: { things: ThingRef[] }): VNode | null {
  const members = useLook(things.map(thingKey).join("\n"), (campaign, viewpoint) =>
    things.flatMap((thing) => thingCard(campaign, thing, viewpoint) ?? [])
  );
  if (!members.length) return null;
  const columns = keyStats(members);
  return (
    <div class="wm-scroll">
      <table class="wm-grid wm-members">
        <thead>
          <tr>
            <th>members</th>
            {columns.map((stat) => (
              <th class="wm-number" title={stat.help}>
                {stat.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {members.map((member) => (
            <Fragment key={thingKey(member.thing)}>
              <tr data-member={member.thing.name}>
                <td>
                  <ThingLink thing={member.thing} />
                </td>
                {columns.map(({ key }) => {
                  const stat = member.stats.find((each) => each.key === key);
                  return <td class="wm-number">{stat && <StatValue thing={member.thing} stat={stat} />}</td>;
                })}
              </tr>
              {member.effects.length > 0 && (
                <tr class="wm-member-effects">
                  <td colSpan={columns.length + 1}>
                    <Effects card={member} />
                  </td>
                </tr>
              )}
            </Fragment>
          ))}
        </tbody>
      </table>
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
  const { at, seemsAt, route } = party;
  return (
    <Fragment>
      <div class="wm-whereabouts">
        <div>
          <Icon name="place" /> {at ? <ThingLink thing={at} /> : "Not on the map"}
          {seemsAt && seemsAt.name !== at?.name && (
            <span class="wm-lost">
              {" "}
              · lost, and thinks it is in <ThingLink thing={seemsAt} />
            </span>
          )}
        </div>
        {route.length > 0 && (
          <div class="wm-muted wm-route">
            Route: <ThingLinks things={route} first={5} between=" → " />
          </div>
        )}
      </div>
      <StatGrid card={card} stats={stats.filter(isCounter)} tiles />
      <StatGrid card={card} stats={stats.filter((stat) => !isCounter(stat))} />
      <Effects card={card} />
      <Members things={party.members} />
    </Fragment>
  );
}
