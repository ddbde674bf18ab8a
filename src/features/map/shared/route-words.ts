import { counted } from "../../../common/wording";
import { hexId } from "../../../hex/coordinates";
import type { Route } from "../../../hex/routes";
import type { MapScene } from "./scene";

export const stopsIn = (typed: string): string[] => typed.split(/[\s,;→]+/).filter(Boolean);

/** "To 0507: 4 hexes, 24 miles, 2.5 days". */
export function routeLength({ hexes, days }: Route, { miles, places }: Pick<MapScene, "miles" | "places">): string {
  const roughly = (amount: number, noun: string): string =>
    counted(amount < 1 ? Number(amount.toPrecision(2)) : Math.round(amount * 10) / 10, noun);
  const lengths = [
    counted(hexes.length, "hex"),
    roughly(hexes.length * miles, "mile"),
    Number.isNaN(days) ? "with a step that the rules do not allow" : roughly(days, "day"),
  ];
  const end = hexes[hexes.length - 1];
  return `To ${places.get(end)?.title || hexId(end)}: ${lengths.join(", ")}`;
}
