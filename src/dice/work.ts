/** The odds exist, but working them out would keep the GM waiting. */
export class TooMuchWork extends Error {
  constructor(message = "These dice can fall in too many ways to work out exact odds. Try fewer or smaller dice.") {
    super(message);
    this.name = "TooMuchWork";
  }
}

/** About half a second on a laptop, in steps of one small multiplication and addition. */
const STEPS_ALLOWED = 6_000_000;

/** Work is paid for before it is done, and by estimate, so every device refuses the same dice. */
export class Budget {
  private left = STEPS_ALLOWED;

  /** `bits` is the size of the numbers that each step handles. */
  spend(steps: number, bits = 0): void {
    this.left -= steps * (1 + bits / 600);
    if (this.left < 0) throw new TooMuchWork();
  }
}
