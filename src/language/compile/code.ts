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
  /** Like `run`, but never gives `none`. If there is no value, it fails with a message that names what had none. */
  required?: Evaluate;
  /** Present when the value is known before anything runs. */
  known?: { value: Value };
  /** The slot in the frame, when the expression is only a local's name. */
  slot?: number;
  /** Its possible values, when it is the answer to an ask from a fixed list of texts. */
  choices?: string[];
  /** What to call it in an error message. */
  name?: string;
}

export function constant(value: Value, span: Span, type = typeOf(value)): Code {
  const run = fetchable(() => value, { value });
  return { type, run, span, known: { value }, required: value === null ? undefined : run };
}

/** Code that never gives `none`. */
export const nonNull = (type: Type, span: Span, run: Evaluate): Code => ({ type, run, span, required: run });
