import { readFileSync } from "fs";
import { describe, expect, test } from "vitest";
import { parseBlock } from "../../grammar/parse";
import { plain, sound } from "./sketch";

const EVERY_FORM = readFileSync(new URL("every-form.wm", import.meta.url), "utf8");
const row = (more) => ({ once: false, body: [], ...more });
const reads = (cases) => test.each(cases)("%j", (text, tree) => expect(plain(sound(text))).toMatchObject([tree]));

describe("tables", () =>
  reads([
    [
      "table Night: the fen: 2d6 + 1\n  -1: a\n  2–3: b: c\n  1, 8: {d4}\n  12+:\n    stop",
      {
        title: "Night: the fen",
        die: "(2D6 + 1)",
        rows: [
          row({ range: "-1", cells: ["a"] }),
          row({ range: "2–3", cells: ["b: c"] }),
          row({ range: "1, 8", cells: ["<1D4>"] }),
          row({ range: "12+", cells: [""], body: [{ is: "stop" }] }),
        ],
      },
    ],
    [
      "table Loot: d6 ways to die\n  once\n  - 3x eels\n  * 3 owls\n    once\n    only if a",
      {
        title: "Loot: d6 ways to die",
        once: true,
        rows: [row({ weight: 3, cells: ["eels"] }), row({ cells: ["3 owls"], once: true, condition: "a" })],
      },
    ],
    [
      'table T\n  | dice: 2d6 | Next Track: list of table | dice: d6 |\n  |---|:-:|--|\n  | 1 | [[a|b]] \\| c | {"|"}\n  | - | - | - |\n  | 2 |',
      {
        header: [{ name: "dice: 2d6" }, { name: "Next Track", type: "list of table" }, { name: "dice: d6" }],
        rows: [
          row({ cells: ["1", "[[a|b]] | c", '<"|">'] }),
          row({ cells: ["-", "-", "-"] }),
          row({ cells: ["2", "", ""] }),
        ],
      },
    ],
    ["table T\n  | a | b |\n  |-|-|\n  | -- | — |", { rows: [row({ cells: ["--", "—"] })] }],
    [
      "scale pace: slow, very fast",
      { is: "scale", name: "pace", adds: false, rows: [{ cells: ["slow"] }, { cells: ["very fast"] }] },
    ],
    ["scale pace\n  - slow", { rows: [{ cells: ["slow"] }] }],
    [
      "add to pace\n  | name | miles |\n  | mad | 40 |",
      { adds: true, header: [{ name: "name" }, { name: "miles" }], rows: [{ cells: ["mad", "40"] }] },
    ],
  ]));

describe("the world", () =>
  reads([
    ["campaign", { is: "thing", kind: "campaign", title: "" }],
    [
      "hex 0302 The Mill\n  Hit Points: 5 // why\n  after dark: 06:30\n  on new day\n    stop\n  before make-camp\n    stop",
      {
        title: "0302 The Mill",
        stats: [
          { name: "Hit Points", value: "5" },
          { name: "after dark", value: "06:30" },
        ],
        hooks: [{ event: "new-day" }, { event: "before", rule: "make-camp" }],
      },
    ],
    [
      "party A\n  members:\n    - [[B]]\n    - C, the bold",
      { stats: [{ name: "members", value: "", items: ["[[B]]", "C, the bold"] }] },
    ],
    ["card The Tower\n  omen: ruin", { is: "thing", kind: "card", title: "The Tower" }],
    [
      "map\n  legend: . plains\n  | . . f",
      { is: "map", settings: [{ name: "legend", value: ". plains" }], grid: [". . f"] },
    ],
  ]));

describe("rules and widgets", () =>
  reads([
    [
      "stats of party\n  open quiet Hit Points: number -1.5..6 = 2 // Help\n  open: flag\n  a: list of hex\n  b: number ..3",
      {
        kind: "party",
        stats: [
          { name: "Hit Points", open: true, quiet: true, min: -1.5, max: 6, initial: "2", help: "Help" },
          { name: "open", open: false, type: "flag" },
          { type: "list of hex" },
          { max: 3 },
        ],
      },
    ],
    [
      '// Two\n// lines\nrule day(from: hex, n: number = 1 + 1) "Go"\n  stop',
      {
        name: "day",
        label: "Go",
        help: "Two lines",
        parameters: [
          { name: "from", type: "hex" },
          { name: "n", initial: "(1 + 1)" },
        ],
      },
    ],
    ["// Far\n\nrule f() =\n  1", { body: [{ is: "return", value: "1" }] }],
    ["after day\n  stop", { is: "hook", event: "after", rule: "day" }],
    ['button forage([[B]]) "Go" when a', { call: "forage(link:B)", label: "Go", when: "a" }],
    [
      'show a where it "A" folded when b',
      { view: "value", subject: "(a where it)", label: "A", folded: true, when: "b" },
    ],
    ['show MAP "Here"', { view: "map", label: "Here" }],
    ["show map.name", { view: "value", subject: "map.name" }],
    ["show odds (n)d6", { view: "odds", subject: "{n}D6" }],
    ["show forecast folded", { view: "forecast", folded: true }],
    ["show forecast day", { view: "forecast", subject: "day" }],
    ["card of hex\n  show it.a\n  button b", { is: "card", kind: "hex", lines: [{ is: "show" }, { is: "button" }] }],
    [
      'forecast day\n  tally a "A"\n  risk b\n  until c',
      { rule: "day", watches: [{ how: "tally", value: "a", label: "A" }, { how: "risk" }], until: "c" },
    ],
  ]));

test("a placed line keeps its expression as written", () => {
  expect(sound('show  a  + b "A"', "show journal", "button go( 1 ) when a").map((line) => line.source)).toEqual([
    "a  + b",
    "",
    "go( 1 )",
  ]);
});

test("places are those of the note", () => {
  const [thing] = parseBlock([
    { text: "hex 0101", line: 7, column: 3 },
    { text: "  danger: high ", line: 8, column: 3 },
    { text: "", line: 9, column: 3 },
  ]).declarations;
  expect([thing.lastLine, thing.stats[0].value.span]).toEqual([8, { line: 8, column: 13, end: 17 }]);
});

test.each([
  ["CRLF and a byte order mark", (text) => `\ufeff${text.replace(/\n/g, "\r\n")}`],
  ["tabs", (text) => text.replace(/^ +/gm, (indent) => "\t".repeat(indent.length / 2))],
  ["three no-break spaces", (text) => text.replace(/^ +/gm, (indent) => "\u00a0".repeat(indent.length * 1.5))],
  ["the whole block indented", (text) => text.replace(/^/gm, "    ")],
  ["curly quotes", (text) => text.replace(/"([^"]*)"/g, "“$1”")],
])("a block typed with %s reads the same", (_, retype) => {
  expect(plain(sound(retype(EVERY_FORM)))).toEqual(plain(sound(EVERY_FORM)));
});
