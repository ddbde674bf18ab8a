import { expect, test } from "vitest";
import { meantBy } from "../../src/widgets/fields/typed-number";

test.each([
  ["7", "7"],
  ["+5", "17"],
  [" + 0.1 ", "12.1"],
  ["-7", "5"],
  ["−7", "5"],
  ["-40", "-5"],
  ["+40", "20"],
  ["=-3", "-3"],
  ["= − 3", "-3"],
  ["=+3", "3"],
  ["=", "="],
  ["-", "-"],
  ["+lots", "+lots"],
])("over 12, in -5..20, %j means %j", (typed, meant) => {
  expect(meantBy(typed, 12, { min: -5, max: 20 })).toBe(meant);
});
