import { h } from "preact";
import type { Swatch } from "../../vault/map/scene";
import { STARTING_TERRAINS, terrainArt } from "../../vault/map/terrain-art";
import { MapButton, Sample, TextBox } from "../controls";
import type { Bench, Tool } from "../desk";
import { Group } from "../group";
import { Brushes, brushStroke, daubs } from "./brush";
import { checkedName, sameName, setSubject, SubjectChoice, subjectOf } from "./subject";

/** The terrains on the map, then those of the rules, then common ones that neither has a likeness of. */
function paletteOf({ geography: { terrains } }: Bench): Swatch[] {
  const declared = terrains.map((terrain) => ({ name: terrain.name, ...terrainArt(terrain.name, terrain) }));
  const common = STARTING_TERRAINS.map((name) => ({ name, ...terrainArt(name) }));
  return [
    ...declared,
    ...common.filter((one) => !declared.some(({ name, icon }) => icon === one.icon || sameName(name, one.name))),
  ];
}

const terrainOf = (bench: Bench): string => subjectOf(bench, "terrain", paletteOf(bench)[0].name);

export const terrainTool: Tool = {
  sign: "terrain",
  label: "Terrain",
  grows: true,
  Options({ bench }) {
    const palette = paletteOf(bench);
    const terrain = terrainOf(bench);
    const choose = (name: string): void => {
      setSubject(bench, "terrain", name);
      bench.change({ erasing: false });
    };
    return (
      <div class="wm-map-options">
        <Group class="wm-row wm-map-palette" label="Terrains">
          {palette.map((swatch) => (
            <MapButton
              key={swatch.name}
              look="quiet"
              pressed={!bench.desk().erasing && sameName(swatch.name, terrain)}
              onClick={() => choose(swatch.name)}
            >
              <Sample art={swatch} />
              {swatch.name}
            </MapButton>
          ))}
        </Group>
        <div class="wm-row">
          <Brushes bench={bench} />
          <TextBox label="Paint with" value={terrain} hint="Any terrain" onChange={choose} />
        </div>
      </div>
    );
  },
  marks(bench) {
    const terrain = terrainOf(bench);
    return daubs(
      bench.desk(),
      (paletteOf(bench).find(({ name }) => sameName(name, terrain)) ?? terrainArt(terrain)).color
    );
  },
  stroke: (bench) =>
    brushStroke(bench, (hexes) => {
      if (bench.desk().erasing) return bench.write("Erase terrain", (editor) => editor.terrain(hexes, undefined));
      const name = checkedName(bench, "terrain", terrainOf(bench));
      // The palette's order changes as terrains are declared, so the default must not be left to it.
      if (name) setSubject(bench, "terrain", name);
      return name && bench.write(`Paint ${name}`, (editor) => editor.terrain(hexes, name));
    }),
};

const regionNames = (bench: Bench): string[] => bench.geography.regions.map(({ thing }) => thing.name);
const regionOf = (bench: Bench): string => subjectOf(bench, "region", regionNames(bench)[0]);

export const regionTool: Tool = {
  sign: "region",
  label: "Region",
  grows: true,
  Options: ({ bench }) => (
    <div class="wm-map-options">
      <div class="wm-row">
        <SubjectChoice
          kind="region"
          names={regionNames(bench)}
          name={regionOf(bench)}
          onChange={(name) => setSubject(bench, "region", name)}
        />
        <Brushes bench={bench} />
      </div>
    </div>
  ),
  marks(bench) {
    const name = regionOf(bench);
    const color = bench.scene.regions.find((region) => sameName(region.name, name))?.color ?? "#8e2a4f";
    const hexes = bench.geography.regions.find(({ thing }) => sameName(thing.name, name))?.hexes;
    return { ...daubs(bench.desk(), color), selected: new Set(hexes) };
  },
  stroke: (bench) =>
    brushStroke(bench, (hexes) => {
      const typed = regionOf(bench);
      const { erasing = false } = bench.desk();
      const name = regionNames(bench).find((other) => sameName(other, typed)) ?? checkedName(bench, "region", typed);
      return (
        name && bench.write(`${erasing ? "Shrink" : "Paint"} ${name}`, (editor) => editor.region(name, hexes, erasing))
      );
    }),
};
