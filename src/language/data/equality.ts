import { nameKey } from "../../../grammar/names";
import { cached } from "../../common/collections";
import { unmarked, wordsOf } from "./text";
import { isList, Value } from "./values";

/** Numbers this close are the same, so that 0.1 + 0.2 is 0.3. */
export const EPSILON = 1e-9;

const MARKED = /[*_=[]/;

// Cached, because rules compare the same few texts again and again.
const readings = new Map<string, string>();
const MOST_READINGS = 500;

function readsAs(text: string): string {
  if (readings.size > MOST_READINGS) readings.clear();
  return cached(readings, text, () => (MARKED.test(text) ? unmarked(text) : text).normalize().toLowerCase());
}

/** Letter case, bold and link brackets make no difference. */
const sameText = (a: string, b: string): boolean => a === b || readsAs(a) === readsAs(b);

function standsFor(value: Exclude<Value, null>, plain: number | string): boolean {
  if (typeof value === "number") return typeof plain === "number" && Math.abs(value - plain) < EPSILON;
  if (typeof value === "string") return typeof plain === "string" && sameText(value, plain);
  if (typeof value === "boolean" || isList(value)) return false;
  if (typeof plain === "number")
    return value.is === "step" ? value.value === plain : value.is === "row" && sameText(value.text, String(plain));
  if (value.is === "thing" && value.key === plain) return true;
  return value.is === "row" || value.is === "dice"
    ? sameText(value.text, plain)
    : nameKey(wordsOf(value)) === nameKey(MARKED.test(plain) ? unmarked(plain) : plain);
}

/** Equality, as the language's `is` means it. */
export function same(a: Value, b: Value): boolean {
  if (a === b) return true;
  if (a === null || b === null || typeof a === "boolean" || typeof b === "boolean") return false;
  if (typeof b !== "object") return standsFor(a, b);
  if (typeof a !== "object") return standsFor(b, a);
  if (isList(a) || isList(b))
    return isList(a) && isList(b) && a.length === b.length && a.every((item, at) => same(item, b[at]));
  if (a.is === "row" && b.is === "row") return a.table === b.table && a.index === b.index;
  if (a.is === "row") return standsFor(b, a.text);
  if (b.is === "row") return standsFor(a, b.text);
  return a.is === b.is && (a.is === "dice" || a.is === "range") && wordsOf(a) === wordsOf(b);
}

/** The position of a value in a list, counting from 1, or 0 if it is absent. */
export function positionIn(list: readonly Value[], value: Value): number {
  for (let at = 0; at < list.length; at++) if (same(list[at], value)) return at + 1;
  return 0;
}
