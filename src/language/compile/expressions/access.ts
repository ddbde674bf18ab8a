import { nameInCode, nameKey } from "../../../../grammar/names";
import type { Expression, ExpressionOf, Name, Span } from "../../../../grammar/syntax";
import { capitalised, someOf } from "../../../common/wording";
import { wordsOf } from "../../data/text";
import { ANY, either, isNumeric, itemType, NONE, Type, typeWords } from "../../data/types";
import { isList, List, Step, Thing, Value } from "../../data/values";
import type { Stat } from "../../model/kinds";
import { fail, Place } from "../../problem";
import type { Machine, Evaluate } from "../../runtime/machine";
import { failUnknown } from "../../suggest";
import type { Code } from "../code";
import { required } from "../coerce";
import { operand } from "../operand";
import type { Scope } from "../scope";
import { compile } from "./expression";
import type { Field } from "./fields";
import { checkHyphen, namedCode, scaleNamed } from "./names";
import { compileRoll, tableRoll } from "./roll";

const failEmpty = (place: Place, of: Value, name: string): never =>
  fail(place, `${wordsOf(of) || "This"} has no ${name}, and a value is needed here.`);

/** Advice for an unknown field when no known field has a similar name. */
function fieldAdvice(scope: Scope, type: Type, name: Name, known: string[]): string {
  const { party, character } = scope.program.kinds;
  const item = itemType(type);
  if (type.is === "list" && ["count", "length", "size"].includes(name.key))
    return `To count a list, write "count(…)" around it.`;
  if (item === party.type && character.stats.has(name.key))
    return `Its characters have: go through them with "each who in party.members".`;
  if (item.is === "thing")
    return `To give it one, add a line such as "${name.text}: number = 0" under "stats of ${item.kind.name}".`;
  if (item.is === "table") return `For a column, roll the table first: "(roll …).${name.text}".`;
  return known.length ? `It has ${someOf(known)}.` : "";
}

/** The field that `name` means on a type, or a fault that offers the nearest. */
export function fieldNamed(scope: Scope, type: Type, name: Name, of?: Expression): Field {
  const { fields, things } = scope.program;
  const found = fields.find(type, name.key, scope.path);
  if (found) {
    const whose = of?.is === "name" && !scope.local(of.name.key) ? of.name.key : "";
    const owner =
      whose === "party" || whose === "here" ? whose : whose === "campaign" ? things.campaign : things.named(whose)[0];
    scope.mention(
      name.span,
      found.stat ? { is: "stat", stat: found.stat, owner } : { is: "field", name: name.key },
      found.type
    );
    return found;
  }
  checkHyphen(scope, name, (left) => fields.find(type, left) !== undefined);
  const item = itemType(type);
  const known = [...fields.of(item).keys()].map(nameInCode);
  const subject = capitalised(typeWords(item));
  const otherwise = fieldAdvice(scope, type, name, known);
  return failUnknown(
    scope.place(name.span),
    `${subject} has no ${item.is === "thing" ? "stat " : ""}"${name.text}".`,
    name.text,
    known,
    { otherwise }
  );
}

function readStat(scope: Scope, owner: Code, stat: Stat, isParty: boolean, span: Span): Code {
  const thing = operand(required<Thing>(scope, owner));
  const place = scope.place(span);
  const { slot } = stat;
  const reading = (needed: boolean): Evaluate => {
    const read = (machine: Machine, of: Thing): Value =>
      machine.readWithEffects(of, stat) ?? (needed ? failEmpty(place, of, stat.name) : null);
    // The party's stats are read most often by far, so they get a closure that has no operand to fetch.
    if (isParty)
      return (machine) => {
        const party = machine.party(place);
        return machine.quickRead(party, slot) ?? read(machine, party);
      };
    return (machine, frame) => {
      const of = thing.get(machine, frame);
      return machine.quickRead(of, slot) ?? read(machine, of);
    };
  };
  return { type: stat.type, span, run: reading(false), required: reading(true) };
}

const isPlayingParty = (scope: Scope, of: Expression): boolean =>
  of.is === "name" && of.name.key === "party" && !scope.local("party");

