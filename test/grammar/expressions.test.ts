import { describe, expect, test } from "vitest";
import { Report } from "../../grammar/faults/report";
import { parseLink } from "../../grammar/link";
import { splitList } from "../../grammar/lists";
import { parseExpression } from "../../grammar/parse";
import { readProse } from "../../grammar/parser/prose";
import { Grammar } from "../../grammar/rules/declarations";
import { wordsAt } from "../../grammar/text/words";
import { expression, plain, sketch } from "./sketch";

const grammar = new Grammar();

function parseProse(text: string, { line, column } = { line: 1, column: 1 }) {
  const report = new Report();
  const readExpression = (code, report) => grammar.parseExpression(code, report);
  return { prose: readProse(wordsAt(text, line, column), report, { readExpression, depth: 0 }), faults: report.faults };
}

const reads = (cases) => test.each(cases)("%s", (text, tree) => expect(sketch(expression(text))).toBe(tree));

test("the grammar passes Chevrotain's own checks", () => {
  expect(() => new Grammar(true)).not.toThrow();
});

describe("precedence", () =>
  reads([
    ["1 + 2 * 3 - 4", "((1 + (2 * 3)) - 4)"],
    ["a or b and not c is d", "(a or (b and (not (c is d))))"],
    ["not a and b", "((not a) and b)"],
    ["a is not b", "(a is not b)"],
    ["a == b or a != c or a ≤ d", "(((a is b) or (a is not c)) or (a <= d))"],
    ["x not in 1..n + 1", "(not (x in (1 .. (n + 1))))"],
    ["10±5", "(10 ± 5)"],
    ["1.5..6", "(1.5 .. 6)"],
    ["-a.b[1] mod 2", "((- a.b[1]) mod 2)"],
    ["all(hex) where it.a > 0 or it.b", "(all(hex) where ((it.a > 0) or it.b))"],
    ["if a then 1 else if b then 2 else c where d", "(a ? 1 : (b ? 2 : (c where d)))"],
    ["act.run (who, 2)", "act.run(who, 2)"],
    ["a -1", "(a - 1)"],
    ["IF True THEN None ELSE false", "(#true ? #none : #false)"],
  ]));

describe("roll", () =>
  reads([
    ['roll d20 + a by who "Save {x}" >= 10', '((ROLL (1D20 + a) BY who "Save <x>") >= 10)'],
    ["1 + roll sites with n + 1", "(1 + (ROLL sites WITH (n + 1)))"],
    ["(roll sites).level", "(ROLL sites).level"],
    ["roll (n)d6", "(ROLL {n}D6)"],
    ["roll + 1", "(roll + 1)"],
    ["roll mod 2", "(roll mod 2)"],
    ["roll mod + d20", "(ROLL (mod + 1D20))"],
    ["roll with with by by by", "(ROLL with WITH by BY by)"],
  ]));

describe("dice", () => {
  reads([
    ["2D6", "2D6"],
    ["d% + 4dF", "(1D100 + 4DF)"],
    ["1d6-1d6", "(1D6 - 1D6)"],
    ["d20-bonus", "(1D20 - bonus)"],
    ["1d8−1 – 2", "((1D8 - 1) - 2)"],
    ["1d20+-1", "(1D20 + (- 1))"],
    ["2d6x10", "(2D6 * 10)"],
    ["d6x10", "(1D6 * 10)"],
    ["2d6 x 10", "(2D6 * 10)"],
    ["2d6×x", "(2D6 * x)"],
    ["(n + 1)d6kh1", "{(n + 1)}D6/keep1"],
    ["d(sides)", "1D{sides}"],
    ["(n)d(s)dl2x3", "({n}D{s}/drop2 * 3)"],
    ["6d6 >= 5", "(6D6 >= 5)"],
    ["2d6>=7", "(2D6 >= 7)"],
    ["d20>=15", "(1D20 >= 15)"],
    ["2d20kh1>=15", "(2D20/keep1 >= 15)"],
    ["d6!=5", "(1D6 is not 5)"],
  ]);

  test.each([
    ["d66", { count: 1, sides: "66" }],
    ["0d6", { count: 0, sides: 6 }],
    ["4d6k", { select: { action: "keep", end: "highest", count: 1 } }],
    ["2D20KL1", { select: { action: "keep", end: "lowest", count: 1 } }],
    ["4d6dh2", { select: { action: "drop", end: "highest", count: 2 } }],
    ["3d6!ro1", { explode: Infinity, reroll: { face: 1, times: 1 } }],
    ["6d6cs<=2", { successes: { test: "<=", target: 2 } }],
  ])("%s reads the same alone and in a longer line", (text, dice) => {
    expect(expression(text)).toMatchObject(dice);
    expect(expression(`${text} + 1`).left).toEqual(expression(text));
  });
});

