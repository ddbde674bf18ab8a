import { h, VNode } from "preact";
import type { CampaignRef, Core } from "../api";
import { Button, Card, Tag } from "./controls";
import { RunController, useRunController } from "./run/run-controller";
import { RunError } from "./run/run-error";
import { ThingLink, ThingLinks } from "./thing-link";
import { useThingCard } from "./viewpoint";

/** In plain words, for a list that cannot hold links. */
export function whereAndWhen(core: Core, campaign: CampaignRef, name: string): string | undefined {
  const { clock, party } = core.cards.thing(campaign, { kind: "party", name }) ?? {};
  const notes = [
    clock && `Day ${clock.day}, ${clock.time}`,
    party?.at && `hex ${party.at.name}`,
    core.campaigns.playing(campaign) === name && "playing now",
  ];
  return notes.filter(Boolean).join(" · ");
}

function RosterLine({ name, controller }: { name: string; controller: RunController }): VNode | null {
  const card = useThingCard({ kind: "party", name });
  if (!card?.party || !card.clock) return null;
  const { at, members } = card.party;
  return (
    <div class="wm-roster-party">
      <div>
        <strong>
          <ThingLink thing={card.thing} />
        </strong>
        <div class="wm-muted">
          Day {card.clock.day}, {card.clock.time} · {at ? <ThingLink thing={at} /> : "not on the map"}
          {members.length > 0 && " · "}
          <ThingLinks things={members} />
        </div>
      </div>
      {controller.core.campaigns.playing(controller.campaign) === name ? (
        <Tag icon="flag">Playing</Tag>
      ) : (
        <Button
          label={`Play as ${name}`}
          onClick={() => controller.attempt(() => controller.core.play.switchParty(controller.campaign, name))}
        >
          Play
        </Button>
      )}
    </div>
  );
}

/** Where and when each party is, and the switch for who is playing. */
export function Parties({ id }: { id: string }): VNode {
  const controller = useRunController(id);
  const names = controller.core.campaigns.parties(controller.campaign);
  return (
    <Card kind="parties" title={controller.core.campaigns.name(controller.campaign)}>
      {names.map((name) => (
        <RosterLine key={name} name={name} controller={controller} />
      ))}
      {!names.length && <div class="wm-muted">There is no party yet. “Insert block” can write one.</div>}
      <RunError controller={controller} />
    </Card>
  );
}
