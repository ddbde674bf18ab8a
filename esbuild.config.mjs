import { build } from "esbuild";
import { watchFile } from "node:fs";
import { copyFile, mkdir, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { asComment, licenceNotices } from "./scripts/licence-notices.mjs";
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

const SHARED = {
  absWorkingDir: ROOT,
  bundle: true,
  format: "cjs",
  write: false,
  metafile: true,
  logLevel: "warning",
  plugins: [rulebookNotes],
};

const PLUGIN = {
  ...SHARED,
  entryPoints: ["src/main.ts"],
  outfile: "main.js",
  minify: true,
  charset: "utf8",
  // Electron 18 carries Chromium 100, and the mobile app still runs on iOS 12.
  target: ["es2018", "chrome100", "ios12"],
  external: SUPPLIED_BY_APP,
  define: {
    // Libraries that look for Node find none, so the desktop takes the same paths as a phone.
    process: "undefined",
    Buffer: "undefined",
    global: "undefined",
    // Chevrotain has an `eval` after a `return`. It never runs, but Obsidian's review would flag it.
    eval: "undefined",
  },
  jsxFactory: "h",
  jsxFragment: "Fragment",
};

/** The licence notices go at the end of main.js, because the app downloads no files but these three. */
async function writePlugin(folder, { outputFiles, metafile }) {
  const notices = licenceNotices(ROOT, metafile);
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "main.js"), outputFiles[0].text + asComment(notices));
  await copySources(folder);
  return notices;
}

/** The manifest and the stylesheet are their own sources, so a build into the project's folder leaves them be. */
async function copySources(folder) {
  if (resolve(folder) === resolve(ROOT)) return;
  for (const name of ["manifest.json", "styles.css"]) await copyFile(join(ROOT, name), join(folder, name));
}

/** Writes the three files that the app loads into `folder`. Returns the licence notices of what they hold. */
export async function buildPluginInto(folder, entry = "src/main.ts") {
  return writePlugin(folder, await build({ ...PLUGIN, entryPoints: [entry] }));
}

/** Writes a readable build of the plugin into `folder`, now and whenever a source file is saved. */
export function watchPluginInto(folder, onBuilt) {
  watchFile(join(ROOT, "styles.css"), { interval: 300 }, () => copySources(folder).then(onBuilt));
  const write = {
    name: "write",
    setup: ({ onEnd }) =>
      onEnd((result) => (result.errors.length ? undefined : writePlugin(folder, result).then(onBuilt))),
  };
  return build({ ...PLUGIN, minify: false, watch: true, plugins: [...PLUGIN.plugins, write] });
}

/** Writes the command line into `folder`/dist, from where it finds the plugin's files in `folder`, and gives its path. */
export async function buildCliInto(folder) {
  const outfile = join(folder, "dist", "wildmarch.js");
  const { outputFiles, metafile } = await build({
    ...SHARED,
    entryPoints: ["src/cli/main.ts"],
    platform: "node",
    target: "node16",
  });
  await mkdir(dirname(outfile), { recursive: true });
  // Not esbuild's `banner`, which it puts after "use strict".
  const program = `#!/usr/bin/env node\n${outputFiles[0].text}${asComment(licenceNotices(ROOT, metafile))}`;
  await writeFile(outfile, program, { mode: 0o755 });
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
