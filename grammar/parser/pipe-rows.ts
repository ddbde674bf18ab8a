/** The `| a | b |` rows that tables and scales share. */
import { readDice } from "../code/dice-notation";
import type { Report } from "../faults/report";
import { splitCells } from "../lists";
import type { ColumnSyntax, TypeSyntax, Words } from "../syntax";
import { nameOf, part, spanIn } from "../text/words";

const RULER = /^[|:\s]*[-–—][-–—|:\s]*$/;
const TYPE_SHAPE = /^(?:list\s+of\s+)*\p{L}[\p{L}\p{M}_-]*$/iu;

/** Takes the pipe rows of one declaration in order. The first is its header. */
export class PipeRows {
  header?: ColumnSyntax[];
  private linesRead = 0;

  constructor(private readonly report: Report, private readonly readType: (code: Words) => TypeSyntax | undefined) {}

  /** One cell for each column, or nothing if the line is the header, a ruler or faulty. */
  cellsOf(line: Words): Words[] | undefined {
    const { report, header } = this;
    // Further down, a dash in each cell is a row of blanks.
    const underHeader = ++this.linesRead <= 2;
    if (RULER.test(line.text) && (underHeader || line.text.includes("---"))) return void report.mark(line, "operator");
    const cells = splitCells(line);
    if (report.marks) this.markPipes(line, cells);
    if (!header) return void (this.header = cells.map((cell) => this.column(cell)));
    const extra = cells.slice(header.length).find((cell) => cell.text !== "");
    if (extra) {
      const message = `This row has more cells than the header's ${header.length}. For a pipe inside a cell, write \`\\|\`.`;
      return report.fault(extra.span, message);
    }
    if (cells.length * 20 < header.length)
      return report.fault(line.span, "This row leaves out most of the header's cells.");
    return header.map((_, index) => cells[index] ?? part(line, line.text.length));
  }

  private column(cell: Words): ColumnSyntax {
    const colon = cell.text.lastIndexOf(":");
    const written = part(cell, colon + 1);
    const typed = colon > 0 && TYPE_SHAPE.test(written.text) && readDice(written.text, 0)?.end !== written.text.length;
    const type = typed ? this.readType(written) : undefined;
    const name = nameOf(type ? part(cell, 0, colon) : cell);
    this.report.mark(name, "stat");
    return type ? { name, type } : { name };
  }

  private markPipes(line: Words, cells: Words[]): void {
    const starts = [0, ...cells.map((cell) => cell.span.end - line.span.column)];
    for (const start of starts) {
      const pipe = line.text.indexOf("|", start);
      if (pipe >= 0) this.report.mark({ span: spanIn(line, pipe, pipe + 1) }, "operator");
    }
  }
}
