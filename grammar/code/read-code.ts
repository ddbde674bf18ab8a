/** Runs the grammar over one stretch of code. Prose lives here too, since each may hold the other. */
import type { IToken } from "chevrotain";
import { explain } from "../faults/mistakes";
import { insert, Mistake, replaceWith, Report, Wanted } from "../faults/report";
import { LIMITS } from "../limits";
import { endOfLink } from "../link";
import type { Expression, Fault, Prose, Words } from "../syntax";
import { endOfEnclosure } from "../text/enclosures";
import { after, before, part, spanIn } from "../text/words";
import { Code, spanInCode, spanOfTokens } from "./code";
import { TOO_DEEP } from "./expression-grammar";
import { tokenize } from "./lexer";
import { LineGrammar } from "./line-grammar";
import * as T from "./tokens";

/** A way to read code: the grammar's rule, and a line to show the GM when it does not fit. */
export interface Form<Result> {
  read(grammar: LineGrammar): Result;
  example?: string;
}

export interface Reading<Result> {
  /** Absent after a fault. */
  result?: Result;
  /** The code was sound as far as it went. */
  ranOut: boolean;
}

export const EXPRESSION: Form<Expression> = { read: (grammar) => grammar.expression() };

/** Quotes within braces within quotes. Each level scans its text again, so this keeps the work linear. */
const DEEPEST_TEXT = 10;
const PROSE: Wanted = { is: "prose" };

let sharedGrammar: LineGrammar | undefined;

/** Reports one fault at most for the code itself, since any later ones may only follow from it. */
export function readCode<Result>(code: Code, form: Form<Result>, report: Report, depth = 0): Reading<Result> {
  const faultsBefore = report.faults.length;
  const tokens = tokenize(code);
  // The grammar is not re-entrant, so the expressions inside quotes are read first.
  for (const token of tokens) if (token.tokenType === T.Text) token.payload = readQuoted(code, token, report, depth);
  const grammar = (sharedGrammar ??= new LineGrammar());
  grammar.start(code, tokens, report);

  let result: Result | undefined;
  let fault: Fault | undefined;
  let taken = tokens.length;
  let ranOut = false;
  try {
    result = form.read(grammar);
    const [error] = grammar.errors;
    if (error) {
      taken = indexOf(error.token, tokens);
      ranOut = taken === tokens.length;
      fault = explain({ code, tokens, index: taken, wanted: error.message, example: form.example });
    } else if (code.text.length > LIMITS.nesting && isDeeperThan(result, LIMITS.nesting)) {
      fault = { span: code.span, message: TOO_DEEP };
    }
  } catch (thrown) {
    if (!(thrown instanceof Mistake)) throw thrown;
    taken = indexOf(grammar.upcoming, tokens);
    fault = thrown.fault;
  }
  if (report.marks) markTokens(code, tokens, taken, report);
  if (report.faults.length > faultsBefore) return { ranOut: false };
  if (!fault) return { result, ranOut };
  report.faults.push(fault);
  return { ranOut };
}

function indexOf(token: IToken, tokens: IToken[]): number {
  const index = tokens.indexOf(token);
  return index < 0 ? tokens.length : index;
}

function isDeeperThan(node: unknown, levels: number): boolean {
  if (typeof node !== "object" || node === null) return false;
  const { listDepth = 0 } = node as { listDepth?: number };
  const left = levels - listDepth - ("is" in node ? 1 : 0);
  return left < 0 || Object.entries(node).some(([key, child]) => key !== "span" && isDeeperThan(child, left));
}

/** The grammar has marked the words it took for names, and a word that it never reached is no keyword. */
function markTokens(code: Code, tokens: IToken[], taken: number, report: Report): void {
  tokens.forEach((token, index) => {
    const role = T.ROLES.get(token.tokenType);
    if (role) report.mark({ span: spanOfTokens(code, token) }, role === "keyword" && index >= taken ? "name" : role);
  });
}

