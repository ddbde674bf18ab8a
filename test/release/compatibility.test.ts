import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { buildPlugin } from "../support/build";
import { scriptProblems, styleProblems } from "./compatibility";

const built = async (name: string) => readFileSync(join(await buildPlugin(), name), "utf8");

describe("the built plugin", () => {
  test("main.js is under 1 MB", async () => {
    expect(Buffer.byteLength(await built("main.js"))).toBeLessThan(1_000_000);
  });

  test("main.js holds no eval, lookbehind, Node API or JavaScript that is too new", async () => {
    expect(scriptProblems(await built("main.js"))).toEqual([]);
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
