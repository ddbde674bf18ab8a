import type { Value } from "../data/values";
import type { Frame, Machine, Evaluate } from "../runtime/machine";

const NOWHERE = -1;
/** A special slot number that stands for the party that is playing. */
export const PARTY = -2;

/**
 * Most operands are a constant, a local or the party. `get` is small enough to be inlined, and fetches those without
 * the cost of a call. For any other operand, and for one that is `none`, it calls `run`.
 */
export class Operand<T extends Value = Value> {
  constructor(
    private readonly run: Evaluate<T>,
    private readonly value: Value = null,
    private readonly slot = NOWHERE
  ) {}

  get(machine: Machine, frame: Frame): T {
    const { slot } = this;
    const value = slot >= 0 ? frame[slot] : slot === PARTY ? machine.playing : this.value;
    return (value as T | undefined) ?? this.run(machine, frame);
  }
}

/** The shortcut is kept on the function itself, since a WeakMap of every operand slows compiling. */
type Fetchable<T extends Value> = Evaluate<T> & { shortcut?: Operand<T> };

/** Notes where the value that `run` gives can be fetched directly. */
export function fetchable<T extends Value>(
  run: Fetchable<T>,
  { value, slot }: { value?: Value; slot?: number }
): Evaluate<T> {
  run.shortcut = new Operand(run, value, slot);
  return run;
}

export const operand = <T extends Value>(run: Fetchable<T>): Operand<T> => run.shortcut ?? new Operand(run);
