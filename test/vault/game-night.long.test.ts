import fc from "fast-check";
import { it } from "vitest";
import { soakSize } from "../support/soak";
import { RULEBOOKS, Setting, SMALL } from "./game-night/campaigns";
import { playNight } from "./game-night/play";
import { STEPS } from "./game-night/steps";

const PATIENCE = 1_800_000;

const step = fc.tuple(
  fc.constantFrom(...Object.entries(STEPS).flatMap(([name, [weight]]) => Array(weight).fill(name))),
  fc.nat(999)
);

const plans = (maxLength: number) =>
  fc.record({ seed: fc.nat(999), realDice: fc.boolean(), steps: fc.array(step, { maxLength, size: "max" }) });

const holdsIn = (setting: Setting, numRuns: number, longest: number) =>
  fc.assert(
    fc.asyncProperty(plans(longest), (plan) => playNight(setting, plan)),
    { seed: 15, numRuns, unbiased: true }
  );

it("any game night keeps the laws, under small rules", () => holdsIn(SMALL, soakSize(12, 1000), 30), PATIENCE);

it.each(RULEBOOKS)(
  "any game night keeps the laws, under %s",
  (_, setting) => holdsIn(setting, soakSize(1, 100), soakSize(12, 30)),
  PATIENCE
);
