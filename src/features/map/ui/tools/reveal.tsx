import { h } from "preact";
import { Geography, geographyOf } from "../../../../engine/views/geography";
import { Hex, hexId } from "../../../../hex/coordinates";
import { hexRef } from "../../core/edits";
import { isNameKnown } from "../../core/players-scene";
import { hasSymbol } from "../../core/scene";
import { Tick } from "../controls";
import type { Tool } from "../ui-state";
import { Brushes, brushStroke, strokePreview } from "./brush";
import { NO_PARTY, PlayingChoice } from "./playing";

const LAMPLIGHT = "#ffe9a8";

const seenBy = ({ parties }: Geography, party: string | null): Hex[] =>
  parties.find(({ thing }) => thing.name === party)?.seen ?? [];

/** What the playing party's players have on their map. */
export const revealTool: Tool = {
  sign: "reveal",
  label: "Reveal",
  Options: ({ context }) => (
    <div class="wm-map-options">
      {context.host.campaign.playing() ? (
        <div class="wm-row">
          <PlayingChoice context={context} />
          <Brushes context={context} />
          <span class="wm-muted">Paint hexes onto the players’ map.</span>
        </div>
      ) : (
        <span class="wm-muted">{NO_PARTY}</span>
      )}
    </div>
  ),
  Panel({ context }) {
    const { scene, geography, host, report } = context;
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
  marks: ({ ui, geography, host }) => ({
    ...strokePreview(ui(), LAMPLIGHT),
    selected: new Set(seenBy(geography, host.campaign.playing())),
  }),
  stroke(context) {
    const name = context.host.campaign.playing();
    if (!name) return undefined;
    return brushStroke(context, (painted) => {
      const { erasing } = context.ui();
      return context.inTurn(() => {
        const { session, campaign, viewpoint } = context.host;
        const seen = new Set(seenBy(geographyOf(campaign, viewpoint), name));
        for (const hex of painted) seen[erasing ? "delete" : "add"](hex);
        return session.edit(campaign, [{ thing: { kind: "party", name }, stat: "seen", answer: [...seen].map(hexId) }]);
      });
    });
  },
};
