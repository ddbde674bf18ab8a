import { expect, test } from "vitest";
import { parseBlock, sourceLines } from "../../grammar/parse";
import { tableFromLines } from "../../src/features/setup/core/pasted-table";
import { tableFromBlock } from "../../src/tables/block";

const converted = (lines) => tableFromLines(lines.replace(/ ; /g, "\n"), (title) => title);

function faultsOf(code) {
  const { declarations, faults } = parseBlock(sourceLines(code.join("\n")));
  return [...faults, ...declarations.flatMap((table) => tableFromBlock(table).faults)].map(({ message }) => message);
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
  [
    "d6\tDay\tNight ; 1-2\tMerchants\t1d4 ghouls ; 3-6\tA | B\tOwls, ; hooting",
    "table New table ; | d6 | Day | Night | ; | 1-2 | Merchants | {1d4} ghouls | ; | 3-6 | A \\| B | Owls, hooting |",
  ],
  [
    "d4    Day     Night ; 1-2   Monks   Bats ; 3-4   Geese   Owls",
    "table New table ; | d4 | Day | Night | ; | 1-2 | Monks | Bats | ; | 3-4 | Geese | Owls |",
  ],
  ["d4\tFen ; 1-2\tEels ; 3-4\tMist", "table Fen: d4 ; 1-2: Eels ; 3-4: Mist"],
  ["Rumours ; - A well ; - A mill, ; burnt ; - A crown", "table Rumours ; - A well ; - A mill, burnt ; - A crown"],
  ["Rumours: ; A well ; A mill", "table Rumours ; - A well ; - A mill"],
  ["d3 Rumours ; A well ; A mill ; A crown", "table Rumours: d3 ; 1: A well ; 2: A mill ; 3: A crown"],
  ["Roll 2d2: ; - Foul ; - Fair ; - Fine", "table New table: 2d2 ; 2: Foul ; 3: Fair ; 4: Fine"],
  [
    "- 2 wolves ; - 3 bandits ; - A troll ; - 12 rats ; - A witch",
    "table New table ; - 2 wolves ; - 3 bandits ; - A troll ; - 12 rats ; - A witch",
  ],
  ["• 1 troll ; • 2 wolves", "table New table ; - 1 troll ; - 2 wolves"],
  ["• 1-3 wolves ; • 4 elk", "table New table: d4 ; 1-3: wolves ; 4: elk"],
  ["4 wolves ; A troll ; 12 rats", "table New table ; - 4 wolves ; - A troll ; - 12 rats"],
  [
    "## Fen ; | d4 | Foe | ; |---|:-:| ; | 1-3 | [[Eel\\|Eels]] | ; | 4 | 2d6 frogs | ; Reroll at night.",
    "table Fen ; | d4 | Foe | ; | 1-3 | [[Eel|Eels]] | ; | 4 | {2d6} frogs | ; // Reroll at night.",
  ],
  [
    "Fen finds ; Roll 1d4 times for each day spent here. ; d2 Result ; 1 Peat ; d2 Result ; 2 Bones",
    "table Fen finds: d2 ; // Roll 1d4 times for each day spent here. ; // d2 Result ; 1: Peat ; 2: Bones",
  ],
  [
    "Fen ; 3 times a day, roll here. ; d2 ; 1 Peat ; 2 Bones",
    "table Fen: d2 ; // 3 times a day, roll here. ; 1: Peat ; 2: Bones",
  ],
  [
    "1 A key. ; 2 A stone egg with ; 3 cracks in it. ; 3 A green doll.",
    "table New table: d3 ; 1: A key. ; 2: A stone egg with 3 cracks in it. ; 3: A green doll.",
  ],
  ["1 A key. ; 2 A doll with ; 3 eyes.", "table New table: d2 ; 1: A key. ; 2: A doll with 3 eyes."],
  ["1 A key ; 2 A sack of ; 12 rats", "table New table: d2 ; 1: A key ; 2: A sack of 12 rats"],
  ["Wolves 1-3 ; Elk (4)", "table New table: d4 ; 1-3: Wolves ; 4: Elk"],
  ["d4 | Fen ; 1-3 | Wolves ; 4 | Elk", "table Fen: d4 ; 1-3: Wolves ; 4: Elk"],
  ["Foe\tWeight ; Wolves\t3 ; Elk\t1", "table New table ; | Foe | Weight | ; | Wolves | 3 | ; | Elk | 1 |"],
  [
    "d100 Day Night ; 01-50 01-10 Monks ; 51-00 11-00 Ghouls",
    "table Day: d100 ; | Day | Result | ; | 01-50 | Monks | ; | 51-00 | Ghouls | ; " +
      "table Night: d100 ; | Night | Result | ; | 01-10 | Monks | ; | 11-00 | Ghouls |",
  ],
  [
    "Fen ; Day Night ; 01-50 01-10 Shepherds ; 51-00 — Pilgrims, ; singing ; — 11-00 Ghouls",
    "table Fen Day ; | Day | Result | ; | 01-50 | Shepherds | ; | 51-00 | Pilgrims, singing | ; " +
      "table Fen Night ; | Night | Result | ; | 01-10 | Shepherds | ; | 11-00 | Ghouls |",
  ],
  [
    "Day (d6)\tNight (d4)\tFoe ; 1-5\t1\tMonks ; 6\t2-4\tGhouls",
    "table Day ; | Day (d6) | Foe | ; | 1-5 | Monks | ; | 6 | Ghouls | ; " +
      "table Night ; | Night (d4) | Foe | ; | 1 | Monks | ; | 2-4 | Ghouls |",
  ],
  ["1 Rats 3 Cats ; 2 Bats 4 Owls", "table New table: d4 ; 1: Rats ; 2: Bats ; 3: Cats ; 4: Owls"],
])("turns %j into a table", (lines, table) => {
  expect(
    converted(lines)
      .map((line) => line.trim().replace(/ +/g, " "))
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

test.each([
  ["1-2\tMonks\tBats ; 3-4\tGeese\tOwls", "3 columns and no header"],
  ["01-50 01-10 Shepherds ; 51-00 11-00 Ghouls", "starts with 2 ranges"],
  ["d4\tDay\tNight ; 1-2\tMonks\tBats\tRain ; 3-4\tGeese\tOwls", "more cells than the header's 3"],
  ["| d2 | Foe | ; |-|-| ; | 1-2 | Eels | ; ^foes", "would lose its block id"],
  ["2 wolves ; 3 bandits ; A troll ; 12 rats ; A witch", "could tell how many"],
  ["1 A key ; 2 A map of the ; 3 Kingdoms ; 3 A doll", "Two lines could be row 3"],
  ["1 Rats 3 Cats, ; asleep ; 2 Bats 4 Owls", "two halves"],
])("refuses %j, and says why", (lines, words) => {
  expect(() => converted(lines)).toThrow(words);
});

test("makes no table of one line", () => {
  expect(converted("1-6 Wolves")).toBeUndefined();
});
