import { Mark, Report, TokenRole } from "../faults/report";
import { readBlock } from "../parse";
import type { SourceLine, Span } from "../syntax";

export type { TokenRole };

export interface Token {
  span: Span;
  role: TokenRole;
}

/** The role that the parser gave to each stretch of a block, in order. The stretches never overlap. */
export function tokensOf(lines: SourceLine[]): Token[] {
  const marks: Mark[] = [];
  readBlock(lines, new Report(marks));
  const marksByLine = new Map<number, Mark[]>(lines.map(({ line }) => [line, []]));
  for (const mark of marks) marksByLine.get(mark.span.line)?.push(mark);
  return lines.flatMap((line) => flatten(line, marksByLine.get(line.line) ?? []));
}

/** Gives each character to the first mark that covers it. */
function flatten({ text, line, column }: SourceLine, marks: Mark[]): Token[] {
  const owners = new Array<Mark | undefined>(text.length).fill(undefined);
  for (const mark of marks.reverse()) owners.fill(mark, mark.span.column - column, mark.span.end - column);
  const tokens: Token[] = [];
  owners.forEach((owner, at) => {
    if (!owner) return;
    if (owner === owners[at - 1]) tokens[tokens.length - 1].span.end++;
    else tokens.push({ span: { line, column: column + at, end: column + at + 1 }, role: owner.role });
  });
  return tokens;
}
