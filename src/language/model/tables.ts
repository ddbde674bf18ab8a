import { LIMITS } from "../../../grammar/limits";
import type { Expression, Prose, Span } from "../../../grammar/syntax";
import { cached } from "../../common/collections";
import { totalsOf } from "../../tables/coverage";
import { dieOf, rowFinder } from "../../tables/lookup";
import type { PlainTable } from "../../tables/plain";
import type { TableData } from "../../tables/table";
import { compileTable, TableBody } from "../compile/table";
import { limited } from "../data/limits";
import { readData } from "../data/read";
import { Shape, shapeOfText, typeOfShapes } from "../data/shapes";
import { isFixed, proseOf } from "../data/text";
import { ROW, TEXT, Type } from "../data/types";
import { Pool, Value } from "../data/values";
import { attempt, Failure, Place, placeIn, Problem, problemFrom } from "../problem";
import type { Program } from "../program";
import { withLinkRolled } from "./linked-cells";
import { Occasion, occasionsOf } from "./occasions";

const ROUNDINGS = ["round", "floor", "ceil"];

/** Dice and arithmetic, with the listed faces and the rounding that Dice Roller's code may have. */
function isArithmetic(part: Expression): boolean {
  switch (part.is) {
    case "unary":
      return part.operator === "-" && isArithmetic(part.operand);
    case "binary":
      return /^[-+*/]$/.test(part.operator) && isArithmetic(part.left) && isArithmetic(part.right);
    case "index":
      return part.of.is === "list" && part.of.items.every(isArithmetic);
    case "call":
      return part.callee.is === "name" && ROUNDINGS.includes(part.callee.name.key) && part.args.every(isArithmetic);
    default:
      return part.is === "number" || part.is === "dice";
  }
}

function shapeOfCell(cell: Prose): Shape {
  if (isFixed(cell)) return shapeOfText(cell.text);
  const [only, more] = cell.parts;
  return more === undefined && typeof only !== "string" && isArithmetic(only) ? "number" : "text";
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
    const values = this.holes?.[column]?.slice();
    const { text, parts, span } = (values ? table.cellsToRoll(this.index) : table.data.rows[this.index].cells)[column];
    if (!values)
      return parts.map((part) => (typeof part === "string" ? part : this.unrolled(part, text, span))).join("");
    const words = parts.map((part) =>
      typeof part === "string" ? part : proseOf(table.program, values.shift() ?? null)
    );
    return limited(words.join(""), placeIn(table.place.path, span));
  }

  /** The code in braces as it was written, for showing a row unrolled. A table is shown by its title. */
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

/** One of the tables among which the party's clock chooses. */
export interface Variant {
  occasion: Occasion;
  table: Table;
}

/** A table read for one of its columns. */
interface Narrowing {
  whole: Table;
  main: number;
}

export class Table {
  readonly is = "table";
  readonly type: Type = { is: "table", table: this };
  readonly rowType: Type;
  readonly title: string;
  readonly place: Place;
  readonly columns: { key: string; title: string; type: Type }[];
  /** Each column's index, by key. */
  readonly columnAt: Map<string, number>;
  /** The column that is a row's text. */
  readonly main: number;
  /** Columns left out of the row's text, because they are alternatives to its main column. */
  readonly untold: number[];
  /** Empty unless its columns, or the tables of its grid, are for different times. */
  readonly variants: Variant[];
  /** The table that this one was narrowed from, or this table itself. */
  readonly whole: Table;
  readonly rows: Row[];
  readonly find: (total: number) => number;
  /** Faults in its rows and header. Those in its code are in `compiled()`. */
  readonly problems: Problem[];
  private readonly narrowed = new Map<number, Table>();
  private readonly rolledCells = new Map<number, Prose[]>();
  private body: TableBody | undefined = undefined;
  private ownPool: Pool | undefined = undefined;
  private ownTotals: number[] | undefined = undefined;

  /** `written` is what a stat holds to mean this table or one column of it: its title, or a link. */
  constructor(
    readonly program: Program,
    readonly data: TableData | PlainTable,
    path: string,
    readonly written: (column?: string) => string,
    { narrowing, grid }: { narrowing?: Narrowing; grid?: Variant[] } = {}
  ) {
    this.rowType = grid ? ROW : { is: "row", table: this };
    this.whole = narrowing?.whole ?? this;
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
    this.main = narrowing?.main ?? this.columnAt.get("text") ?? 0;
    this.rows = data.rows.map((_, index) => new Row(this, index, null));
    this.find = rowFinder(data.rows);
    const occasions = this.columnAt.has("text")
      ? []
      : occasionsOf(
          program,
          data.columns.map(({ title }) => title)
        );
    const isRival = (at: number): boolean => !occasions[this.main] || occasions[at] !== undefined;
    this.untold = narrowing ? data.columns.flatMap((_, at) => (at !== this.main && isRival(at) ? at : [])) : [];
    const ownVariants = (): Variant[] =>
      occasions.flatMap((occasion, at) => (occasion ? { occasion, table: this.narrowedTo(at) } : []));
    this.variants = grid ?? (narrowing ? [] : ownVariants());
  }

  /** The same rows, with this column as their text. */
  narrowedTo(main: number): Table {
    const { program, data, place } = this;
    const written = (): string => this.written(data.columns[main].title);
    return cached(
      this.narrowed,
      main,
      () => new Table(program, data, place.path, written, { narrowing: { whole: this, main } })
    );
  }

  /** A row's cells, in which a link to a table has become a roll of it. */
  cellsToRoll(index: number): Prose[] {
    const { rows, columns } = this.data;
    return cached(this.whole.rolledCells, index, () =>
      rows[index].cells.map((cell, at) => (columns[at].type ? cell : withLinkRolled(this, cell)))
    );
  }

  /** Its own die. A computed one is in `compiled()`. */
  get pool(): Pool {
    return (this.ownPool ??= new Pool(dieOf(this.data)));
  }

  /** All that its own die can show. Empty where that is too many to list. */
  get totals(): number[] {
    return (this.ownTotals ??= this.data.computedDie ? [] : totalsOf(this.pool.dice));
  }

  /** The lowest and highest total of a row. An open end such as `7+` stops at the die's own end. */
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
    if (this.whole.problems.length) throw new Failure(this.whole.problems[0]);
    return this;
  }

  compiled(): TableBody {
    return (this.whole.body ??= compileTable(this.whole));
  }
}
