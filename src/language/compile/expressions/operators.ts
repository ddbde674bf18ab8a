import type { ExpressionOf, Span } from "../../../../grammar/syntax";
import { areaOf } from "../../../hex/coordinates";
import { hexesIn, rectangleAround } from "../../../hex/plane";
import { mayConvert, numbersIn } from "../../data/convert";
import { ANY, DICE, either, FLAG, isNumeric, listOf, NUMBER, RANGE, TEXT, Type } from "../../data/types";
import { NumberRange, Step, Thing, Value } from "../../data/values";
import type { Place } from "../../problem";
import { Arithmetic, combine, divisor, finite } from "../../runtime/combine";
import type { Evaluate } from "../../runtime/machine";
import { Code, constant, nonNull } from "../code";
import { asNumber, coerce, numberFrom, required, testFrom } from "../coerce";
import { Operand, operand } from "../operand";
import type { Scope } from "../scope";
import { compileIn, compileIs, compileOrder, sides } from "./compare";
import { compile, compileOtherwise } from "./expression";
import { checkAlternatives } from "./common-mistakes";

export function compileUnary(scope: Scope, { operator, operand: inner, span }: ExpressionOf<"unary">): Code {
  if (operator === "not") {
    const test = operand(testFrom(scope, inner));
    return nonNull(FLAG, span, (machine, frame) => !test.get(machine, frame));
  }
  if (inner.is === "number") return constant(0 - inner.value, span);
  const number = numberFrom(scope, inner);
  return nonNull(NUMBER, span, (machine, frame) => 0 - number(machine, frame));
}

function numeric(
  operator: Arithmetic | "mod",
  a: Operand<number>,
  b: Operand<number>,
  known: Value | undefined,
  place: Place
): Evaluate<number> {
  if (typeof known === "number" && operator !== "mod" && (operator !== "/" || known >= 1)) {
    if (operator === "*") return (machine, frame) => finite(a.get(machine, frame) * known + 0, place);
    if (operator === "/") return (machine, frame) => a.get(machine, frame) / known;
    const more = operator === "+" ? known : 0 - known;
    return (machine, frame) => a.get(machine, frame) + more;
  }
  switch (operator) {
    case "+":
      return (machine, frame) => finite(a.get(machine, frame) + b.get(machine, frame), place);
    case "-":
      return (machine, frame) => finite(a.get(machine, frame) - b.get(machine, frame), place);
    case "*":
      return (machine, frame) => finite(a.get(machine, frame) * b.get(machine, frame) + 0, place);
    case "/":
      return (machine, frame) => finite(a.get(machine, frame) / divisor(b.get(machine, frame), place) + 0, place);
    default:
      return (machine, frame) => {
        const number = a.get(machine, frame);
        const by = divisor(b.get(machine, frame), place);
        return number - by * Math.floor(number / by);
      };
  }
}

/** The type of `a + b` for lists, text or dice. It is `undefined` for plain numbers. */
function wideType(operator: Arithmetic, a: Type, b: Type, keepsDice: boolean): Type | undefined {
  if (a.is === "list" && operator !== "*" && operator !== "/")
    return operator === "-" ? a : either(a, b.is === "list" ? b : listOf(b));
  if (operator === "+" && (a.is === "text" || b.is === "text"))
    return a.is === "text" && b.is === "text" ? TEXT : undefined;
  if (keepsDice && (a.is === "dice" || b.is === "dice")) return DICE;
  const mayBeWide = a.is === "any" && (operator === "-" || (operator === "+" && !isNumeric(b)));
  return mayBeWide && !isNumeric(b) ? ANY : undefined;
}

