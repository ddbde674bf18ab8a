import { expect, test } from "vitest";
import { adviceOn } from "./advice";

const advice = (...blocks) =>
  adviceOn({ "World.md": `\`\`\`wildmarch\n${blocks.join("\n")}\n\`\`\`` }).map(({ message }) => message);
const STATS = "stats of hex\n  danger: number = 0\n  dread: number = 0\n  encounters: table\n  night-hauntings: table";
const HEXES = "hex 0101\n  danger: 1\nhex 0102\n  dread: 1";

test("with no rulebook, no stat calls for a table", () => {
  expect(advice("campaign Vale", STATS, HEXES)).toEqual([]);
});

test("the core rulebook has danger call for a table of encounters", () => {
  expect(advice("campaign Vale\n  rules: core", STATS, HEXES)).toEqual([
    'Hex 0101 has danger but no encounter table. Name one on a line "encounters:".',
  ]);
});

test("a campaign chooses its own words", () => {
  expect(advice("campaign Vale\n  rules: core\n  needs-table: dread\n  table-word: haunting", STATS, HEXES)).toEqual([
    'Hex 0102 has dread but no haunting table. Name one on a line "night-hauntings:".',
  ]);
});
