import { h } from "preact";
import { capitalised } from "../../common/wording";
import { joinedUp } from "../../hex/plane";
import { PATH_KINDS } from "../../vault/map/line-art";
import { Choice, MapButton } from "../controls";
import type { Bench, Tool } from "../desk";
import { checkedName, sameName, setSubject, SubjectChoice, subjectOf } from "./subject";

const pathNames = (bench: Bench): string[] => bench.geography.paths.map(({ thing }) => thing.name);

/** "Road 2", for a GM who has not thought of a name. */
function spareName(bench: Bench, kind: string): string {
  for (let number = 1; ; number++) {
    const name = `${capitalised(kind)} ${number}`;
    if (!pathNames(bench).some((other) => sameName(other, name))) return name;
  }
}

async function save(bench: Bench): Promise<void> {
  const { stops, pathKind } = bench.desk();
  const typed = subjectOf(bench, "path").trim() || spareName(bench, pathKind);
  const name = pathNames(bench).find((other) => sameName(other, typed)) ?? checkedName(bench, "path", typed);
  if (!name || !(await bench.write(`Draw ${name}`, (editor) => editor.path(name, pathKind, stops)))) return;
  setSubject(bench, "path", "");
  bench.change({ stops: [] });
}

export const pathTool: Tool = {
  sign: "path",
  label: "Path",
  grows: true,
  Options({ bench }) {
    const { stops, pathKind } = bench.desk();
    const name = subjectOf(bench, "path");
    const choose = (next: string, chosen: boolean): void => {
      const path = bench.geography.paths.find(({ thing }) => thing.name === next);
      setSubject(bench, "path", next);
      if (chosen) bench.change({ stops: path?.hexes ?? [], pathKind: path?.kind || pathKind });
    };
    const kinds = [...new Set([...PATH_KINDS, pathKind, ...bench.geography.paths.flatMap(({ kind }) => kind || [])])];
    return (
      <div class="wm-map-options">
        <div class="wm-row">
          <SubjectChoice kind="path" names={pathNames(bench)} name={name} onChange={choose} />
          <Choice
            label="Kind"
            value={pathKind}
            choices={kinds.map((kind) => [kind, kind])}
            onChange={(kind) => bench.change({ pathKind: kind })}
          />
        </div>
        <div class="wm-row">
          <MapButton look="main" disabled={stops.length < 2} onClick={() => save(bench)}>
            {pathNames(bench).some((other) => sameName(other, name)) ? "Redraw path" : "Save path"}
          </MapButton>
          <MapButton disabled={!stops.length} onClick={() => bench.change({ stops: stops.slice(0, -1) })}>
            Back a hex
          </MapButton>
          <span class="wm-muted">Click where it starts, then each bend.</span>
        </div>
      </div>
    );
  },
  marks: ({ desk }) => (desk().stops.length ? { line: desk().stops, selected: new Set(desk().stops.slice(-1)) } : {}),
  pick({ desk, change, scene }, hex) {
    const { stops } = desk();
    change({ stops: [...stops.slice(0, -1), ...joinedUp(scene.layout, [...stops.slice(-1), hex])] });
  },
};
