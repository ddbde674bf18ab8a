/** Rows, stats and statements found at a block's left edge, where only declarations stand. */
import { opensBlock } from "../lines/opens-block";
import type { Branch } from "../lines/outline";
import { STATEMENT_WORDS } from "../lines/statements";
import type { Words } from "../syntax";
import { Opening, openingOf, quoted, spanIn } from "../text/words";
import { remove, Report } from "./report";
import { hashComment } from "./slips";

/** Statements whose words are no likely kind of thing, as `pass` or `effect` might be. */
export const ONLY_STATEMENTS = new Set([
  "let",
  "set",
  "if",
  "else",
  "each",
  "while",
  "repeat",
  "say",
  "ask",
  "do",
  "roll",
  "return",
]);

export function isStray({ word, rest }: Opening): boolean {
  return /^\d|^$/.test(word) || /^:./.test(rest.text) || ONLY_STATEMENTS.has(word);
}

/** Lines that lost their indent go under the declaration above them, with one fault for them all. */
export function adoptStrays(branches: Branch[], report: Report): Branch[] {
  const kept: Branch[] = [];
  let adopter: Branch | undefined;
  for (const branch of branches) {
    const parent: Branch | undefined = kept[kept.length - 1];
    const opening = parent && openingOf(branch.line);
    const stray = opening && (isStray(opening) || (adopter === parent && STATEMENT_WORDS.includes(opening.word)));
    if (!parent || !stray || (adopter !== parent && !opensBlock(parent.line.text))) {
      kept.push(branch);
      continue;
    }
    // Where the parent has lines already, nesting them reports this one.
    if (parent.under.length === 0) {
      report.fault(branch.line.span, `Indent this line, and the others that belong under ${quoted(parent.line.text)}.`);
    }
    parent.under.push(branch.line, ...branch.under);
    adopter = parent;
  }
  return kept;
}

export function reportStray(line: Words, { word, first, rest }: Opening, report: Report): undefined {
  if (line.text.startsWith("#")) return hashComment(line, report);
  if (/^\d|^$/.test(word)) {
    const isRow = /^[-*|\d]/.test(line.text);
    const message = isRow
      ? "This looks like a row. Indent it under its table."
      : "A declaration starts with a word, such as `table`, `hex` or `rule`.";
    return report.fault(line.span, message);
  }
  if (/^:./.test(rest.text)) {
    const colon = spanIn(rest, 0, 1);
    const message = "A stat goes under its thing, indented. If this line declares something, leave out the colon.";
    return report.fault(line.span, message, remove(colon, ":"));
  }
  const hint = word === "roll" ? " For dice to click, write `wm: 2d6` as inline code." : "";
  return report.fault(first.span, `${quoted(first.text)} belongs in a rule or hook. Indent it under one.${hint}`);
}
