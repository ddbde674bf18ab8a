import type { Span } from "../../../../grammar/syntax";

export interface Point {
  line: number;
  column: number;
}

/** The point just after a word counts as on it, as a cursor there does. */
export const covers = (span: Span, { line, column }: Point): boolean =>
  span.line === line && span.column <= column && column <= span.end;
