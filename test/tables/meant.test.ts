import { describe, expect, it } from "vitest";
import { choosePlainTable } from "../../src/tables/choose";
import { findPlainTables } from "../../src/tables/plain";
import { grid, outcomeOf } from "./support";

const tablesIn = (note) => findPlainTables(note, "Note");
const only = (note) => choosePlainTable(tablesIn(note), undefined) as ReturnType<typeof tablesIn>[0];
const odds = (note) => outcomeOf(only(note));
const bullets = (count) => Array.from({ length: count }, (_, at) => `- r${at + 1}\n`).join("");
const SHARES = { Wolf: "3/4", Bear: "1/4" };
const EVEN = { Wolf: "1/2", Bear: "1/2" };

function fixed(note, { span, text }) {
  const lines = note.split("\n");
  lines[span.line - 1] =
    lines[span.line - 1].slice(0, span.column - 1) + text + lines[span.line - 1].slice(span.end - 1);
  return lines.join("\n");
}

describe("shares", () => {
  it.each([
    ...["Likelihood", "Wahrscheinlichkeit", "Шанс", "確率", ""].map((title) =>
      grid(`Foe|${title} ; Wolf|75% ; Bear|25 %`)
    ),
    ...["% chance", "Anteil in %", "%"].map((title) => grid(`Foe|${title} ; Wolf|75 ; Bear|25`)),
    grid("Шанс|Foe ; 75%|Wolf ; 25%|Bear"),
    grid("|Foe ; 75%|Wolf ; 25%|Bear"),
    grid("#|Foe|Kans ; 1|Wolf|3/4 ; 2|Bear|1 in 4"),
    grid("Foe ; Wolf 75% ; Bear 25%"),
    "- Wolf (75%)\n- Bear (25%)",
    "- Wolf: 75%\n- Bear: 25%",
    "- 75%: Wolf\n- 25%: Bear",
    "- **75%** Wolf\n- **25%** Bear",
    "1. Wolf – 3/4\n2. Bear – 1/4",
  ])("that make a whole are the odds of %j", (note) => {
    expect(odds(note)).toEqual(SHARES);
  });

  it("give way to a die or to ranges", () => {
    expect(odds(grid("d2|Foe|In lair ; 1|Wolf|75% ; 2|Bear|25%"))).toEqual(EVEN);
    expect(odds("- 1-2: Wolf (75%)\n- 3-4: Bear (25%)")).toEqual({ "Wolf (75%)": "1/2", "Bear (25%)": "1/2" });
  });

  it.each([
    [grid("Foe|Шанс ; Wolf|70% ; Bear|20%"), "adds up to 90%"],
    [grid("Foe|Шанс ; Wolf|75 ; Bear|25"), "has no % sign"],
    ["- Wolf (70%)\n- Bear (20%)", "add up to 90%"],
  ])("that may be something else get a warning in %j", (note, words) => {
    expect(only(note).warnings).toMatchObject([{ message: expect.stringContaining(words) }]);
  });

  it("are settled either way by the warning's fixes", () => {
    const note = grid("Foe|Шанс ; Wolf|75 ; Bear|25");
    const settled = only(note).warnings[0].fixes?.map((fix) => fixed(note, fix)) ?? [];
    expect(settled.map(odds)).toEqual([SHARES, EVEN]);
    expect(settled.flatMap((each) => only(each).warnings)).toEqual([]);
  });
});

describe("a Weight column", () => {
  it("says how it is read, and changes there and back", () => {
    const note = grid("Item|Weight ; Anvil|99 ; Ring|1");
    expect(only(note).reading?.text).toBe("“Weight” is read as each row's chance.");
    const even = fixed(note, only(note).reading?.fix);
    expect(odds(even)).toEqual({ Anvil: "1/2", Ring: "1/2" });
    expect(only(even).columns.map(({ key }) => key)).toEqual(["item", "weight"]);
    expect(odds(fixed(even, only(even).reading?.fix))).toEqual({ Anvil: "99/100", Ring: "1/100" });
  });

  it.each(["Weight (lb) ; Anvil|99 ; Ring|1", "Weight ; Anvil|99 lb ; Ring|1", "Gewicht ; Anvil|45kg ; Ring|0,1 kg"])(
    "is no chance with units: %s",
    (rows) => {
      expect(odds(grid(`Item|${rows}`))).toEqual({ Anvil: "1/2", Ring: "1/2" });
      expect(only(grid(`Item|${rows}`)).warnings).toEqual([]);
    }
  );
});

