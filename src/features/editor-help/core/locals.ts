/**
 * Finds the locals that a line being typed can use. That line rarely parses, so a valid stand-in line is checked
 * instead.
 */
import { indentOf } from "../../../../grammar/lines/outline";
import { nameKey } from "../../../../grammar/names";
import { parseBlock } from "../../../../grammar/parse";
import type { Declaration, SourceLine } from "../../../../grammar/syntax";
import type { Type } from "../../../language/data/types";
import type { Local } from "../../../language/observer";
import { placeIn } from "../../../language/problem";
import type { Program } from "../../../language/program";
import { localsAt, typeOfCode } from "./inspect";
import type {} from "../../../../grammar/nodes";
import type { Point } from "./point";

/** A block in the editor. */
export interface EditorContext {
  program: Program;
  path: string;
  lines: SourceLine[];
  /** Every note in the vault. */
  paths(): string[];
}

/** The list before a `where`, or first in a call such as `highest(LIST, …`. */
const LIST_OF_IT = /([\p{L}\p{N}_.-]+(?:\([^()]*\))?)\s+where\s|\(\s*([\p{L}\p{N}_.-]+(?:\([^()]*\))?)\s*,/gu;
const LOOP_HEAD = /\beach\s+(\S+)\s+in\s+$/i;
const RULE_HEAD = /^\s*rule\s[^(=]*(?:\(.*?\)(?=\s*[="“]))?/i;

function declaredLocals(
  { program, path, lines }: EditorContext,
  declaration: Declaration,
  line: number
): readonly Local[] {
  const own = lines.filter((each) => declaration.span.line <= each.line && each.line <= line);
  const typed = own[own.length - 1];
  const above = own.slice(0, -1);
  const probe = (before: SourceLine[], indent: number, at: number): readonly Local[] | undefined => {
    const [parsed] = parseBlock([...before, { text: `${" ".repeat(indent)}say a`, line: at, column: 1 }]).declarations;
    const locals = parsed && localsAt(program, parsed, path, at);
    return locals?.length ? locals : undefined;
  };
  if (above.length === 0) {
    const head = RULE_HEAD.exec(typed.text)?.[0];
    return (head && probe([{ ...typed, text: head }], indentOf(head) + 2, line + 1)) || [];
  }
  const indent = indentOf(typed.text);
  const parent = above.filter(({ text }) => text.trim() && indentOf(text) < indent).pop();
  return probe(above, indent, line) ?? probe(above, indentOf(parent?.text ?? ""), line) ?? [];
}

export function localsFor(site: EditorContext, declaration: Declaration | undefined, { line, column }: Point): Local[] {
  const { program, path, lines } = site;
  const locals = declaration ? [...declaredLocals(site, declaration, line)] : [];
  const addItem = (type: Type | undefined, name = "it"): unknown =>
    type &&
    locals.push({
      name,
      key: nameKey(name),
      type,
      slot: locals.length + 1,
      place: placeIn(path, { line, column, end: column }),
    });
  if (declaration?.is === "card") addItem(program.kinds.findType(declaration.kind.key));
  const source = lines[line - lines[0].line];
  const typed = source.text.slice(0, column - source.column);
  const lists = new RegExp(LIST_OF_IT);
  for (let match; (match = lists.exec(typed)); ) {
    const type = typeOfCode(program, match[1] ?? match[2], path, locals);
    if (type?.is !== "list") continue;
    addItem(type.of);
    const loopName = LOOP_HEAD.exec(typed.slice(0, match.index))?.[1];
    if (loopName) addItem(type.of, loopName);
  }
  return [...new Map(locals.map((local) => [local.key, local])).values()].reverse();
}
