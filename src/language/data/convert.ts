import { LIMITS } from "../../../grammar/limits";
import { fail, Place } from "../problem";
import type { Program } from "../program";
import { failListTooLong } from "./limits";
import { readData } from "./read";
import { proseOf, wordsOf } from "./text";
import { fits, isNumeric, Type, typeOf, typeWords } from "./types";
import { EMPTY, isList, List, NumberRange, Pool, Thing, Value } from "./values";

const NAMED_BY_TEXT = ["step", "thing", "table", "rule"];

/** Whether a value of type `from` could be converted to `to` when the rule runs. */
export function mayConvert(from: Type, to: Type): boolean {
  if (from.is === "any" || from.is === "none" || fits(from, to)) return true;
  if (to.is === "list")
    return from.is === "list" ? mayConvert(from.of, to.of) : from.is === "range" && isNumeric(to.of);
  if (to.is === "text") return from.is !== "list" && from.is !== "flag";
  if (from.is === "row") return true;
  if (from.is === "text") return NAMED_BY_TEXT.includes(to.is);
  if (from.is === "thing") return to.is === "thing" && from.kind === to.kind.family;
  return (from.is === "step" || isNumeric(from)) && (isNumeric(to) || to.is === "dice" || to.is === "range");
}

export function mismatch(from: Type, to: Type, advice?: string): string {
  const plain = `This should be ${typeWords(to)}, but it is ${typeWords(from)}.`;
  if (advice) return `${plain} ${advice}`;
  if (from.is === "dice" && isNumeric(to)) return `${plain} Put "roll" before stored dice to roll them.`;
  if (from.is === "table" && to.is !== "list") return `${plain} Put "roll" before a table to roll it.`;
  if (from.is === "rule") return `${plain} Put () after a rule to call it.`;
  if (to.is === "flag")
    return `${plain} Compare it with something, as in "${isNumeric(from) ? "x > 0" : "x is not none"}".`;
  if (to.is === "list" && from.is !== "list") return `${plain} A list of one is written [x].`;
  return plain;
}

export function numbersIn({ low, high }: NumberRange, place: Place): number[] {
  if (high - low >= LIMITS.listItems) failListTooLong(place);
  const numbers: number[] = [];
  for (let number = Math.ceil(low) + 0; number <= high && numbers.length <= high - low; number++) numbers.push(number);
  return numbers;
}

function convertList(program: Program, list: List, to: Type, place: Place, made?: readonly Thing[]): List {
  let converted: Value[] | undefined;
  list.forEach((item, at) => {
    const value = convert(program, item, to, place, made);
    if (value !== item) (converted ??= list.slice())[at] = value;
  });
  return converted ?? list;
}

/**
 * A value as the type that is wanted: a step as its number, text as the step or thing that it names.
 * During a run, text may also name one of the things that the run has `made`.
 */
export function convert(program: Program, value: Value, to: Type, place: Place, made?: readonly Thing[]): Value {
  if (value === null) return to.is === "list" ? EMPTY : null;
  if (to.is === "any" || (typeof value === "number" && to.is === "number")) return value;
  if (to.is === "list" && isList(value)) return convertList(program, value, to.of, place, made);
  const from = typeOf(value);
  if (fits(from, to)) return value;
  if (!mayConvert(from, to) || (from.is === "thing" && to.is === "thing")) {
    const shown = wordsOf(value);
    return fail(place, `${mismatch(from, to)}${shown.length < 60 && shown ? ` It is: ${shown}.` : ""}`);
  }
  if (to.is === "text") return proseOf(program, value);
  if (typeof value === "string") return readData(program, to, { text: value, quoted: true }, place, { made });
  if (typeof value === "number")
    return to.is === "dice" ? new Pool({ is: "number", value }) : new NumberRange(value, value);
  if (typeof value !== "object" || isList(value)) return value;
  if (value.is === "range") return numbersIn(value, place);
  if (value.is === "step") return convert(program, value.value, to, place);
  return value.is === "row" ? readData(program, to, { text: value.text }, place, { made }) : value;
}
