import type { ForecastDeclaration } from "../../../grammar/syntax";
import { FLAG, NUMBER, Type } from "../data/types";
import type { Declared } from "../notes/catalog";
import { placeIn, Problem } from "../problem";
import type { Program } from "../program";
import type { Evaluate } from "../runtime/machine";
import { compileAs, testFrom } from "./coerce";
import { compile } from "./expressions/expression";
import { Scope } from "./scope";

export interface WatchCode {
  how: "watch" | "tally" | "risk";
  source: string;
  label: string | undefined;
  type: Type;
  run: Evaluate;
}

export interface ForecastCode {
  watches: WatchCode[];
  until: Evaluate<boolean | null> | undefined;
  /** The number of slots in the frame that all its lines share. */
  size: number;
  problems: Problem[];
}

export function compileForecast(
  program: Program,
  { node, path }: Declared<Pick<ForecastDeclaration, "rule" | "watches" | "until">>
): ForecastCode {
  const scope = new Scope(program, path, `forecast ${node.rule.key}`);
  scope.guarded(() => program.rules.named(node.rule.text, placeIn(path, node.rule.span)), undefined);
  const watches = node.watches.flatMap(({ how, value, source, label }) =>
    scope.guarded<WatchCode[]>(() => {
      const { type, run } =
        how === "watch" ? compile(scope, value) : compileAs(scope, value, how === "risk" ? FLAG : NUMBER);
      return [{ how, source, label, type, run }];
    }, [])
  );
  const { until } = node;
  return {
    watches,
    until: until && scope.guarded(() => testFrom(scope, until), undefined),
    size: scope.size,
    problems: scope.problems,
  };
}
