import type { Expression, ExpressionOf } from "../../../../grammar/syntax";
import { parseHex } from "../../../hex/coordinates";
import { mayConvert } from "../../data/convert";
import { isFixed } from "../../data/text";
import { ANY, either, FLAG, listedType, listOf, NONE, TEXT, Type } from "../../data/types";
import type { Value } from "../../data/values";
import { testsOfCases } from "../cases";
import { Code, constant, nonNull } from "../code";
import { coerce, listFrom, testFrom } from "../coerce";
import { operand } from "../operand";
import type { Scope } from "../scope";
import { tracedTurn } from "../tracing";
import { compileField, compileIndex } from "./access";
import { compileCall } from "./calls";
import { compileDice, fixedDice } from "./dice";
import { compileLink, compileName, isAmbiguous } from "./names";
import { compileBinary, compileUnary } from "./operators";
import { compileProse } from "./prose";
import { compileRoll } from "./roll";

/** Brings the sides of a choice, or the items of a list, to one type where they have one. */
function unified(scope: Scope, codes: Code[], want: Type | undefined): { type: Type; codes: Code[] } {
  const types = codes.map(({ type }) => type).filter((type) => type.is !== "none");
  const common = types.reduce(either, NONE);
  const suits = want !== undefined && types.every((type) => mayConvert(type, want));
  const type = common.is === "any" && suits ? want : common;
  return { type, codes: codes.map((code) => coerce(scope, code, type)) };
}

/** `if A then B else C`, with `branch` compiling each side. */
export function compileChoice(
  scope: Scope,
  { test, yes, no, span }: ExpressionOf<"if">,
  want: Type | undefined,
  branch = (side: Expression, hint?: Type): Code => compile(scope, side, hint)
): Code {
  const passes = operand(testFrom(scope, test));
  const hint = (code: Code): Type | undefined => want ?? (code.type.is === "step" ? code.type : undefined);
  const backwards = !want && isAmbiguous(scope, yes);
  const first = branch(backwards ? no : yes, want);
  const second = branch(backwards ? yes : no, hint(first));
  const { type, codes } = unified(scope, backwards ? [second, first] : [first, second], want);
  const choose = (...sides: Code["run"][]): Code["run"] => {
    const [a, b] = sides.map(operand);
    return (machine, frame) => (passes.get(machine, frame) ? a : b).get(machine, frame);
  };
  const [a, b] = codes;
  return {
    type,
    span,
    run: choose(a.run, b.run),
    required: a.required && b.required && choose(a.required, b.required),
  };
}

function compileCases(
  scope: Scope,
  { subject, cases, otherwise, span }: ExpressionOf<"choose">,
  want: Type | undefined
): Code {
  return scope.nested(() => {
    const { start, tests } = testsOfCases(scope, subject, cases);
    const chain = tests.reduceRight<Expression>(
      (no, { test, result }) => ({ is: "if", test, yes: result, no, span }),
      otherwise
    );
    const { type, run } = compile(scope, chain, want);
    return {
      type,
      span,
      run(machine, frame) {
        start(machine, frame);
        return run(machine, frame);
      },
    };
  });
}

/** `A otherwise B`, which works out B only if A is none. */
export function compileOtherwise(
  scope: Scope,
  { left, right, span }: ExpressionOf<"binary">,
  want: Type | undefined
): Code {
  const first = compile(scope, left, want);
  if (first.type.is === "list") scope.fail(span, `A list is never none. Write "if … is empty then … else …".`);
  const second = compile(scope, right, first.type.is === "none" || first.type.is === "any" ? want : first.type);
  const { type, codes } = unified(scope, [first, second], want ?? first.type);
  const [a, b] = codes.map(({ run }) => run);
  return { type, span, run: (machine, frame) => a(machine, frame) ?? b(machine, frame) };
}

function compileList(scope: Scope, { items, span }: ExpressionOf<"list">, want: Type | undefined): Code {
  const wanted = want?.is === "list" && want.of.is !== "any" ? want.of : undefined;
  const plain = wanted ? undefined : items.find((item) => !isAmbiguous(scope, item));
  const leader = plain && compile(scope, plain);
  const hint = wanted ?? (leader?.type.is === "step" ? leader.type : undefined);
  const { type, codes } = unified(
    scope,
    items.map((item) => (leader && item === plain ? leader : compile(scope, item, hint))),
    wanted
  );
  const known = codes.flatMap((code) => code.known ?? []);
  if (known.length === codes.length)
    return constant(
      known.map(({ value }) => value),
      span,
      listOf(type)
    );
  const runs = codes.map(({ run }) => run);
  return nonNull(listOf(type), span, (machine, frame) => runs.map((run) => run(machine, frame)));
}

function compileWhere(scope: Scope, { list, test, span }: ExpressionOf<"where">, want: Type | undefined): Code {
  const { of, run } = listFrom(scope, list, listedType(want));
  const place = scope.place(span);
  const before = scope.cost;
  const { sideEffects } = scope;
  const [slot, tested] = scope.nested(() => [scope.declareIt(of, span), testFrom(scope, test)] as const);
  const passes = tracedTurn(scope, scope.sideEffects > sideEffects, { visitsAll: true }, slot, tested);
  const cost = scope.cost - before;
  return nonNull(listOf(of), span, (machine, frame) => {
    const items = run(machine, frame);
    machine.spend(items.length * cost, place);
    const kept: Value[] = [];
    for (let at = 0; at < items.length; at++) {
      frame[slot] = items[at];
      if (passes(machine, frame)) kept.push(items[at]);
    }
    return kept;
  });
}

/**
 * Compiles an expression. `want` is the type that the caller expects: it decides what an ambiguous name means, and
 * whether dice stay unrolled. `coerce` enforces the type.
 */
export function compile(scope: Scope, expression: Expression, want?: Type): Code {
  const { span } = expression;
  scope.cost++;
  switch (expression.is) {
    case "number":
      return constant(expression.value, span);
    case "flag":
      return constant(expression.value, span, FLAG);
    case "none":
      return constant(null, span);
    case "text": {
      const { prose } = expression;
      if (isFixed(prose)) return constant(prose.parts.join(""), span);
      return nonNull(TEXT, span, compileProse(scope, prose).text);
    }
    case "hex": {
      const hex = parseHex(expression.id);
      if (hex === undefined)
        scope.fail(span, `"${expression.id}" is not a hex. Write column then row, such as 0507 or 105.12.`);
      const value = scope.program.things.hex(hex);
      scope.mention(span, { is: "value", value }, value.kind.type);
      return constant(value, span);
    }
    case "list":
      return compileList(scope, expression, want);
    case "name":
      return compileName(scope, expression.name, want ?? ANY);
    case "link":
      return compileLink(scope, expression, want ?? ANY);
    case "dice":
      return compileDice(scope, expression, want);
    case "field":
      return compileField(scope, expression);
    case "index":
      return compileIndex(scope, expression);
    case "call":
      return compileCall(scope, expression, want);
    case "unary":
      return fixedDice(scope, expression, want) ?? compileUnary(scope, expression);
    case "binary":
      return fixedDice(scope, expression, want) ?? compileBinary(scope, expression, want);
    case "where":
      return compileWhere(scope, expression, want);
    case "if":
      return compileChoice(scope, expression, want);
    case "choose":
      return compileCases(scope, expression, want);
    case "roll":
      return compileRoll(scope, expression);
  }
}
