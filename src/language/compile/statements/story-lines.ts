import type { StatementOf } from "../../../../grammar/syntax";
import { proseOf } from "../../data/text";
import type { Value } from "../../data/values";
import { Row } from "../../model/tables";
import type { Program } from "../../program";
import { GO_ON, Perform, Template } from "../../runtime/machine";
import { compile } from "../expressions/expression";
import { compileProse } from "../expressions/prose";
import type { Scope } from "../scope";

export function compileSay(
  scope: Scope,
  { tone, prose, span }: Pick<StatementOf<"say">, "prose" | "span"> & { tone: Tone }
): Perform {
  const template = compileProse(scope, prose);
  const site = scope.site(span);
  const { perform } = template;
  return (machine, frame) => {
    if (machine.storySink) machine.storySink.say(tone, template, site, frame);
    else if (perform) perform(machine, frame);
    return GO_ON;
  };
}

type Tone = StatementOf<"say">["tone"] | "pause";

export function compilePause(scope: Scope, { prose, span }: StatementOf<"pause">): Perform {
  const say = compileSay(scope, { tone: "pause", prose, span });
  const site = scope.site(span);
  return (machine, frame) => {
    say(machine, frame);
    machine.pause(site);
    return GO_ON;
  };
}

export function compileSuspend(scope: Scope, { span }: StatementOf<"suspend">): Perform {
  const site = scope.site(span);
  return (machine) => {
    machine.pause(site, true);
    return GO_ON;
  };
}

export const compileResume = (): Perform => (machine) => {
  machine.resume();
  return GO_ON;
};

export function compileRefuse(scope: Scope, { prose, span }: StatementOf<"refuse">): Perform {
  const { text } = compileProse(scope, prose);
  const site = scope.site(span);
  return (machine, frame) => machine.refuse(text(machine, frame), site);
}

/** A roll's result in words. For a table's row, this includes its other columns. */
export function resultText(program: Program, value: Value): string {
  if (!(value instanceof Row)) return proseOf(program, value);
  const others = value.table.columns.flatMap(({ title }, column) => {
    const text = column === value.table.main || value.table.untold.includes(column) ? "" : value.cellText(column);
    return text ? `${title}: ${text}` : [];
  });
  return others.length ? `${value.text} (${others.join("; ")})` : value.text;
}

export function compileRollLine(scope: Scope, { roll, span }: StatementOf<"roll">): Perform {
  const { run } = compile(scope, roll);
  const site = scope.site(span);
  const { program } = scope;
  const named = roll.is === "roll" && (roll.label ?? roll.by) !== undefined;
  return (machine, frame) => {
    const { storySink } = machine;
    if (!storySink) {
      run(machine, frame);
      return GO_ON;
    }
    const mark = storySink.mark();
    const value = run(machine, frame);
    // A named roll of dice is a line of the story already.
    if (value === null || (named && typeof value === "number")) return GO_ON;
    const part = { inert: false, text: () => resultText(program, value) };
    const template: Template = { parts: [part], text: part.text };
    storySink.say("say", template, site, frame, mark);
    return GO_ON;
  };
}
