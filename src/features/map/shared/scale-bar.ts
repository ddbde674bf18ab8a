import { counted } from "../../../common/wording";

/** The longest round distance that fits in `room`, where a hex is `hexSize` across. */
export function scaleBar(milesInHex: number, hexSize: number, room: number): { length: number; label: string } {
  const most = room / hexSize;
  const power = 10 ** Math.floor(Math.log10(most));
  const hexes = power * ([5, 2].find((step) => step * power <= most) ?? 1);
  const miles = Number((hexes * milesInHex).toPrecision(6));
  return { length: hexes * hexSize, label: counted(miles, "mile") };
}
