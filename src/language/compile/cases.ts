import type { Case, Expression } from "../../../grammar/syntax";
import { widened } from "../data/types";
import type { Evaluate } from "../runtime/machine";
import { compile } from "./expressions/expression";
import type { Scope } from "./scope";

export interface CaseTests<Result> {
  /** Works out the subject, once, before any test. */
  start: Evaluate<unknown>;
  tests: { test: Expression; result: Result }[];
}

/** Turns the cases of a `choose` into the tests of an `if`. Call it within `scope.nested`. */
export function testsOfCases<Result>(
  scope: Scope,
  subject: Expression | undefined,
  cases: Case<Result>[]
): CaseTests<Result> {
  const anyOf = (tests: Expression[]): Expression =>
    tests.reduce((left, right) => ({ is: "binary", operator: "or", left, right, span: right.span }));
  if (!subject)
    return { start: () => null, tests: cases.map(({ values, result }) => ({ test: anyOf(values), result })) };
  const { type, run, choices } = compile(scope, subject);
  // No GM can write an empty name, so this local hides none of theirs.
  const name = { text: "", key: "", span: subject.span };
  const local = scope.declare(name, widened(type), undefined, false);
  local.choices = choices;
  const matches = (value: Expression): Expression => {
    const isRange = value.is === "binary" && (value.operator === ".." || value.operator === "±");
    const left: Expression = { is: "name", name, span: subject.span };
    return { is: "binary", operator: isRange ? "in" : "is", left, right: value, span: value.span };
  };
  return {
    start: (machine, frame) => (frame[local.slot] = run(machine, frame)),
    tests: cases.map(({ values, result }) => ({ test: anyOf(values.map(matches)), result })),
  };
}
