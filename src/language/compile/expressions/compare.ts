import type { Comparison, Expression, ExpressionOf } from "../../../../grammar/syntax";
import { mayConvert } from "../../data/convert";
import { EPSILON, positionIn, same } from "../../data/equality";
import { FLAG, isNumeric, listedType, listOf, NUMBER, Type, typeWords } from "../../data/types";
import { isList, List, NumberRange, Step, Thing, Value } from "../../data/values";
import { isBuiltIn } from "../../notes/note-source";
import { fail } from "../../problem";
import type { Evaluate } from "../../runtime/machine";
import { Code, nonNull } from "../code";
import { asList, asNumber, coerce, required } from "../coerce";
import { operand } from "../operand";
import type { Scope } from "../scope";
import { compileDateTest, isToday } from "./dates";
import { compile } from "./expression";
import {
  checkAmong,
  checkDashedRange,
  checkDottedTime,
  checkIsRange,
  checkRowAsNumber,
  likelyStep,
} from "./common-mistakes";
import { isAmbiguous, isKnown } from "./names";

type Binary = ExpressionOf<"binary">;

const hintFrom = ({ type }: Code): Type | undefined =>
  type.is === "step" || type.is === "thing" || type.is === "rule" ? type : undefined;

/** Compiles both sides of a comparison. The type of one side decides what an ambiguous name on the other means. */
export function sides(scope: Scope, left: Expression, right: Expression, compiledLeft?: Code): [Code, Code] {
  if (isAmbiguous(scope, left)) {
    const second = compile(scope, right);
    return [compile(scope, left, hintFrom(second)), second];
  }
  const first = compiledLeft ?? compile(scope, left);
  checkDottedTime(scope, right, first.type);
  return [
    first,
    compile(scope, right, first.type.is === "list" && first.type.of.is === "step" ? first.type : hintFrom(first)),
  ];
}

/** Converts quoted text to a step or a thing when it is compared with one, so that a wrong name is an error. */
const spelledOut = (scope: Scope, code: Code, other: Type): Code =>
  code.known && code.type.is === "text" && (other.is === "step" || other.is === "thing")
    ? coerce(scope, code, other)
    : code;

function checkComparable(scope: Scope, a: Type, b: Code): void {
  const apart = (x: Type, y: Type): boolean => (x.is === "text" && isNumeric(y)) || (x.is === "dice" && isNumeric(y));
  if ((mayConvert(a, b.type) || mayConvert(b.type, a)) && !apart(a, b.type) && !apart(b.type, a)) return;
  const advice = a.is === "dice" ? `Put "roll" before stored dice to roll them.` : likelyStep(scope, b, a) ?? "";
  scope.fail(b.span, `This is ${typeWords(b.type)}, which can never be the same as ${typeWords(a)}. ${advice}`.trim());
}

const BY_IDENTITY = ["thing", "step", "flag", "table", "rule"];

/** `empty` may also be a GM's own step or thing, which it still means beside anything but a list. */
function compileIsEmpty(scope: Scope, { right, span, operator }: Binary, { type, run }: Code): Code | undefined {
  const isOwnName =
    type.is === "list"
      ? scope.local("empty") !== undefined
      : isKnown(scope, "empty") && (type.is !== "text" || !isBuiltIn(scope.path));
  if (isOwnName) return undefined;
  if (!["list", "text", "any", "none"].includes(type.is))
    scope.fail(
      right.span,
      `Only a list or text can be empty, and this is ${typeWords(type)}. To see if it has no value, write "is none".`
    );
  const wanted = operator === "is";
  return nonNull(FLAG, span, (machine, frame) => {
    const value = run(machine, frame);
    return (value === null || value === "" || (isList(value) && value.length === 0)) === wanted;
  });
}

export function compileIs(scope: Scope, test: Binary): Code {
  const { left, right, span, operator } = test;
  const early =
    right.is === "name" && right.name.key === "empty" && !isAmbiguous(scope, left) ? compile(scope, left) : undefined;
  const emptiness = early && compileIsEmpty(scope, test, early);
  if (emptiness) return emptiness;
  checkDashedRange(scope, test);
  const pair = sides(scope, left, right, early);
  const todayAt = [left, right].findIndex((side, at) => isToday(scope, side) && pair[1 - at].type.is === "text");
  if (todayAt >= 0) return compileDateTest(scope, pair[todayAt], pair[1 - todayAt], operator === "is");
  checkIsRange(scope, test, pair[0].type, pair[1].type);
  const a = spelledOut(scope, pair[0], pair[1].type);
  const b = spelledOut(scope, pair[1], pair[0].type);
  checkComparable(scope, a.type, b);
  checkRowAsNumber(scope, a, b.type);
  checkAmong(scope, a, b);
  const first = operand(a.run);
  const second = operand(b.run);
  const wanted = operator === "is";
  const identical = b.type.is === "none" || (a.type.is === b.type.is && BY_IDENTITY.includes(a.type.is));
  const value = b.known?.value;
  if (b.type.is === "none" && a.type.is === "list")
    scope.fail(span, `A list is never none. To see if it is empty, write "is empty".`);
  if (identical && b.known)
    return nonNull(FLAG, span, (machine, frame) => (first.get(machine, frame) === value) === wanted);
  if (identical)
    return nonNull(
      FLAG,
      span,
      (machine, frame) => (first.get(machine, frame) === second.get(machine, frame)) === wanted
    );
  if (typeof value === "number" && isNumeric(a.type)) {
    return nonNull(
      FLAG,
      span,
      (machine, frame) => Math.abs(((first.get(machine, frame) as number | null) ?? NaN) - value) < EPSILON === wanted
    );
  }
  return nonNull(
    FLAG,
    span,
    (machine, frame) => same(first.get(machine, frame), second.get(machine, frame)) === wanted
  );
}

