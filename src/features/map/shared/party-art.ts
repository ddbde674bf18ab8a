import { centreOf, Point } from "../../../hex/plane";
import type { Icon } from "./icons";
import { hasSymbol, MapScene, SceneParty } from "./scene";

/** A banner. */
export const PARTY_ICON: Icon = { body: "M8 5.5h10l-2.8 3.5l2.8 3.5h-10z", lines: "M8 4.5v15" };

export const PARTY_COLORS = ["#c9342b", "#2457c5", "#8a35b0", "#b45f06", "#0b7a75", "#b8266f", "#3d4652"];

/** From a hex's centre to a token that leaves the place's icon in sight. */
export const BESIDE_PLACE = 0.35;

/** Where to draw each party, and where a lost one believes it is. Tokens that share a hex stand around its centre. */
export function partyTokens({
  layout,
  parties,
  places,
}: MapScene): { party: SceneParty; at: Point; believed: boolean }[] {
  const tokens = parties.flatMap((party) => [
    ...(party.seemsAt === undefined ? [] : [{ party, hex: party.seemsAt, believed: true }]),
    { party, hex: party.at, believed: false },
  ]);
  return tokens.map((token) => {
    const company = tokens.filter(({ hex }) => hex === token.hex);
    const angle = Math.PI * (1 + (2 * company.indexOf(token)) / company.length);
    const apart = hasSymbol(places.get(token.hex)) ? BESIDE_PLACE : company.length > 1 ? 0.24 : 0;
    const { x, y } = centreOf(layout, token.hex);
    return { ...token, at: { x: x + apart * Math.cos(angle), y: y + apart * Math.sin(angle) } };
  });
}
