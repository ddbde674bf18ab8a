/** Messages for English written in place of code, such as `is less than` for `<`. */
import { Code, spanInCode } from "../code/code";
import type { Fault, Words } from "../syntax";
import { quoted } from "../text/words";
import { faultAt, remove, replaceWith } from "./report";

const OPERATORS: [RegExp, string][] = [
  [/\b(?:is\s+)?(?:at\s+most|(?:less|lower)\s+than\s+or\s+equal\s+to|no\s+more\s+than)\b/i, "<="],
  [/\b(?:is\s+)?(?:at\s+least|(?:more|greater|higher)\s+than\s+or\s+equal\s+to|no\s+less\s+than)\b/i, ">="],
  [/\b(?:is\s+)?(?:less|fewer|lower|smaller)\s+than\b|\bis\s+(?:below|under)(?=\s+\S)/i, "<"],
  [/\b(?:is\s+)?(?:more|greater|higher|bigger)\s+than\b|\bis\s+(?:above|over)(?=\s+\S)/i, ">"],
  [/\b(?:equals|is\s+equal\s+to)\b/i, "is"],
];
const LONGEST_PHRASE = 40;

/** Explains a phrase around `offset`, where the parser stopped. */
export function phraseAt(code: Code, offset: number, wanted: string): Fault | undefined {
  const around = (pattern: RegExp, from = Math.max(0, offset - LONGEST_PHRASE)): Words | undefined => {
    const match = pattern.exec(code.text.slice(from));
    if (!match) return undefined;
    const text = match[0];
    const start = from + match.index;
    const end = start + text.length;
    return start <= offset && offset <= end + 1 ? { text, span: spanInCode(code, start, end) } : undefined;
  };
  const replaced = ({ text, span }: Words, meant: string): Fault =>
    faultAt(span, `Write ${quoted(meant)} in place of ${quoted(text)}.`, replaceWith(span, meant));
  for (const [pattern, meant] of OPERATORS) {
    const phrase = around(pattern);
    if (phrase) return replaced(phrase, meant);
  }
  const times = around(/^(?:x|times)(?=\s+[\w(])/i, offset);
  if (times) return replaced(times, "*");
  const whose = around(/\b(?:party|here|campaign)(?:['’]s)?\s+(?!to\b|for\b|north|south|east|west)(?=[a-z])/i);
  if (whose && wanted !== "`to`") {
    const dotted = whose.text.replace(/\W.*/, ".");
    return faultAt(whose.span, "A dot leads to a stat, as in `party.food`.", replaceWith(whose.span, dotted));
  }
  const needless = around(/\s+times$|\bon\s+(?=\S+$)/i);
  const word = needless?.text.trim() ?? "";
  return needless && faultAt(needless.span, `Leave out ${quoted(word)}.`, remove(needless.span, word));
}
