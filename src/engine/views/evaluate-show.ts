import { dieName } from "../../dice/notation";
import { labelOf, proseOf } from "../../language/data/text";
import type { Type } from "../../language/data/types";
import { isList, List, Pool, Thing, Value } from "../../language/data/values";
import { Row, Table } from "../../language/model/tables";
import { attempt, orElse } from "../../language/problem";
import type { Frame, Showing, Template } from "../../language/runtime/machine";
import { oddsIn } from "../odds/odds";
import { statText } from "../run/changes";
import type { Action } from "../script";
import { evaluateReadOnly } from "../world/with-world";
import { refTo } from "../world/stored";
import { World } from "../world/world";
import type { Shown } from "./view-models";
import { tableCardOf } from "./table-cards";

const MOST_COLUMNS = 5;
const MOST_ROWS = 500;

/** A column for each stat that tells these things apart. */
function gridOfThings(world: World, all: readonly Thing[]): Shown {
  const things = all.slice(0, MOST_ROWS);
  const { kind } = things[0];
  const stats = [...kind.stats.values()].filter(
    (stat) => !stat.quiet && stat !== kind.retired && stat.type.is !== "list"
  );
  const columns = (things.every((thing) => thing.kind.family === kind.family) ? stats : [])
    .map((stat) => ({
      stat,
      cells: things.map((thing) => orElse(() => statText(world, world.readWithEffects(thing, stat), stat), "?")),
    }))
    .filter(
      ({ stat, cells }) =>
        cells.some((cell) => cell !== cells[0]) || (cells[0] && world.originOf(things[0], stat).origin !== "default")
    )
    .slice(0, MOST_COLUMNS);
  const rows = things.map((thing, at) => [proseOf(world.program, thing), ...columns.map(({ cells }) => cells[at])]);
  if (all.length > things.length) rows.push([`and ${all.length - things.length} more`, ...columns.map(() => "")]);
  return { is: "grid", columns: [kind.name, ...columns.map(({ stat }) => labelOf(stat.name))], rows };
}

function shownList(world: World, list: List): Shown | undefined {
  const [first] = list;
  if (first instanceof Thing && list.every((item) => item instanceof Thing))
    return gridOfThings(world, list as Thing[]);
  if (first instanceof Pool) {
    const sidesOf = ({ dice }: Pool): number | undefined =>
      dice.is === "term" && dice.count === 1 && typeof dice.sides === "number" ? dice.sides : undefined;
    return {
      is: "dice",
      dice: list.flatMap((pool) => (pool instanceof Pool ? { text: dieName(pool.text), sides: sidesOf(pool) } : [])),
    };
  }
  if (first instanceof Row && list.every((row) => row instanceof Row && row.table === first.table)) {
    const { columns } = first.table;
    return {
      is: "grid",
      columns: columns.map(({ title }) => title),
      rows: (list as Row[]).map((row) => columns.map((_, at) => row.cellText(at))),
    };
  }
  if (!list.length || !list.every(isList)) return undefined;
  return {
    is: "grid",
    columns: [],
    rows: list.map((row) => (row as List).map((cell) => (cell === null ? "" : proseOf(world.program, cell)))),
  };
}

function shownValue(world: World, value: Value, type: Type): Shown {
  if (value instanceof Thing) return { is: "thing", thing: refTo(value) };
  if (isList(value) && !value.length && type.is === "list" && type.of.is === "dice") return { is: "dice", dice: [] };
  if (value instanceof Table) return { is: "table", card: tableCardOf(world, value) };
  return (
    (isList(value) ? shownList(world, value) : undefined) ?? { is: "text", text: proseOf(world.program, value, type) }
  );
}

export function labelNow(world: World, label: Template | undefined, frame: Frame): string | undefined {
  const bare = (): string | undefined => label?.parts.map((part) => (typeof part === "string" ? part : "…")).join("");
  return label && attempt(() => evaluateReadOnly(world, () => label.text(world, frame), bare), bare);
}

/**
 * Evaluates a `show` line, or gives `undefined` while its `when` is false. If it would roll, the result offers `click`
 * instead.
 */
export function showingNow(
  world: World,
  showing: Showing,
  frame: Frame,
  click?: Action
): { label?: string; shown: Shown } | undefined {
  const { when, view, value, type } = showing;
  const waiting = (): Shown => (click ? { is: "click", action: click } : { is: "text", text: "…" });
  const look = (): Shown | undefined => {
    if (when && !when(world, frame)) return undefined;
    return view === "odds"
      ? { is: "odds", odds: oddsIn(world, showing, frame) }
      : shownValue(world, value(world, frame), type);
  };
  const shown = attempt<Shown | undefined>(
    () => evaluateReadOnly(world, look, waiting),
    (problem) => ({ is: "fault", problem })
  );
  const label = shown && labelNow(world, showing.label, frame);
  return shown && { ...(label === undefined ? {} : { label }), shown };
}
