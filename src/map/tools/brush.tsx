import { Fragment, h, VNode } from "preact";
import { floodFrom } from "../../hex/areas";
import { Hex, inRectangle } from "../../hex/coordinates";
import { hexesWithin } from "../../hex/neighbours";
import { hexLine } from "../../hex/plane";
import type { Phase } from "../canvas/gestures";
import type { Marks } from "../canvas/marks";
import { MapButton } from "../controls";
import type { Bench, Desk } from "../desk";

const BRUSHES: [Desk["brush"], string][] = [
  ["small", "Brush"],
  ["wide", "Wide"],
  ["fill", "Fill"],
];

export function Brushes({ bench }: { bench: Bench }): VNode {
  const { brush, erasing = false } = bench.desk();
  return (
    <Fragment>
      {BRUSHES.map(([size, label]) => (
        <MapButton key={size} look="quiet" pressed={brush === size} onClick={() => bench.change({ brush: size })}>
          {label}
        </MapButton>
      ))}
      <MapButton look="quiet" pressed={erasing} onClick={() => bench.change({ erasing: !erasing })}>
        Erase
      </MapButton>
    </Fragment>
  );
}

function covered({ scene: { layout, terrain }, sheet, desk }: Bench, from: Hex, to: Hex): Hex[] {
  const { brush } = desk();
  // A wide brush along the edge must not enlarge the map.
  const around = (centre: Hex): Hex[] =>
    hexesWithin(layout, centre, brush === "wide" ? 1 : 0).filter((hex) => terrain.has(hex) || !terrain.has(centre));
  if (brush !== "fill") return hexLine(layout, from, to).flatMap(around);
  const alike = (hex: Hex): boolean =>
    inRectangle(sheet, hex) && terrain.has(hex) === terrain.has(to) && terrain.numberAt(hex) === terrain.numberAt(to);
  return floodFrom(layout, to, alike);
}

/** Gathers the hexes of one stroke and hands them over at its end. They stay daubed until `finish` is done. */
export function brushStroke(bench: Bench, finish: (hexes: Hex[]) => unknown): (phase: Phase, hex: Hex) => void {
  return async (phase, hex) => {
    const { stroke, drying = [], brush } = bench.desk();
    if (phase === "start" || (phase === "move" && stroke && hex !== stroke.last && brush !== "fill")) {
      const soFar = phase === "start" ? undefined : stroke;
      const added = covered(bench, soFar?.last ?? hex, hex).filter((each) => inRectangle(bench.sheet, each));
      bench.change({ stroke: { last: hex, hexes: new Set([...(soFar?.hexes ?? []), ...added]) } });
    } else if (phase === "cancel") bench.change({ stroke: undefined });
    else if (phase === "end" && stroke) {
      const wet = new Set([...drying, ...stroke.hexes]);
      bench.change({ stroke: undefined, drying: wet });
      if (stroke.hexes.size) await finish([...stroke.hexes]);
      if (bench.desk().drying === wet) bench.change({ drying: undefined });
    }
  };
}

export function daubs({ stroke, drying = new Set(), erasing }: Desk, color: string): Marks {
  return { daubed: { hexes: new Set([...drying, ...(stroke?.hexes ?? [])]), color: erasing ? undefined : color } };
}
