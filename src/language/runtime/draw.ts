import { joined } from "../../common/wording";
import { markPrefix, RowBody, TableBody } from "../compile/table";
import type { List } from "../data/values";
import { isNow } from "../model/occasions";
import { Row, Table } from "../model/tables";
import { fail, Failure, Place } from "../problem";
import { Machine, newFrame, Site } from "./machine";

export type RowState = "open" | "used" | "not-now";

function drawnRows(machine: Machine): List {
  const { things, kinds } = machine.program;
  return machine.read(things.campaign, kinds.campaign.builtInStat("drawn")) as List;
}

function setDrawn(machine: Machine, marks: List, site: Site): void {
  const { things, kinds } = machine.program;
  machine.write(things.campaign, kinds.campaign.builtInStat("drawn"), marks, site);
}

function soundBody(table: Table): TableBody {
  const body = table.sound().compiled();
  if (body.problems.length) throw new Failure(body.problems[0]);
  return body;
}

/** The column, or the table of a grid, that the party's clock chooses. If it chooses no column, all are told. */
export function tableNow(machine: Machine, table: Table, place: Place = table.place): Table {
  const { variants } = table;
  machine.tablesUsed.add(table);
  if (variants.length === 0) return table;
  const chosen = variants.find(({ occasion }) => isNow(machine, occasion));
  if (chosen || variants[0].table.whole === table) return chosen?.table ?? table;
  const names = joined(variants.map((variant) => variant.table.columns[0].title));
  const cause = machine.playing ? "none of them is for this time" : "there is no party whose clock could choose";
  return fail(
    place,
    `This grid has tables for ${names}, and ${cause}. Name one, as in ${variants[0].table.written()}.`
  );
}

export function rowStates(machine: Machine, table: Table): RowState[] {
  const body = soundBody(table);
  const frame = newFrame(body.size);
  const drawn = new Set(body.rows.some(({ mark }) => mark) ? drawnRows(machine) : []);
  const stateOf = ({ mark, condition }: RowBody): RowState =>
    mark && drawn.has(mark) ? "used" : condition && !condition(machine, frame) ? "not-now" : "open";
  machine.enter(body.rows.length, table.place);
  const states = body.rows.map(stateOf);
  machine.leave();
  return states;
}

/** The available row nearest to an unavailable one. On a tie, the higher row wins. */
export function nearestOpen(states: RowState[], index: number): number {
  const higher = states.indexOf("open", index);
  return higher >= 0 ? higher : states.lastIndexOf("open");
}

/** Takes rows out of play for one roll, the last of them first, for as long as another can come up. */
function statesWithout(states: RowState[], indexes: number[]): RowState[] {
  for (const index of [...indexes].reverse())
    if (states.some((state, at) => state === "open" && at !== index)) states[index] = "not-now";
  return states;
}

/** Rolls for a row. Rows that are out of play are rolled again, or passed over where the number is given. */
export function drawRow(
  machine: Machine,
  named: Table,
  site: Site,
  number: number | undefined,
  modifier = 0,
  avoided?: number[]
): Row | undefined {
  const table = tableNow(machine, named, site);
  const body = soundBody(table);
  const usual = body.selective ? rowStates(machine, table) : undefined;
  const states = avoided?.length
    ? statesWithout(
        usual ?? rowStates(machine, table),
        avoided.map((each) => table.find(each))
      )
    : usual;
  if (states && !states.includes("open")) return undefined;
  let total = number;
  if (total === undefined && body.die) {
    machine.enter(1, site);
    total = machine.diceSource.roll(body.die(machine, newFrame(body.size)), site);
    machine.leave();
  } else if (total === undefined) {
    const accepts = states && ((shown: number): boolean => states[table.find(shown + modifier)] === "open");
    total =
      accepts && table.totals.some(accepts)
        ? machine.diceSource.rollUntil(table.pool, accepts, site)
        : machine.diceSource.roll(table.pool, site);
  }
  const index = table.find(total + modifier);
  return new Row(table, states ? nearestOpen(states, index) : index, total + modifier);
}

/** Works out a drawn row's braces, in one column or in all, and runs its statements. */
export function revealRow(machine: Machine, row: Row, site: Site, only?: string): Row {
  const { table } = row;
  const body = table.compiled();
  const { holes, mark, perform } = body.rows[row.index];
  if (mark) setDrawn(machine, [...drawnRows(machine), mark], site);
  if (!holes && !perform) return row;
  const frame = newFrame(body.size);
  const wanted = only === undefined ? -1 : table.columnAt.get(only) ?? -1;
  machine.enter(4, site);
  row.holes = holes?.map((runs, column) =>
    runs.length && (wanted < 0 ? !table.untold.includes(column) : wanted === column)
      ? runs.map((run) => run(machine, frame))
      : undefined
  );
  const hide = perform && machine.storySink?.showRow(row.text);
  perform?.(machine, frame);
  hide?.();
  machine.leave();
  return row;
}

/** The braces of a column that is not told are worked out only if a rule reads it. */
export function revealUntold(machine: Machine, row: Row, column: number, place: Place): void {
  if (!row.holes || row.holes[column] || !row.table.untold.includes(column)) return;
  const { rows, size } = row.table.compiled();
  const frame = newFrame(size);
  machine.enter(4, place);
  row.holes[column] = rows[row.index].holes?.[column].map((run) => run(machine, frame));
  machine.leave();
}

export function refill(machine: Machine, table: Table, site: Site): void {
  setDrawn(
    machine,
    drawnRows(machine).filter((mark) => !String(mark).startsWith(markPrefix(table))),
    site
  );
}
