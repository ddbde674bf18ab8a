import { expect, test } from "vitest";
import { parseBlock, sourceLines } from "../../grammar/parse";
import { tableFromLines } from "../../src/editor/starting/pasted-table";
import { tableFromBlock } from "../../src/tables/block";

const converted = (lines) => tableFromLines(lines.replace(/ ; /g, "\n"), (title) => title);

function faultsOf(code) {
  const { declarations, faults } = parseBlock(sourceLines(code.join("\n")));
  return [...faults, ...tableFromBlock(declarations[0]).faults].map(({ message }) => message);
}

test.each([
  ["1-3 Wolves ; 4-5 Bears ; 6 Elk", "table New table: d6 ; 1-3: Wolves ; 4-5: Bears ; 6: Elk"],
  ["1–3.\tWolves\r ; 4) Elk\r", "table New table: d4 ; 1-3: Wolves ; 4: Elk"],
  ["\uFEFF1\u00A0-\u00A03\u00A0Wolves ; 4 Elk", "table New table: d4 ; 1 - 3: Wolves ; 4: Elk"],
  ["2d6 Reaction ; 2-6 Hostile ; 7-11 Wary ; 12+ Kind", "table Reaction: 2d6 ; 2-6: Hostile ; 7-11: Wary ; 12+: Kind"],
  ["Fen: by night ; Roll W4 ; 1 Eels ; 2-4 Mist", "table Fen by night: d4 ; 1: Eels ; 2-4: Mist"],
  ["01-95 Mud ; 96-00 Gold", "table New table: d100 ; 01-95: Mud ; 96-00: Gold"],
  ["11-36 Mud ; 41-66 Gold", "table New table: d66 ; 11-36: Mud ; 41-66: Gold"],
  [
    "1 A priest and ; 12 cultists ; 2 A half- ; orc",
    "table New table: d2 ; 1: A priest and 12 cultists ; 2: A half-orc",
  ],
  ["1 Rats ; 2 A camp, ; 1 day old", "table New table: d2 ; 1: Rats ; 2: A camp, 1 day old"],
  ["1 ; A ﬁre ; 2 ; A wan\u00AD ; derer", "table New table: d2 ; 1: A fire ; 2: A wanderer"],
  ["1 2d6 wolves ; 2 A trap, 1d6 damage", "table New table: d2 ; 1: {2d6} wolves ; 2: A trap, 1d6 damage"],
  ["1 - 2d6 wolves ; 2 - 10d6 rats", "table New table: d2 ; 1: {2d6} wolves ; 2: {10d6} rats"],
  ["1 - 3 wolves ; 2 - 12 rats ; 3 - Elk", "table New table: d3 ; 1: 3 wolves ; 2: 12 rats ; 3: Elk"],
  ["1 A {sign} ; 2 Left // right", "table New table: d2 ; 1: A \\{sign} ; 2: Left /\\/ right"],
  ["• Wolves ; • Bears", "table New table ; - Wolves ; - Bears"],
])("turns %j into a table", (lines, table) => {
  expect(
    converted(lines)
      .map((line) => line.trim())
      .join(" ; ")
  ).toBe(table);
  expect(faultsOf(converted(lines))).toEqual([]);
});

test.each([
  ["2-6 Hostile ; 7-12 Wary", "Which die"],
  ["1 Rats ; 2 Bats ; 4 Cats", "no row covers 3"],
  ["1-3 Rats ; 3-4 Bats", "two rows cover 3"],
])("leaves the fault in %j for the checker to name", (lines, words) => {
  expect(faultsOf(converted(lines))).toEqual([expect.stringContaining(words)]);
});

test("makes no table of one line", () => {
  expect(converted("1-6 Wolves")).toBeUndefined();
});
