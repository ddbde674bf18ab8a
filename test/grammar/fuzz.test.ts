import fc from "fast-check";
import { readFileSync } from "fs";
import { expect, test } from "vitest";
import { expectedAt } from "../../grammar/editor/expected";
import { tokensOf } from "../../grammar/editor/highlight";
import { parseBlock, parseExpression, sourceLines } from "../../grammar/parse";
import { soakSize } from "../support/soak";

const RUNS = soakSize(150, 2000);
const SAMPLES = readFileSync(new URL("every-form.wm", import.meta.url), "utf8").split(/\n(?=\w)/);
const WORDS = [...new Set(SAMPLES.join(" ").split(/\s+/))];
const MAP_ICONS = [
  ..."()[]{}\"“”„'|\\:,.=-−+*/!<>%#\t\r\u00a0",
  "\n",
  "\n  ",
  "\n    ",
  "[[",
  "]]",
  "//",
  "..",
  "d(",
  " ",
  "🎲",
];

const piece = fc.oneof(
  fc.constantFrom(...WORDS).map((word) => ` ${word} `),
  fc.constantFrom(...MAP_ICONS),
  fc.constantFrom(...MAP_ICONS),
  fc.unicode()
);
const edit = fc.tuple(fc.nat(5000), fc.nat(8), piece);
const damaged = fc
  .tuple(fc.constantFrom(...SAMPLES), fc.array(edit, { minLength: 1, maxLength: 6 }))
  .map(([sample, edits]) =>
    edits.reduce((text, [place, cut, added]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + cut);
    }, sample)
  );
const soup = fc
  .tuple(fc.constantFrom("", "show ", "rule a\n  "), fc.array(piece, { maxLength: 20 }))
  .map(([start, pieces]) => start + pieces.join(""));

function spansIn(node, found = []) {
  if (typeof node !== "object" || node === null) return found;
  if ("column" in node) found.push(node);
  else for (const child of Object.values(node)) spansIn(child, found);
  return found;
}

test("any text gives a tree and plain-spoken faults, all placed within its lines", () => {
  const holds = fc.property(fc.oneof(damaged, damaged, soup), fc.nat(), (text, cursor) => {
    const lines = sourceLines(text);
    const block = parseBlock(lines);
    const outside = ({ line, column, end }) =>
      !(column >= 1 && column <= end && end <= lines[line - 1].text.length + 1);
    expect(spansIn([block, tokensOf(lines)]).filter(outside)).toEqual([]);
    expect(block.faults.filter(({ message }) => /undefined|NaN|EOF|Keyword_|expected {2}/.test(message))).toEqual([]);

    const { expression, faults } = parseExpression(text);
    expect(expression === undefined).toBe(faults.length > 0);
    if (cursor % 40 !== 7) return;
    const { line, text: typed } = lines[cursor % lines.length];
    expect(outside(expectedAt(lines, line, 1 + (cursor % (typed.length + 1))).word.span)).toBe(false);
  });
  fc.assert(holds, { seed: 1492, numRuns: RUNS });
}, 600_000);
