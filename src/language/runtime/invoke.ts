import { convert } from "../data/convert";
import { typeName } from "../data/types";
import type { List, Value } from "../data/values";
import type { Rule } from "../model/rules";
import { fail, Place } from "../problem";
import type { Frame, Machine } from "./machine";

const signatureOf = (rule: Rule): string =>
  `${rule.name}(${rule.parameters.map(({ name, type }) => `${name}: ${typeName(type)}`).join(", ")})`;

export function checkArity(rule: Rule, given: number, place: Place): void {
  const missing = rule.parameters.find(({ optional }, at) => at >= given && !optional);
  if (missing) fail(place, `This call lacks "${missing.name}". The rule is ${signatureOf(rule)}.`);
  if (given > rule.parameters.length) fail(place, `This call gives too many values. The rule is ${signatureOf(rule)}.`);
}

/** Runs a rule and its hooks, in a frame of its own that holds the first `given` arguments. */
export function invoke(machine: Machine, rule: Rule, frame: Frame, given: number, place: Place): Value {
  const body = rule.compiled();
  const count = rule.parameters.length;
  if (given < count) {
    machine.enter(1, place);
    for (let at = given; at < count; at++) frame[at + 1] = body.defaults[at]?.(machine, frame) ?? null;
    machine.leave();
  }
  const args = rule.before || rule.after ? frame.slice(1, count + 1) : undefined;
  if (args && rule.before) {
    machine.fire(rule.before, args, place);
    args.forEach((value, at) => (frame[at + 1] = value));
  }
  const value = body.runIn(machine, frame, place);
  body.giveBack(frame);
  if (args && rule.after) machine.fire(rule.after, args, place);
  return value;
}

/** Calls a rule with values whose types were not known ahead. */
export function callRule(machine: Machine, rule: Rule, args: List, place: Place): Value {
  checkArity(rule, args.length, place);
  const frame = rule.compiled().takeFrame();
  for (let at = 0; at < args.length; at++)
    frame[at + 1] = convert(machine.program, args[at], rule.parameters[at].type, place, machine.made);
  return invoke(machine, rule, frame, args.length, place);
}
