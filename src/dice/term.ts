import { LIMITS } from "../../grammar/limits";
import type { Dice, DiceTerm } from "./dice";

type Operator = Extract<Dice, { is: "sum" }>["operator"];

/** `count` ordinary dice with no modifiers. */
export function plainDice(count: number, sides: DiceTerm["sides"]): DiceTerm {
  return { is: "term", count, sides };
}

export function isPlain(term: DiceTerm): boolean {
  return !term.select && !term.explode && !term.reroll && !term.successes;
}

/** Adding 0 turns -0 into 0. */
export const ARITHMETIC: Record<Operator, (left: number, right: number) => number> = {
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right + 0,
  "/": (left, right) => left / right + 0,
};

/** The faces of one die, lowest first. */
export function facesOf(sides: DiceTerm["sides"]): number[] {
  if (sides === "F") return [-1, 0, 1];
  if (sides === "66") return facesOf(36).map((face) => 10 * Math.ceil(face / 6) + ((face - 1) % 6) + 1);
  return Array.from({ length: sides }, (_, index) => index + 1);
}

/** What a kept face adds to the total: itself, or 1 for a success. */
export function scorerOf({ successes }: DiceTerm): (face: number) => number {
  if (!successes) return (face) => face;
  const { test, target } = successes;
  if (test === ">=") return (face) => (face >= target ? 1 : 0);
  if (test === ">") return (face) => (face > target ? 1 : 0);
  if (test === "<=") return (face) => (face <= target ? 1 : 0);
  return (face) => (face < target ? 1 : 0);
}

/** How many dice of a pool count. Asking to keep or drop more than there are takes them all. */
export function keptCount({ select }: DiceTerm, pool: number): number {
  if (!select) return pool;
  return select.action === "keep" ? Math.min(select.count, pool) : Math.max(pool - select.count, 0);
}

export function keepsHighest({ select }: DiceTerm): boolean {
  return !select || (select.action === "keep") === (select.end === "highest");
}

function isCount(value: number): boolean {
  return Number.isInteger(value) && value >= 0;
}

function sizeFault({ count, sides, select }: DiceTerm): string | undefined {
  if (!isCount(count)) return `You cannot roll ${count} dice. The number of dice must be a whole number, 0 or more.`;
  if (count > LIMITS.diceInRoll) return `${count} dice are too many. One roll takes up to ${LIMITS.diceInRoll}.`;
  if (select && !isCount(select.count)) return `You cannot ${select.action} ${select.count} dice.`;
  if (typeof sides !== "number") return undefined;
  if (!isCount(sides) || sides === 0) return `A die cannot have ${sides} sides. It needs a whole number, 1 or more.`;
  return sides > LIMITS.dieSides ? `${sides} sides are too many. A die has up to ${LIMITS.dieSides}.` : undefined;
}

function modifierFault({ sides, explode, reroll }: DiceTerm): string | undefined {
  if (explode && typeof sides !== "number") return `A d${sides} cannot explode. Only numbered dice such as d6 can.`;
  if (explode && sides === 1) return "A d1 always shows its highest face, so d1! would explode for ever.";
  if (!reroll) return undefined;
  const { face, times } = reroll;
  const shown = typeof sides === "number" ? isCount(face - 1) && face <= sides : facesOf(sides).includes(face);
  if (!shown) return `A d${sides} never shows ${face}, so there is nothing to reroll.`;
  if (!isCount(times) || times > LIMITS.nesting) return `A die can be rerolled up to ${LIMITS.nesting} times.`;
  const neverSettles = explode === Infinity && sides === 2 && face === 1 && times > 1;
  return neverSettles ? "A d2 that keeps rerolling its 1 would hardly ever stop exploding." : undefined;
}

/** Why these dice cannot be rolled, if they cannot. */
export function termFault(term: DiceTerm): string | undefined {
  return sizeFault(term) ?? modifierFault(term);
}

/** The first fault among all the terms. */
export function diceFault(dice: Dice): string | undefined {
  if (dice.is === "number") return undefined;
  if (dice.is === "term") return termFault(dice);
  if (dice.operator === "/" && dice.right.is === "number" && dice.right.value === 0) return "You cannot divide by 0.";
  return diceFault(dice.left) ?? diceFault(dice.right);
}
