/**
 * Cuts code into Chevrotain tokens. Chevrotain's own lexer knows no Unicode classes, and what a word is here depends
 * on the token before it. A stretch that cannot be read becomes an `Unreadable` whose payload is its fault.
 */
import { EOF, IToken, TokenType } from "chevrotain";
import { faultAt, replaceWith } from "../faults/report";
import { endOfLink, parseLink } from "../link";
import type { DiceModifiers, Fault, Span } from "../syntax";
import { endOfEnclosure, isQuote } from "../text/enclosures";
import { endOfMatch, endOfWord, isSpace, quoted } from "../text/words";
import { Code, endOf, spanInCode } from "./code";
import { DiceMatch, endOfDigits, readDice, readModifiers, readTarget } from "./dice-notation";
import * as T from "./tokens";
import { K } from "./tokens";

const HEX_NUMBER = /[-−–]?\d+\.[-−–]?\d+|\d+/y;
const TIMES = /x(?=[\d\s(]|d[\d%]|$)/iy;
const NOT_A_QUOTE = /(?:\\.|[^"“”„])*/y;
const CLOCK = /^(\d\d?):([0-5]\d)$/;
const DICE_EXAMPLES = "`2d6`, `4d6kh3`, `3d6!`, `d6ro1` or `6d6cs>=5`";
const FAULTY_DICE = /^\d+d(?:\d|f?$)/i;
const BULLET = /^[-*+•–—](?:\s|$)/;
const LINE_SYMBOLS = new Map([
  ["|", T.Pipe],
  [":", T.Colon],
  ["=", T.Equals],
]);

/** The token at the start of `text`, outside code. `word` is its first word, in lower case. */
export function lineTokenType(text: string, word: string): TokenType {
  if (word) return T.ALL_KEYWORDS.get(word) ?? T.AnyText;
  if (text === "") return EOF;
  return BULLET.test(text) ? T.Bullet : LINE_SYMBOLS.get(text[0]) ?? T.AnyText;
}

export function tokenize(code: Code): IToken[] {
  return new Lexer(code).run();
}

class Lexer {
  private readonly tokens: IToken[] = [];
  private readonly text: string;
  private at = 0;
  private wordEnd = 0;
  private previous = EOF;
  /** For each open round bracket, whether it holds the sides of a die. */
  private readonly brackets: boolean[] = [];

  constructor(private readonly code: Code) {
    this.text = code.text;
  }

  run(): IToken[] {
    const { text } = this;
    while (this.at < text.length) {
      if (isSpace(text, this.at)) this.at++;
      else if (isQuote(text[this.at])) this.quote();
      else if (!this.wordLike() && !this.link()) this.symbol();
    }
    return this.tokens;
  }

  private add(tokenType: TokenType, end: number, payload?: unknown): true {
    this.tokens.push(T.tokenOf(tokenType, this.text.slice(this.at, end), this.at, payload));
    this.at = end;
    this.previous = tokenType;
    return true;
  }

  private spanTo(end: number): Span {
    return spanInCode(this.code, this.at, end);
  }

  private wordLike(): boolean {
    const { text, at, previous } = this;
    // `2x3x4` is one word and several tokens, so its end is found only once.
    const end = at < this.wordEnd ? this.wordEnd : (this.wordEnd = endOfWord(text, at));
    if (previous === K.hex && this.hexNumber()) return true;
    if (end === at) return false;
    if (previous === T.Dot) return this.add(T.Identifier, end);
    const afterAmount =
      previous === T.Dice || previous === T.Numeral || previous === T.CloseRound || previous === T.DiceEnd;
    if (afterAmount && this.timesAt(at)) return this.add(T.Times, at + 1);
    if (this.dice(end) || this.numeral()) return true;
    const word = text.slice(at, end);
    if (!FAULTY_DICE.test(word)) return this.add(T.CODE_KEYWORDS.get(word.toLowerCase()) ?? T.Identifier, end);
    const message = `I can't read ${quoted(word)} as dice. They look like ${DICE_EXAMPLES}.`;
    return this.add(T.Unreadable, end, faultAt(this.spanTo(end), message));
  }

  private timesAt(at: number): boolean {
    return endOfMatch(TIMES, this.text, at) > at;
  }

  private endsWord(at: number): boolean {
    return this.timesAt(at) || endOfWord(this.text, at) === at;
  }

  private hexNumber(): boolean {
    const end = endOfMatch(HEX_NUMBER, this.text, this.at);
    return end > this.at && this.endsWord(end) && this.add(T.HexNumber, end);
  }

  private numeral(): boolean {
    const { text, at } = this;
    let end = endOfDigits(text, at);
    if (end === at || !this.endsWord(end)) return false;
    if (text[end] === "." && endOfDigits(text, end + 1) > end + 1) end = endOfDigits(text, end + 1);
    const clock = text[end] === ":" && CLOCK.exec(text.slice(at, end + 3));
    if (clock) {
      const hours = replaceWith(this.spanTo(end + 3), String(+(Number(clock[1]) + Number(clock[2]) / 60).toFixed(2)));
      const message = `In an expression, a time is a number of hours: ${quoted(hours.text)}.`;
      return this.add(T.Unreadable, end + 3, faultAt(hours.span, message, hours));
    }
    const written = text.slice(at, end);
    const fault = numeralFault(written, this.spanTo(end));
    return fault ? this.add(T.Unreadable, end, fault) : this.add(T.Numeral, end, Number(written));
  }

  private dice(wordEnd: number): boolean {
    const match = readDice(this.text, this.at);
    if (!match) return false;
    if (match.sidesFollow) return this.add(T.DiceStart, match.end, match);
    const partOfName = !match.counted && wordEnd > match.end && !this.timesAt(match.end);
    if (partOfName || !this.endsWord(match.end)) return false;
    return this.ambiguousComparison(match) || this.add(T.Dice, match.end, match);
  }

  /** Other rollers read `6d6>=5` as counting successes, so it is never taken for either meaning. */
  private ambiguousComparison({ dice, end, counted }: DiceMatch): boolean {
    const { text, at } = this;
    const compared = readTarget(text, end);
    if (!compared || dice.successes || typeof dice.sides !== "number" || !this.endsWord(compared.end)) return false;
    const computedCount =
      !counted && this.previous === T.CloseRound && endOf(this.tokens[this.tokens.length - 1]) === at;
    const keepsOne = dice.select?.action === "keep" && dice.select.count === 1;
    const several = (computedCount || dice.count > 1) && !keepsOne;
    if (!several || compared.target < 1 || compared.target > dice.sides || text[compared.end] === ".") return false;
    const span = this.spanTo(compared.end);
    const counting = `${text.slice(at, end)}cs${compared.test}${compared.target}`;
    const totalling = `${text.slice(at, end)} ${compared.test} ${compared.target}`;
    const message =
      `${quoted(text.slice(at, compared.end))} could mean two things. ` +
      `Write ${quoted(counting)} to count the dice that succeed, or ${quoted(totalling)} to compare their total.`;
    return this.add(
      T.Unreadable,
      compared.end,
      faultAt(span, message, replaceWith(span, counting), replaceWith(span, totalling))
    );
  }

  /** The payload says whether the quote is closed. One that is not takes the rest of the line. */
  private quote(): void {
    const { text, at } = this;
    const end = endOfEnclosure(text, at);
    if (end > 0) return void this.add(T.Text, end, true);
    const closer = endOfMatch(NOT_A_QUOTE, text, at + 1);
    const closed = closer < text.length;
    this.add(T.Text, closed ? Math.max(...[...'"“”„'].map((quote) => text.lastIndexOf(quote))) + 1 : closer, closed);
  }

  private link(): boolean {
    const { text, at } = this;
    const start = text[at] === "!" ? at + 1 : at;
    const end = text[start] === "[" ? endOfLink(text, start) : start;
    if (end === start) return false;
    const link = parseLink(text.slice(at, end));
    if (link) return this.add(T.Link, end, link);
    return this.add(T.Unreadable, end, faultAt(this.spanTo(end), "This link is empty. Put a note's name in it."));
  }

  private symbol(): void {
    const { text, at, previous } = this;
    const pair = text.slice(at, at + 2);
    const double = T.SYMBOLS.get(pair);
    const type = double ?? T.SYMBOLS.get(text[at]);
    if (!type) {
      const wide = pair === "&&" || pair === "||" || (text.codePointAt(at) ?? 0) > 0xffff;
      return void this.add(T.Unreadable, at + (wide ? 2 : 1));
    }
    this.add(type, at + (double ? pair.length : 1));
    if (type === T.OpenRound) this.brackets.push(previous === T.DiceStart);
    if (type === T.CloseRound && this.brackets.pop()) this.diceEnd();
  }

  private diceEnd(): void {
    const modifiers: DiceModifiers = {};
    const end = readModifiers(this.text, this.at, modifiers);
    if (end > this.at && this.endsWord(end)) this.add(T.DiceEnd, end, modifiers);
  }
}

function numeralFault(written: string, span: Span): Fault | undefined {
  if (written.length > 15 && Number(written) > Number.MAX_SAFE_INTEGER) return faultAt(span, "This number is too big.");
  if (written[0] !== "0" || written.length === 1 || written[1] === ".") return undefined;
  const plain = replaceWith(span, String(Number(written)));
  if (written.length < 4) return faultAt(span, `A number can't start with 0. Write ${quoted(plain.text)}.`, plain);
  const hex = replaceWith(span, `hex ${written}`);
  return faultAt(span, `A number can't start with 0. If you mean the hex, write ${quoted(hex.text)}.`, hex, plain);
}
