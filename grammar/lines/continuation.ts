/** Code that runs on over the deeper lines below it. */
import { joinLines } from "../code/code";
import { Form, readCode } from "../code/read-code";
import type { Report } from "../faults/report";
import { LIMITS } from "../limits";
import type { Words } from "../syntax";
import { bracketStep, findInOpen } from "../text/enclosures";
import { Branch, expectLeaf, Line, LINE_TOO_LONG } from "./outline";

const LEAVES_OPEN = /(?:[-−–=,+*×/<>]|(?:^|[\s)\]"”])(?:and|or|not|is|in|where|mod|if|then|else))$/i;
const CARRIES_ON = /^(?:[+*×/]|[-−–]\s|(?:and|or|where|then)(?:[\s(]|$))/i;
const ELSE = /^else(?:[\s(]|$)/i;
const THEN = /(?:^|[\s)\]"”])then(?:[\s(]|$)/i;
const STATEMENT =
  /^(?:let|set|say|ask|do|each|return|refuse|secret|repeat|while|pass|move|effect|phase|detail|remind)\s+[\p{L}\p{N}"“{]|^(?:stop|return|secret)$/iu;

/**
 * Reads `code`, the end of the branch's first line. Lines that continue it are taken out of `branch.under`.
 * The result is absent after a fault.
 */
export function readLine<Result>(branch: Branch, code: Words, form: Form<Result>, report: Report): Result | undefined {
  const { under } = branch;
  if (under.length === 0) return readCode(code, form, report).result;
  const alone = report.draft();
  const { result, ranOut } = readCode(code, form, alone);
  const count = ranOut || CARRIES_ON.test(under[0].text) ? countContinuing(code, under) : 0;
  if (count === 0) {
    report.adopt(alone);
    return result;
  }
  const joined = joinLines(code, under.slice(0, count));
  branch.under = under.slice(count);
  if (joined.text.length > LIMITS.lineLength) return report.fault(code.span, LINE_TOO_LONG);
  return readCode(joined, form, report).result;
}

/** `readLine`, for a line that takes no others under it. */
export function readLeaf<Result>(branch: Branch, code: Words, form: Form<Result>, report: Report): Result | undefined {
  const result = readLine(branch, code, form, report);
  if (result) expectLeaf(branch, report);
  return result;
}

function countContinuing(first: Words, lines: Line[]): number {
  let depth = 0;
  let choosing = false;
  let count = 0;
  for (let { text } = first; count < lines.length; text = lines[count++].text) {
    const current = text;
    findInOpen(current, (at) => void (depth += bracketStep(current[at])));
    choosing ||= THEN.test(current);
    const next = lines[count].text;
    const open = depth > 0 || current === "" || LEAVES_OPEN.test(current);
    if (open ? STATEMENT.test(next) : !CARRIES_ON.test(next) && !(choosing && ELSE.test(next))) break;
  }
  return count;
}
