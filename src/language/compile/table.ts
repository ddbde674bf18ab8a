import type { Expression } from "../../../grammar/syntax";
import { countIn } from "../../common/collections";
import { proseOf } from "../data/text";
import { DICE, Type } from "../data/types";
import type { Pool } from "../data/values";
import type { Table } from "../model/tables";
import type { Problem } from "../problem";
import type { Perform, Evaluate } from "../runtime/machine";
import { needed, testFrom } from "./coerce";
import { compileHole } from "./expressions/prose";
import { Scope } from "./scope";
import { compileBlock } from "./statements/statements";

export interface RowBody {
  /** For each column, the compiled code of its braces. Absent if no column has any. */
  holes: Evaluate[][] | undefined;
  condition: Evaluate<boolean | null> | undefined;
  /** What `campaign.drawn` holds once the row is used up, if it can be. */
  mark: string | undefined;
  perform: Perform | undefined;
}

export interface TableBody {
  die: Evaluate<Pool> | undefined;
  rows: RowBody[];
  /** Whether any row can be unavailable, through `only if` or `once`. */
  selective: boolean;
  size: number;
  problems: Problem[];
}

export const markPrefix = (table: Table): string => `${table.title}: `;

/** A row keeps the values of its braces without their types, so a time is worded here, unless a number is wanted. */
function cellHole(scope: Scope, hole: Expression, column: Type): Evaluate {
  const { run, type } = compileHole(scope, hole);
  const isTime = (type.is === "list" ? type.of : type).is === "time";
  return isTime && column.is !== "number" ? (machine, frame) => proseOf(scope.program, run(machine, frame), type) : run;
}

export function compileTable(table: Table): TableBody {
  const { data, program, place, title, main } = table;
  const scope = new Scope(program, place.path, `table ${title}`);
  const uses = new Map<string, number>();
  const markFor = (text: string): string => {
    const nth = countIn(uses, text);
    return `${markPrefix(table)}${text}${nth > 1 ? ` (${nth})` : ""}`;
  };
  const { computedDie } = data;
  const die =
    computedDie && scope.guarded<Evaluate<Pool> | undefined>(() => needed(scope, computedDie, DICE), undefined);
  const rows = data.rows.map(({ condition, once, body, span }, index): RowBody => {
    const cells = table.cellsToRoll(index);
    scope.startLine(cells[main].text, span);
    const holes = cells.map(({ parts }, column) =>
      parts.flatMap((part) =>
        typeof part === "string"
          ? []
          : scope.guarded<Evaluate>(
              () => cellHole(scope, part, table.columns[column].type),
              () => null
            )
      )
    );
    return {
      holes: holes.some((column) => column.length) ? holes : undefined,
      condition: condition && scope.guarded(() => testFrom(scope, condition), undefined),
      mark: once ? markFor(cells[main].text) : undefined,
      perform: body.length ? compileBlock(scope, body) : undefined,
    };
  });
  const selective = rows.some(({ condition, mark }) => condition || mark);
  return { die, rows, selective, size: scope.size, problems: scope.problems };
}
