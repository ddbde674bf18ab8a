import { zipSync } from "fflate";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buildPluginInto, PLUGIN_FILES, ROOT } from "../esbuild.config.mjs";
import { readJson } from "./shell.mjs";

export const NOTICES_FILE = "LICENSES.txt";

/** Each place that disagrees with manifest.json about the release. */
export function versionProblems(root, tag) {
  const read = (name) => readJson(join(root, name));
  const { version, minAppVersion } = read("manifest.json");
  const comparisons = [
    ["The version in package.json", read("package.json").version, version],
    ["The version in package-lock.json", read("package-lock.json").version, version],
    [`The entry for ${version} in versions.json`, read("versions.json")[version], minAppVersion],
    ["The tag", tag ?? version, version],
  ];
  return comparisons
    .filter(([, found, wanted]) => found !== wanted)
    .map(([what, found, wanted]) => `${what} is ${found ?? "missing"}, but manifest.json has ${wanted}.`);
}

/** Fills `folder` with the plugin's files, its licence notices and a zip that unpacks into .obsidian/plugins. */
export async function writeRelease(folder) {
  const { id, version } = readJson(join(ROOT, "manifest.json"));
  await rm(folder, { recursive: true, force: true });
  await writeFile(join(folder, NOTICES_FILE), await buildPluginInto(folder));
  const names = [...PLUGIN_FILES, NOTICES_FILE];
  const files = await Promise.all(names.map(async (name) => [name, await readFile(join(folder, name))]));
  await writeFile(join(folder, `${id}-${version}.zip`), zipSync({ [id]: Object.fromEntries(files) }));
}
