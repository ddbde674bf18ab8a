import type { Expression, ExpressionOf, StatementOf } from "../../../../grammar/syntax";
import { convert } from "../../data/convert";
import { wordsOf } from "../../data/text";
import { isNumeric, listOf, Type, typeWords, widened } from "../../data/types";
import { isList, Thing, tidy, Value } from "../../data/values";
import type { Stat } from "../../model/kinds";
import { fail, Place } from "../../problem";
import { combine, finite } from "../../runtime/combine";
import { Frame, GO_ON, Machine, Perform, Evaluate } from "../../runtime/machine";
import type { Code } from "../code";
import { asNumber, coerce, compileAs, required, thingFrom } from "../coerce";
import { fieldNamed, keyFrom } from "../expressions/access";
import { compile } from "../expressions/expression";
import { operand } from "../operand";
import type { Scope } from "../scope";

type SetLine = StatementOf<"set">;
type Update = (machine: Machine, frame: Frame, present: Value) => Value;

export function compileLet(scope: Scope, { name, type, value }: StatementOf<"let">): Perform {
  const declared = type && scope.program.type(type, scope.path);
  const code = declared ? compileAs(scope, value, declared) : compile(scope, value);
  const { run } = code;
  if (scope.isOuter(name.key))
    scope.warn(
      name.span,
      `This makes a second "${name.text}", for these lines only. To change the first, write "set".`
    );
  const { slot } = scope.declare(name, declared ?? widened(code.type));
  return (machine, frame) => {
    frame[slot] = run(machine, frame);
    return GO_ON;
  };
}

/** An item for `+=` or `-=` on a list, or a list of them. */
function itemOrList(scope: Scope, value: Expression, of: Type): Code {
  const code = compile(scope, value, value.is === "list" || value.is === "where" ? listOf(of) : of);
  if (code.type.is === "any") return code;
  const several =
    code.type.is === "list"
      ? of.is !== "list" || code.type.of.is === "list"
      : code.type.is === "range" && of.is !== "range";
  return coerce(scope, code, several ? listOf(of) : of);
}

/** What `+=` or `-=` makes of a value that is not a plain number. */
function wideUpdate(scope: Scope, { operator, value, span }: SetLine, type: Type): Update {
  if (!["list", "text", "dice", "any"].includes(type.is) || (type.is === "text" && operator === "-=")) {
    const advice = type.is === "step" ? ` To move along its scale, write "= step(…, 1)".` : "";
    scope.fail(span, `"${operator}" does not work on ${typeWords(type)}.${advice}`);
  }
  const code = type.is === "list" ? itemOrList(scope, value, type.of) : compileAs(scope, value, type);
  const run = required<Value>(scope, code);
  const place = scope.place(span);
  const sign = operator === "+=" ? "+" : "-";
  const unchecked = code.type.is === "any";
  return (machine, frame, present) => {
    const result = combine(machine, sign, present ?? (type.is === "text" ? "" : null), run(machine, frame), place);
    return unchecked ? convert(machine.program, result, type, place, machine.made) : result;
  };
}

function setLocal(scope: Scope, line: SetLine, { name }: ExpressionOf<"name">): Perform {
  const local = scope.local(name.key);
  if (!local) {
    compile(scope, line.target);
    return scope.fail(name.span, `"${name.text}" cannot be set. Set one of its stats, or start a local with "let".`);
  }
  const { slot, type } = local;
  local.choices = undefined;
  const target = compile(scope, line.target);
  if (line.operator === "=") {
    const { run } = compileAs(scope, line.value, type);
    if (!isNumeric(type))
      return (machine, frame) => {
        frame[slot] = run(machine, frame);
        return GO_ON;
      };
    return (machine, frame) => {
      const value = run(machine, frame) as number | null;
      frame[slot] = value && tidy(value);
      return GO_ON;
    };
  }
  if (!isNumeric(type)) {
    const update = wideUpdate(scope, line, type);
    return (machine, frame) => {
      frame[slot] = update(machine, frame, frame[slot]);
      return GO_ON;
    };
  }
  const [present, amount] = [target, compile(scope, line.value)].map((code) => operand(asNumber(scope, code)));
  const sign = line.operator === "+=" ? 1 : -1;
  const place = scope.place(line.span);
  return (machine, frame) => {
    frame[slot] = tidy(finite(present.get(machine, frame) + sign * amount.get(machine, frame), place));
    return GO_ON;
  };
}

