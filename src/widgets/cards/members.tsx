import { Fragment, h, VNode } from "preact";
import { thingCard } from "../../engine/cards";
import type { ThingRef } from "../../engine/outcome";
import type { StatView, ThingCard } from "../../engine/shown";
import { classes } from "../controls";
import { ThingLink } from "../thing-link";
import { thingKey, useLook } from "../viewpoint";
import { StatValue } from "./stat-value";
import { Effects } from "./stats";
import "./members.css";

const MOST_COLUMNS = 6;

const statOf = ({ stats }: ThingCard, key: string): StatView | undefined => stats.find((stat) => stat.key === key);

/** A stat called `max-X` shares the column of `X`, as "12 / 20". */
const ceilingKey = ({ key }: StatView): string => `max-${key}`;

/** The short stats that players may see or, where the rules name none, the first few. */
function keyStats(members: ThingCard[]): StatView[] {
  const short = members[0].stats.filter(
    ({ quiet, input }) => !quiet && (input?.is === "number" || input?.is === "choice")
  );
  const open = short.filter((stat) => stat.open);
  const offered = open.length ? open : short;
  const wanted = offered.filter(({ key }) => !offered.some((other) => ceilingKey(other) === key));
  // A level or a speed that everyone shares goes last, where a narrow screen scrolls it out of sight.
  const shared = (stat: StatView): boolean =>
    !!stat.number &&
    !statOf(members[0], ceilingKey(stat)) &&
    members.every((member) => statOf(member, stat.key)?.number === stat.number);
  return [...wanted.filter((stat) => !shared(stat)), ...wanted.filter(shared)].slice(0, MOST_COLUMNS);
}

function Cell({ member, column }: { member: ThingCard; column: StatView }): VNode {
  const [stat, ceiling] = [statOf(member, column.key), statOf(member, ceilingKey(column))];
  const nothing = [stat, ceiling].every((each) => !each?.text || each.number === 0);
  return (
    <td class={classes("wm-number", nothing && "wm-nothing")}>
      <div class="wm-member-stat" data-label={column.label}>
        {stat && <StatValue thing={member.thing} stat={stat} />}
        {ceiling && (
          <div class="wm-ceiling">
            /<StatValue thing={member.thing} stat={ceiling} />
          </div>
        )}
      </div>
    </td>
  );
}

/** A party's members, a row for each. */
export function Members({ things }: { things: ThingRef[] }): VNode | null {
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
                {columns.map((column) => (
                  <Cell key={column.key} member={member} column={column} />
                ))}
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
