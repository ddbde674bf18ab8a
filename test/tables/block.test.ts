import { expect, it } from "vitest";
import { parseBlock, sourceLines } from "../../grammar/parse";
import { tableFromBlock } from "../../src/tables/block";
import { rowFinder } from "../../src/tables/lookup";
import { outcomeOf } from "./support";

function table(text) {
  const { declarations, faults } = parseBlock(sourceLines(`table T${text.replace(/ ; /g, "\n  ")}`));
  expect(faults).toEqual([]);
  return tableFromBlock(declarations[0]);
}

it.each([
  ": 2d2 ; 2: a ; 3+: b",
  " ; 1: a ; 2-4: b",
  " ; - a ; - 3x b",
  " ; - 0.5x a ; - 1.5x b",
  ": 2d2 ; - a ; - b ; - b",
  ": d4! ; 1: a ; 2+: b",
  ": 5 - d4! ; 4: a ; 3 or less: b",
  " ; | d4 | r | level | ; | 1 | a | 0 | ; | 2-4 | b | 3 |",
  " ; | dice: 1d4 | r | ; | 1 | a | ; | 2-4 | b |",
  ": d4 ; | roll | r | ; | 1 | a | ; | 2-4 | b |",
  " ; | r | weight | ; | a | 1 | ; | b | 3 |",
])("rolls table T%s", (text) => {
  expect(outcomeOf(table(text))).toEqual({ a: "1/4", b: "3/4" });
});

it.each([
  [": 2d6 ; 3-12: a", "no row covers 2"],
  [" ; 2-7: a ; 8-12: b", "Which die"],
  [": d20 + party.level ; 1-5: a ; 7+: b", "no row covers 6"],
  [": d6 ; 1-4: a ; 4-6: b", "two rows cover 4"],
])("refuses table T%s", (text, words) => {
  expect(outcomeOf(table(text))).toContain(words);
});

it("keeps a computed die, column types, conditions and statements", () => {
  const read = table(": d6 + party.level ; once ; | roll | track: table | ; | 3+ | a | ;   only if true ;   say Hello");
  expect(read).toMatchObject({
    computedDie: { is: "binary" },
    columns: [{ key: "track", type: { name: { key: "table" } } }],
    rows: [{ ranges: [[3, Infinity]], once: true, condition: { is: "flag" }, body: [{ is: "say" }] }],
    faults: [],
  });
});

it("gives a total with no row the end row or the next one up", () => {
  const find = rowFinder(table(": d66 ; 11-16: a ; 21-26: b ; 31-66: c").rows);
  expect([-5, 16, 16.5, 17, 26, 27, 99].map(find)).toEqual([0, 0, 1, 1, 1, 2, 2]);
  const wide = rowFinder(table(": d9000 ; 1: a ; 2-8999: b ; 9000: c").rows);
  expect([0, 2, 8999, 9001].map(wide)).toEqual([0, 1, 1, 2]);
});