const failUnset = (thing: Thing, stat: Stat, place: Place): never =>
  fail(place, `${wordsOf(thing)} has no ${stat.name} yet, so nothing can be added to it or taken away.`);

export function checkSettable(stat: Stat | undefined, name: string, place: Place): Stat {
  if (stat?.key === "retired") fail(place, `Take a thing out of play with "retire".`);
  if (stat?.key === "rules" && stat.builtIn) fail(place, `"rules" can only be changed in its block.`);
  return stat ?? fail(place, `"${name}" is worked out, and cannot be set.`);
}

function setStat(scope: Scope, line: SetLine, whose: Evaluate<Thing>, stat: Stat): Perform {
  const thing = operand(whose);
  const site = scope.site(line.span);
  if (line.operator === "=") {
    const run = operand(compileAs(scope, line.value, stat.type).run);
    return (machine, frame) => {
      machine.write(thing.get(machine, frame), stat, run.get(machine, frame), site);
      return GO_ON;
    };
  }
  if (!isNumeric(stat.type)) {
    if (stat.inferred && stat.type.is === "text")
      scope.fail(
        line.span,
        `"${stat.name}" is one piece of text. For a list, put "${stat.name}: list of text" under "stats of ${stat.kind.name}".`
      );
    const update = wideUpdate(scope, line, stat.type);
    return (machine, frame) => {
      const owner = thing.get(machine, frame);
      machine.write(owner, stat, update(machine, frame, machine.read(owner, stat)), site);
      return GO_ON;
    };
  }
  const amount = operand(asNumber(scope, compile(scope, line.value)));
  const sign = line.operator === "+=" ? 1 : -1;
  return (machine, frame) => {
    const owner = thing.get(machine, frame);
    // The amount comes first, since a rule that it calls may change the same stat.
    const change = sign * amount.get(machine, frame);
    const present = (machine.read(owner, stat) as number | null) ?? failUnset(owner, stat, site);
    machine.write(owner, stat, present + change, site);
    return GO_ON;
  };
}

/** `set who[skill] = …`, where the stat is known only when the rule runs. */
function setLate(scope: Scope, line: SetLine, thing: Evaluate<Thing>, key: Evaluate<string>): Perform {
  const { program } = scope;
  const { run } = compile(scope, line.value);
  const site = scope.site(line.span);
  return (machine, frame) => {
    const owner = thing(machine, frame);
    const name = key(machine, frame);
    const stat = checkSettable(program.fields.at(owner, name, site).stat, name, site);
    let value = run(machine, frame);
    if (line.operator !== "=") {
      const item =
        stat.type.is === "list" && !isList(value) ? convert(program, value, stat.type.of, site, machine.made) : value;
      value = combine(
        machine,
        line.operator === "+=" ? "+" : "-",
        machine.read(owner, stat) ?? failUnset(owner, stat, site),
        item,
        site
      );
    }
    machine.write(owner, stat, convert(program, value, stat.type, site, machine.made), site);
    return GO_ON;
  };
}

export function compileSet(scope: Scope, line: SetLine): Perform {
  const { target } = line;
  if (target.is === "name") return setLocal(scope, line, target);
  if (target.is !== "field" && target.is !== "index")
    return scope.fail(target.span, "Only a local or a thing's stat can be set.");
  const owner = thingFrom(scope, target.of);
  const thing = owner.run;
  const index = target.is === "index" ? compile(scope, target.index) : undefined;
  const text = index?.known && wordsOf(index.known.value);
  const name =
    target.is === "field" ? target.name : text !== undefined && { text, key: keyFrom(text), span: target.index.span };
  if (name && owner.type.is === "thing") {
    return setStat(
      scope,
      line,
      thing,
      checkSettable(fieldNamed(scope, owner.type, name, target.of).stat, name.text, scope.place(name.span))
    );
  }
  const named = index && required<Value>(scope, index);
  return setLate(scope, line, thing, (machine, frame) => (name ? name.key : keyFrom(named?.(machine, frame) ?? null)));
}
