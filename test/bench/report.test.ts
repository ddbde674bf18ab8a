import { expect, test } from "vitest";
import { report } from "./report";

test.each([
  ["rolls/s", 400, 100, "4× better"],
  ["rolls/s", 100, 400, "4× worse"],
  ["ms", 100, 400, "4× better"],
  ["ms", 400, 100, "4× worse"],
  ["ms", 400, 0, "| -  "],
])("in %s, %d against %d reads as %s", (unit, ours, baseline, ratio) => {
  expect(report([{ name: "Dice", ours, baseline, unit, target: "any" }]).split("\n")[2]).toContain(ratio);
});
