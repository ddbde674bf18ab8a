import type { Button, Expression, Show } from "../../../grammar/syntax";
import { cached } from "../../common/collections";
import { TEXT, Type } from "../data/types";
import type { Value } from "../data/values";
import type { Rule } from "../model/rules";
import { declarationsIn } from "../notes/stamps";
import type { Program } from "../program";
import { Frame, newFrame, Evaluate, Showing, Template } from "../runtime/machine";
import { testFrom } from "./coerce";
import { compileRuleCall } from "./expressions/calls";
import { compileProse } from "./expressions/prose";
import { Scope } from "./scope";
import { compileSubject } from "./statements/ask";

/** Code outside any rule: a `show` or `button` line, inline code, or what a command is given. */
export interface StandaloneCode<T> {
  code: T;
  /** A frame to run it in, with `it` as the thing on whose card it is. */
  frame(it?: Value): Frame;
}

export function compileStandalone<T>(
  program: Program,
  path: string,
  source: string,
  it: Type | undefined,
  work: (scope: Scope) => T
): StandaloneCode<T> {
  const scope = new Scope(program, path, "");
  const span = { line: 1, column: 1, end: 1 };
  const slot = it ? scope.declareIt(it, span) : 0;
  scope.startLine(source, span);
  const code = work(scope);
  return {
    code,
    frame(value = null) {
      const frame = newFrame(scope.size);
      frame[slot] = value;
      return frame;
    },
  };
}

export interface LineCode {
  label: Template | undefined;
  when: Evaluate<boolean | null> | undefined;
  showing?: Pick<Showing, "type" | "value" | "place" | "view">;
  /** The rule that a button runs or a forecast plays, where it is named outright. */
  rule?: Rule;
}

export function ruleCalled(program: Program, call: Expression, path?: string): Rule | undefined {
  const callee = call.is === "call" ? call.callee : call;
  return callee.is === "name" ? program.rules.find(callee.name.key, path) : undefined;
}

const NO_CARD = "This note is not in play, so it has no card.";

/** Whether this links to its own note, which holds nothing to show. Undo leaves such a line in a home that it keeps. */
function isEmptyHome({ program, path }: Scope, link: Expression): boolean {
  if (link.is !== "link" || link.anchor !== undefined) return false;
  const note = program.follow(link, path);
  if (note?.path !== path || note.stamp) return false;
  const onlyShows = declarationsIn(note).every(({ is }) => is === "show" || is === "button");
  return onlyShows && !program.things.linked(link, path) && !program.tables.isLinked(link, path);
}

function compileShown(scope: Scope, subject: Expression, view: Showing["view"]): LineCode["showing"] {
  return view === "value" && isEmptyHome(scope, subject)
    ? { view, type: TEXT, value: () => NO_CARD, place: scope.place(subject.span) }
    : compileSubject(scope, subject, view);
}

function compileShowOrButton(scope: Scope, line: Show | Button): LineCode {
  const call = line.is === "button" ? line.call : line.view === "forecast" ? line.subject : undefined;
  if (call) compileRuleCall(scope, call);
  const shown = line.is === "show" && line.subject && (line.view === "value" || line.view === "odds");
  return {
    rule: call && ruleCalled(scope.program, call, scope.path),
    showing:
      shown && line.subject ? compileShown(scope, line.subject, line.view === "odds" ? "odds" : "value") : undefined,
    label: line.label && compileProse(scope, line.label),
    when: line.when && testFrom(scope, line.when),
  };
}

const compiled = new WeakMap<Program, WeakMap<Show | Button, Map<Type | undefined, StandaloneCode<LineCode>>>>();

export function lineCode(program: Program, line: Show | Button, path: string, it?: Type): StandaloneCode<LineCode> {
  const lines = cached(
    compiled,
    program,
    () => new WeakMap<Show | Button, Map<Type | undefined, StandaloneCode<LineCode>>>()
  );
  const byType = cached(lines, line, () => new Map<Type | undefined, StandaloneCode<LineCode>>());
  return cached(byType, it, () =>
    compileStandalone(program, path, line.source, it, (scope) => compileShowOrButton(scope, line))
  );
}
