import { clamp } from "../../common/numbers";
import { EMPTY, isList, OwnValue, tidy, Value } from "../../language/data/values";
import type { Stat } from "../../language/model/kinds";
import { asOwn } from "../../language/model/stat-sources";
import { fail, Place } from "../../language/problem";
import { finite } from "../../language/runtime/combine";
import type { State } from "./state";

export function bounded({ min, max }: Stat, value: number, place: Place): number {
  if (value >= min && value <= max && (value | 0) === value) return value | 0;
  return tidy(clamp(finite(value, place), min, max));
}

/** What a stat holds once it is set to a value, or a failure if it can hold no such thing. */
export function storable({ stats }: State, stat: Stat, value: Value, place: Place): OwnValue {
  const { type } = stat;
  if (typeof value === "number") {
    const number = bounded(stat, value, place);
    if (type.is === "time" && !(number >= 0 && number < 24))
      fail(place, `A time of day runs from 0 up to 24. To move the clock, use "pass".`);
    if (stat === stats.day && !Number.isInteger(number))
      fail(place, `"day" is a whole number. To move the clock, use "pass".`);
    return type.is === "time" ? value : number;
  }
  if (value === null && (stat === stats.day || stat === stats.time)) fail(place, "A party's clock cannot be none.");
  if (type.is === "row" || (type.is === "list" && type.of.is === "row"))
    fail(place, "A row cannot be stored. Keep its .text or its .number.");
  const empty = type.is === "list" && (value === null || (isList(value) && value.length === 0));
  return empty ? EMPTY : asOwn(stat, value);
}
