import type { Kind } from "../model/kinds";
import type { Scale } from "../model/scales";
import type { Table } from "../model/tables";
import { isList, Value } from "./values";

export type Type =
  /** `any` is known only when the rule runs. `time` is a number of hours that prints as a clock. */
  | { is: "number" | "time" | "flag" | "text" | "dice" | "range" | "rule" | "effect" | "clock" | "none" | "any" }
  | { is: "table" | "row"; table?: Table }
  | { is: "thing"; kind: Kind }
  | { is: "step"; scale: Scale }
  | { is: "list"; of: Type };

export const NUMBER: Type = { is: "number" };
export const TIME: Type = { is: "time" };
export const FLAG: Type = { is: "flag" };
export const TEXT: Type = { is: "text" };
export const DICE: Type = { is: "dice" };
export const RANGE: Type = { is: "range" };
export const TABLE: Type = { is: "table" };
export const ROW: Type = { is: "row" };
export const RULE: Type = { is: "rule" };
export const EFFECT: Type = { is: "effect" };
/** `now`. Its value is the party whose clock it is. */
export const CLOCK: Type = { is: "clock" };
export const NONE: Type = { is: "none" };
export const ANY: Type = { is: "any" };

export const listOf = (of: Type): Type => ({ is: "list", of });

/** The type of a list's items, and nothing for any other type. */
export const listedType = (type: Type | undefined): Type | undefined => (type?.is === "list" ? type.of : undefined);

/** The type of a list's items, and any other type as it is. */
export const itemType = (type: Type): Type => listedType(type) ?? type;

export const NAMED_TYPES = new Map(
  [NUMBER, TIME, FLAG, TEXT, DICE, RANGE, TABLE, ROW, RULE].map((type) => [type.is as string, type])
);

export const isNumeric = (type: Type): boolean => type.is === "number" || type.is === "time";

/** The type as it is written in a block. */
export function typeName(type: Type): string {
  if (type.is === "list") return type.of.is === "any" ? "list" : `list of ${typeName(type.of)}`;
  if (type.is === "thing") return type.kind.name;
  return type.is === "step" ? type.scale.name : type.is;
}

/** The type in a sentence: "a number", "true or false". */
export function typeWords(type: Type): string {
  if (type.is === "flag") return "true or false";
  if (type.is === "any") return "a value";
  if (type.is === "step") return `a step of ${type.scale.name}`;
  if (type.is === "text" || type.is === "dice" || type.is === "none") return type.is;
  const name = typeName(type);
  return `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`;
}

export function typeOf(value: Value): Type {
  if (value === null) return NONE;
  if (typeof value !== "object") return typeof value === "number" ? NUMBER : typeof value === "string" ? TEXT : FLAG;
  if (isList(value)) return listOf(value.length ? typeOf(value[0]) : ANY);
  if (value.is === "thing") return value.kind.type;
  if (value.is === "step") return value.scale.type;
  if (value.is === "table") return value.type;
  return value.is === "row" ? value.table.rowType : NAMED_TYPES.get(value.is) ?? EFFECT;
}

/** Whether a value of type `from` serves as a `to` with no conversion or check. */
export function fits(from: Type, to: Type): boolean {
  if (from === to || to.is === "any") return true;
  if (to.is === "list") return from.is === "list" && fits(from.of, to.of);
  if (from.is === "none") return true;
  if (to.is === "thing") return from.is === "thing" && (from.kind === to.kind || from.kind.family === to.kind);
  if (to.is === "step") return from.is === "step" && from.scale === to.scale;
  return from.is === to.is || (isNumeric(from) && isNumeric(to));
}

/** The common type of a value that may be of type `a` or of type `b`. */
export function either(a: Type, b: Type): Type {
  if (a.is === "none" || b.is === "none") return a.is === "none" ? b : a;
  if (a.is === "list" && b.is === "list") {
    return a.of.is === "none" ? b : b.of.is === "none" ? a : listOf(either(a.of, b.of));
  }
  if ((a.is === "table" || a.is === "row") && b.is === a.is) return a.table === b.table ? a : { is: a.is };
  if (a.is === "thing" && b.is === "thing" && a.kind.family === b.kind.family) {
    return a.kind === b.kind ? a : a.kind.family.type;
  }
  if (isNumeric(a) && isNumeric(b)) return a.is === b.is ? a : NUMBER;
  return fits(a, b) && fits(b, a) ? a : ANY;
}

/** A local that starts as `none` or `[]` can hold anything later. */
export function widened(type: Type): Type {
  if (type.is === "none") return ANY;
  if (type.is === "table" || type.is === "row") return type;
  return type.is === "list" ? listOf(widened(type.of)) : type;
}
