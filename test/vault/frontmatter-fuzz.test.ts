import fc from "fast-check";
import { expect, it } from "vitest";
import { parseDocument } from "yaml";
import { nameKey } from "../../grammar/names";
import { attempt } from "../../src/language/problem";
import { frontmatterExtent } from "../../src/markdown/frontmatter";
import { applyEdit, planEdit, revertEdit } from "../../src/vault/edits/note-edit";
import { heldFor } from "../../src/vault/frontmatter/tokens";
import { awkwardText, mangled, noteWith, spelledList, spelledNumber, spelledText } from "./generated-notes";
import { soakSize } from "../support/soak";

const RUNS = soakSize(100, 1000);
const options = { seed: 4, numRuns: RUNS };

const notes = noteWith({ food: spelledNumber, seen: spelledList, motto: spelledText });
const value = fc.oneof(
  fc.integer(),
  fc.boolean(),
  awkwardText,
  fc.array(fc.oneof(fc.constantFrom("a", "b", "c"), awkwardText), { maxLength: 4 }),
  fc.constant(undefined)
);
const key = fc.constantFrom("food", "seen", "motto", "new-key", "another");
const values = fc.uniqueArray(fc.tuple(key, value), { minLength: 1, maxLength: 3, selector: ([name]) => name });

/** The properties as the app would read them, by the library alone. */
function asAppReads(text) {
  const extent = frontmatterExtent(text);
  const document = parseDocument(extent ? text.slice(extent.start, extent.end) : "", { uniqueKeys: false });
  const pairs = document.contents?.items ?? [];
  return pairs.map((pair) => [nameKey(String(pair.key)), pair.value?.toJSON() ?? null]);
}

const bodyOf = (text) => text.slice(frontmatterExtent(text)?.body ?? 0).replace(/^\uFEFF/, "");

function expectCleanWrite(before, values) {
  const edit = planEdit(
    { path: "Home.md" },
    before,
    values.map(([key, value]) => [key, heldFor(value)])
  );
  const { text: after, conflicts } = applyEdit(edit, before);
  expect(conflicts).toEqual([]);
  const others = (text) => asAppReads(text).filter(([name]) => !new Map(values).has(name));
  expect(others(after)).toEqual(others(before));
  const written = values.filter(([key]) => edit.keys.some((each) => nameKey(each.key) === key));
  for (const [key, value] of written) expect(new Map(asAppReads(after)).get(key) ?? null).toEqual(value ?? null);
  expect(bodyOf(after)).toBe(bodyOf(before));
  expect(applyEdit(edit, after).text).toBe(after);
  expect(revertEdit(edit, after)).toEqual({ text: before, conflicts: [] });
  expect(revertEdit(edit, before).text).toBe(before);
}

it("writes any value to any sound note, disturbs nothing else, and takes it back byte for byte", () => {
  fc.assert(fc.property(notes, values, expectCleanWrite), options);
}, 1_000_000);

it("does the same to a mangled note, or refuses with a line", () => {
  const writeOrRefuse = (before, values) =>
    attempt(
      () => expectCleanWrite(before, values),
      ({ line }) => void expect(line).toBeLessThanOrEqual(before.split("\n").length)
    );
  fc.assert(fc.property(mangled(notes), values, writeOrRefuse), options);
}, 1_000_000);
