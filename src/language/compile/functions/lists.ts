import type { Expression, Span } from "../../../../grammar/syntax";
import { positionIn } from "../../data/equality";
import { FLAG, listedType, listOf, NUMBER, Type } from "../../data/types";
import { List, Step, Value } from "../../data/values";
import type { Frame, Machine, Evaluate } from "../../runtime/machine";
import { Code, nonNull } from "../code";
import { asNumber, coerce, listFrom, numberFrom, required } from "../coerce";
import { compile } from "../expressions/expression";
import type { Scope } from "../scope";
import { tracedTurn } from "../tracing";
import { BuiltIn, builtIn } from "./built-in";

/** A list, and an expression over each of its items as `it`. Left out, the expression is `it`. */
function overItems(
  scope: Scope,
  [list, each]: Expression[],
  span: Span,
  want?: Type,
  visitsAll = true
): { of: Type; items: Evaluate<List>; slot: number; code: Code } {
  const { of, run } = listFrom(scope, list);
  const before = scope.cost;
  const place = scope.place(span);
  const it: Expression = { is: "name", name: { text: "it", key: "it", span }, span };
  const { sideEffects } = scope;
  const [slot, item] = scope.nested(() => [scope.declareIt(of, span), compile(scope, each ?? it, want)] as const);
  const code = { ...item, run: tracedTurn(scope, scope.sideEffects > sideEffects, { visitsAll }, slot, item.run) };
  const cost = 1 + ((scope.cost - before) >> 3);
  const items: Evaluate<List> = (machine, frame) => {
    const all = run(machine, frame);
    machine.spend(all.length * cost, place);
    return all;
  };
  return { of, items, slot, code };
}

/** Steps rank by position. */
function rankOf(scope: Scope, code: Code): Evaluate<number> {
  if (code.type.is !== "step") return asNumber(scope, code);
  const step = required<Step>(scope, code);
  return (machine, frame) => step(machine, frame).position;
}

const extreme = (name: string, sign: number): BuiltIn =>
  builtIn(`${name}(LIST[, E])`, `The item for which E is ${name}; of two that tie, the first.`, (scope, args, span) => {
    const { of, items, slot, code } = overItems(scope, args, span);
    const rank = rankOf(scope, code);
    const run: Evaluate = (machine, frame) => {
      const all = items(machine, frame);
      let best: Value = null;
      let top = -Infinity;
      for (let at = 0; at < all.length; at++) {
        frame[slot] = all[at];
        const score = sign * rank(machine, frame);
        if (score <= top) continue;
        best = all[at];
        top = score;
      }
      return best;
    };
    return { type: of, span, run, name: `The ${name} of an empty list` };
  });

const testing = (name: string, help: string, decisive: boolean): BuiltIn =>
  builtIn(`${name}(LIST[, E])`, help, (scope, args, span) => {
    const { items, slot, code } = overItems(scope, args, span, FLAG, false);
    const test = coerce(scope, code, FLAG).run;
    return nonNull(FLAG, span, (machine, frame) => {
      const all = items(machine, frame);
      for (let at = 0; at < all.length; at++) {
        frame[slot] = all[at];
        if ((test(machine, frame) === true) === decisive) return decisive;
      }
      return !decisive;
    });
  });

const choosing = (
  name: string,
  help: string,
  choose: (scope: Scope, span: Span) => (list: List, machine: Machine) => Value
): BuiltIn =>
  builtIn(`${name}(LIST)`, help, (scope, [arg], span, want) => {
    const { of, run } = listFrom(scope, arg, want?.is === "step" || want?.is === "dice" ? want : undefined);
    const one = choose(scope, span);
    return {
      type: of,
      span,
      name: `The ${name} of an empty list`,
      run: (machine, frame) => one(run(machine, frame), machine) ?? null,
    };
  });

