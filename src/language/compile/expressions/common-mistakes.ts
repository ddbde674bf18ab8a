/** Checks for common mistakes, which would otherwise be misread or get a confusing message. */
import { nearestName } from "../../../../grammar/names";
import type { Expression, ExpressionOf } from "../../../../grammar/syntax";
import { someOf } from "../../../common/wording";
import { parseHex } from "../../../hex/coordinates";
import { mayConvert } from "../../data/convert";
import { same } from "../../data/equality";
import { readNumber } from "../../data/shapes";
import { isFixed, unmarked } from "../../data/text";
import { readTime, timeText } from "../../data/time";
import { isNumeric, Type } from "../../data/types";
import { isBuiltIn } from "../../notes/note-source";
import { changeTo } from "../../suggest";
import { namesWrittenIn } from "../../written-names";
import type { Code } from "../code";
import type { Scope } from "../scope";

type Binary = ExpressionOf<"binary">;

/** Rejects `is 1-2` and `in 1-2`. Table rows write ranges that way, but in an expression it would subtract. */
export function checkDashedRange(scope: Scope, { right }: Binary): void {
  if (right.is !== "binary" || right.operator !== "-") return;
  const low = right.left;
  const high = right.right;
  if (low.is !== "number" || high.is !== "number" || low.value >= high.value) return;
  const text = `${low.value}..${high.value}`;
  const fix = changeTo(right.span, text);
  scope.fail(right.span, `This would subtract. To test a range, write "in ${text}".`, [fix]);
}

/** `18.30` for a time of day would be 18.3 hours. Only someone who means minutes writes the last zero. */
export function checkDottedTime(scope: Scope, number: Expression, type: Type): void {
  if (type.is !== "time" || number.is !== "number") return;
  const written = number.value.toFixed(2);
  const hasLastZero = number.span.end - number.span.column >= written.length && /\.[1-5]0$/.test(written);
  const hours = hasLastZero ? readTime(written) : undefined;
  if (hours === undefined) return;
  const text = String(Number(hours.toFixed(4)));
  const message = `Here a time is a number of hours, so for ${timeText(hours)} write ${text}.`;
  scope.fail(number.span, message, [changeTo(number.span, text)]);
}

/** `is 1..2` would never be true. */
export function checkIsRange(scope: Scope, { left, right, operator }: Binary, a: Type, b: Type): void {
  if (b.is !== "range" || !(isNumeric(a) || a.is === "step")) return;
  const text = operator === "is" ? "in" : "not in";
  const span = { line: right.span.line, column: left.span.end, end: right.span.column };
  const fixes = left.span.line === span.line && span.end - span.column === operator.length + 2;
  const message = `To test a range, write "${text}" in place of "${operator}".`;
  scope.fail(right.span, message, fixes ? [{ label: `Change to ${text}`, span, text: ` ${text} ` }] : []);
}

/** Rejects `x is 1 or 2`, where `x in [1, 2]` is meant. */
export function checkAlternatives(scope: Scope, { operator, left, right }: Binary, other: Type): void {
  const tested = (side: Expression): boolean =>
    side.is === "binary" && (side.operator === "is" || (side.operator === "or" && tested(side.left)));
  if (operator === "or" && tested(left) && !["flag", "any", "none"].includes(other.is))
    scope.fail(right.span, `Each side of "or" is a whole test. For one of several values, write "x in [a, b]".`);
}

/** Advice for a type error: the expression that the GM most likely meant. */
export function likelyStep({ program }: Scope, { type, known }: Code, to: Type): string | undefined {
  const { kinds, scales } = program;
  const number = String(known?.value);
  if (to === kinds.hex.type && isNumeric(type)) return `Write a hex as "hex ${parseHex(number) ? number : "1203"}".`;
  if (to === kinds.hex.type && type === scales.direction.type) return `The hex that way is "neighbour(here, …)".`;
  if (to === kinds.hex.type && type === kinds.terrain.type) return `A hex's terrain is "here.terrain".`;
  if (to === kinds.hex.type && type === kinds.region.type)
    return `To see if a hex lies in a region, write "here in …".`;
  if (type === kinds.party.type && to.is === "list") return `Its characters are "party.members".`;
  if (type === kinds.party.type && to === kinds.character.type)
    return `Go through its characters with "each who in party.members".`;
  if (type.is === "text" && isNumeric(to)) return "If it comes from a column, every cell there must be a number.";
  if (type.is === "text" && to.is === "flag") return `Compare it, as in 'x is "yes"', or head its column "name: flag".`;
  if (to.is === "list" && type.is !== "list" && mayConvert(type, to.of))
    return `To look for one value in a list, write "x in LIST". A list of one is written [x].`;
  return undefined;
}

/** The text of every row of the table, if no row's text depends on a roll. */
function rowTexts(type: Type): string[] | undefined {
  const table = type.is === "row" ? type.table : undefined;
  const fixed =
    table?.variants.length === 0 && table.rows.every(({ index }) => isFixed(table.cellsToRoll(index)[table.main]));
  return fixed ? table?.rows.map(({ text }) => text) : undefined;
}

/** Rejects comparing a row of words with a number. The GM most likely wants the number that was rolled. */
export function checkRowAsNumber(scope: Scope, row: Code, other: Type): void {
  if (isNumeric(other) && rowTexts(row.type)?.every((text) => readNumber(unmarked(text)) === undefined))
    scope.fail(row.span, `This is a row of words. The number that was rolled for it is its ".number".`);
}

/** Warns when a row or an answer is compared with quoted text that it can never equal. */
export function checkAmong(scope: Scope, subject: Code, { known, span, type }: Code): void {
  const choices = type.is === "text" && known ? subject.choices ?? rowTexts(subject.type) : undefined;
  if (!known || !choices || choices.some((choice) => same(choice, known.value))) return;
  const words = choices.map(unmarked);
  const nearest = nearestName(String(known.value), words);
  const advice = nearest ? `Did you mean "${nearest}"?` : `It can be ${someOf(words)}.`;
  const fixes = nearest ? [changeTo(span, `"${nearest}"`)] : [];
  scope.warn(span, `This can never be "${known.value}". ${advice}`, fixes);
}

/**
 * Warns of an effect's name that is a typo away from one that a rule starts. Other unknown names are allowed, since
 * effects can be typed into frontmatter.
 */
export function checkEffectName(scope: Scope, { known, span, type }: Code): void {
  if (type.is !== "text" || !known || isBuiltIn(scope.path)) return;
  const nearest = nearestName(String(known.value), namesWrittenIn(scope.program).effects);
  if (nearest === undefined || same(nearest, known.value)) return;
  const fixes = [changeTo(span, `"${nearest}"`)];
  scope.warn(span, `No "effect" line names "${known.value}". Did you mean "${nearest}"?`, fixes);
}
