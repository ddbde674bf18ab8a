import type { Span } from "../../../grammar/syntax";
import { Type, typeOf } from "../data/types";
import type { Value } from "../data/values";
import type { Evaluate } from "../runtime/machine";
import { fetchable } from "./operand";

/** A checked expression. */
export interface Code {
  type: Type;
  run: Evaluate;
  span: Span;
  /** Like `run`, but never gives `none`: it cannot, or it fails saying what had no value. */
  required?: Evaluate;
  /** Present when the value is known before anything runs. */
  known?: { value: Value };
  /** Its place in the frame, when it is just a local. */
  slot?: number;
  /** All that it can be, when it is the answer to an ask from a fixed list of texts. */
  choices?: string[];
  /** How a message calls it. */
  name?: string;
}

export function constant(value: Value, span: Span, type = typeOf(value)): Code {
  const run = fetchable(() => value, { value });
  return { type, run, span, known: { value }, required: value === null ? undefined : run };
}

/** Code that never gives `none`. */
export const nonNull = (type: Type, span: Span, run: Evaluate): Code => ({ type, run, span, required: run });
