import { expect, it } from "vitest";
import { findFences } from "../../src/markdown/fences";
import { frontmatterExtent } from "../../src/markdown/frontmatter";

const code = (text, line, column) => ({ text, line, column });

it.each([
  ["at the top", "```wildmarch\na\n  b\n```", [code("a", 2, 1), code("  b", 3, 1)], 4],
  ["after a BOM, with CRLF", "\uFEFF```wildmarch\r\na\r\n\r\n```\r\n", [code("a", 2, 1), code("", 3, 1)], 4],
  ["in a callout", "> [!note]\n> ~~~wildmarch\n> a\n>   b\n> ~~~", [code("a", 3, 3), code("  b", 4, 3)], 5],
  ["in a list", "- item\n\t```wildmarch\n\ta\n\t\tb\n\t```", [code("a", 3, 2), code("\tb", 4, 2)], 5],
  ["with longer marks", "````wildmarch\n```\n````", [code("```", 2, 1)], 3],
  ["after frontmatter", "---\na: |\n  ```wildmarch\n---\n```wildmarch\na\n```", [code("a", 6, 1)], 7],
])("finds a fence %s", (_, note, lines, lastLine) => {
  const source = lines.map(({ text }) => text).join("\n");
  expect(findFences(note)).toEqual([{ lines, source, firstLine: lines[0].line - 1, lastLine, closed: true }]);
});

it("passes over other languages and quoted examples", () => {
  expect(findFences("````md\n```wildmarch\na\n```\n````\n```wildmarches\n```")).toEqual([]);
});

it.each(["```wildmarch\na", "```wildmarch\na\n", "> ```wildmarch\n> a\n\ntext"])("knows %j is not closed", (note) => {
  expect(findFences(note)).toMatchObject([{ source: "a", lastLine: 2, closed: false }]);
});

it("finds the frontmatter", () => {
  expect(frontmatterExtent("\uFEFF---\r\na: 1\r\n---\r\nBody")).toEqual({ start: 6, end: 12, body: 17 });
  expect(frontmatterExtent("---\n---")).toEqual({ start: 4, end: 4, body: 7 });
  expect(frontmatterExtent("---\na: 1\n")).toBeUndefined();
});
