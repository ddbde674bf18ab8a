/** The parts that the GM's scene and the players' have in common. */
import type { Geography, TerrainView } from "../../../engine/views/geography";
import type { Hex } from "../../../hex/coordinates";
import { boxOf, joinedUp, rectangleAround } from "../../../hex/plane";
import { ICONS } from "../shared/icons";
import { curveThrough, pathStroke } from "../shared/line-art";
import type { Layer, ScenePath, ScenePlace } from "../shared/scene";
import { symbolFor, terrainArt } from "../shared/terrain-art";

/** Puts hexes on a layer, which gains a terrain's swatch only with its first hex. */
export function terrainSetter(layer: Layer): (hex: Hex, terrain: TerrainView | undefined) => void {
  const numbers = new Map<string, number>();
  return (hex, terrain) => {
    if (!terrain) return layer.set(hex, 0);
    const { name } = terrain;
    let swatchNumber = numbers.get(name);
    if (!swatchNumber) numbers.set(name, (swatchNumber = layer.add({ name, ...terrainArt(name, terrain) })));
    layer.set(hex, swatchNumber);
  };
}

export function placeAt(geography: Geography, hex: Hex, title: string): ScenePlace {
  const icon = geography.ownStatAt(hex, "icon");
  return icon ? { hex, title, ...symbolFor(icon) } : { hex, title };
}

/** Every path, or only its pieces in the hexes `known`. Water comes first, to lie under bridges. */
export function pathsOf({ layout, paths }: Geography, terrain: Layer, known?: ReadonlySet<Hex>): ScenePath[] {
  const isKnown = (hex: Hex): boolean => !known || known.has(hex);
  const isOpenWater = (hex: Hex): boolean => terrain.at(hex)?.icon === ICONS.get("waves");
  return paths
    .flatMap(({ kind = "road", color, hexes }) => {
      const chain = joinedUp(layout, hexes);
      const rectangle = rectangleAround(chain.filter(isKnown));
      if (!rectangle) return [];
      const stroke = pathStroke(kind, color);
      // A river ends at the shore.
      const mouths = stroke.water ? [chain[0], chain[chain.length - 1]].filter(isOpenWater) : [];
      const shown = (hex: Hex): boolean => isKnown(hex) && !mouths.includes(hex);
      return {
        stroke,
        curve: curveThrough(layout, chain, { meanders: stroke.water, shown }),
        box: boxOf(layout, rectangle),
      };
    })
    .sort((a, b) => Number(b.stroke.water) - Number(a.stroke.water));
}
