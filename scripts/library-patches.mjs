import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGES = fileURLToPath(new URL("../node_modules", import.meta.url));
const LEAN_LODASH = fileURLToPath(new URL("lean-lodash.mjs", import.meta.url));
const WHOLE = /^[^]+$/;

/** Code that the app's reviewers flag or that old phones refuse. None of it is needed in a browser. */
const UNSAFE = [
  { file: /@chevrotain.utils.*to-fast-properties\.ts$/, find: /eval\(toBecomeFast\)/, put: "" },
  // yaml's own fallback for old browsers is the same pair of patterns without the lookbehind.
  { file: /yaml.browser.*resolve-flow-scalar\.js$/, find: /\(\?<!\[ \\t\]\)/g, put: "" },
];

/** A module whose exports say so if they are ever called. */
const leftOut = (file, ...names) => ({
  file,
  find: WHOLE,
  put: names.map((name) => `export function ${name}() { throw new Error("${name} is left out of main.js"); }`).join(""),
});

/** Entities for Latin-1, Greek, punctuation and arrows. The other 1,800 are mostly for mathematics. */
function commonEntities() {
  const all = createRequire(import.meta.url)("entities/lib/maps/entities.json");
  const isCommon = ([, text]) =>
    /^[ -\u00FF\u0152\u0153\u0391-\u03C9\u2002-\u2044\u20AC\u2122\u2190-\u2195\u2212]$/.test(text);
  return JSON.stringify(Object.fromEntries(Object.entries(all).filter(isCommon)));
}

/**
 * Code that the plugin never reaches, and that the bundler cannot tell is unused. Without it main.js is under 1 MB.
 * test/release/libraries.test.ts compares what is left with the whole libraries.
 */
const UNUSED = [
  // The grammar has its own lexer and messages, builds its own tree, recovers by itself, and is validated by the tests.
  {
    file: /chevrotain.src.scan.lexer_public\.ts$/,
    find: WHOLE,
    put: "export const Lexer = { NA: /NOT_APPLICABLE/ }, LexerDefinitionErrorType = {};",
  },
  leftOut(/cst-dts-gen.src.api\.ts$/, "generateCstDts"),
  leftOut(/chevrotain.src.parse.grammar.checks\.ts$/, "validateGrammar", "validateRuleIsOverridden"),
  {
    file: /chevrotain.src.*tree_builder\.ts$/,
    find: WHOLE,
    put: `export class TreeBuilder {
      initTreeBuilder() { this.CST_STACK = []; }
      getLastExplicitRuleShortName() { return this.RULE_STACK[this.RULE_STACK.length - 1]; }
      cstInvocationStateUpdate() {} cstFinallyStateUpdate() {} cstPostTerminal() {} cstPostNonTerminal() {} cstPostRule() {}
    }`,
  },
  {
    file: /chevrotain.src.*recoverable\.ts$/,
    find: WHOLE,
    put: `export const IN_RULE_RECOVERY_EXCEPTION = "";
      export class Recoverable {
        initRecoverable() { this.recoveryEnabled = false; }
        attemptInRepetitionRecovery() {}
        getHumanReadableRuleStack() { return this.RULE_STACK.map((name) => this.shortRuleNameToFullName(name)); }
      }`,
  },
  {
    file: /chevrotain.src.parse.errors_public\.ts$/,
    find: WHOLE,
    put: "export const defaultParserErrorProvider = {}, defaultGrammarResolverErrorProvider = {}, defaultGrammarValidatorErrorProvider = {};",
  },
  // YAML is only read.
  leftOut(/yaml.browser.*stringify.stringify\.js$/, "stringify", "createStringifyContext"),
  ...["stringifyCollection", "stringifyDocument", "stringifyPair", "stringifyString"].map((name) =>
    leftOut(new RegExp(`yaml.browser.*${name}\\.js$`), name)
  ),
  leftOut(/yaml.browser.*cst-scalar\.js$/, "createScalarToken", "resolveAsScalar", "setScalarValue"),
  // Frontmatter is read with the failsafe schema alone.
  {
    file: /yaml.browser.dist.schema.tags\.js$/,
    find: WHOLE,
    put: `import { map } from "./common/map.js"; import { seq } from "./common/seq.js"; import { string } from "./common/string.js";
      export const coreKnownTags = {}, getTags = () => [map, seq, string];`,
  },
  // Markdown is parsed and never turned into HTML, and tags, bare addresses and typography are switched off.
  { file: /markdown-it.lib.renderer\.js$|linkify-it.index\.js$/, find: WHOLE, put: "module.exports = function () {};" },
  {
    file: /markdown-it.lib.rules_(?:core.(?:linkify|replacements|smartquotes)|inline.(?:linkify|html_inline)|block.(?:table|reference|html_block))\.js$/,
    find: WHOLE,
    put: "module.exports = function () { return false; };",
  },
  { file: /punycode\.js$/, find: WHOLE, put: "exports.toASCII = exports.toUnicode = (hostname) => hostname;" },
  { file: /markdown-it.lib.common.entities\.js$/, find: WHOLE, put: () => `module.exports = ${commonEntities()};` },
  // Lines are compared, and never matched loosely or patched.
  {
    file: /diff-match-patch.index\.js$/,
    find: /^diff_match_patch\.prototype\.(?:diff_(?:lineMode_|commonOverlap_|cleanup[SE]\w+) = [^]+?^\};|diff_xIndex = [^]+(?=^module\.exports = ))/gm,
    put: "",
  },
  // Dice use one generator.
  {
    file: /pure-rand.lib.esm.pure-rand\.js$/,
    find: WHOLE,
    put: "export { xoroshiro128plus } from './generator/XoroShiro';",
  },
  // The map zooms without animation, so there is never a transition to interrupt, and it binds no data.
  {
    file: /d3-transition.src.index\.js$/,
    find: WHOLE,
    put: `import { selection } from "d3-selection";
      selection.prototype.interrupt = function () { return this; };
      export function interrupt() {}`,
  },
  {
    file: /d3-selection.src.selection.index\.js$/,
    find: /^ {2}(?!(?:constructor|selection|filter|call|node|each|style|property|datum|on):)\w+: \w+,$/gm,
    put: "",
  },
  {
    file: /d3-zoom.src.zoom\.js$/,
    find: /import \{interpolateZoom\} from "d3-interpolate";/,
    put: "let interpolateZoom;",
  },
];

/** An esbuild plugin. It fails the build if an upgrade moves the code that a patch is for. */
export const libraryPatches = {
  name: "library-patches",
  setup(build) {
    // Chevrotain's source is half the size of its ES5 build, and lets unused exports go.
    build.onResolve({ filter: /^@?chevrotain(?:\/|$)/ }, ({ path }) => ({
      path: join(PACKAGES, path, "src/api.ts"),
      sideEffects: false,
    }));
    build.onResolve({ filter: /^lodash\// }, ({ path }) => ({
      path: path.slice("lodash/".length),
      namespace: "lodash",
    }));
    build.onLoad({ filter: /./, namespace: "lodash" }, ({ path }) => ({
      contents: `export { ${path} as default } from ${JSON.stringify(LEAN_LODASH)};`,
      resolveDir: PACKAGES,
    }));
    for (const { file, find, put } of [...UNSAFE, ...UNUSED]) {
      build.onLoad({ filter: file }, async ({ path }) => {
        const source = await readFile(path, "utf8");
        const contents = source.replace(find, put);
        if (contents === source) return { errors: [{ text: `${path} no longer holds ${find}` }] };
        return { contents, loader: extname(path).slice(1) };
      });
    }
  },
};
