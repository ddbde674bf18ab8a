import { unzipSync } from "fflate";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PLUGIN_FILES, ROOT } from "../../esbuild.config.mjs";
import { version } from "../../manifest.json";
import { versionProblems, writeRelease } from "../../scripts/release-files.mjs";
import { buildCli } from "../support/build";

const newFolder = () => mkdtempSync(join(tmpdir(), "release-"));

test("the project's versions are in step", () => {
  expect(versionProblems(ROOT, version)).toEqual([]);
});

test("each version that is out of step is named", () => {
  const folder = newFolder();
  const files = {
    manifest: { version: "2.0.0", minAppVersion: "0.15.6" },
    package: { version: "1.0.0" },
    "package-lock": { version: "2.0.0" },
    versions: { "1.0.0": "0.15.6" },
  };
  for (const [name, json] of Object.entries(files)) writeFileSync(join(folder, `${name}.json`), JSON.stringify(json));
  expect(versionProblems(folder, "v2.0.0")).toEqual([
    "The version in package.json is 1.0.0, but manifest.json has 2.0.0.",
    "The entry for 2.0.0 in versions.json is missing, but manifest.json has 0.15.6.",
    "The tag is v2.0.0, but manifest.json has 2.0.0.",
  ]);
});

test("a release is the three files and a zip of them", async () => {
  const folder = newFolder();
  await writeRelease(folder);
  const zipName = `wildmarch-${version}.zip`;
  expect(readdirSync(folder).sort()).toEqual([...PLUGIN_FILES, zipName]);
  const zip = unzipSync(readFileSync(join(folder, zipName)));
  for (const name of PLUGIN_FILES) expect(readFileSync(join(folder, name)).equals(zip[`wildmarch/${name}`])).toBe(true);
});

test("the command line runs as a program, with no packages beside it", async () => {
  expect(execFileSync(await buildCli(), ["--help"], { encoding: "utf8" })).toContain("wildmarch");
});