describe("names and values", () => {
  const words =
    "pace day dice count roll-bonus d-day watch end map detail once when to from by hex open rule table move each";
  test.each([
    ...words.split(" "),
    ..."roll mod where list new x d d6_table 2nd_floor __proto__ constructor".split(" "),
  ])("%s is a name", (name) =>
    expect(sketch(expression(`${name} * it.${name} * f(${name})`))).toBe(`((${name} * it.${name}) * f(${name}))`)
  );

  reads([
    ["погода-утром + 天気 + मौसम", "((погода-утром + 天気) + मौसम)"],
    ["dragon's-lair-1", "(dragon's-lair - 1)"],
    ["it.if + it.d6", "(it.if + it.d6)"],
    ["[hex 0507, hex 5.7, hex -3.4, hex 3.-4, hex - 3]", "[#0507, #5.7, #-3.4, #3.-4, (hex - 3)]"],
    ["[[[Brena]], [[Old Mill|it]]]", "[link:Brena, link:Old Mill]"],
    ["[[1], [2, 3],]", "[[1], [2, 3]]"],
    ["a\u00a0+\u202fb // why", "(a + b)"],
    ['“a” + "b” + „c“', '(("a" + "b") + "c")'],
    ['"He said “go” // now"', '"He said “go” // now"'],
    ['"a {if x then "b {y}" else "}"} \\"c\\""', '"a <(x ? "b <y>" : "}")> "c""'],
  ]);

  test("decomposed accents give the same key", () => {
    expect(expression("Cafe\u0301-noir").name.key).toBe(expression("café_noir").name.key);
  });

  test("a span covers the brackets and counts from the given place", () => {
    const { expression: sum } = parseExpression("(a + b) * c.d", { line: 4, column: 10 });
    expect(sum.span).toEqual({ line: 4, column: 10, end: 23 });
    expect(sum.left.span).toEqual({ line: 4, column: 10, end: 17 });
    expect(sum.right.name.span).toEqual({ line: 4, column: 22, end: 23 });
  });
});

describe("prose", () => {
  test.each([
    ["{1d4} wights at [[{place}]]", "<1D4> wights at [[<place>]]"],
    ["\\{not\\} \\*code\\* } \\", "{not} \\*code\\* } \\"],
    ['5" tall {a}{b}', '5" tall <a><b>'],
  ])("%s", (text, read) => {
    const { prose, faults } = parseProse(text);
    expect([plain(prose), faults]).toEqual([read, []]);
  });

  test("faulty braces stay as text", () => {
    const { prose, faults } = parseProse("a {1 +} b {c}", { line: 2, column: 5 });
    expect(plain(prose)).toBe("a {1 +} b <c>");
    expect(faults.map((fault) => fault.span)).toEqual([{ line: 2, column: 10, end: 11 }]);
  });
});

test.each([
  ["[[Old Mill]]", { note: "Old Mill" }],
  ["![[A/B#Spring\\|rain]]", { note: "A/B", anchor: "Spring", alias: "rain" }],
  ["[[Fen^rare]]", { note: "Fen", anchor: "^rare" }],
  ["[[#^rare|x]]", { note: "", anchor: "^rare", alias: "x" }],
  ["[[A]] and [[B]]", undefined],
  ["[[]]", undefined],
  ["", undefined],
])("the link %s", (text, link) => expect(parseLink(text)).toEqual(link && { is: "link", ...link }));

test("a list splits only at commas in the open", () => {
  const items = splitList(wordsAt('[[A, B]], "c, d", e (f, g),, h (i, 5" j', 1, 3));
  expect(plain(items)).toEqual(["[[A, B]]", '"c, d"', "e (f, g)", "h (i", '5" j']);
  expect(items[1].span).toEqual({ line: 1, column: 13, end: 19 });
});
