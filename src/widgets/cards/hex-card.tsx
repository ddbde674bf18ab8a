import { Fragment, h, VNode } from "preact";
import type { ThingCard } from "../../engine/shown";
import { useCampaign, useWidget } from "../context";
import { Tag } from "../controls";
import { Entries } from "../journal";
import { MapAround } from "../map";
import { ThingLink, ThingLinks } from "../thing-link";

type HexView = NonNullable<ThingCard["hex"]>;

/** "southeast" gives "SE". */
const compassPoint = (direction: string): string =>
  direction.replace(/north|south|east|west/g, (word) => word[0].toUpperCase());

export function HexPlace({ hex }: { hex: HexView }): VNode | null {
  const within = [...hex.regions, ...hex.paths];
  if (!within.length && !hex.parties.length) return null;
  return (
    <div class="wm-row">
      {hex.regions.length > 0 && (
        <span>
          <span class="wm-muted">In</span> <ThingLinks things={hex.regions} />
        </span>
      )}
      {hex.paths.length > 0 && (
        <span>
          <span class="wm-muted">On</span> <ThingLinks things={hex.paths} />
        </span>
      )}
      {hex.parties.map((party) => (
        <Tag icon="place">
          <ThingLink thing={party} /> is here
        </Tag>
      ))}
    </div>
  );
}

export function HexSurroundings({ id, card, hex }: { id: string; card: ThingCard; hex: HexView }): VNode {
  const history = useWidget().app.session.history(useCampaign());
  return (
    <Fragment>
      <div class="wm-surroundings">
        <MapAround id={id} hex={card.thing.name} />
        <div class="wm-neighbours">
          {hex.neighbours.map(({ direction, thing }) => (
            <div key={direction}>
              <abbr title={direction}>{compassPoint(direction)}</abbr>
              <ThingLink thing={thing} />
            </div>
          ))}
        </div>
      </div>
      {history.runs({ hex: card.thing.name, limit: 1 }).length > 0 && (
        <div>
          <div class="wm-caption">What happened here</div>
          <Entries id={id} hex={card.thing.name} />
        </div>
      )}
    </Fragment>
  );
}
