import type { StatLine } from "../../../grammar/syntax";
import { readDice } from "../../dice/notation";
import { ANY, DICE, FLAG, listOf, NUMBER, TEXT, Type } from "./types";

/** What a value looks like, where nothing declares its type. */
export type Shape = "empty" | "number" | "dice" | "flag" | "list" | "text";

const FRACTIONS = new Map([
  ["½", 1 / 2],
  ["⅓", 1 / 3],
  ["¼", 1 / 4],
  ["¾", 3 / 4],
]);

const FLAGS = new Map([
  ["true", true],
  ["yes", true],
  ["false", false],
  ["no", false],
]);

export const readFlag = (text: string): boolean | undefined => FLAGS.get(text.toLowerCase());

/**
 * Reads a number, with any dash as its minus sign, or one of the common fractions. It rejects `10/12`, which is more
 * likely hit points, and `1,000`, which means 1 in many countries.
 */
export function readNumber(written: string): number | undefined {
  const text = written.replace(/^[−–—]/, "-");
  if (/^[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/i.test(text))
    return Number.isFinite(Number(text)) ? Number(text) + 0 : undefined;
  if (!/^-?(?:[13]\/[24]|[124]\/3|1\/8)$/.test(text)) return FRACTIONS.get(text);
  const [above, below] = text.split("/").map(Number);
  return above / below;
}

export const isBlank = (text: string): boolean => /^(?:[-–—]?|none)$/i.test(text);

export function shapeOfText(text: string): Shape {
  if (isBlank(text)) return "empty";
  if (readNumber(text) !== undefined) return "number";
  return /^[\d\s(]*d[\d%f(]/i.test(text) && readDice(text) ? "dice" : "text";
}

export function shapeOf(line: StatLine): Shape {
  if (line.items?.length) return "list";
  return readFlag(line.value.text) === undefined ? shapeOfText(line.value.text) : "flag";
}

/** The narrowest type that every one of these values reads as. */
export function typeOfShapes(all: Iterable<Shape>): Type {
  const shapes = new Set(all);
  shapes.delete("empty");
  if (shapes.has("list")) return listOf(TEXT);
  if (shapes.size === 0) return ANY;
  if (shapes.size === 1 && shapes.has("flag")) return FLAG;
  if (shapes.has("text") || shapes.has("flag")) return TEXT;
  return shapes.has("dice") ? DICE : NUMBER;
}
