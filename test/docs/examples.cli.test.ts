import { describe, expect, test } from "vitest";
import { tableFromLines } from "../../src/features/setup/core/pasted-table";
import { examplesIn } from "./examples";
import { PAGES, tokensOf } from "./pages";
import { errorsIn, take } from "./reader";
import { folderFor } from "./vaults";

const tidy = (text: string) => text.replace(/[^\S\n]+$/gm, "").trim();

/** A line that is only "…" stands for any number of lines. */
function fits(seen: string, shown: string) {
  const pattern = tidy(shown)
    .split("\n")
    .map((line) => (line.trim() === "…" ? "(?:.*\\n)*" : `${line.replace(/[^\w\s]/g, "\\$&")}\\n`));
  return new RegExp(`^${pattern.join("")}$`).test(`${tidy(seen)}\n`);
}

test("shown output fits only what was seen", () => {
  expect(fits("a\nb (1)\nc\n", "a\n…\nc")).toBe(true);
  expect(["a\nc", "…\nb (2)\n…", "a\nb (1)"].filter((shown) => fits("a\nb (1)\nc", shown))).toEqual([]);
});

/** House rules that GMs copied from an earlier manual have to keep working. */
const EARLIER_PAGES = ["house-rules.md", "rulebooks.md"].map((name) => `test/fixtures/manual-0.1.0/${name}`);

for (const page of [...PAGES, ...EARLIER_PAGES]) {
  const examples = examplesIn(page);
  if (!examples.length) continue;
  describe(page, () => {
    for (const { line, vault, steps } of examples) {
      test(`from line ${line}, in the vault ${vault}`, async () => {
        const folder = await folderFor(vault);
        for (const step of steps) {
          const [seen, place] = [await take(step, folder), `${page}:${step.line}`];
          const shown = step.is !== "note" && step.shown;
          if (shown && !fits(seen, shown)) expect(`${place}\n${tidy(seen)}`).toBe(`${place}\n${tidy(shown)}`);
        }
        expect(await errorsIn(folder)).toEqual([]);
      });
    }
  });
}

test("the lines pasted in docs/editor.md become the table that it shows", () => {
  const [pasted, table] = tokensOf("docs/editor.md").filter(({ type }) => type === "fence");
  expect(tableFromLines(pasted.content, (title) => title).join("\n")).toBe(table.content.trim());
});