const slicing = (name: string, help: string, slice: (list: List, count: number) => List): BuiltIn =>
  builtIn(`${name}(LIST, N)`, help, (scope, [list, count], span, want) => {
    const { of, run } = listFrom(scope, list, listedType(want));
    const number = numberFrom(scope, count);
    const place = scope.place(span);
    return nonNull(listOf(of), span, (machine, frame) => {
      const all = run(machine, frame);
      machine.spend(all.length >> 6, place);
      return slice(all, Math.max(0, number(machine, frame)));
    });
  });

function mapped<T>(all: List, slot: number, run: Evaluate<T>, machine: Machine, frame: Frame): T[] {
  const results: T[] = [];
  for (let at = 0; at < all.length; at++) {
    frame[slot] = all[at];
    results.push(run(machine, frame));
  }
  return results;
}

export const LIST_FUNCTIONS: BuiltIn[] = [
  builtIn("count(LIST)", "How many items a list has.", (scope, [arg], span) => {
    const { run } = listFrom(scope, arg);
    return nonNull(NUMBER, span, (machine, frame) => run(machine, frame).length);
  }),
  choosing("first", "The first item, or none.", () => (list) => list[0]),
  choosing("last", "The last item, or none.", () => (list) => list[list.length - 1]),
  choosing("pick", "An item at random, or none.", (scope, span) => {
    const site = scope.site(span);
    return (list, machine) => (list.length ? list[machine.diceSource.choose(list.length, site) - 1] : null);
  }),
  extreme("highest", 1),
  extreme("lowest", -1),
  testing("any", "Whether E is true for some item.", true),
  testing("every", "Whether E is true for all items.", false),
  slicing("take", "The first N items.", (list, count) => list.slice(0, count)),
  slicing("skip", "All but the first N items.", (list, count) => list.slice(count)),

  builtIn("collect(LIST, E)", "The list of E for each item.", (scope, args, span, want) => {
    const { items, slot, code } = overItems(scope, args, span, listedType(want));
    return nonNull(listOf(code.type), span, (machine, frame) =>
      mapped(items(machine, frame), slot, code.run, machine, frame)
    );
  }),

  builtIn("sort(LIST[, E])", "The items from the lowest E to the highest.", (scope, args, span) => {
    const { of, items, slot, code } = overItems(scope, args, span);
    const key: Evaluate<number | string> =
      code.type.is === "text" ? required<string>(scope, code) : rankOf(scope, code);
    const order = (a: number | string, b: number | string): number =>
      typeof a === "string" ? a.localeCompare(String(b), "en") : a - Number(b);
    return nonNull(listOf(of), span, (machine, frame) => {
      const all = items(machine, frame);
      const keys = mapped(all, slot, key, machine, frame);
      return keys
        .map((_, at) => at)
        .sort((a, b) => order(keys[a], keys[b]) || a - b)
        .map((at) => all[at]);
    });
  }),

  builtIn("unique(LIST)", "The list without its repeats.", (scope, [arg], span, want) => {
    const { of, run } = listFrom(scope, arg, listedType(want));
    const place = scope.place(span);
    const byIdentity = ["thing", "step", "number"].includes(of.is);
    return nonNull(listOf(of), span, (machine, frame) => {
      const all = [...new Set(run(machine, frame))];
      machine.spend(byIdentity ? all.length >> 3 : (all.length * all.length) >> 4, place);
      return byIdentity ? all : all.filter((item, at) => positionIn(all, item) === at + 1);
    });
  }),

  builtIn("position(LIST, X)", "Where X is in the list, from 1, or 0 if it is absent.", (scope, [list, item], span) => {
    const { of, run } = listFrom(scope, list);
    const sought = compile(scope, item, of).run;
    const place = scope.place(span);
    return nonNull(NUMBER, span, (machine, frame) => {
      const all = run(machine, frame);
      machine.spend(all.length >> 4, place);
      return positionIn(all, sought(machine, frame));
    });
  }),
];
