/** Turns the place where the parser stopped into a sentence for the GM, with the likely fix. */
import { IToken, tokenMatcher } from "chevrotain";
import { Code, endOf, spanInCode, spanOfTokens } from "../code/code";
import * as T from "../code/tokens";
import { K } from "../code/tokens";
import { nearestName } from "../names";
import type { Fault, Span } from "../syntax";
import { bracketStep } from "../text/enclosures";
import { after, before, quoted } from "../text/words";
import { phraseAt } from "./english-phrases";
import { faultAt, insert, remove, replaceWith } from "./report";

export interface ParserStop {
  code: Code;
  tokens: IToken[];
  /** The index of the token that did not fit, which is past the last if the line ran out. */
  index: number;
  /** What the grammar looked for; empty where the line could have ended. */
  wanted: string;
  /** A well-formed line of this kind. */
  example?: string;
}

interface StopContext extends ParserStop {
  found?: IToken;
  previous?: IToken;
  next?: IToken;
  /** The place of the token that did not fit, or else of the last token. */
  span: Span;
}

const FOREIGN_OPERATORS = new Map([
  ["&&", "and"],
  ["&", "and"],
  ["||", "or"],
  ["|", "or"],
  ["!", "not"],
  ["%", "mod"],
]);
const MISSPELLED_OPERATORS = new Map([
  ["=>", ">="],
  ["=<", "<="],
  ["<>", "is not"],
  ["===", "is"],
  ["!==", "is not"],
  ["...", ".."],
  ["…", ".."],
]);
const SINGLE_QUOTED = /^['‘’]([^'‘’]*(?:['’]\p{L}[^'‘’]*)*)['‘’]/u;

export function explainStop(stop: ParserStop): Fault {
  const { code, tokens, index } = stop;
  const previous = tokens[index - 1];
  const found = tokens[index];
  const next = tokens[index + 1];
  const last = found ?? previous;
  const context: StopContext = { ...stop, found, previous, next, span: last ? spanOfTokens(code, last) : code.span };
  if (found?.tokenType === T.Unreadable && found.payload) return found.payload;
  const phrase = found && phraseAt(code, found.startOffset, stop.wanted);
  return (
    misspelledOperator(context) ??
    unreadableCharacter(context) ??
    bracket(context) ??
    wrongWord(context) ??
    phrase ??
    generalMessage(context)
  );
}

function misspelledOperator({ code, found, previous, next }: StopContext): Fault | undefined {
  for (const pair of [
    [previous, found],
    [found, next],
    [found, found],
  ]) {
    const [first, last] = pair;
    if (!first || !last) continue;
    const written = code.text.slice(first.startOffset, endOf(last));
    const span = spanOfTokens(code, first, last);
    const meant = MISSPELLED_OPERATORS.get(written);
    if (meant)
      return faultAt(span, `Write ${quoted(meant)} in place of ${quoted(written)}.`, spaced(code, first, last, meant));
    if (written === "++" || written === "--") {
      const step = ` ${written[0]}= 1`;
      return faultAt(span, `Write ${quoted(step.trim())} in place of ${quoted(written)}.`, replaceWith(span, step));
    }
    if (written === "*=" || written === "/=") {
      return faultAt(span, `There is no ${quoted(written)}. Write it out, as in \`set x = x ${written[0]} 2\`.`);
    }
  }
  return undefined;
}

/** A fix that keeps a word apart from its neighbours. */
function spaced(code: Code, first: IToken, last: IToken, text: string): ReturnType<typeof replaceWith> {
  const gap = (at: number): string => (/^[a-z]/.test(text) && /[^\s(]/.test(code.text[at] ?? " ") ? " " : "");
  const trailing = code.text[endOf(last)] === "(" ? " " : gap(endOf(last));
  return replaceWith(spanOfTokens(code, first, last), gap(first.startOffset - 1) + text + trailing);
}

function unreadableCharacter({ code, found, next, span, wanted }: StopContext): Fault | undefined {
  if (found?.tokenType !== T.Unreadable) return undefined;
  const { image, startOffset } = found;
  const word = FOREIGN_OPERATORS.get(image);
  if (word && next && (word === "not") === (wanted === "a value")) {
    return faultAt(span, `Write ${quoted(word)} in place of ${quoted(image)}.`, spaced(code, found, found, word));
  }
  const single = SINGLE_QUOTED.exec(code.text.slice(startOffset));
  if (single) {
    const whole = spanInCode(code, startOffset, startOffset + single[0].length);
    return faultAt(whole, "Text goes in double quotes.", replaceWith(whole, `"${single[1]}"`));
  }
  if (image === "{" || image === "}") {
    return faultAt(span, "Braces belong in text and `say` lines. Here, write the value without them.");
  }
  if (image === ";" && !next) return faultAt(span, "A line needs no `;` at its end.", remove(span, ";"));
  if (image === "#")
    return faultAt(span, "`#` means nothing here. A comment starts with `//`.", replaceWith(span, "//"));
  if (image === "%") return faultAt(span, "A number takes no `%`. Write 25% as `0.25`, or test `d100 <= 25`.");
  return undefined;
}

function bracket({ code, tokens, index, found, span, wanted }: StopContext): Fault | undefined {
  const open: IToken[] = [];
  for (const token of tokens.slice(0, index)) {
    const step = bracketStep(token.image);
    if (step > 0) open.push(token);
    else if (step < 0) open.pop();
  }
  const link = open.find(({ startOffset }) => code.text.startsWith("[[", startOffset));
  if (link && !code.text.includes("]]", link.startOffset)) {
    const whole = spanInCode(code, link.startOffset, code.text.length);
    const fix = insert(after(whole), code.text.endsWith("]") ? "]" : "]]");
    return faultAt(whole, "This link is never closed. End it with `]]`.", fix);
  }
  const opener = open.pop();
  const closes = found !== undefined && bracketStep(found.image) < 0;
  if (!opener) {
    return closes ? faultAt(span, `This ${quoted(found.image)} closes nothing.`, remove(span, found.image)) : undefined;
  }
  const closer = opener.image === "(" ? ")" : "]";
  if (wanted !== quoted(closer)) return undefined;
  if (closes) {
    return faultAt(span, `${quoted(opener.image)} is closed by ${quoted(closer)}.`, replaceWith(span, closer));
  }
  if (found) return undefined;
  const message = `This ${quoted(opener.image)} is never closed.`;
  return faultAt(spanOfTokens(code, opener), message, insert(after(span), closer));
}

function wrongWord({ code, found, previous, next, span, wanted }: StopContext): Fault | undefined {
  if (!found) return undefined;
  const type = found.tokenType;
  if (!next && wanted === "" && (type === T.Colon || type === K.then)) {
    const message = `This line needs no ${quoted(found.image)} at its end. Indenting the lines under it is enough.`;
    return faultAt(
      span,
      message,
      remove(previous ? { ...span, column: after(spanOfTokens(code, previous)).column } : span, found.image)
    );
  }
  if (wanted === "" && type === K.then) {
    return faultAt(span, "Leave out `then`, and put what happens on the next line, indented.");
  }
  if (wanted.startsWith("`=`")) {
    const meantEquals = type === K.is || type === K.to || found.image === "==" || type === T.Colon;
    if (meantEquals) return faultAt(span, "Give a value with `=`.", spaced(code, found, found, "="));
    if (type === T.AddTo || type === T.TakeFrom) {
      return faultAt(span, "`let` gives a new name its first value, with `=`. To change a value, use `set`.");
    }
  } else if (type === T.Equals && ["", "`then`", "`)`", "`]`"].includes(wanted)) {
    return faultAt(span, "To compare two values, write `is` in place of `=`.", spaced(code, found, found, "is"));
  }
  if (type === K.in && wanted === "a value" && (previous?.tokenType === K.is || previous?.tokenType === K.not)) {
    return faultAt(span, "Leave out `is`: write `x in list` or `x not in list`.");
  }
  if (type === T.Comma && wanted === "") return faultAt(span, "Several values go in square brackets, as in `[a, b]`.");
  if (wanted === "a name" && T.CODE_KEYWORDS.has(found.image.toLowerCase())) {
    return faultAt(span, `${quoted(found.image)} has a meaning of its own, so it can't be a name. Choose another.`);
  }
  const choices = wanted.match(/`[a-z]+`/g)?.map((word) => word.slice(1, -1)) ?? [];
  const meant = tokenMatcher(found, T.Name) ? nearestName(found.image, choices) : undefined;
  return meant
    ? faultAt(span, `I expected ${wanted} here. Did you mean ${quoted(meant)}?`, replaceWith(span, meant))
    : undefined;
}

function generalMessage(context: StopContext): Fault {
  const { code, found, previous, span, wanted, example } = context;
  const hint = example ? ` A line like this reads ${"`"}${example}${"`"}.` : "";
  if (!found) {
    const where = previous ? `after ${quoted(previous.image)}` : "here";
    const why = wanted === "`else`" ? " An `if` that gives a value needs both choices." : hint;
    return faultAt(span, `I expected ${wanted} ${where}.${why}`);
  }
  if (
    previous?.tokenType === T.Identifier &&
    tokenMatcher(found, T.Name) &&
    ["", "`)`", "`]`", "`else`"].includes(wanted)
  ) {
    const both = spanOfTokens(code, previous, found);
    const joined = `${previous.image}-${found.image}`;
    const values = example?.startsWith("do ") ? " The values for a rule go in brackets after it." : "";
    const advice = `A name of several words takes hyphens, as in ${quoted(joined)}, and text goes in double quotes.`;
    const message = `I didn't expect ${quoted(found.image)} here. ${advice}${values}`;
    return both.line === span.line ? faultAt(span, message, replaceWith(both, joined)) : faultAt(span, message);
  }
  if (wanted === "") return faultAt(span, `I didn't expect ${quoted(found.image)} here.${hint}`);
  const listing = wanted === "`)`" || wanted === "`]`";
  const message = `I expected ${listing ? `a comma or ${wanted}` : wanted} here, not ${quoted(found.image)}.${hint}`;
  if (wanted === "`:`" && previous && tokenMatcher(found, T.Name))
    return faultAt(span, message, insert(after(spanOfTokens(code, previous)), ":"));
  if (wanted === "`=`" && found.tokenType === T.Numeral) return faultAt(span, message, insert(before(span), "= "));
  return faultAt(span, message);
}
