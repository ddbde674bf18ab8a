/** Checks on a rule that takes the place of one in a rulebook, or seems meant to. */
import { nameKey, nearestName, typosBetween } from "../../../grammar/names";
import type { RuleDeclaration } from "../../../grammar/syntax";
import { mayConvert } from "../data/convert";
import { builtInKey } from "../model/built-in-names";
import type { Rule } from "../model/rules";
import type { Layered } from "../notes/layers";
import { fail, Problem } from "../problem";
import type { Program } from "../program";
import { changeTo, typoWarning } from "../suggest";

/** A rule's name and parameters as its declaration writes them, defaults included. */
export function headingOf(program: Program, { node, path }: Layered<RuleDeclaration>): string {
  const block = program.note(path)?.blocks.find(({ lastLine }) => lastLine >= node.span.line);
  const lines = block?.source.split("\n").slice(node.span.line - block.firstLine - 1) ?? [];
  const text = lines.join(" ").replace(/\s+/g, " ");
  const start = text.indexOf("(");
  let end = start;
  for (let depth = Number(node.parameters.length > 0); depth > 0 && ++end < text.length; )
    depth += Number(text[end] === "(") - Number(text[end] === ")");
  return node.name.text + (end > start ? text.slice(start, end + 1) : "");
}

/** Whether every call that suited the replaced rule suits this one. */
export function takesSameValues(program: Program, { parameters, replaces }: Rule): boolean {
  const old = replaces?.node.parameters;
  if (!replaces || !old) return true;
  const suits = ({ type, optional }: Rule["parameters"][number], at: number): boolean =>
    at < old.length
      ? (optional || !old[at].initial) && mayConvert(program.type(old[at].type, replaces.path), type)
      : optional;
  return parameters.length >= old.length && parameters.every(suits);
}

/** For a rulebook's call that does not suit the rule which replaces its own. The fault is in the replacement. */
export function failReplacement(program: Program, { declared, replaces, place, name }: Rule): void {
  const caller = replaces && headingOf(program, replaces);
  if (!caller) return;
  const span = { ...place, end: place.column + headingOf(program, declared).length };
  const message = `This replaces the rulebook's "${name}", so it must take the same values. Write "rule ${caller}".`;
  fail(place, message, declared.node.parameters.length ? [] : [changeTo(span, caller)]);
}

/** A warning for a rule that nothing calls, and whose name is a typo away from one that it could replace. */
export function misspeltReplacement(program: Program, rule: Rule): Problem | undefined {
  const { layer, node } = rule.declared;
  if (rule.replaces || node.label !== undefined) return undefined;
  const weaker = program.declared("rule").flatMap((each) => (each.layer < layer ? each.node.name.text : []));
  const meant = nearestName(rule.name, weaker);
  if (!meant || typosBetween(nameKey(meant), rule.key) > Math.ceil(rule.key.length / 10)) return undefined;
  const sources = program.layers
    .slice(layer)
    .flatMap(({ notes }) => [...notes.values()].flatMap(({ blocks }) => blocks));
  const names = sources.flatMap(({ source }) => source.match(/[\p{L}\p{N}_-]+/gu) ?? []);
  if (names.filter((name) => nameKey(name) === rule.key).length > 1) return undefined;
  // A newer built-in rule of the very same name is replaced only under its longer name.
  const replacing = nameKey(meant) === rule.key ? builtInKey(rule.key) : meant;
  return typoWarning(rule.place, `Nothing calls "${rule.name}", and it replaces no rule.`, replacing);
}
