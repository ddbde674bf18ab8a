import { useMemo } from "preact/hooks";
import type { Campaign } from "../engine/campaign";
import type { ThingRef } from "../engine/outcome";
import { thingCard } from "../engine/views/cards";
import type { ThingCard, Viewpoint } from "../engine/views/view-models";
import { useCampaign, useWidget } from "./context";

export const thingKey = (thing: ThingRef): string => `${thing.kind} ${thing.name}`;

/** Looks from the widget's note, and through the latest paused run so that its values so far are shown. */
export function useViewpoint(): Viewpoint {
  const { app, path } = useWidget();
  const outcomes = app.session.paused(useCampaign()).map((open) => open.outcome);
  return { from: path, pending: outcomes.filter((outcome) => outcome.status === "paused").pop() };
}

/** Reads something of the campaign, and reads it again only when the campaign or `subject` has changed. */
export function useLook<T>(subject: unknown, read: (campaign: Campaign, viewpoint: Viewpoint) => T): T {
  const campaign = useCampaign();
  const viewpoint = useViewpoint();
  return useMemo(
    () => read(campaign, viewpoint),
    [subject, campaign, campaign.revision, viewpoint.pending, viewpoint.from]
  );
}

export const useThingCard = (thing: ThingRef): ThingCard | undefined =>
  useLook(thingKey(thing), (campaign, viewpoint) => thingCard(campaign, thing, viewpoint));
