import { cached } from "../../../common/collections";
import type { Geography } from "../../../engine/views/geography";

/** What the map's tools choose among and work on. */
export type MapOutline = Pick<Geography, "terrains" | "regions" | "paths" | "parties" | "declaredAt">;

const outlines = new WeakMap<Geography, MapOutline>();

/** The same object for as long as the map is unchanged, so that what is worked out from it can be kept. */
export function outlineOfMap(geography: Geography): MapOutline {
  const { terrains, regions, paths, parties, declaredAt } = geography;
  return cached(outlines, geography, () => ({ terrains, regions, paths, parties, declaredAt }));
}
