import { build } from "esbuild";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { libraryPatches } from "./scripts/library-patches.mjs";
import { rulebookNotes } from "./scripts/rulebook-notes.mjs";

export const ROOT = fileURLToPath(new URL(".", import.meta.url));
export const PLUGIN_FILES = ["main.js", "manifest.json", "styles.css"];

export const SUPPLIED_BY_APP = [
  "obsidian",
  "electron",
  ...["autocomplete", "collab", "commands", "language", "lint", "search", "state", "view"].map(
    (name) => `@codemirror/${name}`
  ),
  ...["common", "highlight", "lr"].map((name) => `@lezer/${name}`),
];

const SHARED = { absWorkingDir: ROOT, bundle: true, format: "cjs", write: false, logLevel: "warning" };

/** Writes the three files that the app loads into `folder`. */
export async function buildPluginInto(folder, entry = "src/main.ts") {
  const { outputFiles } = await build({
    ...SHARED,
    entryPoints: [entry],
    outfile: "main.js",
    minify: true,
    charset: "utf8",
    // Electron 18 carries Chromium 100, and the mobile app still runs on iOS 12.
    target: ["es2018", "chrome100", "ios12"],
    external: SUPPLIED_BY_APP,
    // Libraries that look for Node find none, so the desktop takes the same paths as a phone.
    define: { process: "undefined", Buffer: "undefined", global: "undefined" },
    jsxFactory: "h",
    jsxFragment: "Fragment",
    plugins: [rulebookNotes, libraryPatches],
  });
  const output = (extension) => outputFiles.find(({ path }) => path.endsWith(extension))?.contents ?? "";
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "main.js"), output(".js"));
  await writeFile(join(folder, "styles.css"), output(".css"));
  await writeFile(join(folder, "manifest.json"), await readFile(join(ROOT, "manifest.json")));
}

/** Writes the command line into `folder`/dist, from where it finds the plugin's files in `folder`, and gives its path. */
export async function buildCliInto(folder) {
  const outfile = join(folder, "dist", "wildmarch.js");
  const { outputFiles } = await build({
    ...SHARED,
    entryPoints: ["src/cli/main.ts"],
    platform: "node",
    target: "node16",
    plugins: [rulebookNotes],
  });
  await mkdir(dirname(outfile), { recursive: true });
  // Not esbuild's `banner`, which it puts after "use strict".
  await writeFile(outfile, `#!/usr/bin/env node\n${outputFiles[0].text}`, { mode: 0o755 });
  return outfile;
}

export async function buildInto(folder) {
  await Promise.all([buildPluginInto(folder), buildCliInto(folder)]);
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  // esbuild has already printed the errors it found.
  buildInto(ROOT).catch((error) => {
    if (!error.errors) throw error;
    process.exitCode = 1;
  });
}
