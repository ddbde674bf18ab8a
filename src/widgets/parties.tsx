import { h, VNode } from "preact";
import type { Campaign } from "../engine/campaign";
import { thingCard } from "../engine/views/cards";
import type { Result } from "../vault/result";
import type { Session } from "../vault/session";
import { Button, Card, Tag } from "./controls";
import { RunController, useRunController } from "./run/run-controller";
import { RunError } from "./run/run-error";
import { ThingLink, ThingLinks } from "./thing-link";
import { useThingCard } from "./viewpoint";

export function switchParty(session: Session, campaign: Campaign, party: string): Promise<Result> {
  const thing = { kind: "campaign", name: campaign.name };
  return session.edit(campaign, [{ thing, stat: "playing", answer: party }]);
}

/** In plain words, for a list that cannot hold links. */
export function whereAndWhen(campaign: Campaign, name: string): string | undefined {
  const { clock, party } = thingCard(campaign, { kind: "party", name }) ?? {};
  const notes = [
    clock && `Day ${clock.day}, ${clock.time}`,
    party?.at && `hex ${party.at.name}`,
    campaign.playing() === name && "playing now",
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
      {controller.campaign.playing() === name ? (
        <Tag icon="flag">Playing</Tag>
      ) : (
        <Button
          label={`Play as ${name}`}
          onClick={() => controller.attempt(() => switchParty(controller.session, controller.campaign, name))}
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
  const names = controller.campaign.parties();
  return (
    <Card kind="parties" title={controller.campaign.name}>
      {names.map((name) => (
        <RosterLine key={name} name={name} controller={controller} />
      ))}
      {!names.length && <div class="wm-muted">There is no party yet. “Insert block” can write one.</div>}
      <RunError controller={controller} />
    </Card>
  );
}
