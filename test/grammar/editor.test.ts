import { describe, expect, test } from "vitest";
import { expectedAt } from "../../grammar/editor/expected";
import { tokensOf } from "../../grammar/editor/highlight";
import { opensBlock } from "../../grammar/lines/opens-block";
import { sourceLines } from "../../grammar/parse";
import { plain } from "./sketch";

test.each([
  [
    "rule day(pace: pace) // a",
    "keyword:rule title:day operator:( name:pace operator:: type:pace operator:) comment:// a",
  ],
  ["on enter\n pass day.day day", "keyword:on keyword:enter keyword:pass name:day operator:. field:day keyword:day"],
  [
    "table T: d6\n 1: a {d4}[[B]]",
    "keyword:table title:T dice:d6 number:1 operator:: prose:a  brace:{ dice:d4 brace:} link:[[B]]",
  ],
  ['show "a{f(x)}', 'keyword:show string:" string:a brace:{ rule:f operator:( name:x operator:) brace:}'],
  ["hex 0101\n map: big", "type:hex title:0101 stat:map operator:: prose:big"],
])("the tokens of %j", (text, roles) => {
  const lines = sourceLines(text);
  const tokens = tokensOf(lines).map(
    ({ span, role }) => `${role}:${lines[span.line - 1].text.slice(span.column - 1, span.end - 1)}`
  );
  expect(tokens.join(" ")).toBe(roles);
});

describe("what is expected at ^", () => {
  function at(text) {
    const typed = text.slice(0, text.indexOf("^")).split("\n");
    return expectedAt(sourceLines(text.replace("^", "")), typed.length, typed[typed.length - 1].length + 1);
  }

  test.each([
    ["ta^", { is: "kind" }, "ta"],
    ["rule a\n  if party.fo^od > 1", { is: "field", of: "party" }, "food"],
    ["rule a\n  say Hi {first(b).^", { is: "field", of: "first(b)" }, ""],
    ['rule a\n  let x = "a {marsh-^', { is: "value" }, "marsh-"],
    ["rule a\n  let x = max(1,\n    ^", { is: "value" }, ""],
    ["rule a(b: list of ^", { is: "type" }, ""],
    ["stats of ^", { is: "kind" }, ""],
    ["button d^", { is: "rule" }, "d"],
    ["before ^", { is: "rule" }, ""],
    ["hex 0101\n  a: 1\n  dan^", { is: "stat", kind: "hex" }, "dan"],
    ["region A\n  tables: Owls, Marsh en^", { is: "stat-value", kind: "region", stat: "tables" }, "Marsh en"],
    ["table A\n  - at [[Old M^]]", { is: "link" }, "Old M"],
    ["rule a\n  say The ^", { is: "prose" }, ""],
    ["rule a // the ^", undefined, ""],
  ])("%j", (text, wanted, word) => {
    const expected = at(text);
    expect([plain(expected.wanted), expected.word.text]).toEqual([wanted, word]);
  });

  test.each([
    ["^", "add to, after, before, button, card of, forecast, map, on, rule, scale, show, stats of, table"],
    ["on ^", "enter, leave, new-day"],
    ["hex 0101\n  ^", "after, before, on"],
    ["forecast day\n  ^", "risk, tally, until, watch"],
    ["rule a\n  let x = ^", "false, hex, if, new, none, not, roll, true"],
    ["rule a\n  move party ^", "and, in, is, mod, or, otherwise, to, where"],
    ["rule a\n  ask x: ^", "list of"],
  ])("the keywords of %j", (text, keywords) => expect(at(text).keywords.sort().join(", ")).toBe(keywords));

  test("a row takes statements and its own two words", () => {
    expect(at("table A\n  - b\n    ^").keywords).toEqual(expect.arrayContaining(["say", "once", "only if"]));
  });

  test("the declaration is found from an empty line after it", () => {
    expect(at("rule a = 1\nrule b(c: hex)\n  stop\n\n  ^\nrule d = 1").declaration.name.text).toBe("b");
  });
});

test("which lines open a block", () => {
  const opening = [
    "table A: d6",
    "hex 0101",
    "rule a(b: number = 1)",
    "rule a =",
    "scale a",
    "  if a // b",
    "  else",
    "  secret",
    "  secret each a in b",
    "  on enter",
  ];
  const closed = [
    "",
    "rule a(b: number) = 1",
    "scale a: b",
    "show a",
    "  say if",
    "  after dark: owls",
    "  secret roll a",
    "  1: a",
    "// if",
  ];
  expect([...opening, ...closed].filter(opensBlock)).toEqual(opening);
});
