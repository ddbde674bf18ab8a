import { describe, expect, test } from "vitest";
import { LIMITS } from "../../grammar/limits";
import { parseExpression } from "../../grammar/parse";
import { inRule, parse, plain } from "./sketch";

/** Each case has exactly one fault: the text, what is marked, words of the message, and the line after each fix. */
function teaches(wrap, cases) {
  test.each(cases)("%j", (text, marked, words, ...fixed) => {
    const lines = wrap(...text.split("\n"));
    const { faults, declarations } = parse(...lines);
    expect(faults.map((fault) => fault.message)).toEqual([expect.stringContaining(words)]);
    const [{ span, fixes = [] }] = faults;
    expect(lines[span.line - 1].slice(span.column - 1, span.end - 1)).toBe(marked);
    expect(declarations.filter((declaration) => !declaration.broken)).toEqual([]);
    const apply = ({ span, text }) =>
      lines[span.line - 1].slice(0, span.column - 1) + text + lines[span.line - 1].slice(span.end - 1);
    expect(fixes.map((fix) => apply(fix).trim())).toEqual(fixed);
  });
}

describe("in a rule", () =>
  teaches(inRule, [
    ["if a=1\n  stop\nelse\n  stop", "=", "`is`", "if a is 1"],
    ["let x = if a = 1 then 2 else 3", "=", "`is`", "let x = if a is 1 then 2 else 3"],
    ["move party to 0507", "0507", "`hex 0507`", "move party to hex 0507", "move party to 507"],
    ["let x = 6d6>=5", "6d6>=5", "two things", "let x = 6d6cs>=5", "let x = 6d6 >= 5"],
    ["let x = 2 (a + 1)", "(", "multiply", "let x = 2 * (a + 1)"],
    ["let x = 06:30", "06:30", "hours", "let x = 6.5"],
    ["roll", "roll", "dice or a table"],
    ["let x = 2d6kz", "2d6kz", "as dice"],
    ["party.food -= 1", "party.food -= 1", "`set`", "set party.food -= 1"],
    ["end = 1", "end = 1", "`set`", "set end = 1", "let end = 1"],
    ["set x is 3", "is", "`=`", "set x = 3"],
    ["set x to 3", "to", "`=`", "set x = 3"],
    ["set x++", "++", "`+= 1`", "set x += 1"],
    ["set 3 = x", "3", "changes a name"],
    ["let x += 1", "+=", "`set`"],
    ["let none = 1", "none", "can't be a name"],
    ["if a :\n  stop", ":", "needs no `:`", "if a"],
    ["if a then\n  stop", "then", "needs no `then`", "if a"],
    ["if a then say b", "then", "next line"],
    ["if a\n  stop\nelif b\n  stop\nelse\n  stop", "elif", "`else if`", "else if b"],
    ["if a\n  stop\nelse:\n  stop", ":", "no colon", "else"],
    ["if a&&b\n  stop", "&&", "`and`", "if a and b"],
    ["if (a || b)\n  stop", "||", "`or`", "if (a or b)"],
    ["if !a\n  stop", "!", "`not`", "if not a"],
    ["if a => 1\n  stop", "=>", "`>=`", "if a >= 1"],
    ["if 1 < a < 5\n  stop", "1 < a < 5", "`and`"],
    ["if a is in b\n  stop", "in", "Leave out `is`"],
    ["if a >\n  say b", ">", "a value after `>`"],
    ["if f(a\n  stop", "(", "never closed", "if f(a)"],
    ["for x in y\n  stop", "for", "`each`", "each x in y"],
    ["sya Hello", "sya", "`say`", "say Hello"],
    ["eat(who)", "eat", "`do`", "do eat(who)"],
    ["The wind howls.", "The", "what to do", "say The wind howls."],
    ['let x = "a', '"a', "never closed", 'let x = "a"'],
    ["let x = [1, 2)", ")", "closed by `]`", "let x = [1, 2]"],
    ["let x = 1)", ")", "closes nothing", "let x = 1"],
    ["let x = [[Old Mill", "[[Old Mill", "link is never closed", "let x = [[Old Mill]]"],
    ["say A {who goes home.", "{", "never closed", "say A {who} goes home.", "say A \\{who goes home."],
    ['say {"a} b', '"a', "text is never closed", 'say {"a"} b'],
    ["say {}", "{}", "empty", "say \\{}"],
    ["let x = 'a b'", "'a b'", "double quotes", 'let x = "a b"'],
    ["let x = if a then 1", "1", "both choices"],
    ["roll marsh beasts", "beasts", "hyphens", "roll marsh-beasts"],
    ["pass 2 huors", "huors", "`hours`", "pass 2 hours"],
    ["ask n: number How many?", "How", "double quotes"],
    ["move to hex 0101", "to", "who moves", "move party to hex 0101"],
    ["say a\nelse\n  stop", "else", "no `if`"],
    ["if a\n    stop\n  stop\n    say b", "stop", "line up"],
    ["say a\n  say b\n  say c", "say b", "takes no lines"],
    ["if a", "if a", "Nothing is under"],
    ['effect "A" on b\n  speed -1', "speed -1", "colon", "speed: -1"],
  ]));

