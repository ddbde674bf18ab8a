import { expect, it } from "vitest";
import { diceFromSyntax, diceText } from "../../src/dice/notation";
import { Random } from "../../src/dice/random";
import { rollerFor } from "../../src/dice/roll";
import { choosePlainTable } from "../../src/tables/choose";
import { dieOf, rowFinder } from "../../src/tables/lookup";
import { findPlainTables } from "../../src/tables/plain";
import cases from "../fixtures/tables.json";
import { grid, outcomeOf } from "./support";
import { soakSize } from "../support/soak";

const chosen = (note, anchor?, column?) => choosePlainTable(findPlainTables(note, "Note"), anchor, column);
const outcome = (note, anchor?, column?) => outcomeOf(chosen(note, anchor, column), column);
const HALVES = { a: "1/2", b: "1/2" };
const QUARTER = { a: "1/4", b: "3/4" };

const SAVED_WITH = [
  (note) => note,
  (note) => `\uFEFF${note.replace(/\r?\n/g, "\r\n")}`,
  (note) => note.normalize("NFD"),
  (note) => note.replace(/ /g, "\u00A0"),
  (note) => note.replace(/ \| /g, "\t|\t").replace(/^(-|\d\.) +/gm, "$1\t"),
];

it.each(cases.map((each) => [each.id, each]))("reads %s, however it is saved", (_, { note, column, odds, error }) => {
  for (const save of SAVED_WITH) {
    const found = outcome(save(note), "^t", column);
    if (odds) expect(found).toEqual(odds);
    else for (const words of error.split(/(?: range)?: /)) expect(found).toContain(words);
  }
});

it.each([
  ...["k4", "1T4", "к4", "`dice: 1d4\\|nodice`", "Würfel (W4)", "*d4*", "d4 roll", "#"].map((die) => [
    `${die}|R ; 1|a ; 2−4|b`,
    QUARTER,
  ]),
  ...["≤2", "2 or less", "2-", "<3", "1 to 2", "1 or 2", "1/2", "**1**‑**2**", "-3–2"].map((low) => [
    `d4|R ; ${low}|a ; 3 or more|b`,
    HALVES,
  ]),
  ...[
    "1 oder 2",
    "1 y 2",
    "1 through 2",
    "1至2",
    "(1-2)",
    "$1-2$",
    "1.-2.",
    "1&ndash;2",
    "[1-2](#a)",
    "<span>1-2</span>",
  ].map((low) => [`d4|R ; ${low}|a ; 3-4|b`, HALVES]),
  ...["Nat 1", "1 (fumble)", "1*", "1[^note]"].map((one) => [`d4|R ; ${one}|a ; 2-4|b`, QUARTER]),
  ...["2 D2", "掷骰2d2", "2d2の出目", "$2d2$"].map((die) => [`${die}|R ; 2|a ; 3-4|b`, QUARTER]),
  ...["2d6", "d6×d6", "d6d6"].map((die) => [`${die}|R ; 11-36|a ; 41-66|b`, HALVES]),
  ["d46|R ; 11-16|a ; 21-46|b", QUARTER],
  ["2d10|R ; 01-25|a ; 26-00|b", QUARTER],
  ["d4|1|2-4 ; R|a|b", QUARTER],
  ["Roll|1|2-4 ; R|x|y ; S|a|b", QUARTER, "S"],
  ["1|2|3|4 ; a|b|b|b", QUARTER],
  ["d4|1|2 ; 1|a|x ; 2-4|b|y", QUARTER],
  ["dice: 1d4|`dice: [[Note#^t]]` ; 1|a ; 2-4|b", QUARTER, "Result"],
  ["R|Chance ; a|1 in 4 ; b|3/4", QUARTER],
  ["d4-3|R ; -2--1|a ; 0-+1|b", HALVES],
  ["d100|R ; 00-49|a ; 50-99|b", HALVES],
  ["Roll|R ; 01-50|a ; 51-00|b", HALVES],
  ["d4|R ; 1,3|a ; 2, 4|b", HALVES],
  ["d66|R ; 11-26|a ; 31-36|a ; 41-66|b", HALVES],
  ["|R ; 11-36|a ; 41-66|b", HALVES],
  ["d66|R ; 1-33|a ; 34-66|b", HALVES],
  ["d666|R ; 111-366|a ; 411-666|b", HALVES],
  ["d4|R ; 1-2|a ; 3-4|b ; 5+|c", { ...HALVES, c: "0/1" }],
  ["d4 + level|R ; 2|a ; 3-9|b", HALVES],
  ["R|d4 ; a|1 ; b|2-4", QUARTER],
  ["R|d4|R|d4 ; a|1|b|3 ; b|2|b|4", QUARTER],
  ["R|Weight ; a|0.5 ; b|1,5", QUARTER],
  ["%|R ; 25%|a ; 75%|b", QUARTER],
  ["#|R|Weight ; 1|a|1 ; 2|b|3", QUARTER],
  ["d2|R|Weight ; 1|a|1 ; 2|b|3", HALVES],
  ["R|HD ; a|1 ; b|2", HALVES],
  ["R|No. ; a|1d6 ; b|2", HALVES],
  ["| ; **R**|**S** ; a|x ; b|y", HALVES],
  ["d4|R ; **Beasts**| ; 1|a ; d4|R ; 2-4|b", QUARTER],
  ["d4|R|| ; 1|a|3-4|b ; 2|b||", QUARTER],
  ["d3|d4|R ; 1|-|b ; 2|1-2|a ; |3-4|b ; 3|1|a ; |2-4|b", QUARTER],
  ["R|No. ; a|2 ; b|1d6 ; b|1 ; b|3", QUARTER],
  ["d2|d2|R ; 1|1|a ; 1|2|b ; 2|1|b ; 2|2|b", QUARTER],
  ["d2, d2|R ; 1,1|a ; 1,2|b ; 2,1|b ; 2,2|b", QUARTER],
  ["d6/d6|1-3|4-6 ; 1-3|a|b ; 4-6|b|b", QUARTER],
  ["d2|R ; 1|a ; d4|S ; 1|a ; 2-4|b", QUARTER, "S"],
  ["d2|R|d4|S ; 1|x|1|a ; 2|y|2-4|b", QUARTER, "S"],
  ["Day (d4)|Night (d4)|R ; 1-2|1|a ; 3-4|2-4|b", QUARTER, "Night"],
  ["Foe|Fen|Hills ; a|1-2|1 ; c|3|- ; b|4|2-4", QUARTER, "Hills"],
  ["d2|__proto__|constructor ; 1|x|a ; 2|y|b", HALVES, "constructor"],
])("rolls %s", (rows, odds, column) => {
  expect(outcome(grid(rows), undefined, column)).toEqual(odds);
});

