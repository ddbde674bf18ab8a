/** Reads dice notation such as `4d6kh3`. It works on character codes, because single rolls are parsed very often. */
import type { Comparison, DiceLiteral, DiceModifiers } from "../syntax";

export interface DiceMatch {
  dice: DiceLiteral;
  end: number;
  /** False where the count was left out, as in `d6`. */
  counted: boolean;
  /** The match stopped at the bracket of `d(sides)`, so `dice.sides` is still to be filled. */
  sidesFollow: boolean;
}

const LOWER_CASE = 32;
const TEST = /[<>]=?|[≤≥]/y;

function letterAt(text: string, at: number): string {
  const code = text.charCodeAt(at);
  return code >= 65 && code <= 122 ? String.fromCharCode(code | LOWER_CASE) : "";
}

export function endOfDigits(text: string, at: number): number {
  while (at < text.length && text.charCodeAt(at) >= 48 && text.charCodeAt(at) <= 57) at++;
  return at;
}

function wholeNumber(text: string, from: number, to: number): number {
  let value = 0;
  for (let at = from; at < to; at++) value = value * 10 + text.charCodeAt(at) - 48;
  return value;
}

/** Reads as much dice notation as stands at `at`. The caller judges whether what follows ends the word. */
export function readDice(text: string, at: number): DiceMatch | undefined {
  const d = endOfDigits(text, at);
  if (letterAt(text, d) !== "d") return undefined;
  const counted = d > at;
  const dice: DiceLiteral = { is: "dice", count: counted ? wholeNumber(text, at, d) : 1, sides: 0 };
  let end = endOfDigits(text, d + 1);
  if (end > d + 1) {
    const sides = wholeNumber(text, d + 1, end);
    dice.sides = sides === 66 ? "66" : sides;
  } else if (text[end] === "(") return { dice, end, counted, sidesFollow: true };
  else if (text[end] === "%" || letterAt(text, end) === "f") dice.sides = text[end++] === "%" ? 100 : "F";
  else return undefined;
  return { dice, end: readModifiers(text, end, dice), counted, sidesFollow: false };
}

/** Adds the modifiers at `at`, in any order and each at most once, and gives the place after them. */
export function readModifiers(text: string, at: number, into: DiceModifiers): number {
  while (at < text.length) {
    const end = readModifier(text, at, into);
    if (end === at) break;
    at = end;
  }
  return at;
}

function readModifier(text: string, at: number, into: DiceModifiers): number {
  if (text[at] === "!" && text[at + 1] !== "=" && !into.explode) {
    into.explode = Infinity;
    return at + 1;
  }
  const first = letterAt(text, at);
  const second = letterAt(text, at + 1);
  const namesEnd = second === "h" || second === "l";
  if ((first === "k" || (first === "d" && namesEnd)) && !into.select) {
    const from = at + (namesEnd ? 2 : 1);
    const end = endOfDigits(text, from);
    into.select = {
      action: first === "k" ? "keep" : "drop",
      end: second === "l" ? "lowest" : "highest",
      count: end > from ? wholeNumber(text, from, end) : 1,
    };
    return end;
  }
  if (first === "r" && second === "o" && !into.reroll) {
    const end = endOfDigits(text, at + 2);
    if (end === at + 2) return at;
    into.reroll = { face: wholeNumber(text, at + 2, end), times: 1 };
    return end;
  }
  const counting = first === "c" && second === "s" && !into.successes && readTarget(text, at + 2);
  if (!counting) return at;
  into.successes = { test: counting.test, target: counting.target };
  return counting.end;
}

/** Reads `>=5` and its like. */
export function readTarget(text: string, at: number): { test: Comparison; target: number; end: number } | undefined {
  TEST.lastIndex = at;
  const written = TEST.exec(text)?.[0];
  if (!written) return undefined;
  const from = at + written.length;
  const end = endOfDigits(text, from);
  const test = written.replace("≤", "<=").replace("≥", ">=") as Comparison;
  return end > from ? { test, target: wholeNumber(text, from, end), end } : undefined;
}
