import { expect, test } from "vitest";
import { parse } from "./sketch";

test.each([
  ["if a", 98, 0, []],
  ["if a", 0, 97, []],
  ["if a", 49, 49, []],
  ["if a", 98, 98, [expect.stringContaining("more than 100 deep")]],
  ["secret if a", 98, 98, [expect.stringContaining("more than 100 deep")]],
])("%j nested %i deep, around %i calls, does not overflow the stack", (line, levels, calls, messages) => {
  const deepest = `let x = ${"f(".repeat(calls)}1${")".repeat(calls)}`;
  const lines = [...Array(levels).fill(line), deepest].map((text, index) => " ".repeat(index + 1) + text);
  expect(parse("rule a", ...lines).faults.map(({ message }) => message)).toEqual(messages);
});
