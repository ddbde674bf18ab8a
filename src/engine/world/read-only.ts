import type { Thing, Value } from "../../language/data/values";
import type { Kind } from "../../language/model/kinds";
import type { Asking, FormFold, Frame, DiceSource, Site, StorySink } from "../../language/runtime/machine";
import { RandomDice } from "./random-dice";
import type { World } from "./world";
import type { Position } from "./positions";

/** Answers `ask` and `pause`. */
export interface InputHandler {
  ask(world: World, asking: Asking, frame: Frame): Value;
  folding?<T>(fold: FormFold, work: () => T): T;
  warn?(text: () => string): void;
  pause?(site: Site, always: boolean): void;
  resume?(): void;
  /** The rules are about to move a party or its clock. */
  act?(): void;
  /** While a run is replayed: the thing that it made here the first time. */
  madeBefore?(kind: Kind): Thing | undefined;
  moved?(party: Thing, to: Thing, seeming: Thing | null, left?: Position): void;
}

/** Thrown when read-only code would roll, ask, say or set. */
export class NeedsClick {}

export function needClick(): never {
  throw new NeedsClick();
}

const nothing = (): void => undefined;

export const NO_DICE: DiceSource = new RandomDice({ face: needClick, fudge: needClick });
export const NO_INPUT: InputHandler = { ask: needClick, pause: needClick, resume: needClick };
export const NO_STORY: StorySink = {
  say: needClick,
  notice: needClick,
  showRow: needClick,
  mark: () => 0,
  open: nothing,
  close: nothing,
};
