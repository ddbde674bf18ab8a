import { Fragment, h, VNode } from "preact";
import type { ThingCard, ThingRef } from "../api";
import { useCampaign, useWidget } from "./context";
import { ActionLink, Link, PlaceLink } from "./link";
import { useFirst } from "./more";
import { tellResult } from "./run/run-controller";
import { thingKey, useThingCard } from "./viewpoint";

export const titleOf = ({ thing, title }: ThingCard): string =>
  thing.kind === "hex" && title !== thing.name ? `${thing.name} ${title}`.trim() : title || thing.name;

export function ThingTitle({ thing }: { thing: ThingRef }): VNode {
  const card = useThingCard(thing);
  return <Fragment>{card ? titleOf(card) : thing.name}</Fragment>;
}

/** Leads to a thing's note, or else to its block. With neither, a click makes the note, as the app's links do. */
export function ThingLink({ thing }: { thing: ThingRef }): VNode {
  const { app, path } = useWidget();
  const campaign = useCampaign();
  const card = useThingCard(thing);
  if (!card) return <span>{thing.name}</span>;
  if (card.home.exists) return <Link to={card.home.path}>{titleOf(card)}</Link>;
  if (card.declaredAt) return <PlaceLink place={card.declaredAt}>{titleOf(card)}</PlaceLink>;
  const make = async (): Promise<void> => {
    const result = await app.core.play.makeHome(campaign, thing);
    tellResult(app, result);
    if (result.status === "done") app.openLink(card.home.path, path, false);
  };
  return (
    <ActionLink unresolved onClick={make}>
      {titleOf(card)}
    </ActionLink>
  );
}

export function ThingLinks({
  things,
  first = 24,
  between = ", ",
}: {
  things: ThingRef[];
  first?: number;
  between?: string;
}): VNode {
  const [shown, more] = useFirst(things, first);
  return (
    <Fragment>
      {shown.map((thing, index) => (
        <Fragment key={`${index} ${thingKey(thing)}`}>
          {index > 0 && between}
          <ThingLink thing={thing} />
        </Fragment>
      ))}
      {more && between}
      {more}
    </Fragment>
  );
}
