import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { buildPlugin } from "../support/build";
import { scriptProblems, styleProblems } from "./compatibility";

const built = async (name: string) => readFileSync(join(await buildPlugin(), name), "utf8");

describe("the built plugin", () => {
  test("main.js is under 3 MB", async () => {
    expect(Buffer.byteLength(await built("main.js"))).toBeLessThan(3_000_000);
  });

  test("main.js holds no eval, lookbehind, Node API or JavaScript that is too new", async () => {
    expect(scriptProblems(await built("main.js"))).toEqual([]);
  });

  test("main.js ends with the licence of each library in it", async () => {
    const code = await built("main.js");
    const notices = code.slice(code.lastIndexOf("/*!\n"));
    for (const path of ["LICENSE", "node_modules/chevrotain/LICENSE.txt", "node_modules/lodash/LICENSE"])
      expect(notices).toContain(readFileSync(path, "utf8").trim());
    expect(notices).toMatch(/^@chevrotain\/utils \d/m);
    // The app supplies these.
    expect(notices).not.toMatch(/^(moment|@codemirror\/view) \d/m);
  });

  test("styles.css holds nothing that Electron 18 lacks", async () => {
    const css = await built("styles.css");
    expect(css).toContain(".wm-");
    expect(styleProblems(css)).toEqual([]);
  });
});

describe("the checks", () => {
  test.each([
    "eval(a)",
    "new Function(a)",
    "Function('return this')()",
    "/(?<!a)b/",
    "new RegExp('(?<=a)b')",
    "try { /(?<!a)b/ } catch (a) {}",
    "try {} catch (a) { new RegExp('(?<=a)b') }",
    "a || Function(b)()",
    "require('fs')",
    "process.cwd()",
    "a.at(-1)",
    "a.replaceAll(b, c)",
    "structuredClone(a)",
    "a?.b",
    "1n",
  ])("catch %s", (code) => {
    expect(scriptProblems(code)).not.toEqual([]);
  });

  test.each(["a:has(b){top:0}", "a{color:color-mix(in srgb,red,blue)}", "a{top:0;b{top:0}}", "a{height:9dvh}"])(
    "catch %s",
    (css) => {
      expect(styleProblems(css)).not.toEqual([]);
    }
  );

  test("pass what is safe", () => {
    expect(scriptProblems("require('obsidian'); /(?<name>a)/; vault.process(a)")).toEqual([]);
    expect(styleProblems('a{content:"&"}@media (max-width:9px){a{top:0}b{top:0}}')).toEqual([]);
  });
});
