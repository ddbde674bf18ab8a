/** Tables and scales, and the rows that they share. */
import { tokenize } from "../code/lexer";
import * as T from "../code/tokens";
import { K } from "../code/tokens";
import { notAStep, rowFault } from "../faults/malformed-line";
import { insert, Report } from "../faults/report";
import { declared } from "../lines/outline";
import { splitList } from "../lists";
import { PipeRows } from "../parser/pipe-rows";
import { markProse } from "../parser/prose";
import { StatementList } from "../parser/statement-list";
import type * as S from "../syntax";
import { after, nameOf, Opening, part, quoted, withoutFinalColon } from "../text/words";
import { StatementRules } from "./statements";

const NUMBERS_AND_COLON = /^[-−–+<>≤≥=.]{0,2}\s?\d[^:{[]*:/;
const WEIGHT = /^(\d+(?:\.\d+)?)[x×]\s/i;

type RowHead = Pick<S.RowSyntax, "range" | "weight" | "cells">;

export class TableRules extends StatementRules {
  protected readonly table = this.RULE("table", (): S.TableDeclaration => {
    const { first, rest } = this.keyword(K.table);
    this.moveTo(withoutFinalColon(rest));
    const title = nameOf(this.take(T.Title, this.lengthBeforeDie()));
    this.report.mark(title, "title");
    const die = this.OPTION(() => {
      this.take(T.Colon, 1);
      return this.codeIn(this.rest, () => this.SUBRULE(this.expression));
    });

    const faultsBefore = this.report.faults.length;
    const pipes = this.newPipeRows();
    let once = false;
    const rows = this.indented(() =>
      this.OR<S.RowSyntax | undefined>([
        { GATE: () => this.seesOnce(), ALT: () => void (once = this.once()), IGNORE_AMBIGUITIES: true },
        { ALT: () => this.SUBRULE(this.row, { ARGS: [pipes] }) },
      ])
    );
    if (title.key === "") this.refuse(first.span, "A table needs a name, as in `table Weather: 2d6`.");
    if (rows.length === 0 && this.report.faults.length === faultsBefore) {
      const advice = pipes.header
        ? "The first pipe row is the header, so put them below that."
        : "Put them below it, indented, as in `1-3: Rain`.";
      this.report.fault(this.branch.line.span, `This table has no rows. ${advice}`);
    }
    return { is: "table", title, die, header: pipes.header, rows, once, ...declared(this.branch) };
  });

  /** Gives nothing for a header, a ruler or a faulty row. */
  private readonly row = this.RULE("row", (pipes: PipeRows): S.RowSyntax | undefined => {
    const { line } = this.branch;
    const faultsBefore = this.report.faults.length;
    const head = this.OR<RowHead | undefined>({
      IGNORE_AMBIGUITIES: true,
      DEF: [
        {
          ALT: () => {
            const cells = this.pipeRow(pipes);
            return cells && { cells: cells.map((cell) => this.proseIn(cell, "|")) };
          },
        },
        { ALT: () => this.SUBRULE(this.listRow) },
        { ALT: () => this.SUBRULE(this.numberedRow) },
      ],
    });
    if (this.ACTION(() => !head)) {
      if (this.report.faults.length === faultsBefore) this.nothingIndented();
      return undefined;
    }
    const list = new StatementList();
    const row: S.RowSyntax = { span: line.span, cells: [], ...head, once: false, body: list.statements };
    this.indented(() => this.SUBRULE(this.underRow, { ARGS: [row, list] }));
    return row;
  });

  private readonly listRow = this.RULE("listRow", (): RowHead => {
    this.sign(T.Bullet);
    const match = WEIGHT.exec(this.rest.text);
    this.OPTION({
      GATE: () => match !== null,
      DEF: () => this.report.mark(this.take(T.Weight, match?.[0].length), "number"),
    });
    const cells = [this.prose()];
    return match ? { weight: Number(match[1]), cells } : { cells };
  });

  private readonly numberedRow = this.RULE("numberedRow", (): RowHead => {
    if (!NUMBERS_AND_COLON.test(this.rest.text)) this.refuseWith(rowFault(this.rest, WEIGHT.test(this.rest.text)));
    const range = this.take(T.Numbers, this.lengthBefore(":"));
    this.report.mark(range, "number");
    this.sign(T.Colon);
    return { range, cells: [this.prose()] };
  });

  private readonly underRow = this.RULE("underRow", (row: S.RowSyntax, list: StatementList): void => {
    this.OR([
      {
        GATE: () => this.seesOnce(),
        ALT: () => {
          this.once();
          this.ACTION(() => (row.once = true));
        },
      },
      {
        ALT: () => {
          const condition = this.onlyIf();
          this.ACTION(() => {
            if (condition && row.condition)
              this.refuse(this.branch.line.span, "A row takes one `only if`. Join the tests with `and`.");
            row.condition ??= condition;
          });
        },
      },
      { ALT: () => this.SUBRULE(this.statement, { ARGS: [list] }), IGNORE_AMBIGUITIES: true },
    ]);
  });

  private once(): true {
    this.keyword(K.once);
    this.nothingIndented();
    return true;
  }

  private onlyIf(): S.Expression | undefined {
    const { first } = this.keyword(K.only);
    if (!this.sees(K.if)) this.refuse(first.span, "Write `only if` and a test, as in `only if now.hour >= 18`.");
    this.keyword(K.if);
    return this.leafCode(undefined, () => this.SUBRULE(this.expression));
  }

  protected readonly scale = this.RULE("scale", (): S.ScaleDeclaration => {
    const { span } = this.branch.line;
    const adds = this.sees(K.add);
    this.OR([{ ALT: () => void this.keyword(K.scale) }, { ALT: () => this.secondKeyword(this.keyword(K.add), "to") }]);
    const name = nameOf(this.take(T.Title, this.lengthBefore(":")));
    this.report.mark(name, adds ? "type" : "title", adds ? { is: "scale" } : undefined);
    const listed = this.OPTION(() => {
      this.take(T.Colon, 1);
      return this.take(T.Steps);
    });

    const faultsBefore = this.report.faults.length;
    const pipes = this.newPipeRows();
    const rows = [
      ...(listed?.text ? splitList(listed) : []).map((step) => ({ span: step.span, cells: [step] })),
      ...this.indented(() => this.SUBRULE(this.step, { ARGS: [pipes] })),
    ];
    for (const { cells } of rows) for (const cell of cells) markProse(cell, this.report);
    if (name.key === "") this.refuse(span, "A scale needs a name, as in `scale pace: slow, fast`.");
    if (rows.length === 0 && this.report.faults.length === faultsBefore) {
      this.report.fault(span, "This scale has no steps. List them after a colon, as in `scale pace: slow, fast`.");
    }
    return { is: "scale", name, adds, header: pipes.header, rows, ...declared(this.branch) };
  });

  private readonly step = this.RULE("step", (pipes: PipeRows): S.ScaleDeclaration["rows"][number] | undefined => {
    const { span } = this.branch.line;
    const cells = this.OR<S.Words[] | undefined>([
      { ALT: () => [this.SUBRULE(this.item)] },
      { ALT: () => this.pipeRow(pipes)?.map((cell) => ({ ...cell, text: cell.text.replace(/\\\|/g, "|") })) },
      this.otherwise((line) => notAStep(line, this.report)),
    ]);
    this.nothingIndented();
    return cells && { span, cells };
  });

  // Parts that several rules share

  protected readonly item = this.RULE("item", (): S.Words => {
    this.sign(T.Bullet);
    return this.take(T.Value);
  });

  /** One cell for each column, or nothing if the line is the header, a ruler or faulty. */
  private pipeRow(pipes: PipeRows): S.Words[] | undefined {
    this.take(T.Pipe, 1);
    this.take(T.Cells);
    return this.ACTION(() => pipes.cellsOf(this.branch.line));
  }

  /** The `of` in `stats of`, or the `to` in `add to`. If it is left out, that is reported and the line is read on. */
  protected secondKeyword({ first, rest }: Opening, word: "of" | "to"): void {
    if (!this.ACTION(() => !this.sees(K[word]))) this.keyword(K[word]);
    else if (rest.text) {
      const message = `${quoted(first.text)} needs ${quoted(word)} after it.`;
      this.report.fault(first.span, message, insert(after(first.span), ` ${word}`));
    }
  }

  /** A column whose type does not parse has that text as part of its name, so there is no fault. */
  private newPipeRows(): PipeRows {
    return new PipeRows(this.report, (code) =>
      this.withReport(this.report.muted(), () => this.codeIn(code, () => this.type()))
    );
  }

  // Looking ahead

  private seesOnce(): boolean {
    return this.opening.word === "once" && this.opening.rest.text === "";
  }

  /** What follows a heading's last colon is the table's die only if it holds dice. Otherwise it is more of the title. */
  private lengthBeforeDie(): number | undefined {
    const colon = this.rest.text.lastIndexOf(":");
    if (colon < 0) return undefined;
    const code = part(this.rest, colon + 1);
    const hasDice =
      /^\d+d\d/i.test(code.text) ||
      tokenize(code).some(({ tokenType }) => tokenType === T.Dice || tokenType === T.DiceStart);
    const readsAsWords = /[\p{L}\p{N}]\s+[\p{L}\p{N}]/u.test(code.text);
    return hasDice && (!readsAsWords || this.readExpression(code, new Report(), 0)) ? colon : undefined;
  }
}
