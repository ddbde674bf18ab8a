import type { Hex } from "../../../hex/coordinates";
import { plainText } from "../../../markdown/inline";
import type { MapScene } from "../shared/scene";
import type { MapHost } from "./host";

/** The GM's scene, coloured by the stat `tint` if one is given. */
export const sceneOf = ({ core, campaign, viewpoint }: MapHost, tint = ""): MapScene =>
  core.map.scene(campaign, viewpoint, tint);

export const statText = ({ core, campaign, viewpoint }: MapHost, hex: Hex, key: string): string =>
  plainText(core.map.statText(campaign, viewpoint, hex, key));
