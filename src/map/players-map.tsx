import { Fragment, h, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Campaign } from "../engine/campaign";
import { geographyOf } from "../engine/geography";
import type { Viewpoint } from "../engine/shown";
import { Hex, hexId } from "../hex/coordinates";
import { hexRef } from "../vault/map/edits";
import { factsOf, openStats } from "../vault/map/players-facts";
import { playersScene } from "../vault/map/players-scene";
import { PLAIN_SHOWS } from "./canvas/ground";
import { HexMap, Legend } from "./hex-map";
import { useMapClasses } from "./hooks";

/** It is given no way to draw the GM's cards or to open a note. */
interface Props {
  campaign: Campaign;
  viewpoint: Viewpoint;
  party: string;
  plainText(markdown: string): string;
}

/** The map as one party knows it. */
export function PlayersMap({ campaign, viewpoint, party, plainText }: Props): VNode {
  const [element, classes] = useMapClasses(false);
  const geography = geographyOf(campaign, viewpoint);
  const picture = useMemo(
    () => ({ scene: playersScene(geography, party), shows: PLAIN_SHOWS, marks: {} }),
    [geography, party]
  );
  const vantage = useMemo(() => ({}), [campaign, party]);
  const { terrain, parties } = picture.scene;
  const { own, members } = useMemo(() => openStats(campaign, party, viewpoint), [geography, party]);
  const inARow = (facts: string[]): string => facts.map(plainText).join(" · ");
  const preview = (hex: Hex): VNode | false =>
    terrain.has(hex) && (
      <Fragment>
        <strong>{hexId(hex)}</strong> {terrain.at(hex)?.name}
        <div class="wm-muted">{inARow(factsOf(campaign, hexRef(hex), party, viewpoint))}</div>
      </Fragment>
    );
  return (
    <div ref={element} class={classes}>
      <div class="wm-map-options">
        <div class="wm-row">
          <span class="wm-title">{party}</span>
          <span class="wm-push">{inARow(own)}</span>
        </div>
        <div class="wm-row wm-map-members">
          {members.map(({ name, facts }) => (
            <span key={name}>
              <strong>{name}</strong> <span class="wm-muted">{inARow(facts)}</span>
            </span>
          ))}
        </div>
      </div>
      <div class="wm-map-main">
        <HexMap
          label="Players' map"
          inNote={false}
          {...{ picture, vantage, preview }}
          focus={parties[0] && { hex: parties[0].at, scale: 72 }}
        />
        <div class="wm-map-foot">
          <Legend swatches={terrain.swatches} />
        </div>
      </div>
    </div>
  );
}
