import { cpSync, existsSync } from "node:fs";
import { mkdtemp, rename } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildCliInto, buildPluginInto } from "../../esbuild.config.mjs";

const builds = new Map<string, Promise<string>>();

async function buildUnlessShared(name: string, fill: (folder: string) => Promise<unknown>) {
  const shared = process.env.WILDMARCH_BUILDS && join(process.env.WILDMARCH_BUILDS, encodeURIComponent(name));
  if (shared && existsSync(shared)) return shared;
  const folder = await mkdtemp(join(tmpdir(), "wildmarch-build-"));
  await fill(folder);
  // Renaming shares a folder only once it is whole. It fails if another worker was first, whose build is the same.
  return shared
    ? rename(folder, shared).then(
        () => shared,
        () => folder
      )
    : folder;
}

/** The folder that `fill` has written. All the test files of one run share it, so none may change it. */
export function sharedBuild(name: string, fill: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = builds.get(name) ?? buildUnlessShared(name, fill);
  builds.set(name, folder);
  return folder;
}

/** A folder that holds main.js, manifest.json and styles.css. */
export const buildPlugin = (entry = "src/main.ts") =>
  sharedBuild(entry, async (folder) => {
    await buildPluginInto(folder, entry);
    // A plugin made for a test keeps its stylesheet beside its code.
    const styles = entry.replace(/\.ts$/, ".css");
    if (existsSync(styles)) cpSync(styles, join(folder, "styles.css"));
  });

/** The path of wildmarch.js, with the plugin's files one folder up as in the package. */
export async function buildCli(): Promise<string> {
  const folder = await sharedBuild("package", async (folder) => {
    const [plugin] = await Promise.all([buildPlugin(), buildCliInto(folder)]);
    cpSync(plugin, folder, { recursive: true });
  });
  return join(folder, "dist", "wildmarch.js");
}
