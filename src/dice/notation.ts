import { parseExpression } from "../../grammar/parse";
import type { DiceLiteral, Expression, Span } from "../../grammar/syntax";
import type { Dice, DiceTerm } from "./dice";
import { diceFault } from "./term";

function termText({ count, sides, select, explode, reroll, successes }: DiceTerm): string {
  // A bare d66 is two d6, so a die of 66 sides needs its brackets.
  let text = `${count}d${sides === 66 ? "(66)" : sides}`;
  if (reroll) text += `ro${reroll.face}`.repeat(reroll.times);
  if (explode) text += explode === Infinity ? "!" : `!${explode}`;
  if (select) text += `${select.action[0]}${select.end[0]}${select.count}`;
  return successes ? `${text}cs${successes.test}${successes.target}` : text;
}

function tightness(dice: Dice): number {
  if (dice.is !== "sum") return 3;
  return dice.operator === "+" || dice.operator === "-" ? 1 : 2;
}

/** The dice as a GM would type them. */
export function diceText(dice: Dice): string {
  if (dice.is === "number") return String(dice.value);
  if (dice.is === "term") return termText(dice);
  const side = (part: Dice, least: number): string =>
    tightness(part) < least ? `(${diceText(part)})` : diceText(part);
  return `${side(dice.left, tightness(dice))} ${dice.operator} ${side(dice.right, tightness(dice) + 1)}`;
}

function constantOf(part: number | Expression): number | undefined {
  if (typeof part === "number") return part;
  const dice = diceFromSyntax(part);
  return dice?.is === "number" ? dice.value : undefined;
}

function termFromSyntax(literal: DiceLiteral): DiceTerm | undefined {
  const count = constantOf(literal.count);
  const sides = typeof literal.sides === "string" ? literal.sides : constantOf(literal.sides);
  if (count === undefined || sides === undefined) return undefined;
  const term: DiceTerm = { is: "term", count, sides };
  if (literal.select) term.select = literal.select;
  if (literal.explode) term.explode = literal.explode;
  if (literal.reroll) term.reroll = literal.reroll;
  if (literal.successes) term.successes = literal.successes;
  return term;
}

/** The dice in an expression made only of dice, numbers and arithmetic. `diceFault` says whether they can be rolled. */
export function diceFromSyntax(expression: Expression): Dice | undefined {
  if (expression.is === "number") return { is: "number", value: expression.value };
  if (expression.is === "dice") return termFromSyntax(expression);
  if (expression.is === "unary" && expression.operator === "-") {
    const right = diceFromSyntax(expression.operand);
    if (right?.is === "number") return { is: "number", value: 0 - right.value };
    return right && { is: "sum", operator: "-", left: { is: "number", value: 0 }, right };
  }
  if (expression.is !== "binary") return undefined;
  const { operator } = expression;
  if (operator !== "+" && operator !== "-" && operator !== "*" && operator !== "/") return undefined;
  const left = diceFromSyntax(expression.left);
  const right = left && diceFromSyntax(expression.right);
  return left && right && { is: "sum", operator, left, right };
}

/** The expression that rolls these dice, placed at `span`. */
export function syntaxFromDice(dice: Dice, span: Span): Expression {
  if (dice.is === "number") return { ...dice, span };
  if (dice.is === "term") return { ...dice, is: "dice", span };
  const left = syntaxFromDice(dice.left, span);
  const right = syntaxFromDice(dice.right, span);
  return { is: "binary", operator: dice.operator, left, right, span };
}

/** Reads text that is wholly dice or a number, and can be rolled. */
export function readDice(text: string): Dice | undefined {
  const { expression, faults } = parseExpression(text);
  const dice = expression && faults.length === 0 ? diceFromSyntax(expression) : undefined;
  return dice && !diceFault(dice) ? dice : undefined;
}

/** Whether the tree has any dice in it, and is not only arithmetic. */
export function hasDice(dice: Dice): boolean {
  return dice.is === "sum" ? hasDice(dice.left) || hasDice(dice.right) : dice.is === "term";
}

/** "d6" for "1d6", as a table's die is labelled. */
export const dieName = (text: string): string => text.replace(/^1d/, "d");
