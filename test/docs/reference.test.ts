import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { tokensOf as highlighted } from "../../grammar/editor/highlight";
import { KEYWORDS, spellingsOf } from "../../grammar/keywords";
import { sourceLines } from "../../grammar/parse";
import { FIELD_HELP, KIND_HELP, MAP_HELP, TYPE_HELP } from "../../src/features/editor-help/core/keywords";
import { FUNCTIONS } from "../../src/language/compile/functions/functions";
import { prelude } from "../../src/language/prelude";
import { tokensOf } from "./pages";

const code = tokensOf("docs/language.md")
  .flatMap(({ children }) => children ?? [])
  .flatMap(({ type, content }) => (type === "code_inline" ? content : []));
const words = new Set(code.flatMap((text) => text.match(/[a-z][a-z-]*/g) ?? []));

function keywordsIn(path: string) {
  const lines = sourceLines(readFileSync(path, "utf8"));
  return highlighted(lines)
    .filter(({ role }) => role === "keyword")
    .flatMap(({ span }) => lines[span.line - 1].text.slice(span.column - 1, span.end - 1).split(" "));
}

const NAMES = {
  // A unit of time is named once, in the plural.
  keyword: KEYWORDS.flatMap((word) => spellingsOf(word).slice(-1)),
  "word that the editor colours as a keyword": keywordsIn("test/grammar/every-form.wm"),
  kind: [...KIND_HELP.keys()],
  type: [...TYPE_HELP.keys()],
  "built-in field": [...FIELD_HELP.keys()],
  "line of a map": [...MAP_HELP.keys()],
  "built-in stat": prelude().flatMap((node) => (node.is === "stats" ? node.stats.map(({ name }) => name.key) : [])),
};

for (const [what, names] of Object.entries(NAMES)) {
  test(`the reference names every ${what}`, () => {
    expect(names.length).toBeGreaterThan(5);
    expect(names.filter((name) => !words.has(name))).toEqual([]);
  });
}

test("the reference gives every function, with the values that it takes", () => {
  const given = ({ name, signature, arity }) => code.includes(arity[1] === Infinity ? `${name}(…)` : signature);
  expect([...FUNCTIONS.values()].filter((each) => !given(each)).map(({ signature }) => signature)).toEqual([]);
});
