import { expect, test } from "vitest";
import { inserted, insertionAt } from "../../src/features/inline-rolls/ui/insertion";
import { RollAnchors } from "../../src/features/inline-rolls/ui/roll-anchors";

const TABLE = "| d2 | Foe |\n|-|-|\n| 1 | Rat |\n| 2 | Bat |";

function idsThrough(...versions) {
  const spots = new RollAnchors();
  return versions.map((text) => spots.in("A.md", text).map(({ id }) => Number(id.replace(/\D/g, ""))));
}

test("finds our code and tables with a die, and nothing in fences or frontmatter", () => {
  const note = `---\na: "\`wm: d4\`"\n---\n\`wm: d6\` \`dice: d8\` \`\` \`wm: d10\` \`\`\n\n${TABLE}\n\n| Name |\n|-|\n| Ann |\n\n\`\`\`\n\`wm: d12\`\n\`\`\``;
  expect(new RollAnchors().in("A.md", note)).toMatchObject([
    { is: "code", source: "d6", line: 4, start: 0, end: 8 },
    { is: "table", line: 6 },
  ]);
});

test("tells two rolls that read alike apart, through edits around them", () => {
  const [bite, claw] = ["Bite `wm: d6`", "Claw `wm: d6`"];
  expect(
    idsThrough(
      `${bite}\n${claw}`,
      `Horn \`wm: d6\`\n${bite}\n${claw}`,
      `Horn \`wm: d6\`\nBig ${bite}\n${claw}`,
      `${claw}\nHorn \`wm: d6\`\nBig ${bite}`,
      `\uFEFF${claw}\r\nBig ${bite}\r\n`
    )
  ).toEqual([
    [1, 2],
    [3, 1, 2],
    [3, 1, 2],
    [2, 3, 1],
    [2, 1],
  ]);
});

test("follows a roll whose line is edited just as another like it appears", () => {
  expect(idsThrough("Claw `wm: d6`", "Horn `wm: d6`\nBig claw `wm: d6`")).toEqual([[1], [2, 1]]);
});

test("gives changed code a new name, so that it shows no old result", () => {
  expect(idsThrough("`wm: d6`", "`wm: d8`")).toEqual([[1], [2]]);
});

test.each([
  ["Hit for `wm: d6`.", "Hit for `wm: d6` → [[A|b]]."],
  ["| Foe |\n|-|\n| `wm: d6` |", "| Foe |\n|-|\n| `wm: d6` → [[A\\|b]] |"],
  [`${TABLE}\n^foes\nText`, `${TABLE}\n^foes\n\n→ [[A|b]]\n\nText`],
  [`${TABLE}\n\n^foes\n\nText`, `${TABLE}\n\n^foes\n\n→ [[A|b]]\n\nText`],
  [`${TABLE}\n`.replace(/\n/g, "\r\n"), `${TABLE}\n\n→ [[A|b]]\n`.replace(/\n/g, "\r\n")],
  [TABLE.replace(/^/gm, "> "), `${TABLE.replace(/^/gm, "> ")}\n>\n> → [[A|b]]`],
])("writes a result into %j", (note, after) => {
  const spot = new RollAnchors().in("A.md", note).pop();
  expect(inserted(note, insertionAt(spot, note, "[[A|b]]"))).toBe(after);
});
