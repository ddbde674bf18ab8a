import type { Expression } from "../../../../grammar/syntax";
import { FLAG } from "../../data/types";
import { isList, Value } from "../../data/values";
import { readStart, Start } from "../../model/calendar";
import { Code, nonNull } from "../code";
import type { Scope } from "../scope";

export const isToday = (scope: Scope, expression: Expression): boolean =>
  expression.is === "field" &&
  expression.name.key === "date" &&
  expression.of.is === "name" &&
  expression.of.name.key === "now" &&
  !scope.local("now");

/** Tests `now.date` against a date or a list of them, however each is written. One with no year comes every year. */
export function compileDateTest(scope: Scope, today: Code, dates: Code, wanted: boolean): Code {
  const { program } = scope;
  const place = scope.place(dates.span);
  const datesIn = (value: Value): Start[] =>
    isList(value) ? value.flatMap(datesIn) : typeof value === "string" ? [readStart(program, value, place)] : [];
  const known = dates.known && datesIn(dates.known.value);
  return nonNull(FLAG, dates.span, (machine, frame) => {
    const [now] = datesIn(today.run(machine, frame));
    const isNow = ({ year, month, day }: Start): boolean =>
      day === now.day && month === now.month && (year === null || now.year === null || year === now.year);
    return (known ?? datesIn(dates.run(machine, frame))).some(isNow) === wanted;
  });
}
