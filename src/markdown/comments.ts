const FENCE_MARK = /^(?:[\s>]|[-*+]\s|\d+[.)]\s)*(`{3,}(?=[^`]*$)|~{3,})(.*)$/;
const CODE_OR_OPENING = /\\.|(`+)[^`].*?\1|%%|<!--/g;
const QUOTE_MARKS = /^[\s>]*/;

const quoteDepth = (line: string): number => (QUOTE_MARKS.exec(line)?.[0] ?? "").split(">").length - 1;

/** The line on which the fence that opens at `first` ends, or `first` if none opens there. */
function endOfFence(lines: string[], first: number): number {
  const mark = FENCE_MARK.exec(lines[first])?.[1];
  if (!mark) return first;
  const depth = quoteDepth(lines[first]);
  for (let at = first + 1; at < lines.length; at++) {
    if (depth > 0 && quoteDepth(lines[at]) < depth) return at - 1;
    const [, closing, rest] = FENCE_MARK.exec(lines[at]) ?? [];
    if (closing?.startsWith(mark) && !rest.trim()) return at;
  }
  return lines.length - 1;
}

/** Where the first comment outside inline code opens, at or after `from`. */
function openingIn(line: string, from: number): RegExpExecArray | undefined {
  CODE_OR_OPENING.lastIndex = from;
  for (let match; (match = CODE_OR_OPENING.exec(line)); ) if (match[0] === "%%" || match[0] === "<!--") return match;
  return undefined;
}

const blanked = (line: string, from: number, to: number): string =>
  line.slice(0, from) + " ".repeat(to - from) + line.slice(to);

/**
 * A note's lines with spaces in place of its `%%` and `<!-- -->` comments, so that all else keeps its line and column.
 * Marks inside code are code. A mark that never closes hides the rest of the note only if it starts its line.
 */
export function withoutComments(written: string[]): string[] {
  const lines = [...written];
  /** Closing marks that the rest of the note is known to lack, so that it is searched only once. */
  const lacking = new Set<string>();
  for (let at = 0; at < lines.length; at++) {
    const fenceEnd = endOfFence(lines, at);
    if (fenceEnd > at) {
      at = fenceEnd;
      continue;
    }
    for (let from = 0, opening; (opening = openingIn(lines[at], from)); ) {
      const closing = opening[0] === "%%" ? "%%" : "-->";
      from = opening.index + opening[0].length;
      let last = lacking.has(closing) ? lines.length : at;
      let end = -1;
      while (last < lines.length && (end = lines[last].indexOf(closing, last === at ? from : 0)) < 0) last++;
      if (end < 0) lacking.add(closing);
      if (end < 0 && /[^\s>]/.test(lines[at].slice(0, opening.index))) continue;
      if (end < 0) return lines.fill("", at);
      for (let line = at; line <= last; line++) {
        const start = line === at ? opening.index : QUOTE_MARKS.exec(lines[line])?.[0].length ?? 0;
        lines[line] = blanked(lines[line], start, line === last ? end + closing.length : lines[line].length);
      }
      [at, from] = [last, end + closing.length];
    }
  }
  return withGridsJoined(lines, written);
}

/** An empty line would end a pipe table, so a row that is commented out becomes a line of dashes, which is skipped. */
function withGridsJoined(lines: string[], written: string[]): string[] {
  const isRow = (line = ""): boolean => /^[\s>]*\|/.test(line);
  for (let at = 1; at < lines.length; at++) {
    if (lines[at] !== written[at] && !/[^\s>]/.test(lines[at]) && isRow(lines[at - 1]))
      lines[at] = `${QUOTE_MARKS.exec(lines[at - 1])?.[0]}|-|`;
  }
  return lines;
}
