import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { buildPlugin } from "../support/build";
import { notesIn } from "../support/vault";
import { readings } from "./readings";

const textsIn = (value) => (typeof value === "string" ? [value] : Object.values(value ?? {}).flatMap(textsIn));
const fixture = (name) => JSON.parse(readFileSync(`test/fixtures/${name}.json`, "utf8"));

const YAML = ["a: !!set {b}", "a: &x [1, {b: c}]\nd: *x", "? [a]\n: |\n  b", "a: [b", "a: 'b' c", "a: !odd 0507"];

test("the libraries as trimmed for main.js read notes exactly as the whole ones do", async () => {
  const texts = [
    ...Object.values(notesIn("src/rulebooks/watches")),
    `\`\`\`wildmarch\n${readFileSync("test/grammar/every-form.wm", "utf8")}\`\`\``,
    ...textsIn([fixture("frontmatter"), fixture("tables")]),
    ...YAML.map((yaml) => `---\n${yaml}\n---\n`),
  ];
  const trimmed = createRequire(import.meta.url)(join(await buildPlugin("test/release/readings.ts"), "main.js"));
  expect(trimmed.readings(texts)).toEqual(readings(texts));
});
