import type { ThingDeclaration } from "../../../grammar/syntax";
import type { Dice, Roller } from "../../dice/dice";
import { diceText, hasDice } from "../../dice/notation";
import { rollerFor } from "../../dice/roll";
import type { Hex } from "../../hex/coordinates";
import type { Kind, Stat } from "../model/kinds";
import type { Rule } from "../model/rules";
import type { Scale } from "../model/scales";
import type { Row, Table } from "../model/tables";
import type { Declared } from "../notes/catalog";

/** `null` is `none`. Lists are never changed in place. */
export type Value =
  | number
  | boolean
  | string
  | null
  | Thing
  | Step
  | Pool
  | NumberRange
  | Table
  | Row
  | Rule
  | Effect
  | List;

export type List = readonly Value[];

export const EMPTY: List = [];

/** Every kind's first stat is its `effects`. */
export const EFFECTS_SLOT = 0;

/** Stored for a stat that a hex, region or terrain does not set itself, and so inherits. */
export const INHERITS = Symbol("inherits");

export type OwnValue = Value | typeof INHERITS;

export const isList = (value: Value): value is List => Array.isArray(value);

export class Thing {
  readonly is = "thing";
  /** In order of priority, lowest first. Only a terrain has more than one. */
  readonly declarations: Declared<ThingDeclaration>[] = [];
  /** Notes that are linked as this character. */
  readonly linkedNotes: string[] = [];

  /** A thing holds no stats. Each world keeps its own, and finds them by `index`, which is unique in the program. */
  constructor(
    readonly index: number,
    readonly kind: Kind,
    readonly title: string,
    readonly key: string,
    readonly hex: Hex | -1 = -1,
    /** Set only on a thing that a run made: the things that the run had made before it. */
    readonly madeAfter?: readonly Thing[]
  ) {}
}

export class Step {
  readonly is = "step";
  /** By column, read when first wanted, since a cell may name a thing or another scale's step. */
  readonly cells: (Value | undefined)[] = [];

  constructor(
    readonly scale: Scale,
    readonly name: string,
    readonly key: string,
    /** From 1. */
    readonly position: number,
    readonly value: number
  ) {}
}

/** Dice that are not rolled yet. */
export class Pool {
  readonly is = "dice";
  readonly roller: Roller;
  /** False for a bare number kept where dice are wanted. */
  readonly rolls: boolean;
  /** How many dice it throws. */
  readonly size: number;

  constructor(readonly dice: Dice) {
    this.roller = rollerFor(dice);
    this.rolls = hasDice(dice);
    this.size = sizeOf(dice);
  }

  get text(): string {
    return diceText(this.dice);
  }
}

function sizeOf(dice: Dice): number {
  return dice.is === "sum" ? sizeOf(dice.left) + sizeOf(dice.right) : dice.is === "term" ? dice.count : 0;
}

export class NumberRange {
  readonly is = "range";

  constructor(readonly low: number, readonly high: number) {}
}

export class Effect {
  readonly is = "effect";

  constructor(
    readonly name: string,
    /** In seconds from the start of day 1, or Infinity. */
    readonly ends: number,
    readonly amounts: readonly { stat: Stat; amount: number }[],
    readonly secret: boolean
  ) {}
}

export { tidy } from "../../common/numbers";
