// Fails if modules import each other's values in a circle. Imports of types do not count, since the build erases them.
import { build } from "esbuild";
import { rulebookNotes } from "./rulebook-notes.mjs";

/** The compiler is recursive because the language is: an expression rolls a table, whose rows hold statements. */
const COMPILER = /^src\/language\/(?:compile\/|model\/tables\.ts|runtime\/draw\.ts)/;

const withoutLibraries = {
  name: "without-libraries",
  setup: ({ onResolve }) => onResolve({ filter: /^[^./]/ }, () => ({ external: true })),
};

const { metafile } = await build({
  entryPoints: ["./src/main.ts", "./src/cli/main.ts"],
  outdir: "not-written",
  write: false,
  bundle: true,
  metafile: true,
  plugins: [rulebookNotes, withoutLibraries],
});

/** The shortest chain of imports that leads from a module back to itself, if there is one. */
function cycleThrough(start) {
  const chains = new Map([[start, [start]]]);
  for (const [module, chain] of chains) {
    for (const { path } of metafile.inputs[module].imports) {
      if (path === start) return [...chain, start];
      if (!chains.has(path)) chains.set(path, [...chain, path]);
    }
  }
  return undefined;
}

const reported = new Set();
for (const module of Object.keys(metafile.inputs)) {
  const cycle = COMPILER.test(module) || reported.has(module) ? undefined : cycleThrough(module);
  if (!cycle) continue;
  for (const each of cycle) reported.add(each);
  console.error(`These modules import each other in a circle:\n  ${cycle.join("\n  ")}`);
  process.exitCode = 1;
}
