import { describe, expect, test } from "vitest";
import { KEYWORDS, keywordsStarting, traitsOf } from "../../grammar/keywords";
import { inRule, parse } from "./sketch";

const faultsOf = (lines) => parse(...lines).faults.map(({ span, message }) => [span.line, message]);

describe("every word in the list has a rule", () => {
  test.each(keywordsStarting("statement"))("the statement %s", (word) => {
    expect(faultsOf(inRule(`${word} stop`)).join()).not.toMatch(/I don't know|starts with what to do/);
  });

  test.each(keywordsStarting("declaration"))("the declaration %s", (word) => {
    const [declaration] = parse(`${word} ${traitsOf(word).followedBy ?? ""} enter`).declarations;
    expect(declaration.is).not.toBe("thing");
  });
});

test.each(KEYWORDS.filter((word) => traitsOf(word).inCode !== "reserved"))("%s can be a GM's own name", (word) => {
  const lines = [
    ...["stats of party", `  ${word}: number = 1`],
    ...["party A", `  ${word}: 2`],
    ...inRule(`let ${word} = party.${word}`, `set ${word} += ${word} * 2`, "let total = 1 +", `  ${word} * 2`),
  ];
  expect(faultsOf(lines)).toEqual([]);
});

describe("an unfinished line does not take in the statement under it", () => {
  test.each([
    "pause Hungry",
    "pause [[Brena]] is hungry",
    "say *Hungry* again.",
    "detail -1 food",
    "say in town",
    "stop",
    "retire who",
    "refill rumours",
    'end "Tired" on party',
    'new faction "Red Hand"',
    "move party to hex 0101",
    "as scouts\n    stop",
    "if y > 2\n    stop",
  ])("%j", (statement) => {
    expect(faultsOf(inRule("if x >", ...`  ${statement}`.split("\n")))).toEqual([
      [2, expect.stringContaining("I expected a value after `>`")],
    ]);
  });

  test("nor after a line that does continue it", () => {
    expect(faultsOf(inRule("if x > 1 and", "  y >", "  pause Hungry"))).toEqual([
      [3, expect.stringContaining("I expected a value after `>`")],
    ]);
  });

  test("nor an `if` that has a `then` somewhere under it", () => {
    expect(faultsOf(inRule("if (x >", "  if y", "    say **Then** and then"))).toEqual([
      [2, expect.stringContaining("I expected a value after `>`")],
    ]);
  });

  test("nor a `show` under an `ask`", () => {
    expect(faultsOf(inRule('ask n: number "How many?" =', "  show party.food"))).toEqual([
      [2, expect.stringContaining("I expected a value after `=`")],
    ]);
  });

  test.each(["roll 2d6", "if a then 1 else 2", 'new faction "A"', "pause", "pause or end", "phase is 2"])(
    "but %j goes on with an expression",
    (code) => expect(faultsOf(inRule("let x =", `  ${code}`))).toEqual([])
  );

  test("and a fault in the line that continues it stays there", () => {
    expect(faultsOf(inRule("let x =", "  if a then 1"))).toEqual([[3, expect.stringContaining("both choices")]]);
  });
});

test("a misspelled `before` has one fault, in that word", () => {
  expect(faultsOf(["befor day", "  say Dawn", "  pass 1 hour"])).toEqual([[1, expect.stringContaining("`before`?")]]);
});