describe("in a declaration", () =>
  teaches(
    (...lines) => lines,
    [
      ["hex 0101\n  danger high", "danger high", "colon", "danger: high"],
      ["hex 0101\n  Hit Points = 3", "Hit Points = 3", "colon", "Hit Points: 3"],
      ["hex 0101\n  on entre\n    stop", "entre", "`enter`", "on enter"],
      ["hex 0101\n  on enter:\n    stop", ":", "no colon", "on enter"],
      ["hex", "hex", "its number"],
      ["table T\n- a\n- b", "- a", "Indent"],
      ["rule a\nif b\n  say c\npass 1 day", "if b", "Indent"],
      ["hex 0101\n  a: 1\nb: 2\nc: 3", "b: 2", "line up"],
      ["stats of a\n  b: number 6..0", "number 6..0", "`0..6`"],
      ["danger: 3", "danger: 3", "under its thing", "danger 3"],
      ["say Hello", "say", "in a rule"],
      ["tabel Owls\n  - a\n  - b", "tabel", "`table`", "table Owls"],
      ["table T: 2d6 +\n  1: a", "+", "a value"],
      ["table T\n  1-2 a", "1-2", "colon", "1-2: a"],
      ["table T\n  | a |\n  | b | c |", "c", "more cells"],
      ["table T", "table T", "no rows"],
      ["stats party\n  a: flag", "stats", "`of`", "stats of party"],
      ["stats of party\n  food: 5", "5", "type", "food: number = 5"],
      ["rule f(who)\n  stop", "who", "needs a type"],
      ["rule make camp\n  stop", "camp", "hyphens", "rule make-camp"],
      ["forecast day\n  wacth a", "wacth", "`watch`", "watch a"],
      ["show odds", "odds", "a value"],
    ]
  ));

test("a fault costs only its own line", () => {
  const { declarations, faults } = parse("rule a(", "  say x", "rule b", "  let = 1", "  say y", "  set", "rule c = 1");
  expect(faults.map((fault) => fault.span.line)).toEqual([1, 4, 6]);
  expect(declarations.map(({ name, broken, body }) => [name.text, broken, plain(body).length])).toEqual([
    ["a", true, 1],
    ["b", true, 1],
    ["c", false, 1],
  ]);
});

test("of a thing's hooks, only the faulty one is broken", () => {
  const [thing] = parse("hex 0101", "  on enter", "    stop", "  on leave", "    set").declarations;
  expect([thing.broken, ...thing.hooks.map((hook) => hook.broken)]).toEqual([true, false, true]);
});

describe("limits", () => {
  const nested = (open, close, times) => `${open.repeat(times)}1${close.repeat(times)}`;

  test.each([
    ["(", ")"],
    ["[1, ", "]"],
    ["- ", ""],
    ["not ", ""],
    ["roll ", ""],
    ["1 + ", ""],
    ["", ".a"],
    ["if a then 1 else ", ""],
  ])("%j and %j nest 90 deep but not 1,000", (open, close) => {
    expect(parseExpression(nested(open, close, 90)).faults).toEqual([]);
    expect(parseExpression(nested(open, close, 1000)).faults).toMatchObject([
      { message: expect.stringContaining("100 deep") },
    ]);
  });

  test("chains inside brackets count together", () => {
    expect(parseExpression(nested("(", `${"+1".repeat(50)})`, 50)).faults).toHaveLength(1);
  });

  test.each([
    ["text in text", [`show ${nested('"{', '}"', 2000)}`], "too deeply"],
    [
      "indentation",
      ["rule a", ...Array.from({ length: 300 }, (_, depth) => `${" ".repeat(depth + 1)}secret`)],
      "100 deep",
    ],
    ["a line", [`show ${"(".repeat(LIMITS.lineLength)}`], "20,000 characters"],
    ["a block", ["table A", ...Array(LIMITS.blockLines).fill(" - a")], "20,000 lines"],
  ])("%s", (_, lines, words) => {
    expect(parse(lines.join("\n")).faults.map((fault) => fault.message)).toEqual([expect.stringContaining(words)]);
  });
});
