import type { Expression, Statement } from "../../../grammar/syntax";
import { Evaluate, GO_ON, Perform } from "../runtime/machine";
import type { CodeFacts, Loop } from "../runtime/tracer";
import type { Scope } from "./scope";

/** The slot of the local that an expression names, if it is only a name. */
export const slotNamedBy = (scope: Scope, expression: Expression): number | undefined =>
  expression.is === "name" ? scope.local(expression.name.key)?.slot : undefined;

/** Notes what a statement does by itself, once it is compiled. */
export function noteFacts(scope: Scope, statement: Statement): void {
  const { facts } = scope;
  const setsLocal = (slot: number | undefined): void => void (slot !== undefined && facts.setsLocals.add(slot));
  const setsStat = (key: string, owner: Expression): void =>
    void facts.setsStats.push({ key, owner: slotNamedBy(scope, owner) });
  switch (statement.is) {
    case "let":
      facts.declares = scope.slotOf(statement.name.key);
      return setsLocal(facts.declares);
    case "set": {
      const { target } = statement;
      if (target.is === "name") setsLocal(slotNamedBy(scope, target));
      // Which hexes a region has is cached, so later lines would depend on it without reading it.
      else if (target.is === "field" && target.name.key !== "hexes") setsStat(target.name.key, target.of);
      else facts.unlisted = true;
      return;
    }
    case "effect":
    case "end":
      return setsStat("effects", statement.on);
    case "each":
    case "repeat":
    case "while":
      facts.isLoop = true;
      facts.stops = false;
      return;
    case "stop":
      facts.stops = true;
      return;
    case "return":
      facts.returns = true;
      return;
    case "if":
    case "choose":
    case "say":
    case "secret":
    case "roll":
    case "do":
      return;
    default:
      facts.unlisted = true;
  }
}

/** Lines one after another, each reported to the machine's tracer if it has one. */
export function tracedLines(lines: [Perform, CodeFacts][]): Perform {
  return (machine, frame) => {
    for (const [perform, facts] of lines) {
      machine.tracer?.enter({ is: "line", facts, frame });
      const signal = perform(machine, frame);
      machine.tracer?.leave();
      if (signal !== GO_ON) return signal;
    }
    return GO_ON;
  };
}

/** One turn of a loop whose item is in `slot`. Work that only reads is left as it is, since it has no dice or asks. */
export function tracedTurn<T>(
  scope: Scope,
  acts: boolean,
  loop: Loop,
  slot: number | undefined,
  run: Evaluate<T>
): Evaluate<T> {
  if (!acts || !scope.program.traced) return run;
  return (machine, frame) => {
    const { tracer } = machine;
    if (!tracer) return run(machine, frame);
    tracer.enter({ is: "turn", loop, item: slot === undefined ? undefined : frame[slot] });
    const result = run(machine, frame);
    tracer.leave();
    return result;
  };
}
