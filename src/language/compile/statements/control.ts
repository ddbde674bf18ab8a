import type { Expression, Statement, StatementOf } from "../../../../grammar/syntax";
import { ANY, either } from "../../data/types";
import type { Thing } from "../../data/values";
import { GO_ON, Perform, RETURN, Evaluate, STOP } from "../../runtime/machine";
import { changeTo } from "../../suggest";
import { testsOfCases } from "../cases";
import { listFrom, needed, numberFrom, testFrom } from "../coerce";
import { compile } from "../expressions/expression";
import { operand } from "../operand";
import type { Scope } from "../scope";
import { tracedTurn } from "../tracing";
import { compileBlock, compileLines } from "./statements";

const NEVER: Evaluate<boolean | null> = () => false;

/** Compiles a condition. An error in it is recorded, so that the lines under it are still checked. */
const guardedTest = (scope: Scope, test: Expression): Evaluate<boolean | null> =>
  scope.guarded(() => testFrom(scope, test), NEVER);

export function compileIf(
  scope: Scope,
  { branches, otherwise }: Pick<StatementOf<"if">, "branches" | "otherwise">
): Perform {
  const compiled = branches.map(({ test, body }) => ({
    test: guardedTest(scope, test),
    body: compileBlock(scope, body),
  }));
  return (
    compiled.reduceRight<Perform | undefined>(
      (rest, { test, body }) =>
        rest
          ? (machine, frame) => (test(machine, frame) ? body(machine, frame) : rest(machine, frame))
          : (machine, frame) => (test(machine, frame) ? body(machine, frame) : GO_ON),
      otherwise && compileBlock(scope, otherwise)
    ) ?? (() => GO_ON)
  );
}

export function compileChoose(scope: Scope, { subject, cases, otherwise }: StatementOf<"choose">): Perform {
  return scope.nested(() => {
    const { start, tests } = testsOfCases(scope, subject, cases);
    const perform = compileIf(scope, {
      branches: tests.map(({ test, result }) => ({ test, body: result })),
      otherwise,
    });
    return (machine, frame) => {
      start(machine, frame);
      return perform(machine, frame);
    };
  });
}

/** A loop's body, and the work that each turn counts as. */
function loopBody(
  scope: Scope,
  body: Statement[],
  before = scope.cost,
  slot?: number
): { turn: Perform; cost: number } {
  const { sideEffects } = scope;
  scope.loops++;
  const perform = compileBlock(scope, body);
  scope.loops--;
  const turn = tracedTurn(scope, scope.sideEffects > sideEffects, { visitsAll: false }, slot, perform);
  return { turn, cost: 1 + ((scope.cost - before) >> 3) };
}

export function compileEach(scope: Scope, { name, list, test, body, span }: StatementOf<"each">): Perform {
  const { of, run } = scope.guarded(() => listFrom(scope, list), { of: ANY, run: () => [] });
  const place = scope.place(span);
  return scope.nested(() => {
    const { slot } = scope.declare(name, of);
    const before = scope.cost;
    scope.declareIt(of, span, slot);
    const { sideEffects } = scope;
    const tested = test && guardedTest(scope, test);
    const passes = tested && tracedTurn(scope, scope.sideEffects > sideEffects, { visitsAll: false }, slot, tested);
    const { turn, cost } = loopBody(scope, body, before, slot);
    return (machine, frame) => {
      const items = run(machine, frame);
      for (let at = 0; at < items.length; at++) {
        machine.spend(cost, place);
        frame[slot] = items[at];
        const signal = !passes || passes(machine, frame) ? turn(machine, frame) : GO_ON;
        if (signal !== GO_ON) return signal === RETURN ? RETURN : GO_ON;
      }
      return GO_ON;
    };
  });
}

export function compileRepeat(scope: Scope, { times, body, span }: StatementOf<"repeat">): Perform {
  const count = scope.guarded(
    () => numberFrom(scope, times),
    () => 0
  );
  const { turn, cost } = loopBody(scope, body);
  const place = scope.place(span);
  return (machine, frame) => {
    for (let left = count(machine, frame); left >= 1; left--) {
      machine.spend(cost, place);
      const signal = turn(machine, frame);
      if (signal !== GO_ON) return signal === RETURN ? RETURN : GO_ON;
    }
    return GO_ON;
  };
}

export function compileWhile(scope: Scope, { test, body, span }: StatementOf<"while">): Perform {
  const before = scope.cost;
  const passes = guardedTest(scope, test);
  const { turn, cost } = loopBody(scope, body, before);
  const place = scope.place(span);
  return (machine, frame) => {
    while (passes(machine, frame)) {
      machine.spend(cost, place);
      const signal = turn(machine, frame);
      if (signal !== GO_ON) return signal === RETURN ? RETURN : GO_ON;
    }
    return GO_ON;
  };
}

export function compileStop(scope: Scope, { span }: StatementOf<"stop">): Perform {
  const fix = changeTo(span, "return");
  if (scope.loops === 0)
    scope.fail(span, `"stop" leaves a loop, and this line is in none. To end the rule, write "return".`, [fix]);
  return () => STOP;
}

export function compileReturned(scope: Scope, value: Expression): Evaluate {
  const { type, run } = compile(scope, value, scope.returns?.is === "step" ? scope.returns : undefined);
  scope.returns = scope.returns ? either(scope.returns, type) : type;
  return run;
}

export function compileReturn(scope: Scope, { value }: StatementOf<"return">): Perform {
  if (!value) return () => RETURN;
  const result = operand(compileReturned(scope, value));
  return (machine, frame) => {
    frame[0] = result.get(machine, frame);
    return RETURN;
  };
}

/** `secret let x = …` declares `x` for the lines after it. */
export function compileSecret(scope: Scope, { body }: StatementOf<"secret">): Perform {
  const perform = compileLines(scope, body);
  return (machine, frame) => machine.secretly(() => perform(machine, frame));
}

export function compileAsParty(scope: Scope, { party, body }: StatementOf<"as">): Perform {
  const { kinds, things } = scope.program;
  const who = scope.guarded(
    () => needed<Thing>(scope, party, kinds.party.type),
    () => things.campaign
  );
  const perform = compileBlock(scope, body);
  return (machine, frame) => machine.asParty(who(machine, frame), () => perform(machine, frame));
}
