import type { Hook, Statement } from "../../../grammar/syntax";
import { ANY, Type } from "../data/types";
import type { Value } from "../data/values";
import type { Rule } from "../model/rules";
import { Declared, eventOf } from "../notes/catalog";
import { faultIn } from "../notes/faults";
import { Failure, Place, placeIn, Problem } from "../problem";
import type { Program } from "../program";
import { Frame, Machine, newFrame, Evaluate } from "../runtime/machine";
import type { CodeFacts } from "../runtime/tracer";
import { compileAs } from "./coerce";
import { Scope } from "./scope";
import { compileReturned } from "./statements/control";
import { compileBlock } from "./statements/statements";

/** A rule or a hook, ready to run. Its parameters are in the frame from slot 1. */
export class RuleBody {
  /** What it gives back. Absent if it never returns a value. */
  readonly returns: Type | undefined;
  /** Whether it may roll, ask, say or set. */
  readonly acts: boolean;
  readonly cost: number;
  readonly problems: Problem[];
  readonly warnings: Problem[];
  readonly run: Evaluate;
  readonly facts: CodeFacts;
  private readonly size: number;
  private spare: Frame | undefined = undefined;

  constructor(
    scope: Scope,
    run: Evaluate,
    readonly place: Place,
    private readonly parameters: number,
    readonly defaults: (Evaluate | undefined)[] = []
  ) {
    const [problem] = (this.problems = scope.problems);
    this.warnings = scope.warnings;
    this.returns = problem ? ANY : scope.returns;
    this.acts = scope.sideEffects > 0 || problem !== undefined;
    this.cost = 1 + (scope.cost >> 3);
    this.size = scope.size;
    this.facts = scope.facts;
    this.run = problem
      ? () => {
          throw new Failure(problem);
        }
      : run;
  }

  /** Gives a frame to run the body in. One frame is reused for every call that is not recursive, to save allocation. */
  takeFrame(): Frame {
    const frame = this.spare ?? newFrame(this.size);
    this.spare = undefined;
    return frame;
  }

  runIn(machine: Machine, frame: Frame, place: Place): Value {
    machine.enter(this.cost, place);
    const { tracer } = machine;
    tracer?.enter({ is: "call", facts: this.facts, frame, parameters: this.parameters });
    const value = this.run(machine, frame);
    tracer?.leave();
    machine.leave();
    return value;
  }

  giveBack(frame: Frame): void {
    this.spare = frame;
  }
}

function compileBody(scope: Scope, body: Statement[]): Evaluate {
  const [first] = body;
  if (body.length === 1 && first.is === "return" && first.value) {
    const { value } = first;
    scope.startLine(first.source, first.span);
    return scope.guarded<Evaluate>(
      () => compileReturned(scope, value),
      () => null
    );
  }
  const perform = compileBlock(scope, body);
  return (machine, frame) => {
    frame[0] = null;
    perform(machine, frame);
    return frame[0];
  };
}

export function compileRule(program: Program, rule: Rule): RuleBody {
  const { node, path } = rule.declared;
  const scope = new Scope(program, path, rule.key);
  scope.problems.push(...rule.problems, ...(node.broken ? [faultIn(program, rule.declared)] : []));
  const known = scope.problems.length;
  scope.size += node.parameters.length;
  const defaults = node.parameters.map(({ name, initial }, at) => {
    const { type } = rule.parameters[at];
    const run = initial && scope.guarded(() => compileAs(scope, initial, type).run, undefined);
    scope.guarded(
      () => scope.local(name.key) && scope.fail(name.span, `This rule already has a parameter "${name.text}".`),
      undefined
    );
    scope.declare(name, type, at + 1);
    return run;
  });
  const run = compileBody(scope, node.body);
  // A line that could not be parsed may have declared names, so errors about unknown names would mislead.
  if (node.broken) scope.problems.length = known;
  return new RuleBody(scope, run, rule.place, defaults.length, defaults);
}

export function compileHook(program: Program, declared: Declared<Hook>): RuleBody {
  const { node, path } = declared;
  const scope = new Scope(program, path, eventOf(node));
  const target = node.rule;
  const rule = target && scope.guarded(() => program.rules.named(target.text, placeIn(path, target.span)), undefined);
  if (rule && target) scope.mention(target.span, { is: "value", value: rule }, { is: "rule" });
  rule?.parameters.forEach(({ name, key, type }) =>
    scope.declare({ text: name, key, span: node.span }, type, undefined, false)
  );
  const run = target && !rule ? () => null : compileBody(scope, node.body);
  if (node.broken) scope.problems.splice(0, Infinity, faultIn(program, declared));
  return new RuleBody(scope, run, placeIn(path, node.span), rule?.parameters.length ?? 0);
}