export function arithmetic(
  scope: Scope,
  operator: Arithmetic | "mod",
  a: Code,
  b: Code,
  span: Span,
  keepsDice = false
): Code {
  const place = scope.place(span);
  const type = operator === "mod" ? undefined : wideType(operator, a.type, b.type, keepsDice);
  if (!type || operator === "mod") {
    if ((a.type.is === "text") !== (b.type.is === "text") && operator === "+") {
      scope.fail(span, `Text and a number cannot be added. To put a value in text, use braces: "{…}".`);
    }
    return nonNull(
      NUMBER,
      span,
      numeric(operator, operand(asNumber(scope, a)), operand(asNumber(scope, b)), b.known?.value, place)
    );
  }
  const wanted = a.type.is === "list" && a.type.of.is !== "none" && (b.type.is === "list" ? a.type : a.type.of);
  const item = wanted && mayConvert(b.type, wanted) ? coerce(scope, b, wanted) : b;
  const first = required<Value>(scope, a);
  const second = a.type.is === "list" ? item.run : required<Value>(scope, b);
  const result = a.type.is === "list" && item !== b ? a.type : type;
  return nonNull(result, span, (machine, frame) =>
    combine(machine, operator, first(machine, frame), second(machine, frame), place)
  );
}

function compileRange(scope: Scope, { left, right, span, operator }: ExpressionOf<"binary">): Code {
  const { kinds, things } = scope.program;
  const [a, b] = sides(scope, left, right);
  const place = scope.place(span);
  if (operator === ".." && a.type === b.type && a.type.is === "step") {
    const from = required<Step>(scope, a);
    const to = required<Step>(scope, b);
    const { steps } = a.type.scale;
    return nonNull(listOf(a.type), span, (machine, frame) =>
      steps.slice(from(machine, frame).position - 1, to(machine, frame).position)
    );
  }
  if (operator === ".." && a.type === kinds.hex.type) {
    const corners = [a, coerce(scope, b, a.type)].map((code) => required<Thing>(scope, code));
    return nonNull(listOf(a.type), span, (machine, frame) => {
      const box = rectangleAround(corners.map((corner) => corner(machine, frame).hex));
      if (box) numbersIn(new NumberRange(1, areaOf(box)), place);
      return box ? hexesIn(box).map((hex) => things.hex(hex)) : [];
    });
  }
  const first = asNumber(scope, a);
  const second = asNumber(scope, b);
  const make = (x: number, y: number): NumberRange =>
    operator === ".." ? new NumberRange(x, y) : new NumberRange(x - y, x + y);
  const x = a.known?.value;
  const y = b.known?.value;
  if (typeof x === "number" && typeof y === "number") return constant(make(x, y), span);
  return nonNull(RANGE, span, (machine, frame) => make(first(machine, frame), second(machine, frame)));
}

export function compileBinary(scope: Scope, expression: ExpressionOf<"binary">, want: Type | undefined): Code {
  const { operator, left, right, span } = expression;
  switch (operator) {
    case "and":
    case "or": {
      const first = testFrom(scope, left);
      const second = compile(scope, right, FLAG);
      checkAlternatives(scope, expression, second.type);
      const [a, b] = [first, coerce(scope, second, FLAG).run];
      if (operator === "and")
        return nonNull(FLAG, span, (machine, frame) => a(machine, frame) === true && b(machine, frame) === true);
      return nonNull(FLAG, span, (machine, frame) => a(machine, frame) === true || b(machine, frame) === true);
    }
    case "is":
    case "is not":
      return compileIs(scope, expression);
    case "<":
    case "<=":
    case ">":
    case ">=":
      return compileOrder(scope, expression, operator);
    case "otherwise":
      return compileOtherwise(scope, expression, want);
    case "in":
      return compileIn(scope, expression);
    case "..":
    case "±":
      return compileRange(scope, expression);
    default: {
      const keepsDice = want?.is === "dice" && operator !== "mod";
      const a = compile(scope, left, keepsDice || want?.is === "list" ? want : undefined);
      const item = a.type.is === "list" && (right.is === "list" ? a.type : a.type.of);
      return arithmetic(
        scope,
        operator,
        a,
        compile(scope, right, keepsDice ? want : item || undefined),
        span,
        keepsDice
      );
    }
  }
}
