import type { Span } from "../../grammar/syntax";
import { Declared, placeOf } from "./catalog";
import { Problem, problemAt, problemFrom } from "./problem";
import type { Program } from "./program";

/** The syntax fault that leaves a declaration `broken`. */
export function faultIn(program: Program, declared: Declared<{ span: Span; lastLine: number }>): Problem {
  const { node, path } = declared;
  const faults = program.note(path)?.blocks.flatMap((block) => block.faults) ?? [];
  const fault = faults.find(({ span }) => span.line >= node.span.line && span.line <= node.lastLine);
  return fault ? problemFrom(path, fault) : problemAt(placeOf(declared), "A line under this one cannot be read.");
}
