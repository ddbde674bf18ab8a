/** What GMs write from everyday habit, which would be taken for something else or earn a baffling message. */
import type { Expression, ExpressionOf } from "../../../grammar/syntax";
import { parseHex } from "../../hex/coordinates";
import { isNumeric, Type } from "../types";
import type { Code } from "./code";
import type { Scope } from "./scope";

type Binary = ExpressionOf<"binary">;

/** `is 1-2` and `in 1-2`, as a table's rows are written. Nobody means -1 by that. */
export function checkDashedRange(scope: Scope, { right }: Binary): void {
  if (right.is !== "binary" || right.operator !== "-") return;
  const [low, high] = [right.left, right.right];
  if (low.is !== "number" || high.is !== "number" || low.value >= high.value) return;
  const text = `${low.value}..${high.value}`;
  const fix = { label: `Change to ${text}`, span: right.span, text };
  scope.fail(right.span, `This would subtract. To test a range, write "in ${text}".`, [fix]);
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

/** `x is 1 or 2`. */
export function checkAlternatives(scope: Scope, { operator, left, right }: Binary, other: Type): void {
  const tested = (side: Expression): boolean =>
    side.is === "binary" && (side.operator === "is" || (side.operator === "or" && tested(side.left)));
  if (operator === "or" && tested(left) && !["flag", "any", "none"].includes(other.is))
    scope.fail(right.span, `Each side of "or" is a whole test. For one of several values, write "x in [a, b]".`);
}

/** How to get from a value to the type that is wanted, where that is most likely what was meant. */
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
  return undefined;
}
