import { nameKey } from "../../../grammar/names";
import type { Chance } from "../../dice/chance";
import { dieName } from "../../dice/notation";
import type { Table } from "../../language/model/tables";
import { orElse } from "../../language/problem";
import { RowState, rowStates } from "../../language/runtime/draw";
import { newFrame } from "../../language/runtime/machine";
import type { Range } from "../../tables/ranges";
import { chancesOfRows } from "../odds/odds";
import type { Action } from "../script";
import { quietly } from "../world/looking";
import type { World } from "../world/world";
import type { TableCard } from "./shown";

function rangeLabel([low, high]: Range): string {
  if (low === high) return String(low);
  if (high === Infinity) return `${low}+`;
  return low === -Infinity ? `≤${high}` : `${low}–${high}`;
}

function rollFor({ data, place, program, title }: Table): Action {
  if (!("firstLine" in data)) return { is: "roll", source: `roll "${nameKey(title)}"`, from: place.path };
  const neighbours = program.note(place.path)?.plainTables() ?? [];
  const own = neighbours.find((each) => each === data);
  const line = own?.firstLine ?? place.line;
  return {
    is: "roll-plain",
    path: place.path,
    line,
    index: neighbours.filter((each) => each.firstLine === line).findIndex((each) => each === own),
  };
}

export function tableCardOf(world: World, table: Table): TableCard {
  const { data, title, columns } = table;
  const problems = table.problems.length ? table.problems : table.compiled().problems;
  const known = <T>(work: () => T[]): T[] => (problems.length ? [] : orElse(() => quietly(world, work, () => []), []));
  const states = known<RowState>(() => rowStates(world, table));
  const chances = known<Chance>(() => chancesOfRows(world, table));
  const { die, size } = table.compiled();
  const ownDie = (): string => (problems.length && !data.die ? "" : table.pool.text);
  const [dice = ""] = data.computedDie ? known(() => [die?.(world, newFrame(size)).text ?? ""]) : [ownDie()];
  return {
    title,
    die: dieName(dice),
    columns: columns.map((column) => column.title),
    rows: data.rows.map((row, at) => ({
      range: row.ranges.map(rangeLabel).join(", "),
      cells: row.cells.map(({ text }) => text),
      ...(chances[at] ? { chance: chances[at] } : {}),
      state: states[at] ?? "open",
    })),
    roll: rollFor(table),
    problems,
  };
}
