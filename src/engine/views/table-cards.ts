import { nameKey } from "../../../grammar/names";
import type { Chance } from "../../dice/chance";
import { dieName } from "../../dice/notation";
import { warningsAbout } from "../../language/model/table-warnings";
import type { Table } from "../../language/model/tables";
import { orElse } from "../../language/problem";
import { RowState, rowStates, tableNow } from "../../language/runtime/draw";
import { newFrame } from "../../language/runtime/machine";
import { tablesAtLine } from "../../tables/choose";
import type { Range } from "../../tables/ranges";
import { chancesOfRows } from "../odds/odds";
import type { Action } from "../script";
import { evaluateReadOnly } from "../world/with-world";
import type { World } from "../world/world";
import type { TableCard } from "./view-models";

function rangeLabel([low, high]: Range): string {
  if (low === high) return String(low);
  if (high === Infinity) return `${low}+`;
  return low === -Infinity ? `≤${high}` : `${low}–${high}`;
}

function rollFor(table: Table): Action {
  const { data, place, program, title, variants, whole } = table;
  const isOnlyLinked = whole !== table || variants.some((variant) => variant.table.data !== data);
  if (isOnlyLinked) return { is: "roll", source: `roll ${table.written()}`, from: place.path };
  if (!("firstLine" in data)) return { is: "roll", source: `roll "${nameKey(title)}"`, from: place.path };
  const index = tablesAtLine(program.note(place.path)?.plainTables() ?? [], data.firstLine).indexOf(data);
  return { is: "roll-plain", path: place.path, line: data.firstLine, index };
}

export function tableCardOf(world: World, named: Table): TableCard {
  const table = orElse(() => tableNow(world, named), named);
  const { data, title, columns, place } = table;
  const shown = <T>(cells: T[]): T[] => cells.filter((_, at) => !named.untold.includes(at));
  const problems = table.whole.problems.length ? table.whole.problems : table.compiled().problems;
  const known = <T>(work: () => T[]): T[] =>
    problems.length ? [] : orElse(() => evaluateReadOnly(world, work, () => []), []);
  const states = known<RowState>(() => rowStates(world, table));
  const chances = known<Chance>(() => chancesOfRows(world, table));
  const { die, size } = table.compiled();
  const ownDie = (): string => (problems.length && !data.die ? "" : table.pool.text);
  const [dice = ""] = data.computedDie ? known(() => [die?.(world, newFrame(size)).text ?? ""]) : [ownDie()];
  return {
    title,
    die: dieName(dice),
    columns: shown(columns).map((column) => column.title),
    rows: data.rows.map((row, at) => ({
      range: row.ranges.map(rangeLabel).join(", "),
      cells: shown(row.cells).map(({ text }) => text),
      ...(chances[at] ? { chance: chances[at] } : {}),
      state: states[at] ?? "open",
    })),
    roll: rollFor(named),
    problems,
    warnings: warningsAbout(table),
    ...(data.reading && { reading: { ...data.reading, path: place.path } }),
  };
}
