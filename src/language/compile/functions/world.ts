import { LIMITS } from "../../../../grammar/limits";
import type { Expression } from "../../../../grammar/syntax";
import { clamp } from "../../../common/numbers";
import { columnOf, inReach, rowOf } from "../../../hex/coordinates";
import { headingTo, hexDistance, hexesWithin, neighbourOf } from "../../../hex/neighbours";
import { same } from "../../data/equality";
import { failListTooLong } from "../../data/limits";
import { SECONDS } from "../../data/time";
import { FLAG, listOf, NUMBER, ROW, TABLE, TEXT, Type, typeWords } from "../../data/types";
import { Effect, Step, Value } from "../../data/values";
import type { Kind } from "../../model/kinds";
import type { Table } from "../../model/tables";
import { fail } from "../../problem";
import { tableNow } from "../../runtime/draw";
import type { Evaluate } from "../../runtime/machine";
import { Code, nonNull } from "../code";
import { coerce, compileAs, hexFrom, needed, numberFrom, required, thingFrom } from "../coerce";
import { sides } from "../expressions/compare";
import { compile } from "../expressions/expression";
import { tableRoll } from "../expressions/roll";
import { checkEffectName } from "../expressions/common-mistakes";
import type { Scope } from "../scope";
import { resultText } from "../statements/story-lines";
import { BuiltIn, builtIn } from "./built-in";
import { NOTE_FUNCTIONS } from "./notes";

function stepFrom(scope: Scope, code: Code): Evaluate<Step> {
  if (code.type.is !== "step" && code.type.is !== "any")
    scope.fail(code.span, `This should be a step of a scale, but it is ${typeWords(code.type)}.`);
  const run = required<Value>(scope, code);
  const place = scope.place(code.span);
  return (machine, frame) => {
    const step = run(machine, frame);
    return step instanceof Step ? step : fail(place, "This should be a step of a scale.");
  };
}

const stepAt = ({ scale }: Step, position: number): Step =>
  scale.steps[clamp(Math.trunc(position), 1, scale.steps.length) - 1];

function tableFrom(scope: Scope, expression: Expression): { row: Type; run: Evaluate<Table> } {
  const code = compileAs(scope, expression, TABLE);
  const run = required<Table>(scope, code);
  const place = scope.place(expression.span);
  return {
    row: (code.type.is === "table" && code.type.table?.rowType) || ROW,
    run: (machine, frame) => tableNow(machine, run(machine, frame), place).sound(),
  };
}

/** The effects of a name on a thing, or the one effect given. */
function effectsFrom(
  scope: Scope,
  [on, named]: Expression[]
): Evaluate<{ effects: readonly Effect[]; now: () => number }> {
  const thing = thingFrom(scope, on).run;
  const code = compile(scope, named);
  checkEffectName(scope, code);
  const sought = required<Value>(
    scope,
    code.type.is === "effect" || code.type.is === "any" ? code : coerce(scope, code, TEXT)
  );
  return (machine, frame) => {
    const bearer = thing(machine, frame);
    const name = sought(machine, frame);
    return {
      effects: machine.effectsOn(bearer).filter((effect) => same(effect, name)),
      now: () => machine.clockOf(bearer),
    };
  };
}

function kindFrom(scope: Scope, arg: Expression): Kind {
  const name =
    arg.is === "name"
      ? arg.name.text
      : scope.fail(arg.span, "This should be a kind of thing, such as hex or character.");
  return scope.program.kinds.named(name, scope.place(arg.span));
}

