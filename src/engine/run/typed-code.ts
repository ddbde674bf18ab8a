import { parseExpression } from "../../../grammar/parse";
import type { Expression } from "../../../grammar/syntax";
import { attempt, fail, Failure, problemFrom, startOf } from "../../language/problem";
import type { Program } from "../../language/program";
import { WrongInput } from "./wrong-input";

/** Code that is in no note counts as being in the campaign's folder. */
export const pathFor = (program: Program, from: string | undefined): string => from ?? program.catalog.folder;

export function parsed(source: string, path: string): Expression {
  const { expression, faults } = parseExpression(source);
  if (faults.length) throw new Failure(problemFrom(path, faults[0]));
  return expression ?? fail(startOf(path), "There is nothing here to work out.");
}

/** A table can be named by its title, as it is written. */
export function expressionIn(program: Program, source: string, path: string): Expression {
  const titled =
    /^[\p{L}\p{N}][\p{L}\p{M}\p{N}' ]* [\p{L}\p{M}\p{N}' ]+$/u.test(source.trim()) && program.tables.titled(source);
  const span = { line: 1, column: 1, end: source.length + 1 };
  return titled ? { is: "name", name: { text: source, key: titled, span }, span } : parsed(source, path);
}

/** Reports an error in typed code as wrong input from the caller, and not as a problem in the campaign's notes. */
export function asTyped<T>(path: string, from: string | undefined, work: () => T): T {
  return attempt(work, (problem) => {
    throw from === undefined && problem.path === path ? new WrongInput(problem) : new Failure(problem);
  });
}
