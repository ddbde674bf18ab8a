import { Fragment, h, VNode } from "preact";
import type { StatView, ThingCard } from "../../engine/shown";
import { useWidget } from "../context";
import { Button, classes, Fold, Tag } from "../controls";
import { Markdown, plainText } from "../markdown";
import { StatProps, StatValue, useStatWriter } from "./stat-value";

/** A thing with no more stats than this shows them all. With more, those still at their defaults are folded away. */
const FEW = 6;
const LONG_VALUE = 22;

/** Where a value comes from, unless that is simply the thing itself. */
function Origin(props: StatProps): VNode | null {
  const { stat } = props;
  const { app } = useWidget();
  const write = useStatWriter(props);
  const reset = async (): Promise<void> => {
    const refusal = await write(null);
    if (refusal) app.notify(refusal);
  };
  const notes = [
    !!stat.modifier && `${stat.modifier > 0 ? "+" : "−"}${Math.abs(stat.modifier)} from effects`,
    stat.inheritedFrom && `from ${stat.inheritedFrom}`,
    stat.overridden !== undefined && `was ${stat.overridden || "none"}`,
  ].filter(Boolean);
  if (!notes.length) return null;
  return (
    <div class="wm-origin">
      <span>
        <Markdown text={notes.join(", ")} />
      </span>
      {stat.overridden !== undefined && (
        <Button
          look="quiet"
          icon="undo"
          label={`Reset ${stat.label} to ${plainText(stat.overridden) || "none"}`}
          onClick={reset}
        />
      )}
    </div>
  );
}

export function StatList({
  card,
  stats,
  tiles,
}: {
  card: ThingCard;
  stats: StatView[];
  tiles?: boolean;
}): VNode | null {
  if (!stats.length) return null;
  return (
    <div class={tiles ? "wm-stats wm-tiles" : "wm-stats"}>
      {stats.map((stat) => (
        <div
          key={stat.key}
          class={classes("wm-stat", plainText(stat.text).length > LONG_VALUE && "wm-long")}
          data-origin={stat.origin}
        >
          <div class="wm-stat-label" title={stat.help}>
            {stat.label}
          </div>
          <StatValue thing={card.thing} stat={stat} />
          <Origin thing={card.thing} stat={stat} />
        </div>
      ))}
    </div>
  );
}

/** The stats that a card lists, and those it folds away. `drawn` are the ones it shows in its own way. */
export function sortStats(card: ThingCard, drawn: string[] = []): { listed: StatView[]; folded: StatView[] } {
  const editable = card.stats.filter((stat) => stat.input);
  const loud = editable.filter((stat) => !stat.quiet && stat.key !== "retired" && !drawn.includes(stat.key));
  const telling = (stat: StatView): boolean =>
    stat.origin !== "default" || !!stat.modifier || (stat.open && !!stat.text);
  const listed = loud.length <= FEW ? loud : loud.filter(telling);
  return { listed, folded: editable.filter((stat) => !listed.includes(stat)) };
}

export function MoreStats({ id, card, stats }: { id: string; card: ThingCard; stats: StatView[] }): VNode | null {
  if (!stats.length) return null;
  return (
    <Fold id={`${id} stats`} summary={`More stats (${stats.length})`}>
      <StatList card={card} stats={stats} />
    </Fold>
  );
}

export function Effects({ card }: { card: ThingCard }): VNode | null {
  if (!card.effects.length) return null;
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
        </Tag>
      ))}
    </div>
  );
}
