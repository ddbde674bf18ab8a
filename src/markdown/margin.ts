const MARKS = /^(?:[\s>]|(?:[-*+]|\d+[.)])\s)*/;

/** What the next line must start with to stay in this one's quote, callout or list item. */
export const marginOf = (line: string): string => (MARKS.exec(line)?.[0] ?? "").replace(/[^\s>]/g, " ");
