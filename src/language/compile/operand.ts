import { EFFECTS_SLOT, EMPTY, Thing, Value } from "../data/values";
import type { Frame, Machine, Run } from "../runtime/machine";

const NOWHERE = -1;
/** In place of a slot: the party that is playing. */
export const PARTY = -2;

/**
 * Most operands are a constant, a local, or a stat of the party or of a local. `get` is small enough to be
 * inlined, and fetches those without the cost of a call. In every other case, and in any doubt, it calls `run`.
 */
export class Operand<T extends Value = Value> {
  constructor(private readonly run: Run<T>, private readonly value: Value = null, private readonly slot = NOWHERE, private readonly stat = NOWHERE) {}

  get(machine: Machine, frame: Frame): T {
    const { slot, stat } = this;
    if (stat === NOWHERE) {
      const value = slot >= 0 ? frame[slot] : slot === PARTY ? machine.playing : this.value;
      if (value !== null && value !== undefined) return value as T;
    } else if (machine.watcher === undefined) {
      const thing = (slot === PARTY ? machine.playing : frame[slot]) as Thing | null | undefined;
      const value = thing?.values[stat];
      if (typeof value === "number" ? thing?.values[EFFECTS_SLOT] === EMPTY && thing.hex < 0 : value !== null && value !== undefined && typeof value !== "symbol") return value as T;
    }
    return this.run(machine, frame);
  }
}

const shortcuts = new WeakMap<Run, Operand>();

/** Notes where the value that `run` gives can be fetched directly. */
export function fetchable<T extends Value>(run: Run<T>, { value, slot, stat }: { value?: Value; slot?: number; stat?: number }): Run<T> {
  shortcuts.set(run, new Operand(run, value, slot, stat));
  return run;
}

export const operand = <T extends Value>(run: Run<T>): Operand<T> => (shortcuts.get(run) as Operand<T> | undefined) ?? new Operand(run);
