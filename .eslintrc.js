// Data flows one way: a folder imports only from those before it.
const PURE = ["common", "markdown", "dice", "tables", "hex", "language", "engine", "rulebooks", "vault"];
const LAYERS = [...PURE, "map", "widgets", "editor", "obsidian", "cli"];
const NODE = require("module").builtinModules;
const APP = ["obsidian", "electron", "preact", "preact/*", "d3-*", "@codemirror/*"];
const DOM = ["window", "document", "navigator", "localStorage", "activeWindow", "activeDocument"];
const EVERYWHERE = ["fetch", "XMLHttpRequest", "WebSocket", "app"];

function layer(files, { later, node, app, up = "../**/" }) {
  const above = later.flatMap((name) => [`${up}${name}`, `${up}${name}/**`]);
  return {
    files,
    rules: {
      "no-restricted-imports": [
        "error",
        {
          paths: [...(node ? [] : NODE), ...(app ? [] : APP.filter((name) => !name.includes("*")))],
          patterns: [...above, ...(node ? [] : ["node:*"]), ...(app ? [] : APP.filter((name) => name.includes("*")))],
        },
      ],
      "no-restricted-globals": [
        "error",
        ...EVERYWHERE,
        ...(app ? [] : DOM),
        ...(node ? [] : ["process", "Buffer", "require", "__dirname"]),
      ],
    },
  };
}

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
    layer(["grammar/**"], { later: ["src"] }),
    // Each depth has its own way up to src, because a folder or file inside a layer may share another layer's name.
    ...LAYERS.flatMap((name, index) =>
      [1, 2, 3].map((depth) =>
        layer([`src/${name}${"/*".repeat(depth)}`], {
          up: "../".repeat(depth),
          later: LAYERS.slice(index + 1),
          node: name === "cli",
          app: !PURE.includes(name) && name !== "cli",
        })
      )
    ),
    layer(["src/main.ts"], { later: ["cli"], app: true }),
  ],
};
