import type { Change, Stored } from "./outcome";

const valueWords = (value: Stored, text: string): string =>
  typeof value === "boolean" ? (value ? "yes" : "no") : text || "none";

/** The three parts of a change as the GM reads it, in Markdown. */
export function changeWords(change: Change): { label: string; before: string; after: string } {
  const { label, before, after, beforeText, afterText } = change;
  const isFlag = typeof before === "boolean" || typeof after === "boolean";
  return {
    label: isFlag ? `${label}:` : label,
    before: valueWords(before, beforeText),
    after: valueWords(after, afterText),
  };
}

/** "food 5 → 3" or "dead: no → yes", in Markdown. */
export function changeText(change: Change): string {
  const { label, before, after } = changeWords(change);
  return `${label} ${before} → ${after}`;
}