describe("a die above rows with no numbers", () => {
  it.each([
    `Roll 2d6:\n\n${bullets(11)}`,
    `## Foes (2W6)\n${bullets(11)}`,
    `Roll 2d6:\n\n| R |\n|-|\n${bullets(11).replace(/- (.*)/g, "| $1 |")}`,
  ])("gives them its totals in order", (note) => {
    expect(odds(note)).toMatchObject({ r1: "1/36", r6: "1/6", r11: "1/36" });
    expect(only(note)).toMatchObject({ showsDie: true, rollTable: true });
  });

  it("is an error if they do not fit its curve, unless the line is about something else", () => {
    expect(odds(`Roll 2d6:\n${bullets(10)}`)).toContain("runs from 2 to 12, which these 10 rows do not fit");
    expect(odds(`The 2d6 bandits carry:\n${bullets(2)}`)).toEqual({ r1: "1/2", r2: "1/2" });
  });
});

it.each([
  "`dice: 1d20` Roll",
  "Roll `dice: 1d20`",
  "dice: 1d20 Roll",
  "`dice: 1d20\\|nodice` (Wurf)",
  "`dice: 1d20\\|round`",
])("reads the header %s as a d20", (header) => {
  expect(odds(grid(`${header}|Foe ; 1-15|Wolf ; 16+|Bear`))).toEqual(SHARES);
});

describe("a row with no number", () => {
  it.each([
    "d4|Foe ; 1-3|Wolf ; |*By the river* ; 4|Bear",
    "d4|Foe ; |*In the wood* ; 1-3|Wolf ; By the river| ; 4|Bear",
    "Roll|Foe ; 1-3|Wolf ; —|By the river ; 4|Bear",
    "d4|Foe ; 1-3|Wolf ; 4|Bear ; |Roll again at night",
  ])("is passed over in %s", (rows) => {
    expect(odds(grid(rows))).toEqual(SHARES);
  });

  it.each(["d4|Foe ; 1-2|Wolf ; |Boar ; 4|Bear", "Roll|Foe ; 1|Wolf ; 2|Bear ; |Boar"])("is an error in %s", (rows) => {
    expect(odds(grid(rows))).toContain("This row has no number");
  });
});

describe.each(["d20", "Roll", "#"])("a d20 table folded in four under %s", (title) => {
  const cells = [1, 2, 3, 4, 5].map((row) => [0, 5, 10, 15].flatMap((base) => [`${base + row}`, `r${base + row}`]));
  const withRow = (at, row) =>
    tablesIn(
      grid(
        [Array(4).fill(`${title}|Foe`), ...cells.map((each, index) => (index === at ? row : each))]
          .map((each) => each.join("|"))
          .join(" ; ")
      )
    );

  it("is still a d20 with a stray last cell", () => {
    cells.forEach((row, at) => {
      expect(withRow(at, [...row, "oops"]).map((table) => Object.values(outcomeOf(table)))).toEqual([
        Array(20).fill("1/20"),
      ]);
    });
  });

  it("never leaves a part that rolls after a slip in one number", () => {
    for (const slip of ["x", "1", "31", ""])
      cells.forEach((row, at) => {
        for (const column of [0, 2, 4, 6]) {
          const slipped = row.map((cell, index) => (index === column ? slip : cell));
          const sound = withRow(at, slipped).filter(({ faults }) => faults.length === 0);
          expect(
            sound.filter(({ rows }) => rows.length < 20),
            slipped.join("|")
          ).toEqual([]);
        }
      });
  });
});

it.each([
  [`# Rumours\n${bullets(3)}\n^r`, [true]],
  ["- 1-3: Wolf\n- 4: Bear", [true]],
  [`# Shopping\n${bullets(3)}`, [false]],
  ["1. Open the box\n2. Read the rules", [false]],
  [`# Foes\n${grid("d1|Foe ; 1|Rat")}\n# Rumours\n${bullets(3)}\n# To do\n- [ ] a\n- [ ] b`, [true, true, false]],
])("draws a die in %j only for what is meant for rolling", (note, dice) => {
  expect(tablesIn(note).map(({ showsDie }) => showsDie)).toEqual(dice);
});
