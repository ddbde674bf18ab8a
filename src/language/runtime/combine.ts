import { LIMITS } from "../../../grammar/limits";
import type { Dice } from "../../dice/dice";
import { ARITHMETIC, diceFault } from "../../dice/term";
import { convert } from "../data/convert";
import { positionIn } from "../data/equality";
import { limited, withinLimit } from "../data/limits";
import { proseOf } from "../data/text";
import { DICE, NUMBER } from "../data/types";
import { isList, List, Pool, Value } from "../data/values";
import { fail, Place } from "../problem";
import type { Machine } from "./machine";

export type Arithmetic = keyof typeof ARITHMETIC;

export const finite = (value: number, place: Place): number =>
  value - value === 0 ? value : fail(place, "This number is too large to work with.");

export const divisor = (value: number, place: Place): number => value || fail(place, "This divides by 0.");

const partsIn = (dice: Dice): number => (dice.is === "sum" ? partsIn(dice.left) + partsIn(dice.right) : 1);

export function poolOf(dice: Dice, place: Place): Pool {
  const fault =
    diceFault(dice) ?? (partsIn(dice) > LIMITS.nesting ? `Dice can have up to ${LIMITS.nesting} parts.` : undefined);
  return fault ? fail(place, fault) : new Pool(dice);
}

export function appended(machine: Machine, list: List, more: Value, place: Place): List {
  machine.spend(list.length >> 6, place);
  return withinLimit(list.concat(isList(more) ? more : [more]), place);
}

/** Drops the first match of an item, or of each item of a list. */
export function without(machine: Machine, list: List, less: Value, place: Place): List {
  const rest = list.slice();
  for (const item of isList(less) ? less : [less]) {
    machine.spend(1 + (rest.length >> 4), place);
    const position = positionIn(rest, item);
    if (position) rest.splice(position - 1, 1);
  }
  return rest;
}

/** Arithmetic whose types are known only when the rule runs: numbers, lists, text and unrolled dice. */
export function combine(machine: Machine, operator: Arithmetic, a: Value, b: Value, place: Place): Value {
  const { program } = machine;
  if (isList(a) && operator === "+") return appended(machine, a, b, place);
  if (isList(a) && operator === "-") return without(machine, a, b, place);
  if (a === null || b === null) return fail(place, "One side of this sum is none.");
  if (operator === "+" && (typeof a === "string" || typeof b === "string"))
    return limited(proseOf(program, a) + proseOf(program, b), place);
  if (a instanceof Pool || b instanceof Pool) {
    const [left, right] = [a, b].map((side) => (convert(program, side, DICE, place) as Pool).dice);
    return poolOf({ is: "sum", operator, left, right }, place);
  }
  const [x, y] = [a, b].map((side) => convert(program, side, NUMBER, place) as number);
  return finite(ARITHMETIC[operator](x, operator === "/" ? divisor(y, place) : y), place);
}
