import type { Expression, Prose } from "../../../../grammar/syntax";
import { limited } from "../../data/limits";
import { proseOf } from "../../data/text";
import type { Evaluate, Template } from "../../runtime/machine";
import type { Code } from "../code";
import type { Scope } from "../scope";
import { rolledPool } from "./dice";
import { compile } from "./expression";
import { lateRoll, tableRoll } from "./roll";

/** Compiles the code between braces in prose. Dice or a table alone in braces is rolled. */
export function compileHole(scope: Scope, expression: Expression): Code {
  const code = compile(scope, expression);
  if (code.type.is === "dice") return code.required ? rolledPool(scope, code) : lateRoll(scope, code, {}, true);
  if (code.type.is === "table") return tableRoll(scope, code);
  return code.type.is === "any" ? lateRoll(scope, code, {}, true) : code;
}

export function compileProse(scope: Scope, prose: Prose): Template {
  const { program } = scope;
  const place = scope.place(prose.span);
  const sideEffects: Evaluate[] = [];
  const parts: Template["parts"] = prose.parts.map((part) => {
    if (typeof part === "string") return part;
    const before = scope.sideEffects;
    const { run, type } = compileHole(scope, part);
    const inert = scope.sideEffects === before;
    if (!inert) sideEffects.push(run);
    return { inert, text: (machine, frame) => proseOf(program, run(machine, frame), type) };
  });
  return {
    parts,
    text(machine, frame) {
      let text = "";
      for (const part of parts) text += typeof part === "string" ? part : part.text(machine, frame);
      machine.spend(text.length >> 8, place);
      return limited(text, place);
    },
    perform: sideEffects.length
      ? (machine, frame) => {
          for (const run of sideEffects) run(machine, frame);
        }
      : undefined,
  };
}
