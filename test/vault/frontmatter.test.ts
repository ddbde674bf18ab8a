import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { attempt } from "../../src/language/problem";
import { readFrontmatter } from "../../src/vault/frontmatter/read";
import { withValues } from "../../src/vault/frontmatter/write";
import { readNote } from "../../src/vault/notes/note";

const note = (yaml) => `---\n${yaml}\n---\nBody.\n`;
const set = (text, key, value) => withValues("Home.md", text, [[key, value]]);
const refusal = (text, key, value) =>
  attempt(
    () => set(text, key, value),
    ({ line, message }) => `${line}: ${message}`
  );
const read = (yaml, key) => [readFrontmatter(note(yaml)).fields.get(key).value ?? []].flat().map(({ text }) => text);

describe("writing a value", () => {
  const samples = JSON.parse(readFileSync("test/fixtures/frontmatter.json", "utf8")).filter(({ after }) => after);
  for (const { id, before, after } of samples) {
    it(`changes only its bytes: ${id}`, () => expect(set(before, "food", 3)).toBe(after));
  }

  const kinds = {
    "a quoted key": ['"Hit Points" :  5', "hit-points", 3, '"Hit Points" :  3'],
    "a quoted value": ["food: '5' # c", "food", 3, "food: 3 # c"],
    "an empty value with a comment": ["food:   # c\nb: 1", "food", 3, "food: 3   # c\nb: 1"],
    "a value on the next line": ["food:\n  5\nb: 1", "food", 3, "food:\n  3\nb: 1"],
    "block text": ["motto: |\n  One\n  Two\n\nb: 1", "motto", "Onward", "motto: Onward\n\nb: 1"],
    "folded text with a comment": ["motto: >- # c\n  One\nb: 1", "motto", "Go", "# c\nmotto: Go\nb: 1"],
    "an inline list": ['seen: [0101,"0102"]', "seen", ["0102", "0103"], 'seen: ["0102", "0103"]'],
    "an inline list that grows": ["l: [a,b] # c", "l", ["a", "b", "c"], "l: [a,b, c] # c"],
    "a block list that grows": [
      "l:\n  - a # c\n  - b\nb: 1",
      "l",
      ["a", "b", "c"],
      "l:\n  - a # c\n  - b\n  - c\nb: 1",
    ],
    "a block list that shrinks": ["l:\n- a\n- b\nb: 1", "l", ["b"], "l:\n- b\nb: 1"],
    "a block list that empties": ["l:\n  - a\nb: 1", "l", [], "l: []\nb: 1"],
    "an anchor that nothing borrows": ["food: &f 5", "food", 3, "food: &f 3"],
    "a borrowed value": ["a: &f 5\nfood: *f", "food", 3, "a: &f 5\nfood: 3"],
    "anchors elsewhere": ["a: &x [1]\nb: *x\nfood: 5", "food", 3, "a: &x [1]\nb: *x\nfood: 3"],
    "a tag": ["food: !!int 5", "food", 3, "food: 3"],
    "the same key nested elsewhere": ["mule:\n  food: 5\nfood: 5", "food", 3, "mule:\n  food: 5\nfood: 3"],
    "indented keys": ["  a: 1", "food", 3, "  a: 1\n  food: 3"],
    "keys in braces": ["{a: 1, food: 5}", "food", 3, "{a: 1, food: 3}"],
    "a hex": ["a: 1", "at", "0507", 'a: 1\nat: "0507"'],
    "a link": ["a: 1", "guide", "[[Brena]]", 'a: 1\nguide: "[[Brena]]"'],
    "no value": ["a: 1", "guide", null, "a: 1\nguide: none"],
    "a removal": ["a: 1\nl:\n  - x\nb: 2", "l", undefined, "a: 1\nb: 2"],
  };
  for (const [kind, [before, key, value, after]] of Object.entries(kinds)) {
    it(`handles ${kind}`, () => expect(set(note(before), key, value)).toBe(note(after)));
  }

  it("gives a note frontmatter, after its BOM and in its own line breaks", () => {
    expect(set("", "food", 3)).toBe("---\nfood: 3\n---\n");
    expect(set("\uFEFFOne.\r\n", "food", 3)).toBe("\uFEFF---\r\nfood: 3\r\n---\r\nOne.\r\n");
    expect(set("---\n---\nOne.", "food", 3)).toBe("---\nfood: 3\n---\nOne.");
    expect(set("---\n# c\n---", "food", 3)).toBe("---\n# c\nfood: 3\n---");
  });

  it.each([
    ['a: 1\nmotto: "Onward\nfood: 5', /^3: .*a quote is not closed/],
    ["a:\n\tb: 1\nfood: 5", /^3: .*tab/],
    ["motto: Go: now\nfood: 5", /^2: .*double quotes/],
    ["food: 5\nFood: 6", /^3: .*twice, on lines 2 and 3/],
    ["food:\n  dry: 5", /^2: .*nested/],
    ["food: &f 5\nwater: *f", /^2: .*\*f/],
  ])("refuses %j, naming the line and the cause", (yaml, cause) => {
    expect(refusal(note(yaml), "food", 3)).toMatch(cause);
  });

  it.each([
    ["---\nfood: 5\nThe company.\n", /^1: .*closing ---/],
    ["\n---\nfood: 5\n---\n", /^1: .*before their opening ---/],
    ["---\rfood: 5\r---\r", /^1: .*carriage return/],
  ])("refuses %j, which the app would not take for frontmatter", (text, cause) => {
    expect(refusal(text, "food", 3)).toMatch(cause);
  });
});

describe("reading", () => {
  it("takes values from the source text", () => {
    expect(read("at: 0507", "at")).toEqual(["0507"]);
    expect(read("at: “0507”", "at")).toEqual(["0507"]);
    expect(read("food:\u00A05", "food")).toEqual(["5"]);
    expect(read("guide: [[Brena]]", "guide")).toEqual(["[[Brena]]"]);
    expect(read("guide:\n  - - Brena", "guide")).toEqual(["[[Brena]]"]);
    expect(read("l: [[[A]], [[B|b]]]", "l")).toEqual(["[[A]]", "[[B|b]]"]);
    expect(read("food: ~", "food")).toEqual([]);
    expect(read("constructor: 1", "constructor")).toEqual(["1"]);
  });

  it.each([
    "wildmarch: party First",
    'Wildmarch: "party First" # c',
    'wildmarch: party First\nmotto: "Onward',
    "wildmarch:\n  - party First",
  ])("finds the stamp in %j", (yaml) => {
    expect(readNote("Home.md", note(yaml)).stamp.text).toBe("party First");
  });
});
