import type { Expression, ExpressionOf, Span } from "../../../../grammar/syntax";
import type { DiceTerm } from "../../../dice/dice";
import { diceFromSyntax, hasDice } from "../../../dice/notation";
import { isPlain } from "../../../dice/term";
import { DICE, NUMBER, Type } from "../../data/types";
import type { Pool } from "../../data/values";
import { poolOf } from "../../runtime/combine";
import type { Evaluate } from "../../runtime/machine";
import { Code, constant, nonNull } from "../code";
import { numberFrom, required } from "../coerce";
import type { Scope } from "../scope";

/** How many dice count as one step against the run's limit. */
const DICE_PER_STEP = 8;

/** Compiles the rolling of an expression whose type is dice. */
export function rolledPool(scope: Scope, code: Code, span: Span = code.span): Code {
  const site = scope.site(span);
  const known = code.known?.value as Pool | null | undefined;
  const sides = known?.dice.is === "term" && known.dice.count === 1 && isPlain(known.dice) && known.dice.sides;
  if (typeof sides === "number") return nonNull(NUMBER, span, (machine) => machine.diceSource.choose(sides, site));
  if (known && known.size < DICE_PER_STEP)
    return nonNull(NUMBER, span, (machine) => machine.diceSource.roll(known, site));
  const stored = required<Pool>(scope, code);
  return nonNull(NUMBER, span, (machine, frame) => {
    const pool = stored(machine, frame);
    machine.spend((pool.size / DICE_PER_STEP) | 0, site);
    return machine.diceSource.roll(pool, site);
  });
}

/** An expression that is nothing but dice, numbers and arithmetic is one roll. */
export function fixedDice(scope: Scope, expression: Expression, want: Type | undefined): Code | undefined {
  const dice = diceFromSyntax(expression);
  if (!dice || !hasDice(dice)) return undefined;
  const code = constant(poolOf(dice, scope.place(expression.span)), expression.span);
  if (want?.is === "dice") return code;
  // Dividing by dice needs the check for 0 that arithmetic makes.
  return dividesByDice(expression) ? undefined : rolledPool(scope, code);
}

function dividesByDice(expression: Expression): boolean {
  if (expression.is === "unary") return dividesByDice(expression.operand);
  if (expression.is !== "binary") return false;
  const { operator, left, right } = expression;
  return (operator === "/" && right.is !== "number") || dividesByDice(left) || dividesByDice(right);
}

function computedPool(scope: Scope, literal: ExpressionOf<"dice">): Code {
  const { count, sides, select, explode, reroll, successes, span } = literal;
  const howMany: Evaluate<number> = typeof count === "number" ? () => count : numberFrom(scope, count);
  const ofWhat: Evaluate<DiceTerm["sides"]> = typeof sides === "object" ? numberFrom(scope, sides) : () => sides;
  const place = scope.place(span);
  const made = new Map<DiceTerm["sides"], Pool[]>();
  return nonNull(DICE, span, (machine, frame) => {
    const n = howMany(machine, frame);
    const s = ofWhat(machine, frame);
    const known = made.get(s)?.[n];
    if (known) return known;
    const pool = poolOf({ is: "term", count: n, sides: s, select, explode, reroll, successes }, place);
    const pools = made.get(s) ?? [];
    made.set(s, pools);
    return (pools[n] = pool);
  });
}

export function compileDice(scope: Scope, literal: ExpressionOf<"dice">, want: Type | undefined): Code {
  const fixed = fixedDice(scope, literal, want);
  if (fixed) return fixed;
  const pool = computedPool(scope, literal);
  return want?.is === "dice" ? pool : rolledPool(scope, pool);
}
