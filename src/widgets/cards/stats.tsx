import { Fragment, h, VNode } from "preact";
import { useState } from "preact/hooks";
import type { StatView, ThingCard } from "../../engine/shown";
import { Button, classes, Fold, Tag } from "../controls";
import { Field } from "../fields/field";
import { Markdown, plainText } from "../markdown";
import { StatProps, StatValue, useStatWriter } from "./stat-value";

/** A thing with no more stats than this shows them all. With more, those still at their defaults are folded away. */
const FEW = 6;
/** More than this are given a box to find one by name. */
const MANY = 16;
const LONG_VALUE = 28;

interface StatsProps {
  card: ThingCard;
  stats: StatView[];
}

/** How a value differs from what the thing's own block says. */
function Difference({ thing, stat }: StatProps): VNode | null {
  const { tell } = useStatWriter(thing, stat.key);
  const { modifier, overridden } = stat;
  const notes = [
    !!modifier && `${modifier > 0 ? "+" : "−"}${Math.abs(modifier)} from effects`,
    overridden !== undefined && `was ${overridden}`,
  ].filter(Boolean);
  if (!notes.length) return null;
  return (
    <div class="wm-origin">
      <span>
        <Markdown text={notes.join(", ")} />
      </span>
      {overridden !== undefined && (
        <Button
          look="quiet"
          icon="undo"
          label={`Reset ${stat.label} to ${plainText(overridden)}`}
          onClick={() => tell(null)}
        />
      )}
    </div>
  );
}

const isLong = (stat: StatView): boolean => plainText(stat.text).length > LONG_VALUE;

export function Stat({ thing, stat }: StatProps): VNode {
  const [editing, setEditing] = useState(false);
  return (
    <div class={classes("wm-stat", isLong(stat) && "wm-long", editing && "wm-being-edited")} data-origin={stat.origin}>
      <div class="wm-stat-label" title={stat.help}>
        {stat.label}
      </div>
      <StatValue thing={thing} stat={stat} onEditing={setEditing} />
      <Difference thing={thing} stat={stat} />
    </div>
  );
}

export function StatGrid({ card, stats, tiles }: StatsProps & { tiles?: boolean }): VNode | null {
  if (!stats.length) return null;
  return (
    <div class={tiles ? "wm-tiles" : "wm-stats"}>
      {[...stats.filter((stat) => !isLong(stat)), ...stats.filter(isLong)].map((stat) => (
        <Stat key={stat.key} thing={card.thing} stat={stat} />
      ))}
    </div>
  );
}

/** A thing's own stats, and then those it has from each region or terrain. */
export function StatList({ card, stats }: StatsProps): VNode {
  const from = (source?: string): StatView[] => stats.filter((stat) => stat.inheritedFrom === source);
  return (
    <Fragment>
      <StatGrid card={card} stats={from(undefined)} />
      {[...new Set(stats.flatMap((stat) => stat.inheritedFrom ?? []))].map((source) => (
        <div key={source} class="wm-inherited">
          <div class="wm-caption">From {source}</div>
          <StatGrid card={card} stats={from(source)} />
        </div>
      ))}
    </Fragment>
  );
}

/** The stats that a card lists, and those it folds away. `drawn` are the ones it shows in its own way. */
export function sortStats(stats: StatView[], drawn: string[]): { listed: StatView[]; folded: StatView[] } {
  const editable = stats.filter((stat) => stat.input);
  const loud = editable.filter((stat) => !stat.quiet && !drawn.includes(stat.key));
  const telling = (stat: StatView): boolean =>
    stat.origin !== "default" || !!stat.modifier || (stat.open && !!stat.text && stat.answer !== "false");
  const listed = loud.length <= FEW ? loud : loud.filter(telling);
  return { listed, folded: editable.filter((stat) => !listed.includes(stat)) };
}

export function MoreStats({ id, card, stats }: StatsProps & { id: string }): VNode | null {
  const [wanted, setWanted] = useState("");
  if (!stats.length) return null;
  const found = stats.filter(({ label, help }) =>
    `${label} ${help ?? ""}`.toLowerCase().includes(wanted.trim().toLowerCase())
  );
  return (
    <Fold id={`${id} stats`} summary={`More stats (${stats.length})`}>
      <div class="wm-stack wm-more-stats">
        {(stats.length > MANY || wanted) && (
          <Field
            input={{ is: "text", hint: "Find a stat" }}
            label="Find a stat"
            answer={wanted}
            onAnswer={(answer) => setWanted(String(answer))}
          />
        )}
        <StatList card={card} stats={found} />
      </div>
    </Fold>
  );
}

export function Effects({ card }: { card: ThingCard }): VNode | null {
  const { tell } = useStatWriter(card.thing, "effects");
  if (!card.effects.length) return null;
  const names = card.effects.map(({ name }) => name);
  return (
    <div class="wm-row wm-effects">
      {card.effects.map(({ name, secret, amounts, remaining }) => (
        <Tag icon={secret ? "secret" : "clock"}>
          <Markdown text={name} />
          <span class="wm-before">
            {[amounts, remaining, secret && "secret"].filter(Boolean).map((note) => (
              <Fragment> · {note}</Fragment>
            ))}
          </span>
          <Button
            look="quiet"
            icon="close"
            label={`End ${plainText(name)}`}
            once
            onClick={() => tell(names.filter((other) => other !== name))}
          />
        </Tag>
      ))}
    </div>
  );
}
