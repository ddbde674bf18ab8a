import type { Expression } from "../../../grammar/syntax";
import { convert, mayConvert, mismatch } from "../data/convert";
import { ANY, fits, FLAG, isNumeric, listOf, NUMBER, TEXT, Type, typeWords } from "../data/types";
import { EMPTY, List, Step, Thing, Value } from "../data/values";
import { fail } from "../problem";
import type { Evaluate } from "../runtime/machine";
import { Code, constant } from "./code";
import { compile } from "./expressions/expression";
import { checkDottedTime, likelyStep } from "./expressions/common-mistakes";
import { fetchable, operand } from "./operand";
import type { Scope } from "./scope";

function stepValue(scope: Scope, code: Code, type: Type): Code {
  const { run } = code;
  const step = operand(required<Step>(scope, code));
  return {
    type,
    span: code.span,
    run: (machine, frame) => (run(machine, frame) as Step | null)?.value ?? null,
    required: (machine, frame) => step.get(machine, frame).value,
  };
}

/** Code that gives the wanted type, or a fault if it never could. */
export function coerce(scope: Scope, code: Code, to: Type): Code {
  const { type, span, run, known } = code;
  if (fits(type, to)) return code;
  if (!mayConvert(type, to)) {
    const rollable = type.is === "dice" || type.is === "table";
    const fix = { label: "Roll it", span: { ...span, end: span.column }, text: "roll " };
    scope.fail(span, mismatch(type, to, likelyStep(scope, code, to)), rollable && isNumeric(to) ? [fix] : undefined);
  }
  const { program } = scope;
  const place = scope.place(span);
  if (known) return constant(convert(program, known.value, to, place), span, to);
  if (type.is === "step" && isNumeric(to)) return stepValue(scope, code, to);
  const converting =
    (source: Evaluate): Evaluate =>
    (machine, frame) =>
      convert(program, source(machine, frame), to, place, machine.made);
  return {
    type: to,
    span,
    name: code.name,
    run: converting(run),
    required: code.required && type.is !== "row" && type.is !== "text" ? converting(code.required) : undefined,
  };
}

/** Runs the code, and fails where it gives `none`. */
export function required<T extends Value>(scope: Scope, code: Code, wanted = code.type): Evaluate<T> {
  if (code.required) return code.required as Evaluate<T>;
  const { run, slot } = code;
  const place = scope.place(code.span);
  const what = typeWords(wanted.is === "none" ? ANY : wanted);
  const message = `${code.name ?? "This"} is none, but ${what} is needed here.`;
  if (slot !== undefined) return fetchable((_, frame) => (frame[slot] ?? fail(place, message)) as T, { slot });
  return (machine, frame) => (run(machine, frame) ?? fail(place, message)) as T;
}

/** An expression as a type. It may still be `none`. */
export function compileAs(scope: Scope, expression: Expression, type: Type): Code {
  checkDottedTime(scope, expression, type);
  return coerce(scope, compile(scope, expression, type), type);
}

export const needed = <T extends Value>(scope: Scope, expression: Expression, type: Type): Evaluate<T> =>
  required(scope, compileAs(scope, expression, type), type);

export const asNumber = (scope: Scope, code: Code): Evaluate<number> =>
  required(scope, coerce(scope, code, NUMBER), NUMBER);
export const numberFrom = (scope: Scope, expression: Expression): Evaluate<number> => needed(scope, expression, NUMBER);
export const textFrom = (scope: Scope, expression: Expression): Evaluate<string> => needed(scope, expression, TEXT);
export const hexFrom = (scope: Scope, expression: Expression): Evaluate<Thing> =>
  needed(scope, expression, scope.program.kinds.hex.type);

/** A flag with no value counts as false. */
export const testFrom = (scope: Scope, expression: Expression): Evaluate<boolean | null> =>
  compileAs(scope, expression, FLAG).run as Evaluate<boolean | null>;

export function thingFrom(scope: Scope, expression: Expression): { type: Type; run: Evaluate<Thing> } {
  const code = compile(scope, expression);
  if (code.type.is !== "thing" && code.type.is !== "any") {
    const advice = code.type.is === "list" ? ` Go through it with "each".` : "";
    scope.fail(
      code.span,
      `This should be a thing, such as a party, a character or a hex, but it is ${typeWords(code.type)}.${advice}`
    );
  }
  const run = required<Value>(scope, code);
  const place = scope.place(code.span);
  if (code.type.is === "thing") return { type: code.type, run: run as Evaluate<Thing> };
  return {
    type: ANY,
    run: (machine, frame) => {
      const value = run(machine, frame) as Thing;
      return value.is === "thing"
        ? value
        : fail(place, "This should be a thing, such as a party, a character or a hex.");
    },
  };
}

export function asList(scope: Scope, code: Code): { of: Type; run: Evaluate<List> } {
  const type = code.type.is === "list" ? code.type : listOf(code.type.is === "range" ? NUMBER : ANY);
  const list = coerce(scope, code, type);
  const run = list.required ?? ((machine, frame): Value => list.run(machine, frame) ?? EMPTY);
  return { of: type.is === "list" ? type.of : ANY, run: run as Evaluate<List> };
}

export const listFrom = (scope: Scope, expression: Expression, of?: Type): { of: Type; run: Evaluate<List> } =>
  asList(scope, compile(scope, expression, of && listOf(of)));
