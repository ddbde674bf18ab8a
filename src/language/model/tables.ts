import { LIMITS } from "../../../grammar/limits";
import type { Expression, Prose, Span } from "../../../grammar/syntax";
import { diceFromSyntax } from "../../dice/notation";
import { totalsOf } from "../../tables/coverage";
import { dieOf, rowFinder } from "../../tables/lookup";
import type { TableData } from "../../tables/table";
import { compileTable, TableBody } from "../compile/table";
import { limited } from "../data/limits";
import { readData } from "../data/read";
import { Shape, shapeOfText, typeOfShapes } from "../data/shapes";
import { isFixed, proseOf } from "../data/text";
import { TEXT, Type } from "../data/types";
import { Pool, Value } from "../data/values";
import { attempt, Failure, Place, placeIn, Problem, problemFrom } from "../problem";
import type { Program } from "../program";

function shapeOfCell(cell: Prose): Shape {
  if (isFixed(cell)) return shapeOfText(cell.text);
  const [only, more] = cell.parts;
  return more === undefined && typeof only !== "string" && diceFromSyntax(only) ? "number" : "text";
}

/** A row as it stands in its table or, with a `number`, as it was rolled. */
export class Row {
  readonly is = "row";
  /** For each column whose braces were worked out, what they gave. Text is built only if it is read. */
  holes: (Value[] | undefined)[] | undefined = undefined;
  private readonly cells: (Value | undefined)[] | undefined;

  constructor(readonly table: Table, readonly index: number, readonly number: number | null) {
    this.cells = number === null ? [] : undefined;
  }

  get text(): string {
    return this.cellText(this.table.main);
  }

  get low(): number {
    return this.table.reach(this.index)[0];
  }

  get high(): number {
    return this.table.reach(this.index)[1];
  }

  cellText(column: number): string {
    const { table } = this;
    const { text, parts, span } = table.data.rows[this.index].cells[column];
    const values = this.holes?.[column]?.slice();
    if (!values)
      return parts.map((part) => (typeof part === "string" ? part : this.unrolled(part, text, span))).join("");
    const words = parts.map((part) =>
      typeof part === "string" ? part : proseOf(table.program, values.shift() ?? null)
    );
    return limited(words.join(""), placeIn(table.place.path, span));
  }

  /** What stands in braces, as it is written; a table goes by its title. */
  private unrolled(hole: Expression, text: string, cell: Span): string {
    const title = hole.is === "name" && this.table.program.tables.find(hole.name.key)?.title;
    const written = text.slice(hole.span.column - cell.column, hole.span.end - cell.column);
    return title || written.replace(/^`(?:dice[^:]*:)?\s*(.*)`$/, "$1");
  }

  cell(column: number): Value {
    const { table, index, cells } = this;
    if (!cells && !this.holes?.[column]) return table.rows[index].cell(column);
    const known = cells?.[column];
    if (known !== undefined) return known;
    const place = placeIn(table.place.path, table.data.rows[index].cells[column].span);
    const value = readData(table.program, table.columns[column].type, { text: this.cellText(column) }, place);
    if (cells) cells[column] = value;
    return value;
  }
}

export class Table {
  readonly is = "table";
  readonly type: Type = { is: "table", table: this };
  readonly rowType: Type = { is: "row", table: this };
  readonly title: string;
  readonly place: Place;
  readonly columns: { key: string; title: string; type: Type }[];
  /** Each column's index, by key. */
  readonly columnAt: Map<string, number>;
  /** The column that is a row's text. */
  readonly main: number;
  readonly rows: Row[];
  readonly find: (total: number) => number;
  /** Faults in its rows and header. Those in its code are in `compiled()`. */
  readonly problems: Problem[];
  private body: TableBody | undefined = undefined;
  private ownPool: Pool | undefined = undefined;
  private ownTotals: number[] | undefined = undefined;

  /** `written` is what a stat holds to mean this table: its title, or a link. */
  constructor(readonly program: Program, readonly data: TableData, path: string, readonly written: () => string) {
    this.title = data.title;
    this.place = placeIn(path, data.span);
    this.problems = data.faults.map((fault) => problemFrom(path, fault));
    const untyped = (problem: Problem): Type => {
      this.problems.push(problem);
      return TEXT;
    };
    this.columns = data.columns.map(({ key, title, type }, at) => {
      const shaped = (): Type => typeOfShapes(data.rows.map(({ cells }) => shapeOfCell(cells[at])));
      return { key, title, type: type ? attempt(() => program.type(type, path), untyped) : shaped() };
    });
    this.columnAt = new Map(data.columns.map(({ key }, at) => [key, at]));
    const fall = this.columnAt.get("fall");
    if (fall !== undefined && !this.columnAt.has("autumn")) this.columnAt.set("autumn", fall);
    this.main = this.columnAt.get("text") ?? 0;
    this.rows = data.rows.map((_, index) => new Row(this, index, null));
    this.find = rowFinder(data.rows);
  }

  /** Its own die. A computed one is in `compiled()`. */
  get pool(): Pool {
    return (this.ownPool ??= new Pool(dieOf(this.data)));
  }

  /** All that its own die can show. Empty where that is too many to list. */
  get totals(): number[] {
    return (this.ownTotals ??= this.data.computedDie ? [] : totalsOf(this.pool.dice));
  }

  /** An open end reaches as far as the die does. */
  reach(index: number): [number, number] {
    const { ranges } = this.data.rows[index];
    const low = ranges[0][0];
    const high = ranges[ranges.length - 1][1];
    const bound = Number.isFinite(low) ? low : Number.isFinite(high) ? high : LIMITS.dieSides;
    return [
      Number.isFinite(low) ? low : Math.min(bound, this.totals[0] ?? bound),
      Number.isFinite(high) ? high : Math.max(bound, this.totals[this.totals.length - 1] ?? bound),
    ];
  }

  sound(): this {
    if (this.problems.length) throw new Failure(this.problems[0]);
    return this;
  }

  compiled(): TableBody {
    return (this.body ??= compileTable(this));
  }
}
