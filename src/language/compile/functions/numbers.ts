import { pluralOf } from "../../../common/wording";
import type { Dice, DiceTerm } from "../../../dice/dice";
import { convert } from "../../data/convert";
import { EPSILON } from "../../data/equality";
import { wordsOf } from "../../data/text";
import { DICE, isNumeric, listOf, NUMBER, TEXT } from "../../data/types";
import { isList, Pool, Value } from "../../data/values";
import { fail } from "../../problem";
import { finite } from "../../runtime/combine";
import type { Evaluate } from "../../runtime/machine";
import { nonNull } from "../code";
import { asNumber, coerce, numberFrom, required, testFrom, textFrom } from "../coerce";
import { compile } from "../expressions/expression";
import { toldFaces } from "../expressions/roll";
import { BuiltIn, builtIn } from "./built-in";

const rounding = (signature: string, help: string, round: (value: number) => number): BuiltIn =>
  builtIn(signature, help, (scope, [arg], span) => {
    const number = numberFrom(scope, arg);
    return nonNull(NUMBER, span, (machine, frame) => round(number(machine, frame)) + 0);
  });

/** `min`, `max` and `sum`, over several numbers or any lists among them. */
const folding = (name: string, help: string, fold: (a: number, b: number) => number, empty: number | null): BuiltIn =>
  builtIn(`${name}(LIST or N, …)`, help, (scope, args, span) => {
    const codes = args.map((arg) => compile(scope, arg));
    const place = scope.place(span);
    if (codes.length === 2 && codes.every(({ type }) => isNumeric(type) || type.is === "step")) {
      const [a, b] = codes.map((code) => asNumber(scope, code));
      return nonNull(NUMBER, span, (machine, frame) => fold(a(machine, frame), b(machine, frame)));
    }
    const runs = codes.map((code): Evaluate => {
      if (code.type.is === "list" || code.type.is === "range") return coerce(scope, code, listOf(NUMBER)).run;
      return code.type.is === "any" ? code.run : asNumber(scope, code);
    });
    const number = (value: Value): number =>
      (convert(scope.program, value, NUMBER, place) ??
        fail(place, `One of the values given to ${name} is none.`)) as number;
    const run: Evaluate = (machine, frame) => {
      let result: number | undefined;
      for (const each of runs) {
        const value = each(machine, frame);
        const items = isList(value) ? value : [value];
        machine.spend(items.length >> 3, place);
        for (const item of items) result = result === undefined ? number(item) : fold(result, number(item));
      }
      return result === undefined ? empty : finite(result, place);
    };
    return {
      type: NUMBER,
      span,
      run,
      name: `The ${name} of an empty list`,
      required: empty === null ? undefined : run,
    };
  });

function termsIn(dice: Dice): DiceTerm[] {
  return dice.is === "sum" ? [...termsIn(dice.left), ...termsIn(dice.right)] : dice.is === "term" ? [dice] : [];
}

export const NUMBER_FUNCTIONS: BuiltIn[] = [
  rounding("floor(N)", "Rounds down.", (value) => Math.floor(value + EPSILON)),
  rounding("ceil(N)", "Rounds up.", (value) => Math.ceil(value - EPSILON)),
  builtIn(
    "round(N[, PLACES])",
    "Rounds to the nearest whole number, or to that many decimal places; a half goes up.",
    (scope, [arg, places], span) => {
      const number = numberFrom(scope, arg);
      if (!places) return nonNull(NUMBER, span, (machine, frame) => Math.round(number(machine, frame) + EPSILON) + 0);
      const placesOf = numberFrom(scope, places);
      const place = scope.place(places.span);
      return nonNull(NUMBER, span, (machine, frame) => {
        const value = number(machine, frame);
        const digits = placesOf(machine, frame);
        if (!Number.isInteger(digits) || digits < 0 || digits > 6)
          fail(place, "The places are a whole number from 0 to 6.");
        return Math.round(value * 10 ** digits + EPSILON) / 10 ** digits + 0;
      });
    }
  ),
  rounding("abs(N)", "The number without its sign.", Math.abs),
  folding("min", "The lowest of a list or of several numbers.", Math.min, null),
  folding("max", "The highest of a list or of several numbers.", Math.max, null),
  folding("sum", "The total of a list or of several numbers.", (a, b) => a + b, 0),

  builtIn("faces(DICE)", "Rolls the dice and lists the kept faces.", (scope, [arg], span) => {
    const code = compile(scope, arg.is === "roll" ? arg.what : arg, DICE);
    if (isNumeric(code.type))
      scope.fail(arg.span, "This is a number by now, so it has no faces. Give the dice themselves, as in faces(3d6).");
    const pool = required<Pool>(scope, coerce(scope, code, DICE), DICE);
    const site = scope.site(span);
    const faces: Evaluate<number[]> = (machine, frame) => {
      const { dice, size } = pool(machine, frame);
      machine.spend(size >> 3, site);
      return dice.is === "term"
        ? machine.diceSource.faces(dice, site)
        : termsIn(dice).flatMap((term) => machine.diceSource.faces(term, site));
    };
    return nonNull(listOf(NUMBER), span, arg.is === "roll" ? toldFaces(scope, arg, faces) : faces);
  }),

  builtIn(
    "chance(E)",
    "The exact chance, from 0 to 1, that a test with dice comes out true. It rolls nothing.",
    (scope, [arg], span) => {
      const { sideEffects } = scope;
      const test = testFrom(scope, arg);
      const place = scope.place(span);
      scope.sideEffects = sideEffects;
      return nonNull(NUMBER, span, (machine, frame) => machine.chance(() => test(machine, frame) === true, place));
    }
  ),

  builtIn("percent(N)", 'A share as text: 0.25 is "25%".', (scope, [arg], span) => {
    const share = numberFrom(scope, arg);
    return nonNull(TEXT, span, (machine, frame) => {
      const hundredths = share(machine, frame) * 100;
      const nearEnd = (hundredths > 0 && hundredths < 1) || (hundredths > 99 && hundredths < 100);
      return `${nearEnd ? Number(hundredths.toFixed(2)) : Math.round(hundredths)}%`;
    });
  }),

  builtIn(
    'plural(N, "word"[, "words"])',
    'A number with its word: "1 meal", "2 meals".',
    (scope, [amount, one, many], span) => {
      const number = numberFrom(scope, amount);
      const word = textFrom(scope, one);
      const words = many && textFrom(scope, many);
      return nonNull(TEXT, span, (machine, frame) => {
        const count = number(machine, frame);
        const single = word(machine, frame);
        const several = words?.(machine, frame) ?? pluralOf(single);
        return `${wordsOf(count)} ${count === 1 ? single : several}`;
      });
    }
  ),
];
