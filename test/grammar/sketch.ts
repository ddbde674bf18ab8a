import { expect } from "vitest";
import { parseBlock, parseExpression, sourceLines } from "../../grammar/parse";

export const parse = (...lines) => parseBlock(sourceLines(lines.join("\n")));

/** The declarations of a block that must have no faults. */
export function sound(...lines) {
  const { declarations, faults } = parse(...lines);
  expect(faults).toEqual([]);
  return declarations;
}

export const inRule = (...lines) => ["rule test", ...lines.map((line) => `  ${line}`)];

export function expression(text) {
  const { expression, faults } = parseExpression(text);
  expect(faults).toEqual([]);
  return expression;
}

/** A tree with its places left out, and its names and expressions as short text. */
export function plain(node) {
  if (Array.isArray(node)) return node.map(plain);
  if (typeof node !== "object") return node;
  if (node.is in SKETCHES && "span" in node && !("source" in node)) return sketch(node);
  if ("parts" in node) return prose(node);
  if ("text" in node) return node.text;
  if ("listDepth" in node) return "list of ".repeat(node.listDepth) + node.name.text;
  const kept = Object.entries(node).filter(([key, value]) => !NOISE.includes(key) && value !== undefined);
  return Object.fromEntries(kept.map(([key, value]) => [key, plain(value)]));
}

const NOISE = ["span", "source", "lastLine", "broken"];
const prose = ({ parts }) => parts.map((piece) => (typeof piece === "string" ? piece : `<${sketch(piece)}>`)).join("");
const amount = (value) => (typeof value === "object" ? `{${sketch(value)}}` : value);
const clause = (word, value) => (value ? ` ${word} ${sketch(value)}` : "");

const SKETCHES = {
  number: (e) => `${e.value}`,
  flag: (e) => `#${e.value}`,
  none: () => "#none",
  text: (e) => `"${prose(e.prose)}"`,
  hex: (e) => `#${e.id}`,
  list: (e) => `[${e.items.map(sketch).join(", ")}]`,
  name: (e) => e.name.text,
  link: (e) => `link:${e.note}`,
  dice: (e) => `${amount(e.count)}D${amount(e.sides)}${e.select ? `/${e.select.action}${e.select.count}` : ""}`,
  field: (e) => `${sketch(e.of)}.${e.name.text}`,
  index: (e) => `${sketch(e.of)}[${sketch(e.index)}]`,
  call: (e) => `${sketch(e.callee)}(${e.args.map(sketch).join(", ")})`,
  unary: (e) => `(${e.operator} ${sketch(e.operand)})`,
  binary: (e) => `(${sketch(e.left)} ${e.operator} ${sketch(e.right)})`,
  where: (e) => `(${sketch(e.list)} where ${sketch(e.test)})`,
  if: (e) => `(${sketch(e.test)} ? ${sketch(e.yes)} : ${sketch(e.no)})`,
  roll: (e) =>
    `(ROLL ${sketch(e.what)}${clause("WITH", e.with)}${clause("BY", e.by)}${e.label ? ` "${prose(e.label)}"` : ""})`,
};

/** An expression with every grouping in brackets. */
export function sketch(node) {
  return SKETCHES[node.is](node);
}
