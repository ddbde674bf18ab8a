import type { DiceModifiers } from "../../grammar/syntax";

export interface DiceTerm extends DiceModifiers {
  is: "term";
  count: number;
  sides: number | "F" | "66";
}

/** A tree of dice and arithmetic whose counts and sides are all known numbers. */
export type Dice =
  | DiceTerm
  | { is: "number"; value: number }
  | { is: "sum"; operator: "+" | "-" | "*" | "/"; left: Dice; right: Dice };

/** Where faces come from: a generator, a GM's hand or a replay. */
export interface DieSource {
  /** A whole number from 1 to `sides`. */
  face(sides: number): number;
  /** -1, 0 or 1. */
  fudge(): number;
}

export type Roller = (source: DieSource) => number;
