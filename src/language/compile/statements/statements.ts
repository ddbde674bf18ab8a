import type { Statement } from "../../../../grammar/syntax";
import { ANY } from "../../data/types";
import { GO_ON, Perform } from "../../runtime/machine";
import { compileRuleCall } from "../expressions/calls";
import type { Scope } from "../scope";
import { noteFacts, tracedLines } from "../tracing";
import { compileAsk, compileAskStat, compileFold, compileWarn } from "./ask";
import { compileLet, compileSet } from "./assign";
import {
  compileAsParty,
  compileChoose,
  compileEach,
  compileIf,
  compileRepeat,
  compileReturn,
  compileSecret,
  compileStop,
  compileWhile,
} from "./control";
import {
  compileEffect,
  compileEnd,
  compileMove,
  compileNew,
  compilePass,
  compileRefill,
  compileRetire,
} from "./world-changes";
import { compileJoin, compileSplit } from "./parties";
import { compilePause, compileRefuse, compileResume, compileRollLine, compileSay, compileSuspend } from "./story-lines";

function compileStatement(scope: Scope, statement: Statement): Perform {
  switch (statement.is) {
    case "let":
      return compileLet(scope, statement);
    case "new":
      return compileNew(scope, statement);
    case "set":
      return compileSet(scope, statement);
    case "if":
      return compileIf(scope, statement);
    case "each":
      return compileEach(scope, statement);
    case "repeat":
      return compileRepeat(scope, statement);
    case "while":
      return compileWhile(scope, statement);
    case "stop":
      return compileStop(scope, statement);
    case "ask":
      return compileAsk(scope, statement);
    case "ask-stat":
      return compileAskStat(scope, statement);
    case "fold":
      return compileFold(scope, statement);
    case "warn":
      return compileWarn(scope, statement);
    case "choose":
      return compileChoose(scope, statement);
    case "split":
      return compileSplit(scope, statement);
    case "join":
      return compileJoin(scope, statement);
    case "say":
      return compileSay(scope, statement);
    case "pause":
      return compilePause(scope, statement);
    case "suspend":
      return compileSuspend(scope, statement);
    case "resume":
      return compileResume();
    case "refuse":
      return compileRefuse(scope, statement);
    case "secret":
      return compileSecret(scope, statement);
    case "roll":
      return compileRollLine(scope, statement);
    case "do": {
      const { run } = compileRuleCall(scope, statement.call);
      return (machine, frame) => {
        run(machine, frame);
        return GO_ON;
      };
    }
    case "return":
      return compileReturn(scope, statement);
    case "pass":
      return compilePass(scope, statement);
    case "move":
      return compileMove(scope, statement);
    case "effect":
      return compileEffect(scope, statement);
    case "end":
      return compileEnd(scope, statement);
    case "retire":
      return compileRetire(scope, statement);
    case "refill":
      return compileRefill(scope, statement);
    case "as":
      return compileAsParty(scope, statement);
  }
}

const NOTHING: Perform = () => GO_ON;

function compileLine(scope: Scope, statement: Statement): Perform {
  scope.startLine(statement.source, statement.span);
  const perform = scope.guarded<Perform | undefined>(() => compileStatement(scope, statement), undefined);
  // Declare the name of a faulty statement anyway, so that later lines which use it get no errors of their own.
  if (!perform && "name" in statement && statement.name && "key" in statement.name) scope.declare(statement.name, ANY);
  noteFacts(scope, statement);
  return perform ?? NOTHING;
}

/** Statements one after another, whose locals stay in scope afterwards. */
export function compileLines(scope: Scope, statements: Statement[]): Perform {
  const lines = statements.map((statement) => scope.withFacts(statement.source, () => compileLine(scope, statement)));
  if (scope.program.traced) return tracedLines(lines);
  const all = lines.map(([perform]) => perform);
  const [a = NOTHING, b, c] = all;
  if (all.length <= 1) return a;
  if (all.length === 2) return (machine, frame) => a(machine, frame) || b(machine, frame);
  if (all.length === 3) return (machine, frame) => a(machine, frame) || b(machine, frame) || c(machine, frame);
  return (machine, frame) => {
    for (let at = 0; at < all.length; at++) {
      const signal = all[at](machine, frame);
      if (signal !== GO_ON) return signal;
    }
    return GO_ON;
  };
}

export const compileBlock = (scope: Scope, statements: Statement[]): Perform =>
  scope.nested(() => compileLines(scope, statements));
