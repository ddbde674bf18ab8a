import type { SourceLine, Span, Words } from "../../grammar/syntax";

export interface GridLine {
  span: Span;
  /** As written and trimmed, with `\|` still escaped. */
  cells: Words[];
}

/** A bar does not separate cells when it is escaped, or inside a link or a piece of rolling code. */
const BORDER_OR_SKIPPED = /\\.|\[\[[^[\]]*\]\]|`(?:dice|wm)[^`]*`|\|/g;

/** The trimmed words between two offsets of a line. */
export function wordsIn({ text, line, column }: SourceLine, from = 0, to = text.length): Words {
  const piece = text.slice(from, to);
  const words = piece.trim();
  const start = column + from + piece.indexOf(words);
  // Markdown shows a run of spaces as one, and a comment leaves such a run behind.
  return { text: words.replace(/ {4,}/g, " "), span: { line, column: start, end: start + words.length } };
}

/** Splits a line into cells at its bars. Gives undefined for a line with no bar. */
export function gridLine(source: SourceLine): GridLine | undefined {
  if (!source.text.includes("|")) return undefined;
  const cells: Words[] = [];
  let from = 0;
  BORDER_OR_SKIPPED.lastIndex = 0;
  for (let match; (match = BORDER_OR_SKIPPED.exec(source.text)); ) {
    if (match[0] !== "|") continue;
    cells.push(wordsIn(source, from, match.index));
    from = match.index + 1;
  }
  if (cells.length === 0) return undefined;
  const last = wordsIn(source, from);
  if (last.text) cells.push(last);
  if (!cells[0].text) cells.shift();
  return { span: wordsIn(source).span, cells };
}

/** The line of dashes under a header. */
export function isRule({ cells }: GridLine): boolean {
  return cells.length > 0 && cells.every(({ text }) => /^:?\p{Pd}+:?$/u.test(text));
}
