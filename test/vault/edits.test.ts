import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { applyEdit, planEdit, revertEdit } from "../../src/vault/edits/note-edit";

const rewrite = (before, after) => planEdit({ path: "Map.md" }, before, [], () => after);
const lines = (...each) => `${each.join("\n")}\n`;

describe("an edit of a note's text", () => {
  it("can be done, undone and repeated, for any two texts", () => {
    const text = fc.array(fc.constantFrom("a", "b", "\n", "\n", "\r\n", "| . .\n", " ")).map((parts) => parts.join(""));
    const holds = fc.property(text, text, (before, after) => {
      const edit = rewrite(before, after);
      for (const now of [before, after]) {
        expect(applyEdit(edit, now)).toEqual({ text: after, conflicts: [] });
        expect(revertEdit(edit, now)).toEqual({ text: before, conflicts: [] });
      }
    });
    fc.assert(holds, { seed: 4, numRuns: 1000 });
  });

  const painting = rewrite(lines("map", "| . .", "| . f", "end"), lines("map", "| . .", "| s f", "end"));

  it("is undone around what the GM has added since", () => {
    const { text } = revertEdit(painting, lines("Notes.", "", "map", "| . .", "| s f", "end", "More."));
    expect(text).toBe(lines("Notes.", "", "map", "| . .", "| . f", "end", "More."));
  });

  it("is undone in the note's present line breaks", () => {
    expect(revertEdit(painting, "map\r\n| . .\r\n| s f\r\nend\r\n").text).toBe("map\r\n| . .\r\n| . f\r\nend\r\n");
  });

  it("leaves and names a line that the GM has changed since", () => {
    const now = lines("map", "| . .", "| s s", "end");
    expect(revertEdit(painting, now)).toMatchObject({ text: now, conflicts: [{ path: "Map.md", line: 3 }] });
  });
});

describe("an edit of keys", () => {
  const before = lines("---", "food: 5 # c", "seen: [0101]", "---");
  const edit = planEdit({ path: "Party.md" }, before, [
    ["food", "3"],
    ["seen", ["0101", '"0102"']],
    ["at", '"0102"'],
  ]);

  it("is undone after the Properties pane has respelled the note", () => {
    const respelled = lines("---", "food: 3", "seen:", "  - 101", "  - 102", "at: 102", "motto: Go", "---");
    expect(revertEdit(edit, respelled)).toEqual({
      text: lines("---", "food: 5", "seen:", "  - 101", "motto: Go", "---"),
      conflicts: [],
    });
  });

  it("names a value that the GM has changed, and undoes the rest", () => {
    const { text, conflicts } = revertEdit(edit, applyEdit(edit, before).text.replace("food: 3", "food: 9"));
    expect(text).toBe(before.replace("5", "9"));
    expect(conflicts).toMatchObject([{ line: 2, message: "food has been changed since: it is “9”, not “3”." }]);
  });
});
