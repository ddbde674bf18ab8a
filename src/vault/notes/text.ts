import { fingerprint } from "../../common/fingerprint";

export const lineBreakOf = (text: string): string => /\r?\n/.exec(text)?.[0] ?? "\n";

export const withoutBom = (text: string): string => text.replace(/^\uFEFF/, "");

/** The text as the app's editor would save it. */
export const asSaved = (text: string): string => withoutBom(text).replace(/\r\n/g, "\n");

const LINK = /\[\[([^[\]]*)\]\]/g;

export const linksIn = (text: string): string[] => text.match(LINK) ?? [];

/** A fingerprint of a line less its links and the space at its end. Journals hold these, so it must never change. */
export const looseMarkOf = (line: string): string => fingerprint(withoutBom(line).replace(LINK, "[[]]").trimEnd());

/** The app may give a link a longer path, and then adds the note's name as the text to show. */
function shortLink(_: string, inside: string): string {
  const [target, ...shown] = inside.split("|");
  const name = target.replace(/^.*\//, "");
  return `[[${[name, ...shown.filter((text) => text !== name)].join("|")}]]`;
}

/** A line of code, less what the app changes by itself: the space at its end, and the paths in its links. */
export const codeIn = (line: string): string => withoutBom(line).replace(LINK, shortLink).trimEnd();

/** A line of prose, less what a formatter changes: marks of structure and emphasis, capitals, spacing and typography. */
export const wordsIn = (line: string): string =>
  codeIn(line)
    .replace(/^(#+ .*?)[.,;:!]+$/, "$1")
    .replace(/^(?:[>\s]|[-+*] |#+ )+/, "")
    .replace(/[*_\\]/g, "")
    .replace(/[“”]/g, '"')
    .replace(/[‘’]/g, "'")
    .replace(/…/g, "...")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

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
