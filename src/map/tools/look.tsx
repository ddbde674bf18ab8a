import { h } from "preact";
import { thingCard } from "../../engine/cards";
import type { Hex } from "../../hex/coordinates";
import { hexRef } from "../../vault/map/edits";
import { MapButton } from "../controls";
import type { Bench, Tool } from "../desk";

/** Opens a hex's note, making it first if there is none. */
export async function openHex(
  { host, report }: Pick<Bench, "host" | "report">,
  hex: Hex,
  newPane: boolean
): Promise<void> {
  const home = thingCard(host.campaign, hexRef(hex))?.home;
  if (home && (home.exists || (await report(host.session.makeHome(host.campaign, hexRef(hex))))))
    host.open(home.path, newPane);
}

const wantsNewPane = (keys: MouseEvent | KeyboardEvent): boolean => keys.ctrlKey || keys.metaKey;

export const lookTool: Tool = {
  sign: "look",
  label: "Look",
  Panel({ bench }) {
    const { host, desk, change } = bench;
    const { picked } = desk();
    if (picked === undefined) return null;
    return (
      <div class="wm-map-panel wm-stack">
        <div class="wm-row">
          <MapButton look="main" onClick={(event) => openHex(bench, picked, wantsNewPane(event))}>
            {thingCard(host.campaign, hexRef(picked))?.home.exists ? "Open note" : "Make note"}
          </MapButton>
          {host.campaign.playing() && (
            <MapButton onClick={() => change({ tool: "route", stops: [picked] })}>Route here</MapButton>
          )}
          <span class="wm-push">
            <MapButton look="quiet" onClick={() => change({ picked: undefined })}>
              Close
            </MapButton>
          </span>
        </div>
        {host.card(hexRef(picked))}
      </div>
    );
  },
  marks: ({ desk }) => {
    const { picked } = desk();
    return picked === undefined ? {} : { selected: new Set([picked]) };
  },
  pick(bench, hex, keys) {
    const { picked } = bench.desk();
    // The panel opens at the first click and may shift the map, so the second is not asked where it fell.
    if (keys.detail === 2 && picked !== undefined) return void openHex(bench, picked, wantsNewPane(keys));
    bench.change({ picked: hex });
    if (wantsNewPane(keys)) openHex(bench, hex, true);
  },
};
