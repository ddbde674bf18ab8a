const { readdirSync } = require("fs");
const { builtinModules } = require("module");
const { posix } = require("path");

// A name that ends in a slash stands for all that is in that folder. Any other is one module, or a folder's index.

/** Stateless helpers on plain values, which the core and the front ends both use. */
const SHARED = ["grammar/names", "grammar/limits", "src/common/", "src/markdown/", "src/hex/"];
/** The layers of the core, lowest first. Each imports only from those before it. */
const CORE = ["grammar/", "src/dice/", "src/tables/", "src/language/", "src/engine/", "src/rulebooks/", "src/vault/"];
/** The folders that each side of a front end builds on, besides the entry and what is shared. */
const FRONT = { ui: ["src/widgets/"], obsidian: ["src/widgets/", "src/obsidian/"], cli: ["src/cli/", "manifest.json"] };
/** The sides of its own feature that each side imports from. Of another feature it imports only their index files. */
const SIDES = { core: ["core"], ui: ["ui"], obsidian: ["ui", "obsidian"], cli: ["cli"] };

const NODE_GLOBALS = ["process", "Buffer", "require", "__dirname"];
const DOM_GLOBALS = ["window", "document", "navigator", "localStorage", "activeWindow", "activeDocument"];
const BANNED_GLOBALS = ["fetch", "XMLHttpRequest", "WebSocket", "app"];

const foldersIn = (folder) =>
  readdirSync(`${__dirname}/${folder}`, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? `${folder}${entry.name}/` : []
  );
const withSubfolders = (folder) => [folder, ...foldersIn(folder).flatMap(withSubfolders)];

const FEATURES = foldersIn("src/features/");
const inFeatures = (...parts) => FEATURES.flatMap((feature) => parts.map((part) => feature + part));
const FOR_FRONT_ENDS = ["src/api", ...SHARED, ...inFeatures("shared/")];

/** A pattern for the relative paths by which a file in `folder` imports these targets. */
function pathsTo(targets, folder) {
  // A file inside a target does not go up to the top of it to reach its neighbours.
  const around = folder.split("/").map((_, depth, names) => `${names.slice(0, depth).join("/")}/`);
  const within = around.filter((each) => targets.some((target) => target.endsWith("/") && each.startsWith(target)));
  const patterns = [...targets, ...within].map((target) => {
    const relative = posix.relative(folder, target);
    const path = (relative.startsWith("..") ? relative : relative ? `./${relative}` : ".").replace(/\./g, "\\.");
    return target.endsWith("/") ? `${path}($|/(?!\\.\\.))` : `${path}$`;
  });
  // A selector's pattern cannot hold a slash.
  return `/^(${patterns.join("|").replace(/\//g, "\\x2F")})/`;
}

/**
 * The rules for the files of one folder. `uses` is all that they may import from the project, and `types` what they
 * may import types from besides. `platform` is where they run: on "node", in the "dom", in the "app" or anywhere.
 */
function limits(folder, { uses, types = [], platform, why, files = `${folder}*` }) {
  const isDrawn = platform === "dom" || platform === "app";
  const importing = ":matches(ImportDeclaration, ExportNamedDeclaration, ExportAllDeclaration, ImportExpression)";
  const allowed = [`[source.value=${pathsTo(uses, folder)}]`];
  if (types.length) allowed.push(`[importKind="type"][source.value=${pathsTo(types, folder)}]`);
  return {
    files: [files],
    rules: {
      "no-restricted-syntax": [
        "error",
        { selector: `${importing}[source.value=/^\\./]:not(${allowed.join(", ")})`, message: why },
      ],
      "no-restricted-imports": [
        "error",
        {
          paths: [
            ...(platform === "node" ? [] : builtinModules),
            ...(platform === "app" ? [] : ["obsidian"]),
            "electron",
          ],
          patterns: [
            ...(platform === "node" ? [] : ["node:*"]),
            ...(isDrawn ? [] : ["preact", "d3-*", "@codemirror/*"]),
          ],
        },
      ],
      "no-restricted-globals": [
        "error",
        ...BANNED_GLOBALS,
        ...(isDrawn ? [] : DOM_GLOBALS),
        ...(platform === "node" ? [] : NODE_GLOBALS),
      ],
    },
  };
}

const layer = (top, options) => withSubfolders(top).map((folder) => limits(folder, options));

const PLATFORMS = { ui: "dom", obsidian: "app", cli: "node" };
const THROUGH_ENTRY = "A front end reaches the core only through src/api, and a feature only through an index file.";
const front = (side, more = []) => ({
  uses: [...FOR_FRONT_ENDS, ...FRONT[side], ...more],
  platform: PLATFORMS[side],
  why: THROUGH_ENTRY,
});

function featureSide(folder) {
  const side = posix.basename(folder);
  const feature = folder.slice(0, -side.length - 1);
  if (side === "shared") {
    const why = "What is shared imports only types from the core.";
    return layer(folder, { uses: [...SHARED, folder], types: [...CORE, `${feature}core/`], why });
  }
  const features = [...SIDES[side].map((each) => `${feature}${each}/`), ...inFeatures(...SIDES[side])];
  if (side !== "core") return layer(folder, front(side, features));
  const why = "A feature's core imports no front end, and another feature only through core/index.ts.";
  return layer(folder, { uses: [...SHARED, ...CORE, ...inFeatures("shared/"), ...features], why });
}

const BOUNDARIES = [
  ...SHARED.filter((name) => name.endsWith("/")).flatMap((folder) =>
    layer(folder, { uses: SHARED, types: ["grammar/syntax"], why: "What is shared does not import the core." })
  ),
  ...CORE.flatMap((folder, index) =>
    layer(folder, {
      uses: [...(index ? SHARED : []), ...CORE.slice(0, index + 1)],
      why: "A layer of the core imports only from those below it.",
    })
  ),
  ...FEATURES.flatMap(foldersIn).flatMap(featureSide),
  ...layer("src/api/", {
    uses: [...SHARED, ...CORE, ...inFeatures("core/", "shared/"), "src/api/"],
    why: "The entry imports no front end.",
  }),
  ...layer("src/widgets/", front("ui")),
  ...layer("src/obsidian/", front("obsidian")),
  ...layer("src/cli/", front("cli")),
  // These two files put the features together.
  limits("src/", { ...front("obsidian", inFeatures("ui/", "obsidian/")), files: "src/main.ts" }),
  limits("src/cli/", { ...front("cli", inFeatures("cli/")), files: "src/cli/main.ts" }),
];

module.exports = {
  root: true,
  parser: "@typescript-eslint/parser",
  parserOptions: { sourceType: "module", ecmaVersion: 2021, jsxPragma: "h", jsxFragmentName: "Fragment" },
  plugins: ["@typescript-eslint"],
  extends: ["eslint:recommended", "plugin:@typescript-eslint/recommended"],
  env: { es2021: true, node: true },
  ignorePatterns: ["/main.js", "/dist", "/release", "/starter-vault", "/.scratch"],
  rules: {
    eqeqeq: "error",
    "no-eval": "error",
    "no-new-func": "error",
    "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
  },
  overrides: [
    { files: ["*.js"], rules: { "@typescript-eslint/no-var-requires": "off" } },
    { files: ["test/**", "scripts/**"], env: { browser: true } },
    {
      files: ["grammar/**", "src/**"],
      rules: {
        "no-console": "error",
        "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      },
    },
    // A part of the entry has the types of the core's functions that it names.
    { files: ["src/api/**"], rules: { "@typescript-eslint/explicit-function-return-type": "off" } },
    ...BOUNDARIES,
  ],
};
