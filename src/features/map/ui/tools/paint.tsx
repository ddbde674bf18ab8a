import { h } from "preact";
import { Group } from "../../../../widgets/group";
import type { Swatch } from "../../shared/scene";
import { STARTING_TERRAINS, terrainArt } from "../../shared/terrain-art";
import { MapButton, Sample, TextBox } from "../controls";
import type { Tool, ToolContext } from "../ui-state";
import { Brushes, brushStroke, strokePreview } from "./brush";
import { checkedName, sameName, setSubject, SubjectChoice, subjectOf } from "./subject";

/** The terrains on the map, then those of the rules, then common ones that are unlike any of those. */
function paletteOf({ outline: { terrains } }: ToolContext): Swatch[] {
  const declared = terrains.map((terrain) => ({ name: terrain.name, ...terrainArt(terrain.name, terrain) }));
  const common = STARTING_TERRAINS.map((name) => ({ name, ...terrainArt(name) }));
  return [
    ...declared,
    ...common.filter((one) => !declared.some(({ name, icon }) => icon === one.icon || sameName(name, one.name))),
  ];
}

const terrainOf = (context: ToolContext): string => subjectOf(context, "terrain", paletteOf(context)[0].name);

export const terrainTool: Tool = {
  sign: "terrain",
  label: "Terrain",
  grows: true,
  Options({ context }) {
    const palette = paletteOf(context);
    const terrain = terrainOf(context);
    const choose = (name: string): void => {
      setSubject(context, "terrain", name);
      context.change({ erasing: false });
    };
    return (
      <div class="wm-map-options">
        <Group class="wm-row wm-map-palette" label="Terrains">
          {palette.map((swatch) => (
            <MapButton
              key={swatch.name}
              look="quiet"
              pressed={!context.ui().erasing && sameName(swatch.name, terrain)}
              onClick={() => choose(swatch.name)}
            >
              <Sample art={swatch} />
              {swatch.name}
            </MapButton>
          ))}
        </Group>
        <div class="wm-row">
          <Brushes context={context} />
          <TextBox label="Paint with" value={terrain} hint="Any terrain" onChange={choose} />
        </div>
      </div>
    );
  },
  marks(context) {
    const terrain = terrainOf(context);
    return strokePreview(
      context.ui(),
      (paletteOf(context).find(({ name }) => sameName(name, terrain)) ?? terrainArt(terrain)).color
    );
  },
  stroke: (context) =>
    brushStroke(context, (hexes) => {
      if (context.ui().erasing) return context.write("Erase terrain", { is: "terrain", hexes, terrain: undefined });
      const name = checkedName(context, "terrain", terrainOf(context));
      // The palette's order changes as terrains are declared, so the default must not be left to it.
      if (name) setSubject(context, "terrain", name);
      return name && context.write(`Paint ${name}`, { is: "terrain", hexes, terrain: name });
    }),
};

const regionNames = (context: ToolContext): string[] => context.outline.regions.map(({ thing }) => thing.name);
const regionOf = (context: ToolContext): string => subjectOf(context, "region", regionNames(context)[0]);

export const regionTool: Tool = {
  sign: "region",
  label: "Region",
  grows: true,
  Options: ({ context }) => (
    <div class="wm-map-options">
      <div class="wm-row">
        <SubjectChoice
          kind="region"
          names={regionNames(context)}
          name={regionOf(context)}
          onChange={(name) => setSubject(context, "region", name)}
        />
        <Brushes context={context} />
      </div>
    </div>
  ),
  marks(context) {
    const name = regionOf(context);
    const color = context.scene.regions.find((region) => sameName(region.name, name))?.color ?? "#8e2a4f";
    const hexes = context.outline.regions.find(({ thing }) => sameName(thing.name, name))?.hexes;
    return { ...strokePreview(context.ui(), color), selected: new Set(hexes) };
  },
  stroke: (context) =>
    brushStroke(context, (hexes) => {
      const typed = regionOf(context);
      const { erasing = false } = context.ui();
      const name =
        regionNames(context).find((other) => sameName(other, typed)) ?? checkedName(context, "region", typed);
      return (
        name && context.write(`${erasing ? "Shrink" : "Paint"} ${name}`, { is: "region", name, hexes, erase: erasing })
      );
    }),
};
