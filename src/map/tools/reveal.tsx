import { h } from "preact";
import { Geography, geographyOf } from "../../engine/views/geography";
import { Hex, hexId } from "../../hex/coordinates";
import { hexRef } from "../../vault/map/edits";
import { isNameKnown } from "../../vault/map/players-scene";
import { hasSymbol } from "../../vault/map/scene";
import { Tick } from "../controls";
import type { Tool } from "../desk";
import { Brushes, brushStroke, daubs } from "./brush";
import { NO_PARTY, PlayingChoice } from "./playing";

const LAMPLIGHT = "#ffe9a8";

const seenBy = ({ parties }: Geography, party: string | null): Hex[] =>
  parties.find(({ thing }) => thing.name === party)?.seen ?? [];

/** What the playing party's players have on their map. */
export const revealTool: Tool = {
  sign: "reveal",
  label: "Reveal",
  Options: ({ bench }) => (
    <div class="wm-map-options">
      {bench.host.campaign.playing() ? (
        <div class="wm-row">
          <PlayingChoice bench={bench} />
          <Brushes bench={bench} />
          <span class="wm-muted">Paint hexes onto the players’ map.</span>
        </div>
      ) : (
        <span class="wm-muted">{NO_PARTY}</span>
      )}
    </div>
  ),
  Panel({ bench }) {
    const { scene, geography, host, report } = bench;
    const places = seenBy(geography, host.campaign.playing())
      .flatMap((hex) => scene.places.get(hex) ?? [])
      .filter((place) => place.title || hasSymbol(place));
    const tell = (hex: Hex, known: boolean): unknown =>
      report(host.session.edit(host.campaign, [{ thing: hexRef(hex), stat: "name-known", answer: String(known) }]));
    return (
      <div class="wm-map-panel wm-stack">
        <strong>Places that players know by name</strong>
        {places.map(({ hex, title }) => (
          <Tick
            key={hex}
            label={`${hexId(hex)} ${title}`}
            value={isNameKnown(geography, hex)}
            onChange={(known) => tell(hex, known)}
          />
        ))}
        {!places.length && <span class="wm-muted">They have seen no named hex yet.</span>}
      </div>
    );
  },
  marks: ({ desk, geography, host }) => ({
    ...daubs(desk(), LAMPLIGHT),
    selected: new Set(seenBy(geography, host.campaign.playing())),
  }),
  stroke(bench) {
    const name = bench.host.campaign.playing();
    if (!name) return undefined;
    return brushStroke(bench, (painted) => {
      const { erasing } = bench.desk();
      return bench.inTurn(() => {
        const { session, campaign, viewpoint } = bench.host;
        const seen = new Set(seenBy(geographyOf(campaign, viewpoint), name));
        for (const hex of painted) seen[erasing ? "delete" : "add"](hex);
        return session.edit(campaign, [{ thing: { kind: "party", name }, stat: "seen", answer: [...seen].map(hexId) }]);
      });
    });
  },
};
