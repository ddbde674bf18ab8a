import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const RULEBOOK_MODULE = "virtual:rulebook-notes";

const ROOT = fileURLToPath(new URL("../src/rulebooks", import.meta.url));

function notesUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = folder ? `${folder}/${entry.name}` : entry.name;
    if (entry.isDirectory()) return notesUnder(path);
    return path.endsWith(".md") ? [[path, readFileSync(join(ROOT, path), "utf8")]] : [];
  });
}

/** The source of a module that holds every built-in note by its path, for the bundler and the test runner. */
export function rulebookModuleSource() {
  return `export default ${JSON.stringify(Object.fromEntries(notesUnder("")))};`;
}

/** Serves that module to esbuild. */
export const rulebookNotes = {
  name: "rulebook-notes",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${RULEBOOK_MODULE}$`) }, ({ path }) => ({ path, namespace: "rulebooks" }));
    build.onLoad({ filter: /./, namespace: "rulebooks" }, () => ({ contents: rulebookModuleSource() }));
  },
};
