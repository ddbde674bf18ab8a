import type { ThingRef } from "../../../engine/outcome";
import { Hex, hexId } from "../../../hex/coordinates";

export const hexRef = (hex: Hex): ThingRef => ({ kind: "hex", name: hexId(hex) });
