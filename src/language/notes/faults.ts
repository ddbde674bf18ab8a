import type { Span } from "../../../grammar/syntax";
import { Problem, problemAt, problemFrom } from "../problem";
import type { Program } from "../program";
import { Declared, placeOf } from "./catalog";

/** The syntax fault that leaves a declaration `broken`. */
export function faultIn(program: Program, declared: Declared<{ span: Span }>): Problem {
  const { node, path } = declared;
  const faults = program.note(path)?.blocks.flatMap((block) => block.faults) ?? [];
  // A block that was cut short at the size limit has its error after the last line that was read.
  const fault = faults.find(({ span }) => span.line >= node.span.line);
  return fault ? problemFrom(path, fault) : problemAt(placeOf(declared), "A line under this one cannot be read.");
}
