import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildCliInto, buildPluginInto } from "../../esbuild.config.mjs";

const plugins = new Map<string, Promise<string>>();
let cli: Promise<string> | undefined;

async function buildInTemp(entry: string) {
  const folder = await mkdtemp(join(tmpdir(), "wildmarch-build-"));
  await buildPluginInto(folder, entry);
  return folder;
}

/** A folder that holds main.js, manifest.json and styles.css, built once for each test file. */
export function buildPlugin(entry = "src/main.ts"): Promise<string> {
  const folder = plugins.get(entry) ?? buildInTemp(entry);
  plugins.set(entry, folder);
  return folder;
}

/** The path of wildmarch.js, with the plugin's files one folder up as in the package. */
export function buildCli(): Promise<string> {
  return (cli ??= buildPlugin().then(buildCliInto));
}
