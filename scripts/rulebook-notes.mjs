import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateRawSync } from "node:zlib";

export const RULEBOOK_MODULE = "virtual:rulebook-notes";

const ROOT = fileURLToPath(new URL("../src/rulebooks", import.meta.url));

function notesUnder(folder) {
  return readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => {
    const path = folder ? `${folder}/${entry.name}` : entry.name;
    if (entry.isDirectory()) return notesUnder(path);
    return path.endsWith(".md") ? [[path, readFileSync(join(ROOT, path), "utf8")]] : [];
  });
}

const foldersIn = (folder) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));

/** Each 13 bits as two of the 91 characters from # to ~ that are not a backslash. src/rulebooks/base91.ts reads it. */
function toBase91(bytes) {
  const digit = (value) => String.fromCharCode(value < 57 ? value + 35 : value + 36);
  const pairs = [];
  for (let bit = 0; bit < bytes.length * 8; bit += 13) {
    const at = bit >> 3;
    const value = ((bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16)) >> (bit & 7)) & 0x1fff;
    pairs.push(digit(Math.floor(value / 91)) + digit(value % 91));
  }
  return pairs.join("");
}

function packed(name) {
  const notes = notesUnder(name).sort(([a], [b]) => (a < b ? -1 : 1));
  const deflated = toBase91(deflateRawSync(notes.flat().join("\0"), { level: 9, memLevel: 9 }));
  return { name, parts: foldersIn(name), deflated };
}

/** The source of a module that holds every built-in note, for the bundler and the test runner. */
export function rulebookModuleSource() {
  return `export default ${JSON.stringify(foldersIn("").sort().map(packed))};`;
}

/** Serves that module to esbuild. */
export const rulebookNotes = {
  name: "rulebook-notes",
  setup(build) {
    build.onResolve({ filter: new RegExp(`^${RULEBOOK_MODULE}$`) }, ({ path }) => ({ path, namespace: "rulebooks" }));
    build.onLoad({ filter: /./, namespace: "rulebooks" }, () => ({ contents: rulebookModuleSource() }));
  },
};
