import { Fragment, h, VNode } from "preact";
import { floodFrom } from "../../../../hex/areas";
import { Hex, inRectangle } from "../../../../hex/coordinates";
import { hexesWithin } from "../../../../hex/neighbours";
import { hexLine } from "../../../../hex/plane";
import type { Phase } from "../canvas/gestures";
import type { Marks } from "../canvas/marks";
import { MapButton } from "../controls";
import type { ToolContext, MapUiState } from "../ui-state";

const BRUSHES: [MapUiState["brush"], string][] = [
  ["small", "Brush"],
  ["wide", "Wide"],
  ["fill", "Fill"],
];

export function Brushes({ context }: { context: ToolContext }): VNode {
  const { brush, erasing = false } = context.ui();
  return (
    <Fragment>
      {BRUSHES.map(([size, label]) => (
        <MapButton key={size} look="quiet" pressed={brush === size} onClick={() => context.change({ brush: size })}>
          {label}
        </MapButton>
      ))}
      <MapButton look="quiet" pressed={erasing} onClick={() => context.change({ erasing: !erasing })}>
        Erase
      </MapButton>
    </Fragment>
  );
}

function covered({ scene: { layout, terrain }, sheet, ui }: ToolContext, from: Hex, to: Hex): Hex[] {
  const { brush } = ui();
  // A wide brush along the edge must not enlarge the map.
  const around = (centre: Hex): Hex[] =>
    hexesWithin(layout, centre, brush === "wide" ? 1 : 0).filter((hex) => terrain.has(hex) || !terrain.has(centre));
  if (brush !== "fill") return hexLine(layout, from, to).flatMap(around);
  const alike = (hex: Hex): boolean =>
    inRectangle(sheet, hex) && terrain.has(hex) === terrain.has(to) && terrain.numberAt(hex) === terrain.numberAt(to);
  return floodFrom(layout, to, alike);
}

/**
 * Collects the hexes of one stroke, and passes them to `finish` at its end. They stay previewed until that resolves.
 */
export function brushStroke(context: ToolContext, finish: (hexes: Hex[]) => unknown): (phase: Phase, hex: Hex) => void {
  return async (phase, hex) => {
    const { stroke, pendingHexes = [], brush } = context.ui();
    if (phase === "start" || (phase === "move" && stroke && hex !== stroke.last && brush !== "fill")) {
      const soFar = phase === "start" ? undefined : stroke;
      const added = covered(context, soFar?.last ?? hex, hex).filter((each) => inRectangle(context.sheet, each));
      context.change({ stroke: { last: hex, hexes: new Set([...(soFar?.hexes ?? []), ...added]) } });
    } else if (phase === "cancel") context.change({ stroke: undefined });
    else if (phase === "end" && stroke) {
      const wet = new Set([...pendingHexes, ...stroke.hexes]);
      context.change({ stroke: undefined, pendingHexes: wet });
      if (stroke.hexes.size) await finish([...stroke.hexes]);
      if (context.ui().pendingHexes === wet) context.change({ pendingHexes: undefined });
    }
  };
}

export function strokePreview({ stroke, pendingHexes = new Set(), erasing }: MapUiState, color: string): Marks {
  return {
    strokePreview: { hexes: new Set([...pendingHexes, ...(stroke?.hexes ?? [])]), color: erasing ? undefined : color },
  };
}
