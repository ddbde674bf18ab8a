import { unzipSync } from "fflate";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PLUGIN_FILES, ROOT } from "../../esbuild.config.mjs";
import { version } from "../../manifest.json";
import { NOTICES_FILE, versionProblems, writeRelease } from "../../scripts/release-files.mjs";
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

test("a release is the three files, the licence notices and a zip of them", async () => {
  const folder = newFolder();
  await writeRelease(folder);
  const zipName = `wildmarch-${version}.zip`;
  const names = [NOTICES_FILE, ...PLUGIN_FILES];
  expect(readdirSync(folder).sort()).toEqual([...names, zipName]);
  expect(readFileSync(join(folder, NOTICES_FILE), "utf8")).toMatch(/^preact \d/m);
  const zip = unzipSync(readFileSync(join(folder, zipName)));
  for (const name of names) expect(readFileSync(join(folder, name)).equals(zip[`wildmarch/${name}`])).toBe(true);
});

test("the command line runs as a program, with no packages beside it", async () => {
  expect(execFileSync(await buildCli(), ["--help"], { encoding: "utf8" })).toContain("wildmarch");
});

test("the command line carries the licences of its own libraries", async () => {
  expect(readFileSync(await buildCli(), "utf8")).toContain(
    readFileSync("node_modules/commander/LICENSE", "utf8").trim()
  );
});

test("the dev script builds into a vault, and refuses a folder that is not one", async () => {
  const vault = newFolder();
  const script = ["scripts/dev.mjs", vault];
  expect(spawnSync(process.execPath, script, { encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("has no .obsidian folder"),
  });
  mkdirSync(join(vault, ".obsidian"));
  const watcher = spawn(process.execPath, script);
  await Promise.race([once(watcher.stdout, "data"), once(watcher, "exit")]);
  watcher.kill();
  expect(readdirSync(join(vault, ".obsidian/plugins/wildmarch")).sort()).toEqual(PLUGIN_FILES);
});
