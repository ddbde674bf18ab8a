import { nameKey } from "../../../../grammar/names";
import type { Code } from "../../../language/compile/code";
import { compileRuleCall } from "../../../language/compile/expressions/calls";
import { compile } from "../../../language/compile/expressions/expression";
import { compileForecast, WatchCode } from "../../../language/compile/forecast";
import { compileStandalone, StandaloneCode, ruleCalled } from "../../../language/compile/lines";
import type { Type } from "../../../language/data/types";
import type { List, Thing, Value } from "../../../language/data/values";
import { attempt, Failure, Place, Problem, startOf } from "../../../language/problem";
import type { Program } from "../../../language/program";
import { Frame, newFrame, Evaluate } from "../../../language/runtime/machine";
import type { Answer, ThingRef } from "../../../engine/outcome";
import { asTyped, parsed, pathFor } from "../../../engine/run/typed-code";
import { wrongInput } from "../../../engine/run/wrong-input";
import { World } from "../../../engine/world/world";
import type { FixedAnswers } from "./questions";
import { DAY_RULE_NAME } from "../../../language/rule-names";

export interface ForecastRequest {
  /** `day`, or any call of a rule. */
  source: string;
  /** The thing on whose card the forecast is, which `source` may call `it`. */
  it?: ThingRef;
  party?: string;
  seed: number;
  /** How often the rule is played in each trip. Without it, a trip lasts to the route's end. */
  times?: number;
  /** Stands in for `times` when the party has no journey ahead of it. */
  timesWithNoJourney?: number;
  /** By the name after `ask`. Several are used in order, and the last repeats. */
  answers?: [name: string, values: string[]][];
  /** In place of `answers`: one for each question, kept to on every day as nearly as that day allows. */
  orders?: FixedAnswers;
  /** Stats of the party to start from in place of its own, such as another `route`. */
  stats?: [stat: string, answer: Answer][];
  /** Expressions to watch, after those that the rulebook names. */
  watches?: string[];
}

export interface Watch {
  /** `watch` is its value at the end, `tally` its growth, and `risk` whether it was ever true after a day. */
  how: "watch" | "tally" | "risk";
  source: string;
  label: string;
  /** The rulebook names it, not the GM. */
  declared: boolean;
  type: Type;
  read(world: World): Value;
}

/** A forecast's code, compiled. */
export interface ForecastPlan {
  label: string;
  /** What one playing of the rule is called. */
  unit: "day" | "turn";
  place: Place;
  day(world: World): void;
  isOver(world: World): boolean;
  watches: Watch[];
}

const bound =
  <T>(run: Evaluate<T>, frame: Frame): ((world: World) => T) =>
  (world) =>
    run(world, frame);

const typed = (program: Program, text: string, how: typeof compileRuleCall, it?: Thing): StandaloneCode<Code> => {
  const path = pathFor(program, undefined);
  return asTyped(path, undefined, () =>
    compileStandalone(program, path, text, it?.kind.type, (scope) => how(scope, parsed(text, path)))
  );
};

/** Why an expression cannot be watched. */
export const watchFault = (program: Program, text: string): string | undefined =>
  attempt(
    () => void typed(program, text, compile),
    ({ message }): string | undefined => message
  );

function addedWatch(program: Program, source: string, place: Place): Watch {
  const { code, frame } = typed(program, source, compile);
  const run = bound(code.run, frame());
  const blame = (problem: Problem): never => {
    if (problem.path !== place.path) throw new Failure(problem);
    return wrongInput(place, `In “${source}”: ${problem.message}`);
  };
  const read = (world: World): Value => attempt(() => run(world), blame);
  return { how: "watch", source, label: source, declared: false, type: code.type, read };
}

const labelKey = ({ how, label, source }: WatchCode): string => label?.toLowerCase() ?? `${how} ${source}`;

export function planOf(world: World, { source, it, watches = [] }: ForecastRequest): ForecastPlan {
  const { program } = world;
  const path = pathFor(program, undefined);
  const place = startOf(path);
  const owner = it && world.requiredThing(it, place);
  const day = typed(program, source, compileRuleCall, owner);
  const rule = ruleCalled(program, parsed(source, path));
  const blocks = program
    .declared("forecast")
    .filter(({ node }) => node.rule.key === rule?.key)
    .map((declaration) => compileForecast(program, declaration));
  const [problem] = blocks.flatMap(({ problems }) => problems);
  if (problem) throw new Failure(problem);
  const frame = newFrame(Math.max(0, ...blocks.map(({ size }) => size)));
  const ending = blocks.flatMap(({ until }) => until ?? []).pop();
  const until = ending && bound(ending, frame);
  // A line takes the place of one with the same label in an earlier block.
  const declared = blocks.reduce<WatchCode[]>(
    (earlier, { watches }) => [
      ...earlier.filter((old) => !watches.some((watch) => labelKey(watch) === labelKey(old))),
      ...watches,
    ],
    []
  );
  return {
    label: rule?.label ?? source,
    unit: nameKey(rule?.name ?? "") === DAY_RULE_NAME ? "day" : "turn",
    place,
    day: bound(day.code.run, day.frame(owner)),
    isOver: (world) =>
      until ? until(world) === true : (world.read(world.party(place), world.stats.route) as List).length === 0,
    watches: [
      ...declared.map(({ run, label, ...watch }) => ({
        ...watch,
        label: label ?? watch.source,
        declared: true,
        read: bound(run, frame),
      })),
      ...watches.map((text) => addedWatch(program, text, place)),
    ],
  };
}
