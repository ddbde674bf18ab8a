import type { Expression, Span } from "../../../../grammar/syntax";
import type { Type } from "../../data/types";
import type { Code } from "../code";
import type { Scope } from "../scope";

export interface BuiltIn {
  name: string;
  /** As the manual writes it: optional values are in square brackets, and `…` is any number more. */
  signature: string;
  help: string;
  arity: [fewest: number, most: number];
  compile(scope: Scope, args: Expression[], span: Span, want: Type | undefined): Code;
}

export function builtIn(signature: string, help: string, compile: BuiltIn["compile"]): BuiltIn {
  const [name, parameters] = signature.split("(");
  const count = (text: string): number => (text === ")" ? 0 : text.split(",").length);
  const most = parameters.includes("…") ? Infinity : count(parameters);
  return { name, signature, help, compile, arity: [count(parameters.replace(/\[.*|, …/, "")), most] };
}
