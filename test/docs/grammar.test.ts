import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { KEYWORDS } from "../../grammar/keywords";
import { REFERENCE, withCurrentGrammar } from "../../scripts/grammar-reference";

const page = readFileSync(REFERENCE, "utf8");

test("the reference's grammar is the parser's (`npm run grammar` makes it so)", () => {
  expect(page).toBe(withCurrentGrammar(page));
});

test("some rule takes each keyword", () => {
  const grammar = page.slice(page.indexOf("\n## Grammar\n"));
  expect(KEYWORDS.filter((word) => !grammar.includes(`"${word}"`))).toEqual([]);
});
