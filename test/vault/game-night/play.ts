import { setImmediate } from "node:timers/promises";
import type { Setting } from "./campaigns";
import { checkKept, checkLaws, checkRestored, tally } from "./laws";
import { Night } from "./night";
import { STEPS, undoEverything } from "./steps";

export interface Plan {
  seed: number;
  realDice: boolean;
  steps: [name: string, pick: number][];
}

/** Takes the steps and then undoes them all, with every law checked along the way. A failure tells what was done. */
export async function playNight(setting: Setting, { seed, realDice, steps }: Plan) {
  // Vitest fails a worker that goes a minute without hearing its replies.
  await setImmediate();
  const night = await Night.begin(setting, seed, realDice);
  try {
    for (const [name, pick] of steps) {
      const [, step, mayLose = "nothing"] = STEPS[name];
      const before = tally(night);
      await step(night, pick);
      checkKept(before, night, mayLose);
      checkLaws(night);
    }
    await undoEverything(night, () => checkLaws(night));
    checkRestored(night);
  } catch (error) {
    error.message += `\n\n${night.log.join("\n")}`;
    throw error;
  }
}
