import { nameKey } from "../../../grammar/names";
import type { Step, Value } from "../data/values";
import { PRELUDE_PATH } from "../prelude";
import { fail, Place } from "../problem";
import type { Program } from "../program";
import type { Calendar } from "../runtime/machine";

export interface Start {
  year: number | null;
  /** From 0. */
  month: number;
  day: number;
}

const isLeap = (year: number): boolean => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);

/** Only our own calendar has leap years. */
function daysIn({ scales: { month: scale } }: Program, month: number, year: number | null): number {
  const step = scale.sound().steps[month];
  const column = scale.columns.get("days");
  const days = column && scale.cell(step, column);
  if (typeof days !== "number" || !Number.isInteger(days) || days < 1) {
    return fail(scale.placeOf(step), `A month needs a whole number in a "days" column.`);
  }
  return scale.place.path === PRELUDE_PATH && month === 1 && year !== null && isLeap(year) ? days + 1 : days;
}

function namedStart(steps: Step[], text: string): Start | undefined {
  const words = ` ${nameKey(text).replace(/-/g, " ")} `;
  const spelled = ({ key }: Step): string => ` ${key.replace(/-/g, " ")} `;
  const [step] = steps.filter((each) => words.includes(spelled(each))).sort((a, b) => b.key.length - a.key.length);
  if (!step) return undefined;
  const [first = 1, second = null] = words.replace(spelled(step), " ").match(/\d+/g)?.map(Number) ?? [];
  const yearOnly = second === null && first > 99;
  return { year: yearOnly ? first : second, month: step.position - 1, day: yearOnly ? 1 : first };
}

/** The date of day 1, from `1492-03-01` or `1 March 1492`. */
export function readStart(program: Program, written: Value, place: Place): Start {
  const { steps } = program.scales.month;
  if (!steps.length) fail(program.scales.month.place, "A calendar needs at least one month.");
  if (typeof written !== "string") return { year: null, month: 0, day: 1 };
  const [, year, month, day] = /^(-?\d+)[-–/.](\d{1,2})[-–/.](\d{1,3})$/.exec(written.trim()) ?? [];
  const start = year ? { year: Number(year), month: Number(month) - 1, day: Number(day) } : namedStart(steps, written);
  if (start && steps[start.month] && start.day >= 1 && start.day <= daysIn(program, start.month, start.year))
    return start;
  return fail(place, `"${written}" is not a date in this calendar. Write year, month and day, as in 1492-03-01.`);
}

export function dateOf(program: Program, start: Start, day: number): Calendar {
  const { month: months, season: seasons } = program.scales;
  const { length } = months.steps;
  let { year, month } = start;
  let rest = start.day + day - 2;
  // The calendar repeats every year, or every 400 with leap years.
  const years = months.place.path === PRELUDE_PATH && year !== null ? 400 : 1;
  const cycle = years > 1 ? 146_097 : months.steps.reduce((days, _, at) => days + daysIn(program, at, null), 0);
  if (year !== null) year += Math.floor(rest / cycle) * years;
  for (rest %= cycle; rest >= daysIn(program, month, year); month = (month + 1) % length) {
    rest -= daysIn(program, month, year);
    if (year !== null && month === length - 1) year++;
  }
  const step = months.steps[month];
  const season = seasons.byKey.get(nameKey(months.written(step, "season"))) ?? null;
  return { date: `${rest + 1} ${step.name}${year === null ? "" : ` ${year}`}`, month: step, season, year };
}
