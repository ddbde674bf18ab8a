/** Offsets into a note. The YAML runs from `start` to `end`, and holds the line break of its last line. */
export interface FrontmatterExtent {
  start: number;
  end: number;
  /** Just after the closing line and its line break. */
  body: number;
}

/** Where a note's frontmatter is, if it has any that is closed. */
export function frontmatterExtent(text: string): FrontmatterExtent | undefined {
  const opening = /^\uFEFF?---[ \t]*\r?\n/.exec(text);
  if (!opening) return undefined;
  const start = opening[0].length;
  const closingLine = /\n---[ \t]*(?:\r?\n|$)/g;
  closingLine.lastIndex = start - 1;
  const closing = closingLine.exec(text);
  return closing ? { start, end: closing.index + 1, body: closing.index + closing[0].length } : undefined;
}
