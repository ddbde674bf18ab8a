import type { Assignment, Duration, StatementOf } from "../../../../grammar/syntax";
import { SECONDS } from "../../data/time";
import { isNumeric, TABLE, TEXT, Type, typeWords } from "../../data/types";
import { Effect, Thing, tidy } from "../../data/values";
import type { Stat } from "../../model/kinds";
import type { Table } from "../../model/tables";
import { fail, Place } from "../../problem";
import { refill } from "../../runtime/draw";
import { GO_ON, Perform, Evaluate } from "../../runtime/machine";
import { compileAs, hexFrom, needed, numberFrom, required, textFrom, thingFrom } from "../coerce";
import { fieldNamed } from "../expressions/access";
import { checkEffectName } from "../expressions/common-mistakes";
import type { Scope } from "../scope";

function secondsFrom(scope: Scope, { amount, unit }: Duration): Evaluate<number> {
  const number = numberFrom(scope, amount);
  const place = scope.place(amount.span);
  const each = SECONDS[unit];
  return (machine, frame) => {
    const seconds = Math.round(number(machine, frame) * each);
    return seconds >= 0 ? seconds : fail(place, "A length of time cannot be negative.");
  };
}

export function compilePass(scope: Scope, { duration, span }: StatementOf<"pass">): Perform {
  const seconds = secondsFrom(scope, duration);
  const site = scope.site(span);
  return (machine, frame) => {
    machine.pass(seconds(machine, frame), site);
    return GO_ON;
  };
}

export function compileMove(scope: Scope, { party, to, seeming, span }: StatementOf<"move">): Perform {
  const { kinds } = scope.program;
  const who = needed<Thing>(scope, party, kinds.party.type);
  const goal = hexFrom(scope, to);
  const believed = seeming && compileAs(scope, seeming, kinds.hex.type).run;
  const site = scope.site(span);
  return (machine, frame) => {
    machine.move(who(machine, frame), goal(machine, frame), (believed?.(machine, frame) ?? null) as Thing | null, site);
    return GO_ON;
  };
}

function numberStat(stat: Stat | undefined, name: string, place: Place): Stat {
  return stat && isNumeric(stat.type) && !stat.builtIn
    ? stat
    : fail(place, `An effect adds to a number stat that the rules declare, and "${name}" is not one.`);
}

function amountsFrom(
  scope: Scope,
  on: Type,
  lines: Assignment[]
): { stat: (thing: Thing) => Stat; amount: Evaluate<number> }[] {
  return lines.map(({ stat: name, value }) => {
    const place = scope.place(name.span);
    const fixed = on.is === "thing" && numberStat(fieldNamed(scope, on, name).stat, name.text, place);
    const stat = (thing: Thing): Stat =>
      fixed || numberStat(scope.program.fields.at(thing, name.key, place).stat, name.text, place);
    return { stat, amount: numberFrom(scope, value) };
  });
}

export function compileEffect(scope: Scope, { name, on, duration, stats, span }: StatementOf<"effect">): Perform {
  const title = textFrom(scope, name);
  const bearer = thingFrom(scope, on);
  const lasts = duration && secondsFrom(scope, duration);
  const lines = amountsFrom(scope, bearer.type, stats);
  const site = scope.site(span);
  return (machine, frame) => {
    const called = title(machine, frame).trim();
    const thing = bearer.run(machine, frame);
    if (!called) fail(site, "An effect needs a name.");
    const ends = lasts ? lasts(machine, frame) + machine.clockOf(thing) : Infinity;
    const amounts = lines.map(({ stat, amount }) => ({ stat: stat(thing), amount: tidy(amount(machine, frame)) }));
    machine.addEffect(thing, new Effect(called, ends, amounts, machine.secrecy > 0), site);
    return GO_ON;
  };
}

export function compileEnd(scope: Scope, { name, on, span }: StatementOf<"end">): Perform {
  const named = compileAs(scope, name, TEXT);
  checkEffectName(scope, named);
  const title = required<string>(scope, named, TEXT);
  const bearer = thingFrom(scope, on).run;
  const site = scope.site(span);
  return (machine, frame) => {
    const called = title(machine, frame);
    machine.endEffect(bearer(machine, frame), called, site);
    return GO_ON;
  };
}

export function compileNew(scope: Scope, { name, kind: word, title, stats, span }: StatementOf<"new">): Perform {
  const { kinds } = scope.program;
  const kind = kinds.named(word.text, scope.place(word.span), `To make it one, write "stats of ${word.key}".`);
  if (kind === kinds.hex) scope.fail(word.span, `Every hex exists already. Write "hex 0507" for one.`);
  if (kind === kinds.campaign || kind === kinds.rulebook)
    scope.fail(word.span, `A rule cannot make ${typeWords(kind.type)}.`);
  const called = textFrom(scope, title);
  const site = scope.site(span);
  const lines = stats.map(({ stat: line, value }) => {
    const stat =
      fieldNamed(scope, kind.type, line).stat ??
      scope.fail(line.span, `"${line.text}" is worked out, and cannot be set.`);
    return { stat, run: compileAs(scope, value, stat.type).run };
  });
  const slot = name ? scope.declare(name, kind.type).slot : scope.size++;
  return (machine, frame) => {
    const thing = (frame[slot] = machine.create(kind, called(machine, frame), site));
    for (const { stat, run } of lines) machine.write(thing, stat, run(machine, frame), site);
    return GO_ON;
  };
}

export function compileRetire(scope: Scope, { thing, span }: StatementOf<"retire">): Perform {
  const { run } = thingFrom(scope, thing);
  const site = scope.site(span);
  return (machine, frame) => {
    machine.retire(run(machine, frame), site);
    return GO_ON;
  };
}

export function compileRefill(scope: Scope, { table, span }: StatementOf<"refill">): Perform {
  const run = needed<Table>(scope, table, TABLE);
  const site = scope.site(span);
  return (machine, frame) => {
    refill(machine, run(machine, frame), site);
    return GO_ON;
  };
}