function ordered(operator: Comparison, left: Evaluate<number>, right: Evaluate<number>): Evaluate<boolean> {
  const a = operand(left);
  const b = operand(right);
  if (operator === "<") return (machine, frame) => a.get(machine, frame) < b.get(machine, frame) - EPSILON;
  if (operator === "<=") return (machine, frame) => a.get(machine, frame) <= b.get(machine, frame) + EPSILON;
  if (operator === ">") return (machine, frame) => a.get(machine, frame) > b.get(machine, frame) + EPSILON;
  return (machine, frame) => a.get(machine, frame) >= b.get(machine, frame) - EPSILON;
}

function orderedAgainst(operator: Comparison, left: Evaluate<number>, bound: number): Evaluate<boolean> {
  const a = operand(left);
  const edge = operator === "<" || operator === ">=" ? bound - EPSILON : bound + EPSILON;
  return operator[0] === "<"
    ? (machine, frame) => a.get(machine, frame) < edge
    : (machine, frame) => a.get(machine, frame) > edge;
}

/** Two steps of one scale compare by position, and anything else as numbers. */
function orderedLate(scope: Scope, operator: Comparison, codes: [Code, Code]): Evaluate<boolean> {
  const slots = [scope.size++, scope.size++];
  const [first, second] = codes.map((code) => required<Value>(scope, code));
  const [a, b] = codes.map((code, at) =>
    asNumber(scope, { type: code.type, span: code.span, run: (_, frame) => frame[slots[at]] })
  );
  const test = ordered(operator, a, b);
  const byPosition = ordered(
    operator,
    (_, frame) => (frame[slots[0]] as Step).position,
    (_, frame) => (frame[slots[1]] as Step).position
  );
  return (machine, frame) => {
    const x = (frame[slots[0]] = first(machine, frame));
    const y = (frame[slots[1]] = second(machine, frame));
    return (x instanceof Step && y instanceof Step && x.scale === y.scale ? byPosition : test)(machine, frame);
  };
}

export function compileOrder(scope: Scope, { left, right, span }: Binary, operator: Comparison): Code {
  const pair = sides(scope, left, right);
  const [a, b] = pair.map((code, at) =>
    code.type.is === "text" && pair[1 - at].type.is === "step" ? coerce(scope, code, pair[1 - at].type) : code
  );
  checkRowAsNumber(scope, a, b.type);
  const oneScale = a.type.is === "step" && a.type === b.type;
  const vague =
    [a, b].every(({ type }) => type.is === "any" || type.is === "step") && (a.type.is === "any" || b.type.is === "any");
  if (vague) return nonNull(FLAG, span, orderedLate(scope, operator, [a, b]));
  const measure = (code: Code): Evaluate<number> => {
    if (!oneScale) return asNumber(scope, code);
    const step = operand(required<Step>(scope, code));
    return (machine, frame) => step.get(machine, frame).position;
  };
  const first = measure(a);
  const second = measure(b);
  const known = b.known?.value;
  if (known === undefined || known === null) return nonNull(FLAG, span, ordered(operator, first, second));
  return nonNull(
    FLAG,
    span,
    orderedAgainst(operator, first, known instanceof Step ? (oneScale ? known.position : known.value) : Number(known))
  );
}

export function compileIn(scope: Scope, test: Binary): Code {
  const { left, right, span } = test;
  checkDashedRange(scope, test);
  const { kinds } = scope.program;
  const early = isAmbiguous(scope, left) ? undefined : compile(scope, left);
  const hint = early && hintFrom(early);
  const group = compile(scope, right, hint && listOf(hint));
  const item = early ?? compile(scope, left, listedType(group.type));
  const place = scope.place(span);
  if (isToday(scope, left) && listedType(group.type)?.is === "text") return compileDateTest(scope, item, group, true);
  if (group.type.is === "range") {
    checkRowAsNumber(scope, item, NUMBER);
    const number = asNumber(scope, item);
    const range = required<NumberRange>(scope, group);
    return nonNull(FLAG, span, (machine, frame) => {
      const value = number(machine, frame);
      const { low, high } = range(machine, frame);
      return value >= low - EPSILON && value <= high + EPSILON;
    });
  }
  if (group.type === kinds.region.type || group.type === kinds.path.type) {
    const hex = coerce(scope, item, kinds.hex.type).run as Evaluate<Thing | null>;
    const around = group.type === kinds.region.type ? "regionsOf" : "pathsOf";
    return nonNull(FLAG, span, (machine, frame) => {
      const spot = hex(machine, frame);
      const area = group.run(machine, frame) as Thing;
      return spot !== null && machine[around](spot).includes(area);
    });
  }
  const { of, run } =
    group.type.is === "any"
      ? { of: group.type, run: group.run as Evaluate<List | NumberRange | null> }
      : asList(scope, group);
  const sought = spelledOut(scope, item, of);
  checkComparable(scope, of, sought);
  const value = sought.run;
  const identical = of.is === sought.type.is && BY_IDENTITY.includes(of.is);
  return nonNull(FLAG, span, (machine, frame) => {
    const wanted = value(machine, frame);
    const list = run(machine, frame) ?? [];
    if (list instanceof NumberRange) return typeof wanted === "number" && wanted >= list.low && wanted <= list.high;
    if (!isList(list)) fail(place, `After "in" comes a list or a range.`);
    machine.spend(list.length >> 4, place);
    return identical ? list.includes(wanted) : positionIn(list, wanted) > 0;
  });
}
