import { Fragment, h, VNode } from "preact";
import type { ThingCard, ThingRef } from "../../api";
import { useCampaign, useViews, useWidget } from "../context";
import { Tag } from "../controls";
import { Entries } from "../journal";
import { ThingLink, ThingLinks } from "../thing-link";
import { useThingCard } from "../viewpoint";

type HexView = NonNullable<ThingCard["hex"]>;

/** "southeast" gives "SE". */
const compassPoint = (direction: string): string =>
  direction.replace(/north|south|east|west/g, (word) => word[0].toUpperCase());

function Neighbour({ direction, thing }: { direction: string; thing: ThingRef }): VNode {
  const terrain = useThingCard(thing)?.hex?.terrain;
  return (
    <div>
      <abbr title={direction}>{compassPoint(direction)}</abbr>
      <span>
        <ThingLink thing={thing} /> <span class="wm-muted">{terrain?.name}</span>
      </span>
    </div>
  );
}

export function HexPlace({ hex }: { hex: HexView }): VNode | null {
  const { regions, paths, parties } = hex;
  if (!regions.length && !paths.length && !parties.length) return null;
  return (
    <div class="wm-row">
      <span>
        {regions.length > 0 && <span class="wm-muted">In </span>}
        <ThingLinks things={regions} />
        {paths.length > 0 && <span class="wm-muted">{regions.length ? ", on " : "On "}</span>}
        <ThingLinks things={paths} />
      </span>
      {parties.length > 0 && (
        <Tag icon="place">
          Here now: <ThingLinks things={parties} />
        </Tag>
      )}
    </div>
  );
}

export function HexSurroundings({ id, card, hex }: { id: string; card: ThingCard; hex: HexView }): VNode {
  const views = useViews();
  const history = useWidget().app.core.play.history(useCampaign());
  return (
    <Fragment>
      <div class="wm-surroundings">
        <views.MapAround id={id} hex={card.thing.name} />
        <div class="wm-neighbours">
          {hex.neighbours.map(({ direction, thing }) => (
            <Neighbour key={direction} direction={direction} thing={thing} />
          ))}
        </div>
      </div>
      {history.runs({ hex: card.thing.name, kind: "run", limit: 1 }).length > 0 && (
        <div>
          <div class="wm-caption">What happened here</div>
          <Entries id={id} hex={card.thing.name} />
        </div>
      )}
    </Fragment>
  );
}
