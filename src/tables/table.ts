import type { Expression, Fault, Fix, Prose, Span, Statement, TypeSyntax } from "../../grammar/syntax";
import type { Dice } from "../dice/dice";

export interface TableColumn {
  title: string;
  key: string;
  type?: TypeSyntax;
}

export interface TableRow {
  span: Span;
  /**
   * The totals that give this row, lowest first; open ends are infinite.
   * In a table with no die, weights are laid end to end from 1.
   */
  ranges: [low: number, high: number][];
  /** One for each column. */
  cells: Prose[];
  condition?: Expression;
  once: boolean;
  body: Statement[];
}

/** How a table that could be meant in two ways is read, and the edit that gives the other. */
export interface TableInterpretation {
  text: string;
  fix: Fix;
}

/** A roll table in one shape, whether it came from a block or from plain Markdown. */
export interface TableData {
  title: string;
  span: Span;
  /** Absent for a list, which is rolled as one die of its total weight. */
  die?: Dice;
  /** A die that depends on stats, such as `d20 + party.level`. */
  computedDie?: Expression;
  /** The result columns: never the die or the weight. There is at least one. */
  columns: TableColumn[];
  rows: TableRow[];
  /** A table with any fault cannot be rolled. */
  faults: Fault[];
  /** It can be rolled, though perhaps not as it was meant. */
  warnings: Fault[];
  /** A warning of rows that its die reaches only with a modifier. */
  beyondDie?: Fault;
  reading?: TableInterpretation;
}
