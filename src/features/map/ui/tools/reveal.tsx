import { h } from "preact";
import type { MapOutline } from "../../../../api";
import { Hex, hexId } from "../../../../hex/coordinates";
import { hexRef } from "../../shared/hex-ref";
import { hasSymbol } from "../../shared/scene";
import { Tick } from "../controls";
import type { Tool } from "../ui-state";
import { Brushes, brushStroke, strokePreview } from "./brush";
import { NO_PARTY, PlayingChoice } from "./playing";

const LAMPLIGHT = "#ffe9a8";

const seenBy = ({ parties }: MapOutline, party: string | null): Hex[] =>
  parties.find(({ thing }) => thing.name === party)?.seen ?? [];

/** What the playing party's players have on their map. */
export const revealTool: Tool = {
  sign: "reveal",
  label: "Reveal",
  Options: ({ context }) => (
    <div class="wm-map-options">
      {context.host.playing() ? (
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
    const { scene, outline, host, report } = context;
    const places = seenBy(outline, host.playing())
      .flatMap((hex) => scene.places.get(hex) ?? [])
      .filter((place) => place.title || hasSymbol(place));
    const tell = (hex: Hex, known: boolean): unknown =>
      report(host.core.play.edit(host.campaign, [{ thing: hexRef(hex), stat: "name-known", answer: String(known) }]));
    return (
      <div class="wm-map-panel wm-stack">
        <strong>Places that players know by name</strong>
        {places.map(({ hex, title }) => (
          <Tick
            key={hex}
            label={`${hexId(hex)} ${title}`}
            value={host.core.map.isNameKnown(host.campaign, host.viewpoint, hex)}
            onChange={(known) => tell(hex, known)}
          />
        ))}
        {!places.length && <span class="wm-muted">They have seen no named hex yet.</span>}
      </div>
    );
  },
  marks: ({ ui, outline, host }) => ({
    ...strokePreview(ui(), LAMPLIGHT),
    selected: new Set(seenBy(outline, host.playing())),
  }),
  stroke(context) {
    const name = context.host.playing();
    if (!name) return undefined;
    return brushStroke(context, (painted) => {
      const { erasing } = context.ui();
      return context.inTurn(() => {
        const { core, campaign, viewpoint } = context.host;
        const seen = new Set(seenBy(core.map.outline(campaign, viewpoint), name));
        for (const hex of painted) seen[erasing ? "delete" : "add"](hex);
        return core.play.edit(campaign, [
          { thing: { kind: "party", name }, stat: "seen", answer: [...seen].map(hexId) },
        ]);
      });
    });
  },
};
