/** Thrown when exact odds would take too long to work out. */
export class TooMuchWork extends Error {
  constructor(message = "These dice can fall in too many ways to work out exact odds. Try fewer or smaller dice.") {
    super(message);
    this.name = "TooMuchWork";
  }
}

/** About half a second on a laptop, in steps of one small multiplication and addition. */
const STEPS_ALLOWED = 6_000_000;

/**
 * Limits the work spent on odds. It counts estimated steps and not time, so that every device refuses the same dice.
 */
export class Budget {
  private left = STEPS_ALLOWED;

  /** `bits` is the size of the numbers that each step handles. */
  spend(steps: number, bits = 0): void {
    this.left -= steps * (1 + bits / 600);
    if (this.left < 0) throw new TooMuchWork();
  }
}
