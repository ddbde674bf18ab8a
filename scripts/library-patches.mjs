import { readFile } from "node:fs/promises";

// Code in our libraries that the app's reviewers flag or that old phones refuse. None of it is needed in a browser.
const PATCHES = [
  { file: /@chevrotain.utils.*to-fast-properties\.js$/, find: /eval\(toBecomeFast\);/, put: "" },
  { file: /lodash._root\.js$/, find: / \|\| Function\('return this'\)\(\)/, put: "" },
  { file: /lodash._nodeUtil\.js$/, find: /^[^]+$/, put: "module.exports = undefined;" },
  { file: /lodash.isBuffer\.js$/, find: /^[^]+$/, put: "module.exports = require('./stubFalse');" },
  // yaml's own fallback for old browsers is the same pair of patterns without the lookbehind.
  { file: /yaml.browser.*resolve-flow-scalar\.js$/, find: /\(\?<!\[ \\t\]\)/g, put: "" },
];

/** An esbuild plugin. It fails the build if an upgrade moves the code that a patch is for. */
export const libraryPatches = {
  name: "library-patches",
  setup(build) {
    for (const { file, find, put } of PATCHES) {
      build.onLoad({ filter: file }, async ({ path }) => {
        const source = await readFile(path, "utf8");
        const contents = source.replace(find, put);
        return contents === source ? { errors: [{ text: `${path} no longer holds ${find}` }] } : { contents };
      });
    }
  },
};
