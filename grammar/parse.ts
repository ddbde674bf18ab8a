/**
 * Parses text into a syntax tree. Bad input never throws: it gives faults, and as much of the tree as could be read.
 *
 * To learn the language, read `keywords.ts` and then `rules/`: declarations, tables, statements and expressions.
 */
import { readDice } from "./code/dice-notation";
import { nestMisindented } from "./faults/misindented";
import { Report } from "./faults/report";
import { LIMITS } from "./limits";
import { LINE_TOO_LONG, nest, readLines } from "./lines/outline";
import { Grammar } from "./rules/declarations";
import type { Block, Declaration, Expression, Fault, SourceLine } from "./syntax";
import { withoutComment } from "./text/enclosures";
import { wordsAt } from "./text/words";

type Place = Pick<SourceLine, "line" | "column">;

const START: Place = { line: 1, column: 1 };

let sharedGrammar: Grammar | undefined;

/** Chevrotain analyses the rules when the parser is made, so it is made once, and only when it is needed. */
function grammar(): Grammar {
  return (sharedGrammar ??= new Grammar());
}

export function sourceLines(text: string, firstLine = 1): SourceLine[] {
  return text.split(/\r?\n/).map((line, index) => ({ text: line, line: firstLine + index, column: 1 }));
}

export function parseBlock(lines: SourceLine[]): Block {
  return readBlock(lines, new Report());
}

/** `parseBlock`, for a caller that wants the report's marks too. */
export function readBlock(lines: SourceLine[], report: Report): Block {
  const beyond = lines[LIMITS.blockLines];
  const outline = nest(readLines(beyond ? lines.slice(0, LIMITS.blockLines) : lines, report), 0, report);
  const declarations = grammar().parseBlock(nestMisindented(outline, report), report);
  if (beyond) {
    const most = LIMITS.blockLines.toLocaleString("en");
    const message = `This block has more than ${most} lines, and the rest is not read. Split it in two.`;
    report.fault(wordsAt(beyond.text, beyond.line, beyond.column).span, message);
    if (declarations.length > 0) declarations[declarations.length - 1].broken = true;
  }
  // A line that was cut short gets no other fault, since the cut may have caused them.
  const cutLines = new Set(
    report.faults.filter(({ message }) => message === LINE_TOO_LONG).map(({ span }) => span.line)
  );
  const faults = report.faults
    .filter(({ span, message }) => message === LINE_TOO_LONG || !cutLines.has(span.line))
    .sort((a, b) => a.span.line - b.span.line || a.span.column - b.span.column);
  if (faults.length > 0) markBroken(declarations, new Set(faults.map((fault) => fault.span.line)));
  return { declarations, faults };
}

function markBroken(declarations: Declaration[], faultyLines: Set<number>): void {
  for (const declaration of declarations) {
    for (let { line } = declaration.span; line <= declaration.lastLine; line++)
      declaration.broken ||= faultyLines.has(line);
    if (declaration.is === "thing" && declaration.broken) markBroken(declaration.hooks, faultyLines);
  }
}

/** `at` is where the text starts in its note. There is an expression exactly when there are no faults. */
export function parseExpression(text: string, at = START): { expression?: Expression; faults: Fault[] } {
  const lone = readDice(text, 0);
  if (lone?.end === text.length) {
    const expression = lone.dice as Expression;
    expression.span = { line: at.line, column: at.column, end: at.column + text.length };
    return { expression, faults: [] };
  }
  const words = wordsAt(text, at.line, at.column);
  if (text.length > LIMITS.lineLength) return { faults: [{ span: words.span, message: LINE_TOO_LONG }] };
  const report = new Report();
  return { expression: grammar().parseExpression(withoutComment(words), report), faults: report.faults };
}
