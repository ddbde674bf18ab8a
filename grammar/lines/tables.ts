/** Tables and scales. */
import { tokenize } from "../code/lexer";
import { EXPRESSION, markProse, readCode, readProse } from "../code/read-code";
import { Dice, DiceStart } from "../code/tokens";
import { insert, replaceWith, Report } from "../faults/report";
import { splitList } from "../lists";
import type { Expression, RowSyntax, ScaleDeclaration, TableDeclaration, Words } from "../syntax";
import { before, nameOf, Opening, openingOf, part, spanIn } from "../text/words";
import { readLeaf } from "./continuation";
import { Branch, childrenOf, declared, expectLeaf } from "./outline";
import { PipeRows } from "./pipe-rows";
import { itemOf } from "./stat-lines";
import { readStatements } from "./statements";
import { titleOf } from "./things";

const RANGE = /^[-−–+<>≤≥=.]{0,2}\s?\d[^:{[]*:/;
const RANGE_WITHOUT_COLON = /^([-−–]?\d+(?:\s?[-−–,]\s?\d+)*\+?)[.)]?/;
const WEIGHT = /^(\d+(?:\.\d+)?)[x×]\s/i;
const ONCE = /^once$/i;

type RowHead = Pick<RowSyntax, "range" | "weight" | "cells">;

export function readTable(branch: Branch, { first, rest }: Opening, report: Report): TableDeclaration | undefined {
  const { title, die } = readHeading(titleOf(rest), report);
  report.mark(title, "title");
  const table: TableDeclaration = {
    is: "table",
    title: nameOf(title),
    die,
    rows: [],
    once: false,
    ...declared(branch),
  };
  const faultsBefore = report.faults.length;
  const pipes = new PipeRows(report);
  for (const child of childrenOf(branch, report)) {
    const { line } = child;
    if (ONCE.test(line.text)) {
      table.once = readOnce(child, report);
      continue;
    }
    const faultsBeforeRow = report.faults.length;
    const head = line.text.startsWith("|") ? pipeRow(pipes.cellsOf(line), report) : readRowHead(line, report);
    if (head) table.rows.push(readRow(head, child, report));
    else if (report.faults.length === faultsBeforeRow) expectLeaf(child, report);
  }
  table.header = pipes.header;
  if (table.title.key === "") return report.fault(first.span, "A table needs a name, as in `table Weather: 2d6`.");
  if (table.rows.length === 0 && report.faults.length === faultsBefore) {
    const under = pipes.header
      ? "The first pipe row is the header, so put them below that."
      : "Put them below it, indented, as in `1-3: Rain`.";
    report.fault(branch.line.span, `This table has no rows. ${under}`);
  }
  return table;
}

/** What follows the last colon is the die only if it holds dice. Otherwise it is more of the title. */
function readHeading(heading: Words, report: Report): { title: Words; die?: Expression } {
  const colon = heading.text.lastIndexOf(":");
  if (colon < 0) return { title: heading };
  const code = part(heading, colon + 1);
  const hasDice =
    /^\d+d\d/i.test(code.text) || tokenize(code).some(({ tokenType }) => tokenType === Dice || tokenType === DiceStart);
  if (!hasDice) return { title: heading };
  const draft = report.draft();
  const die = readCode(code, EXPRESSION, draft).result;
  const readsAsWords = /[\p{L}\p{N}]\s+[\p{L}\p{N}]/u.test(code.text);
  if (!die && readsAsWords) return { title: heading };
  report.adopt(draft);
  return { title: part(heading, 0, colon), die };
}

function readOnce(branch: Branch, report: Report): true {
  report.mark(branch.line, "keyword");
  expectLeaf(branch, report);
  return true;
}

function pipeRow(cells: Words[] | undefined, report: Report): RowHead | undefined {
  return cells && { cells: cells.map((cell) => readProse(cell, report, { escaped: "|" })) };
}

function readRowHead(line: Words, report: Report): RowHead | undefined {
  const item = itemOf(line, report);
  if (item) {
    const weight = WEIGHT.exec(item.text);
    if (!weight) return { cells: [readProse(item, report)] };
    report.mark(part(item, 0, weight[0].length), "number");
    return { weight: Number(weight[1]), cells: [readProse(part(item, weight[0].length), report)] };
  }
  const length = RANGE.exec(line.text)?.[0].length;
  if (!length) return faultyRow(line, report);
  const range = part(line, 0, length - 1);
  report.mark(range, "number");
  report.mark(part(line, length - 1, length), "operator");
  return { range, cells: [readProse(part(line, length), report)] };
}

function faultyRow(line: Words, report: Report): undefined {
  const numbers = RANGE_WITHOUT_COLON.exec(line.text);
  if (numbers && !WEIGHT.test(line.text)) {
    const fix = replaceWith(spanIn(line, 0, numbers[0].length), `${numbers[1]}:`);
    return report.fault(fix.span, "A row needs a colon after its numbers, as in `1-3: Rain`.", fix);
  }
  const message =
    "A row starts with its numbers (`1-3: Rain`), a dash (`- Rain`) or a pipe. What a row does goes under it, indented.";
  const fix = line.text.startsWith("-") ? replaceWith(spanIn(line, 0, 1), "- ") : insert(before(line.span), "- ");
  return report.fault(line.span, message, fix);
}

function readRow(head: RowHead, branch: Branch, report: Report): RowSyntax {
  const row: RowSyntax = { span: branch.line.span, ...head, once: false, body: [] };
  if (branch.under.length === 0) return row;
  const statements: Branch[] = [];
  for (const child of childrenOf(branch, report)) {
    const opening = openingOf(child.line);
    if (ONCE.test(child.line.text)) row.once = readOnce(child, report);
    else if (opening.word === "only") readCondition(row, child, opening, report);
    else statements.push(child);
  }
  row.body = readStatements(statements, report);
  return row;
}

function readCondition(row: RowSyntax, branch: Branch, { first, rest }: Opening, report: Report): void {
  const second = openingOf(rest);
  report.mark(first, "keyword");
  if (second.word !== "if")
    return report.fault(first.span, "Write `only if` and a test, as in `only if now.hour >= 18`.");
  report.mark(second.first, "keyword");
  const condition = readLeaf(branch, second.rest, EXPRESSION, report);
  if (!condition) return;
  if (row.condition) return report.fault(branch.line.span, "A row takes one `only if`. Join the tests with `and`.");
  row.condition = condition;
}

/** `heading` follows `scale` or `add to`. */
export function readScale(branch: Branch, heading: Words, adds: boolean, report: Report): ScaleDeclaration | undefined {
  const colon = heading.text.indexOf(":");
  const name = nameOf(part(heading, 0, colon < 0 ? undefined : colon));
  report.mark(name, adds ? "type" : "title", adds ? { is: "scale" } : undefined);
  const scale: ScaleDeclaration = { is: "scale", name, adds, rows: [], ...declared(branch) };
  const addStep = (span: Words["span"], cells: Words[]): void => {
    for (const cell of cells) markProse(cell, report);
    scale.rows.push({ span, cells });
  };
  if (colon >= 0) for (const step of splitList(part(heading, colon + 1))) addStep(step.span, [step]);

  const faultsBefore = report.faults.length;
  const pipes = new PipeRows(report);
  for (const child of childrenOf(branch, report)) {
    const { line } = child;
    const item = itemOf(line, report);
    if (item) addStep(line.span, [item]);
    else if (line.text.startsWith("|")) {
      const cells = pipes.cellsOf(line);
      if (cells)
        addStep(
          line.span,
          cells.map(({ text, span }) => ({ text: text.replace(/\\\|/g, "|"), span }))
        );
    } else
      report.fault(
        line.span,
        "A step starts with a dash (`- slow`) or is a pipe row.",
        insert(before(line.span), "- ")
      );
    expectLeaf(child, report);
  }
  scale.header = pipes.header;
  if (name.key === "") return report.fault(branch.line.span, "A scale needs a name, as in `scale pace: slow, fast`.");
  if (scale.rows.length === 0 && report.faults.length === faultsBefore) {
    report.fault(branch.line.span, "This scale has no steps. List them after a colon, as in `scale pace: slow, fast`.");
  }
  return scale;
}
