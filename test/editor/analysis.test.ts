import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { completionsAt } from "../../src/features/editor-help/core/completions";
import { Draft } from "../../src/features/editor-help/core/draft";
import { explain } from "../../src/features/editor-help/core/explain";
import { findFences } from "../../src/markdown/fences";
import { readNote } from "../../src/vault/notes/note";
import { gameOf } from "../support/campaign";
import { adviceOn } from "./advice";

const block = (code) => `\`\`\`wildmarch\n${code}\n\`\`\``;
const WORLD = {
  "World.md": block(`scale pace: slow, normal, fast
stats of party
  food: number 0.. = 4 // Days of rations
  pace: pace = normal
stats of character
  survival: number = 0
stats of hex
  danger: number = 0
  encounters: table
region Fen
  hexes: 0101..0102
  danger: 2
  encounters: Fen foes
hex 0302 Old Mill
table Fen foes
  - eels
party Lamp
  at: 0101
  members: [[Brena]]
rule forage(who: character, hours: number = 2) = hours // Finds food`),
  "Brena.md": "",
  "Weather.md": "# Spring\n- rain\n- sun\n\n^wet",
};
const { campaign } = gameOf(WORLD);

/** The note being typed, with the cursor at its `‸`. */
function typing(code) {
  const before = block(code).split("‸")[0].split("\n");
  const text = block(code.replace("‸", ""));
  const draft = new Draft(campaign, readNote("Draft.md", text));
  return {
    draft,
    lines: findFences(text)[0].lines,
    point: { line: before.length, column: before[before.length - 1].length + 1 },
  };
}

function offered(code) {
  const { draft, lines, point } = typing(code);
  return completionsAt({ program: draft.program, path: "Draft.md", lines, paths: () => Object.keys(WORLD) }, point)
    .items;
}

