import { expect, test } from "vitest";
import { counted, freeName, joined } from "../../src/common/wording";

test.each([
  [1, "hex", "1 hex"],
  [2, "hex", "2 hexes"],
  [0, "torch", "0 torches"],
  [2, "party", "2 parties"],
  [1.5, "day", "1.5 days"],
])("counts %s of %s", (count, noun, words) => expect(counted(count, noun)).toBe(words));

test("joins a list as a sentence would", () => {
  expect([[], ["a"], ["a", "b", "c"]].map((items) => joined(items))).toEqual(["", "a", "a, b and c"]);
});

test("numbers a name only when it is taken", () => {
  const isTaken = (name) => ["Map", "Map 2"].includes(name);
  expect([freeName("Fen", isTaken), freeName("Map", isTaken)]).toEqual(["Fen", "Map 3"]);
});
