import { h, VNode } from "preact";
import { useCampaign, useCore } from "../context";
import { useThingCard } from "../viewpoint";
import { RunButtons } from "./run-buttons";

/** Roll day, with the buttons of the playing party's card beside it, so that a whole evening can be played here. */
export function DayRunner({ id }: { id: string }): VNode {
  const core = useCore();
  const campaign = useCampaign();
  const party = useThingCard({ kind: "party", name: core.campaigns.playing(campaign) ?? "" });
  const lines = [core.cards.dayButton(campaign), ...(party?.extras ?? [])];
  return <RunButtons id={id} buttons={lines.flatMap((line) => (line?.is === "button" ? line : []))} leading focused />;
}