it.each([
  "- 1: a\n- 2-4: b",
  "- **1** a\n- **2–4** b",
  "- 1 a\n- 2–4 b",
  "- 01-25 a\n- 26-00 b",
  "- (1) a\n- (2-4) b",
  "- 1 → a\n- 2-4 → b",
  "- 1 - a\n- 2 - 4 - b",
  "- a (1)\n- b (2-4)",
  "1. a\n2-4. b",
  "1. a\n1. b\n1. b\n1. b",
  "Roll 2d2:\n\n2. a\n3. b\n4. b",
  "- a\n  - detail\n- b\n- b\n- b",
  `1. Roll below\n2. Read it out\n\n${grid("d4|R ; 1|a ; 2-4|b")}---`,
])("rolls the note %j", (note) => {
  expect(outcome(note)).toEqual(QUARTER);
});

it.each([
  ["1 wolf", "2 bears"],
  ["2-8 goblins", "1-4 ogres"],
  ["Goblins (2-8)", "Ogres (1-4)"],
])("leaves the numbers in the list of %s and %s, which tell how many there are", (first, second) => {
  expect(outcome(`- ${first}\n- ${second}`)).toEqual({ [first]: "1/2", [second]: "1/2" });
});

it.each([
  ["R|Chance ; a|30% ; b|20%", "add up to 50%", 1],
  ["Roll|R ; 2-6|a ; 7-12|b", "from 2 to 12. That could be 2d6", 1],
  ["Roll|R ; 1-3|a ; 4+|b", "Which die", 1],
  ["d6|R ; 1-2|a ; 3-5|b", "no row covers 6", 4],
  ["d66|R ; 11-16|a ; 23-66|b", "no row covers 21-22", 4],
  ["d6|R ; 1-4|a ; 3-6|b", "two rows cover 3-4. The other is on line 3", 4],
  ["d6|R ; 1-5|a ; six|b", '"six" is not a number', 4],
  ["d0|R ; 1|a", "cannot be rolled", 1],
  ["d4 rumours ; a ; b ; c", "no row covers 4", 5],
  ["R|Weight ; a|2 ; b|lots", '"lots" is not a weight', 4],
  ...["[[Fen]]", "1d6!>4", "2d6u", "1d[1,2,4]kh"].map((code) => [`R ; \`dice: ${code}\``, "Wildmarch cannot", 3]),
])("refuses %s", (rows, words, line) => {
  expect(chosen(grid(rows)).faults).toMatchObject([{ message: expect.stringContaining(words), span: { line } }]);
});

