import { Fragment, h, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { CampaignRef, Core, Viewpoint } from "../../../api";
import { Hex, hexId } from "../../../hex/coordinates";
import { widened } from "../../../hex/plane";
import { plainText } from "../../../markdown/inline";
import { PLAIN_SHOWS } from "./canvas/ground";
import { HexMap, Legend } from "./hex-map";
import { useMapClasses } from "./hooks";

/** How far empty hexes reach around what is known, wherever the GM's map may end. */
const BLANK_PAPER = 2;

/** These props have no way to draw the GM's cards or to open a note, so that the players' view cannot leak them. */
interface Props {
  campaign: CampaignRef;
  viewpoint: Viewpoint;
  map: Pick<Core["map"], "outline" | "playersView" | "playersFactsAt">;
  party: string;
}

/** The map as one party knows it. */
export function PlayersMap({ campaign, viewpoint, map, party }: Props): VNode {
  const [element, classes] = useMapClasses(false);
  const { scene, own, members } = useMemo(
    () => map.playersView(campaign, viewpoint, party),
    [map.outline(campaign, viewpoint), party]
  );
  const picture = useMemo(() => {
    const margin = scene.extent && widened(scene.extent, BLANK_PAPER);
    return { scene, shows: { ...PLAIN_SHOWS, margin }, marks: {} };
  }, [scene]);
  const viewport = useMemo(() => ({}), [campaign, party]);
  const { terrain, parties, places } = scene;
  const preview = (hex: Hex): VNode | false =>
    terrain.has(hex) && (
      <Fragment>
        <strong>
          {hexId(hex)} {places.get(hex)?.title}
        </strong>{" "}
        {terrain.at(hex)?.name}
        <div class="wm-muted">{plainText(map.playersFactsAt(campaign, viewpoint, party, hex).join(" · "))}</div>
      </Fragment>
    );
  return (
    <div ref={element} class={classes}>
      <div class="wm-map-body">
        <div class="wm-map-main">
          <HexMap
            label="Players' map"
            inNote={false}
            {...{ picture, viewport, preview }}
            focus={parties[0] && { hex: parties[0].at, scale: 72 }}
          />
          <div class="wm-map-foot">
            <Legend swatches={terrain.swatches} />
          </div>
        </div>
        <div class="wm-map-panel">
          {[{ name: party, facts: own }, ...members].map(({ name, facts }, at) => (
            <section key={at} class="wm-map-sheet">
              <div class="wm-title">{name}</div>
              <dl>
                {facts.map(({ label, text }) => (
                  <div key={label}>
                    <dt>{label}</dt>
                    <dd>{plainText(text)}</dd>
                  </div>
                ))}
              </dl>
            </section>
          ))}
        </div>
      </div>
    </div>
  );
}
