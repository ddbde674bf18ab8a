/** Columns that are headed by a time of day or a season, among which the party's clock chooses. */
import { nameKey } from "../../../grammar/names";
import { dayAt, hoursAt } from "../data/time";
import type { Step } from "../data/values";
import type { Program } from "../program";
import type { Machine } from "../runtime/machine";

const DAWN = 6;
const DUSK = 18;

/** When a column applies. What its header leaves out does not narrow it. */
export interface Occasion {
  night?: boolean;
  seasons: Step[];
}

function occasionOf({ scales }: Program, title: string): Occasion | undefined {
  const words = `-${nameKey(title.replace(/[/,&]/g, " "))}-`;
  const has = (...keys: string[]): boolean => keys.some((key) => words.includes(`-${key}-`));
  const seasons = scales.season.steps.filter(({ key }) => has(key) || (key === "autumn" && has("fall")));
  const [day, night] = [has("day", "daytime", "daylight"), has("night", "nighttime")];
  return day === night && seasons.length === 0 ? undefined : { seasons, ...(day !== night && { night }) };
}

/** The occasion of each title that names one. There are none unless the first has one, and another differs from it. */
export function occasionsOf(program: Program, titles: string[]): (Occasion | undefined)[] {
  const first = titles.length > 1 ? occasionOf(program, titles[0]) : undefined;
  const all = first ? titles.map((title) => occasionOf(program, title)) : [];
  return all.some((each) => each && (each.night !== first?.night || each.seasons[0] !== first?.seasons[0])) ? all : [];
}

/** Whether the party's clock matches the occasion. It is false when there is no party. */
export function isNow(machine: Machine, { night, seasons }: Occasion): boolean {
  if (!machine.playing) return false;
  const clock = machine.clockOf(machine.playing);
  const hour = hoursAt(clock);
  if (night !== undefined && night !== (hour < DAWN || hour >= DUSK)) return false;
  return seasons.length === 0 || seasons.includes(machine.calendar(dayAt(clock)).season as Step);
}
