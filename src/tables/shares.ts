/** Reads chances written as percentages or fractions. Unlike weights, these must add up to 100%. */
import type { Prose } from "../../grammar/syntax";
import type { Draft } from "./draft";
import { bareText } from "./ranges";
import { readWeight } from "./weights";

const SHARE = String.raw`\d*[.,]?\d+\s?(?:[%％]|(?:\/|-?in-?)\s?[1-9]\d*)`;
const MARKED = String.raw`(?:[([]|\*{1,2})?(${SHARE})(?:\schance)?(?:[)\]]|\*{1,2})?`;
/** `Wolf (75%)`, `Wolf: 75%`, `75% Wolf` or `**3/4** – Wolf`. */
const SHARE_IN_WORDS = [
  new RegExp(String.raw`(?:\s?[:,\p{Pd}])?\s${MARKED}\.?$`, "iu"),
  new RegExp(String.raw`^${MARKED}(?:\s?[:\p{Pd}])?\s+`, "iu"),
];

/** What the texts add up to in percent, if every one is a share. `inPercent` makes a bare number one. */
export function percentTotal(texts: string[], inPercent = false): number | undefined {
  const percents = texts.map(bareText).map((text) => {
    const scale = /\/|in/i.test(text) ? 100 : inPercent || text.endsWith("%") ? 1 : NaN;
    return (readWeight(text) ?? NaN) * scale;
  });
  const total = percents.reduce((sum, percent) => sum + percent, 0);
  return texts.length === 0 || Number.isNaN(total) ? undefined : total;
}

/** Each share may have been rounded by half a point. */
export const isWhole = (total: number, shares: number): boolean => Math.abs(total - 100) <= shares / 2;

/**
 * A stricter `isWhole`, for a column with no header that says it holds chances. Without it, the rounding allowed for a
 * long column would accept almost any total.
 */
export const isSurelyWhole = (total: number, shares: number): boolean =>
  shares > 1 && isWhole(total, Math.min(shares, 6));

export const totalText = (total: number): string => `${Number(total.toFixed(1))}%, not 100%`;

/** Removes the match from the start or end of a cell. Gives undefined if the match overlaps code in braces. */
function without({ text, span, parts }: Prose, { index, 0: cut }: RegExpExecArray): Prose | undefined {
  const leads = index === 0;
  const at = leads ? 0 : parts.length - 1;
  const part = parts[at];
  if (typeof part !== "string" || part.length < cut.length) return undefined;
  const trimmed = (words: string): string => (leads ? words.slice(cut.length) : words.slice(0, -cut.length));
  return {
    text: trimmed(text),
    span: leads ? { ...span, column: span.column + cut.length } : { ...span, end: span.end - cut.length },
    parts: parts.map((each, position) => (position === at ? trimmed(part) : each)).filter(Boolean),
  };
}

/** Rows that would be equally likely go by the shares in their own words, if each has one and they make a whole. */
export function withSharesInRows(draft: Draft): Draft {
  const { rows, span } = draft;
  let doubt: string | undefined;
  for (const form of SHARE_IN_WORDS) {
    const found = rows.flatMap((row) => {
      const match = form.exec(row.cells[0]?.text ?? "");
      const rest = match && without(row.cells[0], match);
      return match && rest ? [{ row, share: match[1], rest }] : [];
    });
    const total = percentTotal(found.map(({ share }) => share));
    if (total === undefined || found.length < Math.max(rows.length, 2)) continue;
    if (isSurelyWhole(total, rows.length)) {
      const weighted = found.map(({ row, share, rest }) => ({
        ...row,
        weight: readWeight(share),
        cells: [rest, ...row.cells.slice(1)],
      }));
      return { ...draft, by: "weights", rows: weighted };
    }
    doubt = `The shares in these rows add up to ${totalText(
      total
    )}, so they are not read as chances and every row is equally likely.`;
  }
  return doubt ? { ...draft, warnings: [{ span, message: doubt }] } : draft;
}