function readField(scope: Scope, of: Expression, owner: Code, name: Name, span: Span): Code {
  const { type, get, stat } = fieldNamed(scope, owner.type, name, of);
  if (stat) return readStat(scope, owner, stat, isPlayingParty(scope, of), span);
  const source = operand(required<never>(scope, owner));
  const place = scope.place(span);
  return {
    type,
    span,
    run: (machine, frame) => get(machine, source.get(machine, frame), place),
    required(machine, frame) {
      const value = source.get(machine, frame);
      return get(machine, value, place) ?? failEmpty(place, value, name.text);
    },
  };
}

/** A roll whose row is read for one column rolls the dice in that column only. */
const ownerOf = (scope: Scope, of: Expression, column?: Evaluate<string>): Code =>
  of.is === "roll" ? compileRoll(scope, of, column) : compile(scope, of);

export function compileField(scope: Scope, { of, name, span }: ExpressionOf<"field">): Code {
  const step = scaleNamed(scope, of)?.byKey.get(name.key);
  if (step && !step.scale.columns.has(name.key)) return namedCode(scope, step, span);
  return readField(
    scope,
    of,
    ownerOf(scope, of, () => name.key),
    name,
    span
  );
}

function itemAt(list: List, position: number, place: Place): Value {
  const item = list[position - 1];
  if (item !== undefined) return item;
  const holds = list.length === 0 ? "is empty" : `runs from 1 to ${list.length}`;
  return fail(place, `There is no item ${position}: this list ${holds}.`);
}

/** The key of the field that text or a step names. */
export function keyFrom(value: Value): string {
  return value instanceof Step ? value.key : nameKey(wordsOf(value));
}

/** With a field for every step of the scale, `who[skill]` is a lookup by position. */
function fieldByStep(scope: Scope, owner: Code, index: Code, span: Span): Code | undefined {
  const steps = index.type.is === "step" ? index.type.scale.steps : [];
  const fields = steps.flatMap((step) => scope.program.fields.find(owner.type, step.key) ?? []);
  if (!steps.length || fields.length < steps.length) return undefined;
  const source = required<never>(scope, owner);
  const stepOf = required<Step>(scope, index);
  const place = scope.place(span);
  const reading =
    (needed: boolean): Evaluate =>
    (machine, frame) => {
      const of = source(machine, frame);
      const step = stepOf(machine, frame);
      return fields[step.position - 1].get(machine, of, place) ?? (needed ? failEmpty(place, of, step.name) : null);
    };
  return {
    type: fields.map(({ type }) => type).reduce(either, NONE),
    span,
    run: reading(false),
    required: reading(true),
  };
}

export function compileIndex(scope: Scope, { of, index: written, span }: ExpressionOf<"index">): Code {
  const sideEffects = scope.sideEffects;
  const index = compile(scope, written);
  const named = required<Value>(scope, index);
  const column: Evaluate<string> | undefined =
    scope.sideEffects === sideEffects ? (machine, frame) => keyFrom(named(machine, frame)) : undefined;
  let owner = ownerOf(scope, of, column);
  if (owner.type.is === "table") owner = tableRoll(scope, owner, { column });
  const place = scope.place(span);
  if (isNumeric(index.type) && owner.type.is === "list") {
    const list = required<List>(scope, owner);
    return {
      type: owner.type.of,
      span,
      run: (machine, frame) => itemAt(list(machine, frame), named(machine, frame) as number, place),
    };
  }
  if (index.known && !isNumeric(index.type)) {
    const text = wordsOf(index.known.value);
    return readField(scope, of, owner, { text, key: nameKey(text), span: index.span }, span);
  }
  const source = required<Value>(scope, owner);
  const reading =
    (needed: boolean): Evaluate =>
    (machine, frame) => {
      const value = source(machine, frame);
      const name = named(machine, frame);
      if (isList(value) && typeof name === "number")
        return itemAt(value, name, place) ?? (needed ? fail(place, "This item is none.") : null);
      return (
        scope.program.fields.read(machine, value, keyFrom(name), place) ??
        (needed ? failEmpty(place, value, wordsOf(name)) : null)
      );
    };
  return fieldByStep(scope, owner, index, span) ?? { type: ANY, span, run: reading(false), required: reading(true) };
}
