import type { IToken } from "chevrotain";
import type { Span, Words } from "../syntax";
import { spanIn } from "../text/words";

/** Text to be lexed. Where it runs over several lines, `wraps` has each later line and its offset in `text`. */
export interface Code extends Words {
  wraps?: { offset: number; span: Span }[];
}

export function joinLines(first: Words, others: Words[]): Code {
  let { text } = first;
  const wraps = others.map((line) => {
    const offset = text.length + 1;
    text += ` ${line.text}`;
    return { offset, span: line.span };
  });
  return { text, span: first.span, wraps };
}

/** The place of a stretch of code, or of as much of it as lies on its first line. */
export function spanInCode(code: Code, from: number, to: number): Span {
  if (!code.wraps) return spanIn(code, from, to);
  let low = 0;
  let high = code.wraps.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (code.wraps[middle].offset <= from) low = middle + 1;
    else high = middle;
  }
  const { offset, span } = low > 0 ? code.wraps[low - 1] : { offset: 0, span: code.span };
  return { line: span.line, column: span.column + from - offset, end: Math.min(span.end, span.column + to - offset) };
}

export function endOf(token: IToken): number {
  return token.startOffset + token.image.length;
}

export function spanOfTokens(code: Code, first: IToken, last = first): Span {
  return spanInCode(code, first.startOffset, endOf(last));
}
