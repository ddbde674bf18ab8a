/** Prose: the words of a `say` line, a row or a quoted text, with expressions in braces. */
import type { IToken } from "chevrotain";
import { Code, spanInCode } from "../code/code";
import { insert, replaceWith, Report, Wanted } from "../faults/report";
import { endOfLink } from "../link";
import type { Expression, Prose, Words } from "../syntax";
import { endOfEnclosure } from "../text/enclosures";
import { after, before, part, spanIn } from "../text/words";

/** Parses what stands in braces. `depth` counts the quoted texts around it. */
export type ReadExpression = (code: Words, report: Report, depth: number) => Expression | undefined;

export interface ProseContext {
  readExpression: ReadExpression;
  /** The character that would end this prose, and so has a backslash: a quote in text, a pipe in a cell. */
  escaped?: '"' | "|";
  depth: number;
}

/** How deep quotes and braces may nest. Each level scans its text again, so a limit keeps the work linear. */
const DEEPEST_TEXT = 10;
const PROSE: Wanted = { is: "prose" };

/** Reads a `Text` token, whose payload says whether its quote is closed. */
export function readQuoted(
  code: Code,
  { image, startOffset, payload: closed }: IToken,
  report: Report,
  context: ProseContext
): Prose {
  const text = image.slice(1, closed ? -1 : undefined);
  const inside = { text, span: spanInCode(code, startOffset + 1, startOffset + 1 + text.length) };
  if (!closed) {
    const whole = spanInCode(code, startOffset, startOffset + image.length);
    report.fault(whole, 'This text is never closed. End it with `"`.', insert(after(whole), '"'));
  }
  return readProse(inside, closed ? report : report.muted(), { ...context, escaped: '"', depth: context.depth + 1 });
}

/** A faulty pair of braces is reported and stays in the prose as written. */
export function readProse(words: Words, report: Report, context: ProseContext): Prose {
  const { text, span } = words;
  const plain = !text.includes("{") && !text.includes("\\");
  const parts = plain ? (text ? [text] : []) : readParts(words, report, context);
  if (report.marks) markProse(words, report, context.escaped === '"' ? "string" : "prose");
  return { text, span, parts };
}

function readParts(words: Words, report: Report, context: ProseContext): Prose["parts"] {
  const { escaped } = context;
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
        readUnclosed(part(words, at), report, context);
        break;
      }
      const expression = readBraces(part(words, at, end), report, context);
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

function readBraces(braces: Words, report: Report, { readExpression, depth }: ProseContext): Expression | undefined {
  const last = braces.text.length - 1;
  const inside = part(braces, 1, last);
  report.mark({ span: spanIn(braces, 0, 1) }, "brace");
  report.mark({ span: spanIn(braces, last, last + 1) }, "brace");
  if (depth > DEEPEST_TEXT) return report.fault(braces.span, "Text is nested too deeply here. Split it up with `let`.");
  if (inside.text) return readExpression(inside, report, depth);
  const message = "These braces are empty. Put a value in them, or write `\\{` for a plain brace.";
  return report.fault(braces.span, message, insert(before(braces.span), "\\"));
}

function readUnclosed(rest: Words, report: Report, { readExpression, depth }: ProseContext): void {
  const brace = spanIn(rest, 0, 1);
  const closer = rest.text.indexOf("}");
  report.mark({ span: brace }, "brace");
  // What is being typed there is code already. With a `}` further on, the real fault is an open quote inside.
  const inside = report.muted();
  if (depth <= DEEPEST_TEXT) readExpression(part(rest, 1, closer < 0 ? undefined : closer), inside, depth);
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
