import { useMemo } from "preact/hooks";
import type { CampaignRef, Core, ThingCard, ThingRef, Viewpoint } from "../api";
import { useCampaign, useCore, useWidget } from "./context";

export const thingKey = (thing: ThingRef): string => `${thing.kind} ${thing.name}`;

/** Looks from the widget's note, and through the latest paused run so that its values so far are shown. */
export function useViewpoint(): Viewpoint {
  const { app, path } = useWidget();
  const outcomes = app.core.play.paused(useCampaign()).map((open) => open.outcome);
  return { from: path, pending: outcomes.filter((outcome) => outcome.status === "paused").pop() };
}

/** Reads something of the campaign, and reads it again only when the campaign or `subject` has changed. */
export function useLook<T>(
  subject: unknown,
  read: (cards: Core["cards"], campaign: CampaignRef, viewpoint: Viewpoint) => T
): T {
  const core = useCore();
  const campaign = useCampaign();
  const viewpoint = useViewpoint();
  return useMemo(
    () => read(core.cards, campaign, viewpoint),
    [subject, campaign, core.campaigns.revision(campaign), viewpoint.pending, viewpoint.from]
  );
}

export const useThingCard = (thing: ThingRef): ThingCard | undefined =>
  useLook(thingKey(thing), (cards, campaign, viewpoint) => cards.thing(campaign, thing, viewpoint));
