import { nameKey } from "../../grammar/names";
import type { Fault, Prose, Span, TypeSyntax, Words } from "../../grammar/syntax";
import { countIn } from "../common/collections";
import { NamedDie, ODDS_MARK } from "./header";
import { bareText, Range } from "./ranges";
import type { TableInterpretation, TableColumn, TableRow } from "./table";

/** A row as read, before the totals that select it have been worked out. */
export interface DraftRow extends Omit<TableRow, "ranges"> {
  /** The row's numbers as written. */
  numbers?: Words;
  /** Its numbers, where they had to be worked out. */
  ranges?: Range[];
  weight?: number;
}

export interface Title extends Words {
  type?: TypeSyntax;
}

/** One table, picked out of a block, grid or list, before its die is settled and its rows are checked. */
export interface Draft {
  span: Span;
  /** The die that the table itself names. */
  named?: NamedDie;
  /** How a row is chosen: by its own numbers, by its weight, or by its position. */
  by: "numbers" | "weights" | "place";
  titles: Title[];
  rows: DraftRow[];
  faults: Fault[];
  warnings?: Fault[];
  reading?: TableInterpretation;
}

export function textProse({ text, span }: Words): Prose {
  return { text, span, parts: text ? [text] : [] };
}

export function plainRow(span: Span, cells: Prose[]): DraftRow {
  return { span, cells, once: false, body: [] };
}

/** Gives every column a name of its own. */
export function columnsFrom(titles: Title[]): TableColumn[] {
  const uses = new Map<string, number>();
  const columns = titles.map(({ text, type }, index): TableColumn => {
    const written = bareText(text).replace(ODDS_MARK, "") || (index === 0 ? "Result" : `Column ${index + 1}`);
    const use = countIn(uses, nameKey(written));
    const title = use > 1 ? `${written} ${use}` : written;
    return { title, key: nameKey(title) || `column-${index + 1}`, ...(type && { type }) };
  });
  return columns.length > 0 ? columns : [{ title: "Result", key: "result" }];
}