describe("completion", () => {
  test.each([
    ["ta‸", "table"],
    ["regi‸", "region"],
    ["on ‸", "enter"],
    ["button fo‸", "forage()"],
    ["before fo‸", "forage"],
    ["rule a(b: pac‸", "pace"],
    ["rule a\n  do fo‸", "forage()"],
    ["rule a\n  rep‸", "repeat"],
    ["rule a\n  roll fen-‸", "fen-foes"],
    ["rule a\n  move party to mil‸", "hex 0302"],
    ["rule a\n  say {here.dan‸", "danger"],
    ["rule a = party.‸", "food"],
    ["rule a\n  say {now.sea‸}", "season"],
    ["rule a\n  let x = flo‸", "floor()"],
    ["rule a(guide: character) = gui‸", "guide"],
    ["rule a(guide: character) = guide.su‸", "survival"],
    ["rule a\n  let scout = first(party.members)\n  if scout.su‸", "survival"],
    ["rule a\n  each member in party.members\n    set mem‸", "member"],
    ['rule a\n  ask speed: pace "How?"\n    show spe‸', "speed"],
    ["rule a = party.members where it.su‸", "survival"],
    ["rule a\n  each who in party.members where who.su‸", "survival"],
    ["rule a = highest(party.members, it.su‸", "survival"],
    ["after forage\n  say {who.su‸", "survival"],
    ["table A\n  - b\n    let count = 1\n    set cou‸", "count"],
    ["card of party\n  show it.fo‸", "food"],
    ['rule a\n  effect "Ill" on party\n    sur‸', "survival: "],
    ["hex 0101\n  dan‸", "danger: "],
    ["hex 0101\n  encounters: ‸", "Fen foes"],
    ["hex 0101\n  encounters: Fe‸", "Fen foes"],
    ["hex 0101\n  encounters: Fen f‸", "Fen foes"],
    ["party B\n  pace: f‸", "fast"],
    ["party B\n  at: old‸", "0302"],
    ["campaign A\n  rules: basi‸", "basics"],
    ["map\n  leg‸", "legend: "],
    ["table A\n  - [[Bre‸", "Brena]]"],
    ["table A\n  - [[Bre‸]]", "Brena"],
    ["hex 0101\n  encounters: [[Weather#‸]]", "Weather#^wet"],
  ])("at %j offers %j first", (code, text) => {
    const [first] = offered(code);
    expect(first?.text ?? first?.label).toBe(text);
  });

  test.each([
    "rule a\n  say The par‸",
    "rule a // par‸",
    "rule a = party.food‸",
    "rule a = 2‸",
    "rule a = d6‸",
    "rule a = 1.‸",
    "rule a\n  ‸",
    "rule a\n  else‸",
    "table Fe‸",
    "hex 0101\n  encounters: Fen‸",
    "hex 0101\n  encounters: Foes‸",
    "party B\n  members: ‸",
    "party B\n  members: [[Brena]]‸",
    "rule a\n  if true\n    let inner = 1\n  set inn‸",
  ])("at %j leaves Enter alone", (code) => {
    expect(offered(code)).toEqual([]);
  });

  test("every offer has a line of help, and no point in any form of the language throws", () => {
    const text = block(readFileSync("test/grammar/every-form.wm", "utf8"));
    const game = gameOf({ "All.md": text });
    const [draft, { lines }] = [new Draft(game.campaign, readNote("All.md", text)), findFences(text)[0]];
    const site = { program: draft.program, path: "All.md", paths: () => [] };
    const helpless = new Set();
    for (const [index, source] of lines.entries()) {
      for (const { index: at } of source.text.matchAll(/(?<=\b\w)|(?<=[.{ ])\b/g)) {
        const point = { line: source.line, column: at + 1 };
        const typed = lines.map((each, which) => (which === index ? { ...each, text: each.text.slice(0, at) } : each));
        for (const { label, help } of completionsAt({ ...site, lines: typed }, point).items)
          if (!help) helpless.add(label);
        explain(draft, lines, point);
      }
    }
    expect([...helpless]).toEqual([]);
  });
});

describe("hover", () => {
  test.each([
    ["rule a = party.fo‸od", "Lamp: **4**, the default Days of rations", "World.md:4"],
    ["rule a = here.dan‸ger", "Hex 0101: **2**, from the region Fen", "World.md:9"],
    ["rule a(b: character) = b.surv‸ival", "A number; 0 unless given", "World.md:7"],
    ['rule a = "{‸if true then 1 else 2}"', "Only when", undefined],
    ["rule a = now.ho‸ur", "from 0 to 23", undefined],
    ["rule a = for‸age([[Brena]])", "Finds food", "World.md:21"],
    ["before for‸age\n  say a", "Finds food", "World.md:21"],
    ["rule a = party.pace is fa‸st", "Step 3 of 3", "World.md:2"],
    ["rule a\n  let b = 1\n  return ‸b", "Named on line 3", "Draft.md:3"],
    ["hex 0505\n  encounters: Fen f‸oes", "1 row, in World", "World.md:16"],
    ["hex 0505\n  encounters: [[Weat‸her#^wet]]", "2 rows, in Weather", "Weather.md:2"],
    ["party B\n  at: 03‸02", "A hex, in World", "World.md:15"],
    ["table A\n  - See [[Bre‸na]]", "", "Brena.md:1"],
    ["rule a(b: pa‸ce) = 1", "slow, normal or fast", "World.md:2"],
    ["rule a\n  pa‸ss 1 day", "Moves the party's clock", undefined],
  ])("at %j tells %j", (code, words, definition) => {
    const { draft, lines, point } = typing(code);
    const told = explain(draft, lines, point);
    expect(told.lines.join(" ")).toContain(words);
    expect(told.definition && `${told.definition.path}:${told.definition.line}`).toBe(definition);
  });

  test.each(["rule a = party.food * (2d‸6 + 1)", "table A: 2d‸6+1\n  3+: a", "hex 0505\n  loot: 2d‸6 + 1"])(
    "at %j gives odds",
    (code) => {
      const { draft, lines, point } = typing(code);
      expect(explain(draft, lines, point)).toMatchObject({ title: "2d6 + 1", odds: { outcomes: { length: 11 } } });
    }
  );
});

describe("advice", () => {
  function advice(more) {
    const checks = block("stats of campaign\n  table-word: text = encounter\n  needs-table: list of text = danger");
    const notes = { ...WORLD, "Checks.md": checks, ...more };
    return adviceOn(notes).map(({ line, column, message }) => `${line}:${column} ${message}`);
  }

  test.each([
    ["table Spare\n  - a", '2:7 Nothing uses the table "Spare"'],
    ["rule a\n  say To [[Brenna|her]] now", "3:10 There is no note [[Brenna]]. Did you mean [[Brena]]?"],
    [
      "region Moor\n  hexes: 0102..0103, 0104\n  danger: 1",
      "4:3 Hexes 0103 and 0104 have danger but no encounter table",
    ],
    ["terrain bog\n  danger: 1\nmap\n  legend: b bog\n  | b b", "3:3 Hex 0201 has danger"],
  ])("on %j", (code, words) => {
    expect(advice({ "A.md": block(code) })).toEqual([expect.stringContaining(words)]);
  });

  test.each([
    { "B.md": "Roll `wm: spare-finds`." },
    { "B.md": block("rule a\n  say {spare-finds}") },
    { "B.md": block("hex 0505\n  encounters: [[A]]") },
    { "B.md": block("hex 0505\n  encounters: [[Spare finds]]") },
    { "B.md": block("scale site\n  | name | loot: table |\n  | ruin | Spare finds |") },
    { "B.md": "---\nwildmarch: hex 0505\nencounters: Spare finds\n---" },
  ])("takes a table for used by %j", (notes) => {
    expect(advice({ "A.md": block("table Spare finds\n  - a"), ...notes })).toEqual([]);
  });

  test("leaves a vault of tables alone", () => {
    expect(adviceOn({ "A.md": block("table Spare\n  - a") })).toEqual([]);
  });
});
