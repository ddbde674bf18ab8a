import { h, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Hex } from "../../../hex/coordinates";
import { hexRef } from "../shared/hex-ref";
import { PLAIN_SHOWS } from "./canvas/ground";
import { HexMap } from "./hex-map";
import type { MapHost } from "./host";
import { previewOf } from "./preview";
import { sceneOf } from "./scenes";

/** A hex and its neighbours. A click leads to a neighbour's note, if it has one. */
export function SmallMap({ host, hex }: { host: MapHost; hex: Hex }): VNode | null {
  const scene = sceneOf(host);
  const picture = useMemo(() => ({ scene, shows: PLAIN_SHOWS, marks: { selected: new Set([hex]) } }), [scene, hex]);
  const viewport = useMemo(() => ({}), [hex]);
  const open = (other: Hex, keys: MouseEvent | KeyboardEvent): void => {
    const home = host.core.cards.thing(host.campaign, hexRef(other))?.home;
    if (home?.exists) host.open(home.path, keys.ctrlKey || keys.metaKey);
  };
  if (!scene.terrain.grid) return null;
  return (
    <div class="wm-map-small">
      <HexMap
        bare
        inNote
        label="Map around this hex"
        {...{ picture, viewport }}
        focus={{ hex, scale: 60, alone: true }}
        onPick={open}
        preview={(other) => previewOf(host, other)}
      />
    </div>
  );
}
