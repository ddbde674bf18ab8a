import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const RULEBOOK_MODULE = "virtual:rulebook-notes";

const ROOT = fileURLToPath(new URL("../src/rulebooks", import.meta.url));

function notesUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = folder ? `${folder}/${entry.name}` : entry.name;
    if (entry.isDirectory()) return notesUnder(path);
    return path.endsWith(".md") ? [path] : [];
  });
}

/** The source of a module that holds every built-in note, for the bundler and the test runner. */
export function rulebookModuleSource() {
  const paths = notesUnder("").sort();
  return `export default ${JSON.stringify(paths.map((path) => [path, readFileSync(join(ROOT, path), "utf8")]))};`;
}

/** Serves that module to esbuild. */
export const rulebookNotes = {
  name: "rulebook-notes",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${RULEBOOK_MODULE}$`) }, ({ path }) => ({ path, namespace: "rulebooks" }));
    build.onLoad({ filter: /./, namespace: "rulebooks" }, () => {
      const watchFiles = notesUnder("").map((path) => join(ROOT, path));
      return { contents: rulebookModuleSource(), watchFiles, watchDirs: [...new Set(watchFiles.map(dirname))] };
    });
  },
};
