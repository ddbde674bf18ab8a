import { clamp } from "../../common/numbers";

interface Bounds {
  min?: number;
  max?: number;
}

/** Stats keep six decimals. */
export const within = (number: number, { min = -Infinity, max = Infinity }: Bounds): number =>
  clamp(Number(number.toFixed(6)), min, max);

/** How a number is typed where a sign alone would add or take away. */
export const asTyped = (answer: string): string => (answer.startsWith("-") ? `=${answer}` : answer);

/**
 * The answer that is meant by what was typed over the number `present`. A change stops at the bounds, as it does in a
 * rule. What is not a number is left as it is, to be refused with the reason.
 */
export function meantBy(typed: string, present: number, bounds: Bounds): string {
  // Phones and pasted text give a minus sign or a dash for the hyphen.
  const text = typed
    .trim()
    .replace(/^(=?)\s*[-−–]\s*/, "$1-")
    .replace(/^(=?)\s*\+\s*/, "$1+");
  if (/^[+-](?:\d+\.?\d*|\.\d+)$/.test(text)) return String(within(present + Number(text), bounds));
  return text.replace(/^=\s*\+?(?=.)/, "");
}
