import type { Line, Roll } from "../outcome";
import type { Mode } from "../world/world";
import { NothingCertain, Uncertainty } from "./uncertainty";

/** A longer form would be no quicker to fill in. */
const MOST_ROLLS = 30;

/**
 * Gathers the real rolls that can share a form with the first one that is wanted. It listens to a playing of the run
 * that goes on past that roll and is then thrown away. A roll joins only if it will be made, by the same roller with
 * the same dice, however the others fall.
 */
export class SharedRolls {
  readonly rolls: Roll[] = [];
  private readonly uncertainty = new Uncertainty();
  private secret = false;

  /** The same mode, with this following along. Asking, pausing, moving and passing time all end the form. */
  listeningTo(mode: Mode): Mode {
    const { uncertainty } = this;
    const { inputHandler, tracer, watcher } = mode;
    const ending =
      <Args extends unknown[], T>(work: (...args: Args) => T) =>
      (...args: Args): T => {
        this.interrupted();
        return work(...args);
      };
    const { ask, pause, act } = inputHandler;
    return {
      ...mode,
      inputHandler: { ...inputHandler, ask: ending(ask), pause: pause && ending(pause), act: act && ending(act) },
      tracer: {
        enter: (activity) => [tracer, uncertainty].forEach((each) => each?.enter(activity)),
        leave: () => [tracer, uncertainty].forEach((each) => each?.leave()),
      },
      watcher: (thing, stat) => {
        watcher?.(thing, stat);
        uncertainty.read(thing, stat);
      },
    };
  }

  /** `wanted` says that the roll is to be typed in. `followsDice` says that it hangs on dice not yet told. */
  rolled(roll: Roll, wanted: boolean, secret: boolean, followsDice: boolean): void {
    const { rolls, uncertainty } = this;
    if (wanted && !rolls.length) {
      rolls.push(roll);
      this.secret = secret;
    } else if (wanted && !followsDice && uncertainty.isCertain) {
      // The players are asked for their dice together, so a secret roll has a form of its own.
      if (secret !== this.secret || rolls.length >= MOST_ROLLS) throw new NothingCertain();
      rolls.push(roll);
    }
    if (rolls.length) uncertainty.usedUnknown();
  }

  /** News is told before the rolls that come after it. What a loop says of each item, or of a result, can wait. */
  said(tone: Line["tone"]): void {
    const { isCertain, isInLoop } = this.uncertainty;
    if (tone === "phase" || (tone !== "detail" && isCertain && !isInLoop)) this.interrupted();
  }

  private interrupted(): void {
    if (this.rolls.length) throw new NothingCertain();
  }
}
