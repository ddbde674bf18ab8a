import { clamp } from "../../common/numbers";
import { someOf } from "../../common/wording";
import { positionIn, same } from "../../language/data/equality";
import { limited } from "../../language/data/limits";
import { readData } from "../../language/data/read";
import { isBlank } from "../../language/data/shapes";
import { wordsOf } from "../../language/data/text";
import { isNumeric, itemType, Type } from "../../language/data/types";
import { EMPTY, isList, List, Thing, Value } from "../../language/data/values";
import { fullTitle } from "../../language/model/things";
import { fail, Place } from "../../language/problem";
import type { Asking, Frame } from "../../language/runtime/machine";
import type { Answer, Choice, Input } from "../outcome";
import { plainOf } from "../world/stored";
import type { World } from "../world/world";

/** What may be answered: to an ask, or for a stat on a card. */
export interface Allowed {
  type: Type;
  min: number;
  max: number;
  from?: List;
  optional: boolean;
}

const HINTS = new Map([
  ["time", "06:00"],
  ["dice", "2d6"],
  ["range", "5..15"],
  ["table", "A table's title, or a [[link]]"],
]);

export function answerOf(value: Value, type: Type): Answer {
  if (isList(value)) return value.flatMap((item) => answerOf(item, itemType(type)));
  if (typeof value === "object" && value?.is === "table") return value.written();
  return value === null ? (type.is === "list" ? [] : "") : String(plainOf(value, type));
}

/** The values to choose among, where they are few enough to list. */
export function optionsFor(world: World, { type, from }: Allowed): List | undefined {
  const item = itemType(type);
  if (from) return from;
  if (item.is === "step") return item.scale.sound().steps;
  const { hex, area } = world.program.kinds;
  return item.is === "thing" && item.kind !== hex && item.kind !== area ? world.inPlay(item.kind) : undefined;
}

function choiceOf(value: Value, type: Type): Choice {
  return { value: String(answerOf(value, type)), label: value instanceof Thing ? fullTitle(value) : wordsOf(value) };
}

export function inputFor(world: World, allowed: Allowed): Input {
  const { type, min, max, optional } = allowed;
  const choices = optionsFor(world, allowed)?.map((value) => choiceOf(value, itemType(type)));
  if (choices && type.is === "list") return { is: "choices", choices };
  if (choices)
    return {
      is: "choice",
      choices: optional && !choices.some(({ value }) => !value) ? [{ value: "", label: "none" }, ...choices] : choices,
    };
  if (type.is === "number")
    return { is: "number", ...(min > -Infinity ? { min } : {}), ...(max < Infinity ? { max } : {}) };
  if (type.is === "flag") return { is: "flag" };
  return {
    is: "text",
    hint: type.is === "thing" ? "0507" : type.is === "list" ? "With commas between" : HINTS.get(type.is),
    ...(type.is === "table" ? { table: true } : {}),
  };
}

function readOne({ program, made }: World, type: Type, text: string, from: List | undefined, place: Place): Value {
  const offered = from?.find((value) => answerOf(value, type) === text);
  if (offered !== undefined) return offered;
  const value =
    type.is === "row"
      ? text
      : readData(program, type, { text: limited(text.trim(), place), quoted: type.is === "text" }, place, { made });
  if (!from || value === null) return value;
  const position = positionIn(from, value);
  return position
    ? from[position - 1]
    : fail(place, `"${text}" is not one of the choices: ${someOf(from.map(wordsOf))}.`);
}

/** The value that an answer means. It fails with the reason if the answer is not allowed. */
export function readAnswer(world: World, allowed: Allowed, answer: Answer, place: Place): Value {
  const { type, min, max, from, optional } = allowed;
  if (type.is === "list") {
    if (Array.isArray(answer)) return answer.map((text) => readOne(world, type.of, text, from, place));
    if (type.of.is !== "row") {
      const items = readData(world.program, type, { text: answer }, place, { made: world.made }) as List;
      return items.map((item) => readOne(world, type.of, String(answerOf(item, type.of)), from, place));
    }
    return answer ? [readOne(world, type.of, answer, from, place)] : EMPTY;
  }
  const text = [answer].flat().join(", ");
  const blank = type.is === "text" ? optional && text === "" : isBlank(text.trim()) && (optional || !text.trim());
  const value = blank && !from?.some((each) => same(each, text)) ? null : readOne(world, type, text, from, place);
  if (value === null && !optional && !from?.includes(null)) fail(place, "This needs an answer.");
  if (typeof value !== "number" || !isNumeric(type) || (value >= min && value <= max)) return value;
  return fail(place, `This should be ${boundsInWords(allowed)}, not ${text}.`);
}

function boundsInWords({ min, max }: Allowed): string {
  if (min === -Infinity) return `at most ${max}`;
  return max === Infinity ? `at least ${min}` : `from ${wordsOf(min)} to ${wordsOf(max)}`;
}

/** An ask with its bounds and choices worked out. `initial` is its default, clamped to those. */
export interface Offer extends Allowed {
  initial: Value | undefined;
}

export function offerOf(world: World, asking: Asking, frame: Frame): Offer {
  const { type } = asking;
  const min = asking.min ? asking.min(world, frame) : -Infinity;
  const max = asking.max ? Math.max(min, asking.max(world, frame)) : Infinity;
  const from = asking.from?.(world, frame);
  let initial = asking.initial?.(world, frame);
  if (typeof initial === "number") initial = clamp(initial, min, max);
  if (from && initial !== undefined && initial !== null) {
    if (type.is === "list" && isList(initial)) initial = initial.filter((item) => positionIn(from, item));
    else initial = from[Math.max(0, positionIn(from, initial) - 1)];
  }
  if (from?.length === 0) initial = type.is === "list" ? EMPTY : null;
  return { type, min, max, from, initial, optional: initial === null };
}
