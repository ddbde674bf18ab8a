import { Fragment, h, VNode } from "preact";
import { useState } from "preact/hooks";
import { Action, changeWords, StatView, ThingCard, ThingRef } from "../../api";
import { useCampaign, useCore, useReadOnly, useWidget } from "../context";
import { Button, classes, Fold, Tag } from "../controls";
import { Field } from "../fields/field";
import { Markdown, plainText } from "../markdown";
import { RunController, useRunController } from "../run/run-controller";
import { thingKey } from "../viewpoint";
import { StatProps, StatValue, useStatWriter } from "./stat-value";

/** A thing with no more stats than this shows all that have a value. With more, those still at their defaults are folded away. */
const FEW = 6;
/** More than this are given a box to find one by name. */
const MANY = 16;
const LONG_VALUE = 28;

interface StatsProps {
  card: ThingCard;
  stats: StatView[];
  /** `tiles` are large, for supplies. `rows` give each stat a line, with its help. */
  look?: "tiles" | "rows";
}

/** What the stat was before the last run, if that run changed it. */
function useFormerText({ thing, stat }: StatProps): string | undefined {
  const [last] = useCore().play.history(useCampaign()).runs({ limit: 1 });
  const before = last?.changes.find((change) => change.key === stat.key && thingKey(change.thing) === thingKey(thing));
  return before && before.beforeText !== stat.text ? changeWords(before).before : undefined;
}

/** What effects add to a value, and what it was. */
function Difference(props: StatProps): VNode | null {
  const former = useFormerText(props);
  const { modifier } = props.stat;
  const notes = [
    !!modifier && `${modifier > 0 ? "+" : "−"}${Math.abs(modifier)} from effects`,
    former !== undefined && `was ${former}`,
  ].filter(Boolean);
  if (!notes.length) return null;
  return (
    <div class="wm-origin">
      <span>
        <Markdown text={notes.join(", ")} />
      </span>
    </div>
  );
}

/** Where the rolls of a thing's tables and dice are shown. */
export const useRollController = (thing: ThingRef): RunController =>
  useRunController(`${useWidget().path} ${thingKey(thing)} rolls`);

function RollButton({ thing, label, roll }: { thing: ThingRef; label: string; roll: Action }): VNode | null {
  const controller = useRollController(thing);
  if (useReadOnly()) return null;
  return <Button look="quiet" icon="die" label={`Roll ${label}`} onClick={() => controller.start(roll)} />;
}

const isLong = (stat: StatView): boolean => plainText(stat.text).length > LONG_VALUE;

export function Stat({ thing, stat, helped }: StatProps & { helped?: boolean }): VNode {
  const [editing, setEditing] = useState(false);
  return (
    <div class={classes("wm-stat", isLong(stat) && "wm-long", editing && "wm-being-edited")} data-origin={stat.origin}>
      <div class="wm-stat-label" title={stat.help}>
        {stat.label}
        {helped && stat.help && <div class="wm-stat-help">{stat.help}</div>}
      </div>
      <StatValue thing={thing} stat={stat} onEditing={setEditing}>
        {stat.roll && <RollButton thing={thing} label={stat.label} roll={stat.roll} />}
      </StatValue>
      {!editing && <Difference thing={thing} stat={stat} />}
    </div>
  );
}

export function StatGrid({ card, stats, look }: StatsProps): VNode | null {
  if (!stats.length) return null;
  return (
    <div class={look ? `wm-stat-${look}` : "wm-stats"}>
      {[...stats.filter((stat) => !isLong(stat)), ...stats.filter(isLong)].map((stat) => (
        <Stat key={stat.key} thing={card.thing} stat={stat} helped={look === "rows"} />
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
  const listed = loud.filter((stat) => telling(stat) || (loud.length <= FEW && !!stat.text));
  return { listed, folded: editable.filter((stat) => !listed.includes(stat)) };
}

/** The folded stats of a card. Quiet stats are in a second fold, but the search box finds them too. */
export function MoreStats({ id, card, stats }: StatsProps & { id: string }): VNode | null {
  const [wanted, setWanted] = useState("");
  if (!stats.length) return null;
  const words = wanted.trim().toLowerCase();
  const found = stats.filter(({ key, label, help }) => `${key} ${label} ${help ?? ""}`.toLowerCase().includes(words));
  const quiet = words || stats.length <= FEW ? [] : found.filter((stat) => stat.quiet);
  return (
    <Fold id={`${id} stats`} summary="More stats">
      <div class="wm-stack wm-more-stats">
        {(stats.length > MANY || wanted) && (
          <Field
            input={{ is: "text", hint: "Find a stat" }}
            label="Find a stat"
            answer={wanted}
            onAnswer={(answer) => setWanted(String(answer))}
          />
        )}
        {!found.length && <div class="wm-muted">No other stat has those words.</div>}
        <StatGrid card={card} stats={found.filter((stat) => !quiet.includes(stat))} look="rows" />
        {quiet.length > 0 && (
          <Fold id={`${id} bookkeeping`} summary={`Bookkeeping (${quiet.length})`}>
            <StatGrid card={card} stats={quiet} look="rows" />
          </Fold>
        )}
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