function readQuoted(code: Code, { image, startOffset, payload: closed }: IToken, report: Report, depth: number): Prose {
  const text = image.slice(1, closed ? -1 : undefined);
  const inside = { text, span: spanInCode(code, startOffset + 1, startOffset + 1 + text.length) };
  if (!closed) {
    const whole = spanInCode(code, startOffset, startOffset + image.length);
    report.fault(whole, 'This text is never closed. End it with `"`.', insert(after(whole), '"'));
  }
  return readProse(inside, closed ? report : report.muted(), { escaped: '"', depth: depth + 1 });
}

interface ProseSetting {
  /** The character that would end this prose, and so has a backslash: a quote in text, a pipe in a cell. */
  escaped?: '"' | "|";
  depth?: number;
}

/** A faulty pair of braces is reported and stays in the prose as written. */
export function readProse(words: Words, report: Report, setting?: ProseSetting): Prose {
  const { text, span } = words;
  const plain = !text.includes("{") && !text.includes("\\");
  const parts = plain ? (text ? [text] : []) : readParts(words, report, setting ?? {});
  if (report.marks) markProse(words, report, setting?.escaped === '"' ? "string" : "prose");
  return { text, span, parts };
}

function readParts(words: Words, report: Report, { escaped, depth = 0 }: ProseSetting): Prose["parts"] {
  const { text } = words;
  const parts: Prose["parts"] = [];
  let pending = "";
  let from = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "\\") {
      const char = text[++at];
      if (char !== "{" && char !== "}" && (char !== escaped || !escaped)) continue;
      pending += text.slice(from, at - 1);
      from = at;
    } else if (text[at] === "{") {
      const end = endOfEnclosure(text, at);
      if (end < 0) {
        readUnclosed(part(words, at), report, depth);
        break;
      }
      const expression = readBraces(part(words, at, end), report, depth);
      if (expression) {
        pending += text.slice(from, at);
        if (pending) parts.push(pending);
        parts.push(expression);
        pending = "";
        from = end;
      }
      at = end - 1;
    }
  }
  pending += text.slice(from);
  if (pending) parts.push(pending);
  return parts;
}

function readBraces(braces: Words, report: Report, depth: number): Expression | undefined {
  const last = braces.text.length - 1;
  const inside = part(braces, 1, last);
  report.mark({ span: spanIn(braces, 0, 1) }, "brace");
  report.mark({ span: spanIn(braces, last, last + 1) }, "brace");
  if (depth > DEEPEST_TEXT) return report.fault(braces.span, "Text is nested too deeply here. Split it up with `let`.");
  if (inside.text) return readCode(inside, EXPRESSION, report, depth).result;
  const message = "These braces are empty. Put a value in them, or write `\\{` for a plain brace.";
  return report.fault(braces.span, message, insert(before(braces.span), "\\"));
}

function readUnclosed(rest: Words, report: Report, depth: number): void {
  const brace = spanIn(rest, 0, 1);
  const closer = rest.text.indexOf("}");
  report.mark({ span: brace }, "brace");
  // What is being typed there is code already. With a `}` further on, the real fault is an open quote inside.
  const inside = report.muted();
  if (depth <= DEEPEST_TEXT) readCode(part(rest, 1, closer < 0 ? undefined : closer), EXPRESSION, inside, depth);
  if (closer >= 0 && inside.faults.length > 0 && !rest.text.includes("{", 1))
    return void report.faults.push(inside.faults[0]);
  const valueEnd = rest.text.search(/[^\s{]\s|$/) + 1;
  const end =
    inside.faults.length > 0 && valueEnd <= rest.text.length ? spanIn(rest, valueEnd, valueEnd) : after(rest.span);
  const message = "This `{` is never closed. End it with `}`, or write `\\{` for a plain brace.";
  report.fault(brace, message, insert(end, "}"), replaceWith(brace, "\\{"));
}

/** Marks words that are not code, and the links among them. */
export function markProse(words: Words, report: Report, role: "prose" | "string" = "prose", wanted = PROSE): void {
  if (!report.marks) return;
  for (let at = words.text.indexOf("[["); at >= 0; at = words.text.indexOf("[[", at + 1)) {
    const end = endOfLink(words.text, at);
    if (end > at) report.mark({ span: spanIn(words, at, end) }, "link");
  }
  report.mark(words, role, wanted);
}
