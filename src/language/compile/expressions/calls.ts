import type { Expression, ExpressionOf, Span } from "../../../../grammar/syntax";
import { ANY, NONE, RULE, Type, widened } from "../../data/types";
import type { Rule } from "../../model/rules";
import { isBuiltIn } from "../../notes/note-source";
import { attempt, Failure } from "../../problem";
import { callRule, checkArity, invoke } from "../../runtime/invoke";
import type { Evaluate } from "../../runtime/machine";
import { failUnknown } from "../../suggest";
import type { Code } from "../code";
import { compileAs, needed } from "../coerce";
import { FUNCTIONS } from "../functions/functions";
import { Operand, operand } from "../operand";
import { failReplacement, takesSameValues } from "../replacements";
import type { Scope } from "../scope";
import { slotNamedBy } from "../tracing";
import { compile } from "./expression";
import { checkHyphen } from "./names";

function ruleCall(scope: Scope, rule: Rule, written: Expression[], span: Span): Code {
  const place = scope.place(span);
  // If the rule's first line cannot be read, its parameters are unknown. Report that error and not one about this call.
  if (rule.declared.node.broken) {
    scope.sideEffects++;
    return { type: ANY, span, run: (machine, frame) => rule.compiled().run(machine, frame) };
  }
  const compileArguments = (): Operand[] => {
    checkArity(rule, written.length, place);
    return written.map((arg, at) => operand(compileAs(scope, arg, rule.parameters[at].type).run));
  };
  const args = attempt(compileArguments, (problem) => {
    const { program, path } = scope;
    const fromWeakerLayer = program.layers.slice(0, rule.declared.layer).some(({ notes }) => notes.has(path));
    if (fromWeakerLayer && !takesSameValues(program, rule)) failReplacement(program, rule);
    throw new Failure(problem);
  });
  scope.facts.calls.push({ rule, args: written.map((arg) => slotNamedBy(scope, arg)) });
  const body = rule.peek();
  if (!body || body.acts || rule.before || rule.after) scope.sideEffects++;
  const given = args.length;
  const plain = body && given === rule.parameters.length && !rule.before && !rule.after;
  const run: Evaluate = plain
    ? (machine, frame) => {
        const own = body.takeFrame();
        for (let at = 0; at < given; at++) own[at + 1] = args[at].get(machine, frame);
        const value = body.runIn(machine, own, place);
        body.giveBack(own);
        return value;
      }
    : (machine, frame) => {
        const own = rule.compiled().takeFrame();
        for (let at = 0; at < given; at++) own[at + 1] = args[at].get(machine, frame);
        return invoke(machine, rule, own, given, place);
      };
  const type = body ? (body.returns ? widened(body.returns) : NONE) : ANY;
  return { type, span, run, name: `What ${rule.name} gave` };
}

/** A call of a rule that a stat, a cell or a local holds. */
function heldCall(scope: Scope, { callee, args, span }: ExpressionOf<"call">): Code {
  const rule = needed<Rule>(scope, callee, RULE);
  const runs = args.map((arg) => compile(scope, arg).run);
  const site = scope.site(span);
  scope.facts.unlisted = true;
  return {
    type: ANY,
    span,
    run: (machine, frame) =>
      callRule(
        machine,
        rule(machine, frame),
        runs.map((run) => run(machine, frame)),
        site
      ),
  };
}

export function compileCall(scope: Scope, call: ExpressionOf<"call">, want: Type | undefined): Code {
  const { callee, args, span } = call;
  if (callee.is !== "name" || scope.local(callee.name.key)?.type.is === "rule") return heldCall(scope, call);
  const { key, text } = callee.name;
  const { rules } = scope.program;
  const builtIn = FUNCTIONS.get(key);
  const rule = rules.find(key, scope.path);
  // A GM's rule named like a function must not change what the built-in rulebooks mean by it.
  if (rule && !(builtIn && isBuiltIn(scope.path) && !isBuiltIn(rule.place.path))) {
    scope.mention(callee.span, { is: "value", value: rule }, RULE);
    const code = ruleCall(scope, rule, args, span);
    if (want && code.type.is === "none")
      scope.fail(span, `The rule "${text}" gives nothing back. End it with "return" and a value.`);
    return code;
  }
  if (!builtIn) {
    checkHyphen(scope, callee.name, (left) => scope.local(left) !== undefined);
    return failUnknown(scope.place(callee.span), `There is no rule or function "${text}".`, text, [
      ...rules.keys(),
      ...FUNCTIONS.keys(),
    ]);
  }
  const [fewest, most] = builtIn.arity;
  if (args.length < fewest || args.length > most) scope.fail(span, `This is written ${builtIn.signature}.`);
  const code = builtIn.compile(scope, args, span, want);
  scope.mention(callee.span, { is: "function", name: key }, code.type);
  return code;
}

/** After `do` or `button`, a rule needs no brackets. */
export function compileRuleCall(scope: Scope, call: Expression): Code {
  if (call.is === "call") return compileCall(scope, call, undefined);
  return compileCall(scope, { is: "call", callee: call, args: [], span: call.span }, undefined);
}
