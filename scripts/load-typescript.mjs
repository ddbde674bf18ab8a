import { build } from "esbuild";
import { readFile, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { basename, dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../esbuild.config.mjs";
import { rulebookNotes } from "./rulebook-notes.mjs";

/** Lets our bundled files still find what lies beside their source. */
const keepLocations = {
  name: "keep-locations",
  setup({ onLoad }) {
    onLoad({ filter: /\.(ts|mjs)$/ }, async ({ path }) => {
      if (path.includes("node_modules")) return undefined;
      const contents = (await readFile(path, "utf8"))
        .replace(/\bimport\.meta\.url\b/g, () => JSON.stringify(pathToFileURL(path)))
        .replace(/\b__dirname\b/g, () => JSON.stringify(dirname(path)));
      return { contents, loader: "ts" };
    });
  },
};

/** Bundles a TypeScript module, runs it in this process and gives its exports. */
export async function loadTypeScript(path) {
  const outfile = join(ROOT, ".scratch", `${basename(path)}.${process.pid}.cjs`);
  await build({
    entryPoints: [path],
    outfile,
    bundle: true,
    platform: "node",
    target: "node16",
    external: ["esbuild", "playwright-core"],
    plugins: [rulebookNotes, keepLocations],
  });
  try {
    return createRequire(outfile)(outfile);
  } finally {
    await rm(outfile);
  }
}
