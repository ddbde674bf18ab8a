/** Rows, stats and statements found at a block's left edge, where only declarations stand. */
import { traitsOf } from "../keywords";
import { opensBlock } from "../lines/opens-block";
import type { NestedLine } from "../lines/outline";
import type { Words } from "../syntax";
import { Opening, openingOf, quoted, spanIn } from "../text/words";
import { remove, Report } from "./report";
import { hashComment } from "./unknown-keyword";

/** Whether a line cannot be a declaration, going by how it starts. */
export function needsIndent({ word, rest }: Opening): boolean {
  return /^\d|^$/.test(word) || /^:./.test(rest.text) || traitsOf(word).unlikelyName === true;
}

/** Lines that lost their indent go under the declaration above them, with one fault for them all. */
export function nestMisindented(branches: NestedLine[], report: Report): NestedLine[] {
  const kept: NestedLine[] = [];
  let lastRepaired: NestedLine | undefined;
  for (const branch of branches) {
    const parent: NestedLine | undefined = kept[kept.length - 1];
    const opening = parent && openingOf(branch.line);
    const misindented =
      opening && (needsIndent(opening) || (lastRepaired === parent && traitsOf(opening.word).starts === "statement"));
    if (!parent || !misindented || (lastRepaired !== parent && !opensBlock(parent.line.text))) {
      kept.push(branch);
      continue;
    }
    // Where the parent has lines already, nesting them reports this one.
    if (parent.under.length === 0) {
      report.fault(branch.line.span, `Indent this line, and the others that belong under ${quoted(parent.line.text)}.`);
    }
    parent.under.push(branch.line, ...branch.under);
    lastRepaired = parent;
  }
  return kept;
}

export function reportMisindented(line: Words, { word, first, rest }: Opening, report: Report): undefined {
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