const partsOf = (cell) => chosen(grid(`R ; ${cell}`)).rows[0].cells[0].parts;

it.each([
  ["1d4 + 1\\|nodice\\|noform", "1d4 + 1"],
  ["6d6>=5", "6d6cs>=5"],
  ["2d6!", "2d6!1"],
  ["2d6!i", "2d6!"],
  ["4d6rkh3", "4d6ro1kh3"],
  ["1d66%", "1d66"],
  ["1d66", "1d(66)"],
  ["1d[3-5]", "1d3 + 2"],
  ["2*2d[3,5]", "2 * (2d3 + 4)"],
])("takes Dice Roller's %s as %s", (theirs, ours) => {
  expect(diceText(diceFromSyntax(partsOf(`\`dice: ${theirs}\``)[0]))).toBe(ours);
});

it("nests rolls from inline code and leaves the rest as text", () => {
  const link = { is: "link", note: "Fen", anchor: "^rare" };
  expect(partsOf("{2} `dice: 2[[Fen^rare]]` [[A\\|b]] `x`")).toMatchObject(["{2} ", link, ", ", link, " [[A|b]] `x`"]);
  expect(partsOf("`dice: [[Fen#^rare]]\\|Name`")).toMatchObject([
    { is: "index", of: link, index: { prose: { text: "Name" } } },
  ]);
  expect(partsOf("`dice: 2d[rare](Fen.md#^rare)`")).toMatchObject([link, ", ", link]);
  expect(partsOf("Owes `dice: #npc|link`")).toEqual(["Owes ", "(pick a note tagged `#npc`)"]);
  expect(partsOf("`wm: 2d6`")).toMatchObject([{ is: "dice", span: { line: 3, column: 8 } }]);
});

it("finds a table by id or heading, and says which there are", () => {
  const note = `# Fen\n## Spring\n- a\n- b\n^wet\n## Winter\n${grid("d4|R ; 1|a ; 2-4|b")}^cold\n\n\`\`\`\n${grid(
    "R ; c"
  )}\`\`\``;
  expect(outcome(note, "^WET")).toEqual(HALVES);
  expect(outcome(note, "Fen#Winter")).toEqual(QUARTER);
  expect(outcome(note)).toContain("2 tables: ^wet (line 3), ^cold (line 7)");
  expect(outcome(note, "Sprign")).toContain("Did you mean Spring?");
  expect(outcome(note, "^parched")).toContain("^wet, ^cold");
  expect(outcome(grid("d1|R|d1|S ; 1|a|1|b"))).toContain("Name a column: R, S");
});

it("rolls or refuses whatever a slip makes of a table", () => {
  const slips = [
    ..."|-–0169 \n>^*`\\+,.",
    "d6",
    "00",
    "2d6!",
    "d66",
    "d6, d6",
    "| |",
    "Weight",
    "`dice: 1d4`",
    "- ",
    "99999999",
    "\n\n",
    "# ",
  ];
  const random = new Random(1);
  const pick = (items) => items[random.face(items.length) - 1];
  for (let left = soakSize(200, 2000); left > 0; left--) {
    let { note } = pick(cases);
    for (let edits = random.face(6); edits > 0; edits--) {
      const at = random.face(note.length);
      note = note.slice(0, at) + pick(slips) + note.slice(at + random.face(4) - 1);
    }
    for (const table of findPlainTables(note, "Note")) {
      const garbled = table.faults.filter(
        ({ message, span }) => /undefined|NaN|Infinity/.test(message) || !(span.column > 0)
      );
      expect(garbled, note).toEqual([]);
      if (table.faults.length > 0) continue;
      const row = table.rows[rowFinder(table.rows)(rollerFor(dieOf(table))(random))];
      expect(row?.cells.length, note).toBe(table.columns.length);
    }
  }
});