export const WORLD_FUNCTIONS: BuiltIn[] = [
  ...NOTE_FUNCTIONS,

  builtIn("all(KIND)", "Every thing of a kind that is in play.", (scope, [arg], span) => {
    const kind = kindFrom(scope, arg);
    const place = scope.place(span);
    return nonNull(listOf(kind.type), span, (machine) => machine.all(kind, place));
  }),

  builtIn(
    'next-title(KIND, "Word")',
    "The word and a number, as a title that no such thing has had.",
    (scope, [arg, word], span) => {
      const kind = kindFrom(scope, arg);
      const stem = needed<string>(scope, word, TEXT);
      const { things } = scope.program;
      return nonNull(TEXT, span, (machine, frame) => {
        const text = stem(machine, frame);
        let number = things.of(kind).length + 1;
        while (things.find(kind, `${text} ${number}`)) number++;
        return `${text} ${number}`;
      });
    }
  ),

  builtIn("rows(TABLE)", "A table's rows, without rolling anything.", (scope, [arg], span) => {
    const { row, run } = tableFrom(scope, arg);
    return nonNull(listOf(row), span, (machine, frame) => run(machine, frame).rows);
  }),

  builtIn("in-full(ROW)", "A row's text, followed by its other columns.", (scope, [arg], span) => {
    const { run } = compileAs(scope, arg, ROW);
    return nonNull(TEXT, span, (machine, frame) => resultText(scope.program, run(machine, frame)));
  }),

  builtIn("lookup(TABLE, N)", "The row for a number, without rolling anything.", (scope, [arg, at], span) => {
    const { row, run } = tableFrom(scope, arg);
    const number = numberFrom(scope, at);
    return nonNull(row, span, (machine, frame) => {
      const table = run(machine, frame);
      return table.rows[table.find(number(machine, frame))];
    });
  }),

  builtIn(
    "another(TABLE, N)",
    "Rolls the table for any row but the one for N, if there is one. N may be a list, or none.",
    (scope, [table, at]) => {
      const code = compile(scope, at);
      const { run } = coerce(scope, code, code.type.is === "list" ? listOf(NUMBER) : NUMBER);
      const avoided: Evaluate<number[]> = (machine, frame) => [run(machine, frame) ?? []].flat() as number[];
      return tableRoll(scope, compile(scope, table, TABLE), { avoided });
    }
  ),

  builtIn('has(THING, "Effect")', "Whether an effect of that name is on the thing.", (scope, args, span) => {
    const found = effectsFrom(scope, args);
    return nonNull(FLAG, span, (machine, frame) => found(machine, frame).effects.length > 0);
  }),

  builtIn(
    'remaining(THING, "Effect")',
    "The hours that an effect has left, or none if it is absent or has no end.",
    (scope, args, span) => {
      const found = effectsFrom(scope, args);
      const run: Evaluate = (machine, frame) => {
        const { effects, now } = found(machine, frame);
        const ends = effects.reduce((latest, effect) => Math.max(latest, effect.ends), -Infinity);
        return Number.isFinite(ends) ? (ends - now()) / SECONDS.hour : null;
      };
      return { type: NUMBER, span, run, name: "The time remaining" };
    }
  ),

  builtIn(
    "step(STEP, N)",
    "The step N further along its scale, stopping at the ends.",
    (scope, [arg, by], span, want) => {
      const code = compile(scope, arg, want?.is === "step" ? want : undefined);
      const from = stepFrom(scope, code);
      const number = numberFrom(scope, by);
      return nonNull(code.type, span, (machine, frame) => {
        const step = from(machine, frame);
        return stepAt(step, step.position + Math.trunc(number(machine, frame)));
      });
    }
  ),

  builtIn(
    "toward(STEP, STEP[, N])",
    "The step N nearer to the second, or further away if N is negative.",
    (scope, [left, right, by], span) => {
      const [a, b] = sides(scope, left, right);
      const from = stepFrom(scope, a);
      const to = stepFrom(scope, coerce(scope, b, a.type));
      const number = by ? numberFrom(scope, by) : () => 1;
      return nonNull(a.type, span, (machine, frame) => {
        const step = from(machine, frame);
        const gap = to(machine, frame).position - step.position;
        return stepAt(
          step,
          step.position + Math.sign(gap) * Math.min(Math.abs(gap), Math.trunc(number(machine, frame)))
        );
      });
    }
  ),

  builtIn("neighbour(HEX, DIRECTION)", "The next hex in a direction.", (scope, [from, way], span) => {
    const { kinds, things, map, scales } = scope.program;
    const hex = hexFrom(scope, from);
    const face = needed<Step>(scope, way, scales.direction.type);
    const place = scope.place(span);
    return nonNull(kinds.hex.type, span, (machine, frame) => {
      const next = neighbourOf(map.layout, hex(machine, frame).hex, face(machine, frame).position - 1);
      return inReach(columnOf(next), rowOf(next))
        ? things.hex(next)
        : fail(place, `Columns and rows go up to ${LIMITS.hexReach}.`);
    });
  }),

  builtIn("turn(DIRECTION, FACES)", "A direction turned clockwise.", (scope, [way, by], span) => {
    const { type, steps } = scope.program.scales.direction;
    const face = needed<Step>(scope, way, type);
    const number = numberFrom(scope, by);
    return nonNull(
      type,
      span,
      (machine, frame) =>
        steps[(((face(machine, frame).position - 1 + Math.trunc(number(machine, frame))) % 6) + 6) % 6]
    );
  }),

  builtIn("heading(HEX, HEX)", "The direction from one hex toward another.", (scope, args, span) => {
    const { map, scales } = scope.program;
    const [from, to] = args.map((arg) => hexFrom(scope, arg));
    const { type, steps } = scales.direction;
    return nonNull(
      type,
      span,
      (machine, frame) => steps[headingTo(map.layout, from(machine, frame).hex, to(machine, frame).hex)]
    );
  }),

  builtIn("distance(HEX, HEX)", "The number of steps between two hexes.", (scope, args, span) => {
    const [from, to] = args.map((arg) => hexFrom(scope, arg));
    return nonNull(NUMBER, span, (machine, frame) =>
      hexDistance(scope.program.map.layout, from(machine, frame).hex, to(machine, frame).hex)
    );
  }),

  builtIn(
    "within(HEX, N)",
    "The hex and all others up to N steps from it, nearest first.",
    (scope, [centre, reach], span) => {
      const { kinds, things, map } = scope.program;
      const hex = hexFrom(scope, centre);
      const number = numberFrom(scope, reach);
      const place = scope.place(span);
      return nonNull(listOf(kinds.hex.type), span, (machine, frame) => {
        const middle = hex(machine, frame).hex;
        const radius = Math.floor(number(machine, frame));
        const count = 1 + 3 * radius * (radius + 1);
        if (radius < 0) return [];
        if (count > LIMITS.listItems) failListTooLong(place);
        machine.spend(count, place);
        return hexesWithin(map.layout, middle, radius).map((each) => things.hex(each));
      });
    }
  ),
];
