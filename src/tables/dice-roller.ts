import { parseLink } from "../../grammar/link";
import type { Comparison, Expression, Link, Span } from "../../grammar/syntax";
import type { Dice, DiceTerm } from "../dice/dice";
import { readDice, syntaxFromDice } from "../dice/notation";
import { diceFault, plainDice } from "../dice/term";

/** How the Dice Roller plugin's code begins. */
export const DICE_ROLLER_PREFIX = /^dice(?:[+-]|-mod)?\s*:\s*/i;

const LOOK_FLAGS = /\s*\|\s*(?:(?:no)?(?:dice|form|render|paren)|noround|avg|none|signed|text\([^)]*\))\s*(?=\||$)/gi;
const ROUNDING_FLAG = /\s*\|\s*(round|floor|ceil)\s*(?=\||$)/i;
const FACES = /^(\d*)d\[(-?\d+(?:,-?\d+){2,})\]$/;
const TERM = /(\d*)d(?:\[(-?\d+)[,-](-?\d+)\]|\[[-\d,]+\]|(\d+)%|(\d+|%|f))([^-+*/()]*)/g;
const MODIFIERS = /^(?:(r)(i|\d*)(?:=(\d+))?)?(?:(!!?)(i|\d*))?(?:(k[hl]?|d[hl]?)(\d*))?(?:([<>]=?|=)(\d+))?$/;
/** What Dice Roller means by "infinitely". */
const MANY_REROLLS = 100;
const MOST_DICE_WITH_FACES = 100;

/** A formula without the flags that only change how it looks. */
export function withoutFlags(formula: string): string {
  return formula.replace(LOOK_FLAGS, "").trim();
}

export const hasFacesOrRounding = (formula: string): boolean =>
  /d\[[^,\]]+,[^,\]]+,/i.test(formula) || ROUNDING_FLAG.test(formula);

export function joinDice(left: Dice, operator: "+" | "*", right: Dice | number): Dice {
  return { is: "sum", operator, left, right: typeof right === "number" ? { is: "number", value: right } : right };
}

/** `1d66%`: each digit is a die, and their faces are read as one number. */
export function digitDice(count: number, digits: string): Dice | undefined {
  if (digits === "66") return plainDice(count, "66");
  if (count !== 1 || digits.length > 9) return undefined;
  return [...digits]
    .map((digit): Dice => plainDice(1, Number(digit)))
    .reduce((number, digit) => joinDice(joinDice(number, "*", 10), "+", digit));
}

function successTest(test: string, target: number, { sides }: DiceTerm): Comparison | undefined {
  if (test !== "=") return test as Comparison;
  if (target === sides) return ">=";
  return target === 1 && sides !== "F" ? "<=" : undefined;
}

function modified(term: DiceTerm, modifiers: string): DiceTerm | undefined {
  const match = MODIFIERS.exec(modifiers);
  if (!match) return undefined;
  const [, reroll, rerolls, face, bang, explosions, select, selected, test, target] = match;
  // Straight after `r` or `!`, a comparison says which faces they act on. `!!` merges dice, which changes keeping.
  if ((test && !select && (reroll || bang)) || (bang === "!!" && select)) return undefined;
  if (reroll) {
    const lowest = term.sides === "F" ? -1 : 1;
    term.reroll = { face: Number(face ?? lowest), times: rerolls === "i" ? MANY_REROLLS : Number(rerolls || 1) };
  }
  if (bang) term.explode = explosions === "i" ? Infinity : Number(explosions || 1);
  if (select) {
    const end = select === "k" || select[1] === "h" ? "highest" : "lowest";
    term.select = { action: select[0] === "k" ? "keep" : "drop", end, count: Number(selected || 1) };
  }
  if (!test) return term;
  const comparison = successTest(test, Number(target), term);
  return comparison && { ...term, successes: { test: comparison, target: Number(target) } };
}

function readTerm([, written, low, high, digits, sides, modifiers]: string[]): Dice | undefined {
  const count = Number(written || 1);
  if (sides) return modified(plainDice(count, sides === "f" ? "F" : sides === "%" ? 100 : Number(sides)), modifiers);
  if (modifiers || !(digits || low)) return undefined;
  if (digits) return digitDice(count, digits);
  return joinDice(plainDice(count, Number(high) - Number(low) + 1), "+", count * (Number(low) - 1));
}

