import { LIMITS } from "../../../grammar/limits";
import { fail, Place } from "../problem";
import { List } from "./values";

export const failListTooLong = (place: Place): never => fail(place, `A list holds up to ${LIMITS.listItems} items.`);

export function withinLimit<T extends List>(list: T, place: Place): T {
  return list.length > LIMITS.listItems ? failListTooLong(place) : list;
}

export function limited(text: string, place: Place): string {
  return text.length > LIMITS.textLength
    ? fail(place, `Text can be up to ${LIMITS.textLength} characters long.`)
    : text;
}
