import { Linter } from "eslint";
import { SUPPLIED_BY_APP } from "../../esbuild.config.mjs";

const LOOKBEHIND = "/\\(\\?<[=!]/";
const NEWER_METHODS =
  "matchAll|allSettled|replaceAll|hasOwn|findLast|findLastIndex|toSorted|toReversed|toSpliced|isWellFormed|withResolvers";
const SUPPLIED = SUPPLIED_BY_APP.map((name: string) => `[arguments.0.value!="${name}"]`).join("");

/** yaml builds two patterns inside a `try`, and uses others where the browser refuses them. */
const TRIED_PATTERN = 'TryStatement[handler] > BlockStatement.block NewExpression[callee.name="RegExp"] *';
/** lodash's last resort for finding the global object. Every browser has `self`, which it tries first. */
const GLOBAL_FALLBACK = 'LogicalExpression[operator="||"] > .right > .callee[arguments.0.value="return this"]';

const FORBIDDEN = {
  lookbehind: `Literal[regex.pattern=${LOOKBEHIND}]`,
  "lookbehind in a string": `:matches(Literal[value=type(string)][value=${LOOKBEHIND}], TemplateElement[value.raw=${LOOKBEHIND}]):not(${TRIED_PATTERN})`,
  "the Function constructor": `[callee.name="Function"]:not(${GLOBAL_FALLBACK})`,
  "a module that the app does not supply": `CallExpression[callee.name="require"]${SUPPLIED}`,
  "a method that is too new": `CallExpression[callee.property.name=/^(${NEWER_METHODS})$/]`,
  // Our own classes may have an `at`, but only the built-in one counts from the end.
  "Array.at": 'CallExpression[callee.property.name="at"][arguments.0.operator="-"]',
};

/** What a bundle holds that the app's reviewers flag, or that Electron 18 or an old phone lacks. */
export function scriptProblems(code: string): string[] {
  const messages = new Linter().verify(code, {
    parserOptions: { ecmaVersion: 2018 },
    rules: {
      "no-restricted-globals": [
        "error",
        ...["eval", "process", "Buffer", "__dirname", "structuredClone", "fetch", "XMLHttpRequest", "WebSocket"],
      ],
      "no-restricted-syntax": [
        "error",
        ...Object.entries(FORBIDDEN).map(([message, selector]) => ({ message, selector })),
      ],
    },
    env: { es6: true },
  });
  const lines = code.split(/[\n\u2028\u2029]/);
  return messages.map(({ message, line, column }) => `${message}: ${lines[line - 1].substr(column - 1, 80)}`);
}

const NEWER_CSS = [
  /:has\(|:popover-open|:user-(in)?valid/,
  /\b(color-mix|ok(lch|lab)|lch|lab|hwb|light-dark)\(|\(from /,
  /@(container|scope|starting-style)\b|\bsubgrid\b/,
  /\d([dsl]v[hw]|cq[whib]|r?lh)\b/,
  /[{;]\s*(container(-type|-name)?|text-wrap|translate|rotate|scale|field-sizing)\s*:/,
  /@media[^{]*[<>]/,
  // Nesting: an ampersand, or a rule that opens inside another that is not an at-rule.
  /&|(^|[{}])[^@{}]+\{[^{}]*\{/,
];

/** What a style sheet holds that Electron 18 lacks. */
export function styleProblems(css: string): string[] {
  const bare = css.replace(/"[^"]*"|'[^']*'|url\([^)]*\)/g, "");
  return NEWER_CSS.flatMap((pattern) => pattern.exec(bare)?.[0] ?? []);
}
