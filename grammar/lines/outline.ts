/**
 * The pass before the parser. It takes off comments and nests lines by their indents. The parser then reads each line
 * by itself, which is why a fault on one line never hides those on the next.
 */
import type { Report } from "../faults/report";
import { LIMITS } from "../limits";
import type { SourceLine, Span, Words } from "../syntax";
import { commentStart } from "../text/enclosures";
import { isSpace, part, quoted, wordsAt } from "../text/words";
import { needsBody } from "./opens-block";

const TAB_STOP = 4;

export interface Line extends Words {
  indent: number;
  /** Its own comment, or else the comment lines just above it. */
  help?: string;
}

/** A line and all the lines under it, which are not nested yet because some may only continue it. */
export interface NestedLine {
  line: Line;
  under: Line[];
  depth: number;
}

const LONGEST_LINE = LIMITS.lineLength.toLocaleString("en");
export const LINE_TOO_LONG = `This line is longer than ${LONGEST_LINE} characters. Split it up.`;

/** Trims the lines, takes off their comments and drops those that are then empty. */
export function readLines(source: SourceLine[], report: Report): Line[] {
  const lines: Line[] = [];
  let above: string[] = [];
  for (const { text, line, column } of source) {
    const whole = wordsAt(text.length > LIMITS.lineLength ? text.slice(0, LIMITS.lineLength) : text, line, column);
    if (text.length > LIMITS.lineLength) report.fault(whole.span, LINE_TOO_LONG);
    const start = commentStart(whole.text);
    const words = part(whole, 0, start < 0 ? undefined : start);
    const comment = start < 0 ? undefined : part(whole, start + 2).text;
    if (start >= 0) report.mark(part(whole, start), "comment");
    if (words.text !== "") {
      const help = comment || (above.length > 0 && above.join(" ").trim()) || undefined;
      lines.push({ text: words.text, span: words.span, indent: indentOf(text), help });
    }
    if (words.text === "" && comment !== undefined) above.push(comment);
    else if (above.length > 0) above = [];
  }
  return lines;
}

export function indentOf(text: string): number {
  let width = 0;
  for (let at = 0; at < text.length && isSpace(text, at); at++) {
    if (text[at] === "\t") width += TAB_STOP - (width % TAB_STOP);
    else if (text[at] !== "\ufeff" && text[at] !== "\u200b") width++;
  }
  return width;
}

/** Groups lines by the outermost of them. One that fits no level is reported and joins the outermost. */
export function nest(lines: Line[], depth: number, report: Report): NestedLine[] {
  const branches: NestedLine[] = [];
  if (lines.length === 0) return branches;
  if (depth > LIMITS.nesting) {
    report.fault(
      lines[0].span,
      `Lines nest more than ${LIMITS.nesting} deep here. Move some into a rule of their own.`
    );
    return branches;
  }
  const level = lines[0].indent;
  let reported = level;
  let current: NestedLine | undefined;
  for (const line of lines) {
    if (current && belongsUnder(current, line, level)) {
      current.under.push(line);
      continue;
    }
    if (line.indent !== level && line.indent !== reported) {
      const message = `This line doesn't line up with the ones above. Indent it like line ${lines[0].span.line}, or like the line it should stand beside.`;
      report.fault(line.span, message);
      reported = line.indent;
    }
    branches.push((current = { line, under: [], depth }));
  }
  return branches;
}

function belongsUnder({ line: parent, under }: NestedLine, line: Line, level: number): boolean {
  if (line.indent > parent.indent) return line.indent !== level || parent.indent === 0 || needsBody(parent);
  // A bracket that was opened at a line's end may close level with that line.
  return line.indent === parent.indent && under.length > 0 && /^[)\]]/.test(line.text);
}

export function childrenOf({ under, depth }: NestedLine, report: Report): NestedLine[] {
  return nest(under, depth + 1, report);
}

/** Reports any lines under one that takes none. */
export function expectLeaf({ line, under }: NestedLine, report: Report): void {
  if (under.length === 0) return;
  const message = `This line is indented under ${quoted(line.text)}, which takes no lines. Line it up with that one.`;
  report.fault(under[0].span, message);
}

function lastLineOf({ line, under }: NestedLine): number {
  return (under.length > 0 ? under[under.length - 1] : line).span.line;
}

/** What every declaration has. `parseBlock` sets `broken` once all the faults are known. */
export function declared(branch: NestedLine): { span: Span; lastLine: number; broken: boolean; help?: string } {
  return { span: branch.line.span, lastLine: lastLineOf(branch), broken: false, help: branch.line.help };
}
