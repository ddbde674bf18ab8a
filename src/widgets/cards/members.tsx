import { Fragment, h, VNode } from "preact";
import type { StatView, ThingCard, ThingRef } from "../../api";
import { useReadOnly, useRemembered } from "../context";
import { classes, Tag } from "../controls";
import { RunButtons } from "../run/run-buttons";
import { ThingLink } from "../thing-link";
import { uiKeys } from "../ui-state-store";
import { thingKey, useLook } from "../viewpoint";
import { StatValue } from "./stat-value";
import { Effects } from "./stats";

const MOST_COLUMNS = 6;
/** After these, a narrow screen leaves out the stats that are empty or shared. */
const FIRST_COLUMNS = 2;

/** The id of the one member's menu that is open. */
const openMenuKey = uiKeys<string>();

const statOf = ({ stats }: ThingCard, key: string): StatView | undefined => stats.find((stat) => stat.key === key);

/** A stat called `max-X` shares the column of `X`, as "12 / 20". */
const ceilingKey = ({ key }: StatView): string => `max-${key}`;

/** Such as a level or a speed that is the same for everyone, and so tells little. */
const isShared = (stat: StatView, members: ThingCard[]): boolean =>
  !!stat.number &&
  !statOf(members[0], ceilingKey(stat)) &&
  members.every((member) => statOf(member, stat.key)?.number === stat.number);

/** The short stats that players may see or, where the rules name none, the first few. */
function keyStats(members: ThingCard[]): StatView[] {
  const short = members[0].stats.filter(
    ({ quiet, input }) => !quiet && (input?.is === "number" || input?.is === "choice")
  );
  const open = short.filter((stat) => stat.open);
  const offered = open.length ? open : short;
  const wanted = offered.filter(({ key }) => !offered.some((other) => ceilingKey(other) === key));
  const shared = (stat: StatView): boolean => isShared(stat, members);
  return [...wanted.filter((stat) => !shared(stat)), ...wanted.filter(shared)].slice(0, MOST_COLUMNS);
}

/** A flag that players may see and that is set, such as `dead`. */
const isMark = ({ open, quiet, input, answer }: StatView): boolean =>
  open && !quiet && input?.is === "flag" && answer === "true";

interface CellProps {
  member: ThingCard;
  members: ThingCard[];
  column: StatView;
  late: boolean;
}

function Cell({ member, members, column, late }: CellProps): VNode {
  const stat = statOf(member, column.key);
  const ceiling = statOf(member, ceilingKey(column));
  const nothing = [stat, ceiling].every((each) => !each?.text || each.number === 0);
  const minor = late && (nothing || isShared(column, members));
  return (
    <td class={classes("wm-number", nothing && "wm-nothing", minor && "wm-minor")}>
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

function MemberRows({
  member,
  members,
  columns,
}: Pick<CellProps, "member" | "members"> & { columns: StatView[] }): VNode {
  const id = `member menu ${thingKey(member.thing)}`;
  const [openMenu, setOpenMenu] = useRemembered(openMenuKey("member menu"), "");
  const isOpen = openMenu === id;
  const readOnly = useReadOnly();
  const menu = readOnly ? [] : member.extras.flatMap((line) => (line.is === "button" && line.inMenu ? line : []));
  return (
    <Fragment>
      <tr data-member={member.thing.name}>
        <td>
          <ThingLink thing={member.thing} />
          {member.stats.filter(isMark).map(({ label }) => (
            <Fragment key={label}>
              {" "}
              <Tag>{label}</Tag>
            </Fragment>
          ))}
          {menu.length > 0 && (
            <button
              type="button"
              class="wm-bare wm-member-more"
              aria-label={`More for ${member.title}`}
              aria-expanded={isOpen}
              onClick={() => setOpenMenu(isOpen ? "" : id)}
            />
          )}
        </td>
        {columns.map((column, at) => (
          <Cell key={column.key} member={member} members={members} column={column} late={at >= FIRST_COLUMNS} />
        ))}
      </tr>
      {member.effects.length > 0 && (
        <tr class="wm-member-effects">
          <td colSpan={columns.length + 1}>
            <Effects card={member} />
          </td>
        </tr>
      )}
      {isOpen && menu.length > 0 && (
        <tr class="wm-member-effects wm-member-menu">
          <td colSpan={columns.length + 1}>
            <RunButtons id={id} buttons={menu} />
          </td>
        </tr>
      )}
    </Fragment>
  );
}

/** A party's members, a row for each. */
export function Members({ things }: { things: ThingRef[] }): VNode | null {
  const members = useLook(things.map(thingKey).join("\n"), (cards, campaign, viewpoint) =>
    things.flatMap((thing) => cards.thing(campaign, thing, viewpoint) ?? [])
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
            <MemberRows key={thingKey(member.thing)} member={member} members={members} columns={columns} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
