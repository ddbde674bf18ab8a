export const lineBreakOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, "");

/** The text as the app's editor would save it. */
export const asSaved = (text: string): string => withoutBom(text).replace(/\r\n/g, "\n");

/** A line less what the app changes by itself: the space at its end, and where its links lead. */
export const gistOf = (line: string): string =>
  withoutBom(line)
    .replace(/\[\[[^[\]]*\]\]/g, "[[]]")
    .trimEnd();

/** Adds a paragraph to the end of a note, in the note's own line breaks. */
export function withParagraph(text: string, paragraph: string): string {
  const gap = /^\uFEFF?$|\n\r?\n$/.test(text.slice(-3)) ? "" : text.endsWith("\n") ? "\n" : "\n\n";
  return text + `${gap}${paragraph}\n`.replace(/\n/g, lineBreakOf(text));
}

/** How a byte that is not UTF-8 is held in a note's text, so that writing the note can put it back. */
export const STRAY_BYTE = /([\uDC80-\uDCFF])/u;

/** Read as UTF-8, such a file begins with its garbled byte-order mark or has a zero beside its first letter. */
export const isUtf16 = (text: string): boolean =>
  /^[\uFFFD\uDCFE\uDCFF]{2}/.test(text) || text.slice(0, 2).includes("\0");
