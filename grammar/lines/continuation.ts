/** Decides which of the deeper lines below a line of code continue it, and which are statements under it. */
import { keywordsIn, traitsOf } from "../keywords";
import type { Words } from "../syntax";
import { bracketStep, findUnenclosed } from "../text/enclosures";
import { Opening, openingOf } from "../text/words";

const NEEDS_OPERAND = [...keywordsIn("operator"), "if", "then", "else"].join("|");
const ENDS_UNFINISHED = new RegExp(`(?:[-−–=,+*×/<>]|(?:^|[\\s)\\]"”])(?:${NEEDS_OPERAND}))$`, "i");
const STARTS_WITH_OPERATOR = /^(?:[+*×/]|[-−–]\s|(?:and|or|where|then)(?:[\s(]|$))/i;
const ELSE = /^else(?:[\s(]|$)/i;
const THEN = /(?:^|[\s)\]"”])then(?:[\s(]|$)/i;
const CHOOSE = /(?:^|[\s(=,])choose(?:[\s(]|$)/i;
const WHEN = /^when[\s(]/i;
const STARTS_WITH_VALUE = /^[\p{L}\p{N}"“{]/u;

/** How many of `lines` seem to continue `first`. `unfinished` says that `first` ends too soon when read by itself. */
export function countContinuing(first: Words, lines: Words[], unfinished: boolean): number {
  let inCases = CHOOSE.test(first.text);
  if (!unfinished && !(inCases && WHEN.test(lines[0].text)) && !STARTS_WITH_OPERATOR.test(lines[0].text)) return 0;
  let depth = 0;
  let inChoice = false;
  let count = 0;
  for (let { text } = first; count < lines.length; text = lines[count++].text) {
    const current = text;
    findUnenclosed(current, (at) => void (depth += bracketStep(current[at])));
    inChoice ||= THEN.test(current);
    inCases ||= CHOOSE.test(current);
    const next = lines[count];
    const continues =
      depth > 0 || current === "" || ENDS_UNFINISHED.test(current)
        ? !isSurelyStatement(openingOf(next))
        : STARTS_WITH_OPERATOR.test(next.text) ||
          (inChoice && ELSE.test(next.text)) ||
          (inCases && WHEN.test(next.text));
    if (!continues) break;
  }
  return count;
}

function isSurelyStatement(opening: Opening): boolean {
  const { standsAlone, unlikelyName, inCode } = traitsOf(opening.word);
  if (opening.rest.text === "") return standsAlone === true;
  return unlikelyName === true && !inCode && hasGap(opening) && STARTS_WITH_VALUE.test(opening.rest.text);
}

/**
 * Call when code fails to parse with `lines` joined to it. Gives how many of them come before one that reads as a
 * statement. A word such as `pause` or `end` may also be a GM's own name, so only the failure shows which was meant.
 */
export function countBeforeStatement(lines: Words[], faultyLine: number): number {
  const statement = lines.findIndex((line) => line.span.line >= faultyLine && readsAsStatement(openingOf(line)));
  const joined = statement < 0 ? lines : lines.slice(0, statement);
  // An `if` is part of the expression only if a `then` comes after it.
  const lastThen = joined.map(({ text }) => THEN.test(text)).lastIndexOf(true);
  const ifStatement = joined.findIndex((line, at) => at > lastThen && openingOf(line).word === "if");
  return ifStatement < 0 ? joined.length : ifStatement;
}

function readsAsStatement(opening: Opening): boolean {
  const { word, rest } = opening;
  // These can also go on with an expression, so a fault on their line may be their own.
  if (word === "if" || word === "else" || word === "roll") return false;
  const { starts, hasProse } = traitsOf(word);
  if ((starts !== "statement" && word !== "show") || !hasGap(opening)) return false;
  return hasProse === true || STARTS_WITH_VALUE.test(rest.text) || rest.text.startsWith("[");
}

function hasGap({ first, rest }: Opening): boolean {
  return rest.span.column > first.span.end;
}