/** A formula's arithmetic, in which N dice stand in for the Nth of its terms, so that our own parser can read it. */
function outlineOf(formula: string): { outline?: Dice; terms: string[][] } {
  const terms: string[][] = [];
  const arithmetic = withoutFlags(formula)
    .replace(ROUNDING_FLAG, "")
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/[\p{Pd}\u2212]/gu, "-")
    .replace(TERM, (...match: string[]) => ` ${terms.push(match)}d2 `);
  return { outline: /^(?: \d+d2 |[-+*/().\d])+$/.test(arithmetic) ? readDice(arithmetic.trim()) : undefined, terms };
}

/** Dice as the Dice Roller plugin means them, or nothing if they cannot be written as ours. */
export function readDiceRollerDice(formula: string): Dice | undefined {
  if (ROUNDING_FLAG.test(formula) && /[/.]/.test(formula)) return undefined;
  const { outline, terms } = outlineOf(formula);
  const restore = (dice: Dice): Dice | undefined => {
    if (dice.is !== "sum") return dice.is === "term" ? readTerm(terms[dice.count - 1]) : dice;
    const left = restore(dice.left);
    const right = restore(dice.right);
    return left && right && { ...dice, left, right };
  };
  const dice = outline && restore(outline);
  return dice && !diceFault(dice) ? dice : undefined;
}

/** `2d[1,2,4]` is `[1, 2, 4][1d3] + [1, 2, 4][1d3]`. */
function facesRoll(term: string, span: Span): Expression | undefined {
  const [, written, faces] = FACES.exec(term) ?? [];
  const count = Number(written || 1);
  if (!faces || count < 1 || count > MOST_DICE_WITH_FACES) return undefined;
  const items = faces.split(",").map((face): Expression => ({ is: "number", value: Number(face), span }));
  const index = syntaxFromDice(plainDice(1, items.length), span);
  return new Array<Expression>(count)
    .fill({ is: "index", of: { is: "list", items, span }, index, span })
    .reduce((left, right) => ({ is: "binary", operator: "+", left, right, span }));
}

export function callOf(name: string, args: Expression[], span: Span): Expression {
  return { is: "call", callee: { is: "name", name: { text: name, key: name, span }, span }, args, span };
}

/** What a formula rolls in a cell, where it may also list a die's faces and round its total. */
export function readDiceRollerRoll(formula: string, span: Span): Expression | undefined {
  const whole = readDiceRollerDice(formula);
  if (whole) return syntaxFromDice(whole, span);
  const { outline, terms } = outlineOf(formula);
  const restore = (dice: Dice): Expression | undefined => {
    if (dice.is === "number") return syntaxFromDice(dice, span);
    if (dice.is === "term") {
      const term = readTerm(terms[dice.count - 1]);
      return term && !diceFault(term) ? syntaxFromDice(term, span) : facesRoll(terms[dice.count - 1][0], span);
    }
    const left = restore(dice.left);
    const right = restore(dice.right);
    return left && right && { is: "binary", operator: dice.operator, left, right, span };
  };
  const total = outline && restore(outline);
  const rounding = ROUNDING_FLAG.exec(formula)?.[1].toLowerCase();
  return total && rounding ? callOf(rounding, [total], span) : total;
}

export interface TableRoll {
  /** As written before the link: nothing, `3`, `3d` or dice. */
  times: string;
  link?: Link;
  column?: string;
}

const TABLE_ROLL = /^(.*?)(?:\[\[([^\]]+)\]\]|\[[^\]]*\]\(([^)]+)\))\s*(?:\|(.+))?$/;

/** `2d[[Fen^rare]]|Name`, or the same with a Markdown link. */
export function readTableRoll(formula: string): TableRoll | undefined {
  const [, times, wiki, address, column] = TABLE_ROLL.exec(formula) ?? [];
  if (times === undefined) return undefined;
  const target =
    wiki ??
    address
      .replace(/%20/g, " ")
      .replace(/%5E/gi, "^")
      .replace(/\.md(?=[#^]|$)/, "");
  return { times: times.trim(), link: parseLink(`[[${target}]]`), column: column?.trim() };
}
