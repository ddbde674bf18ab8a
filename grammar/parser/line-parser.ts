/**
 * Feeds Chevrotain one line at a time.
 *
 * A block is not lexed in advance, because what a stretch of text is depends on the rule that reads it: `table` is a
 * keyword at the left edge, a stat's name under a hex and a plain word after `say`. So the parser supplies its own
 * tokens, through the methods that Chevrotain has for that purpose, at three levels:
 *
 * - `lines` and `indented` give a token for each line, and run a rule on that line;
 * - within a line, the next token is its next word or sign, which `keyword` and `take` consume;
 * - `CodeParser.code` lexes the rest of a line as code, and the rule consumes those tokens in the usual way.
 *
 * Chevrotain first runs each rule once on dummy values, to record the grammar. The line is then empty and `refuse`
 * does nothing. Whatever would fail on a dummy value, or skip part of a rule, must stand in an `ACTION`.
 */
import {
  EmbeddedActionsParser,
  EOF,
  IOrAlt,
  IParserErrorMessageProvider,
  IToken,
  tokenMatcher,
  TokenType,
} from "chevrotain";
import { lineTokenType } from "../code/lexer";
import * as T from "../code/tokens";
import { faultAt, Report } from "../faults/report";
import { NestedLine, childrenOf, expectLeaf } from "../lines/outline";
import type { Fault, Words } from "../syntax";
import { Opening, openingOf, part, wordsAt } from "../text/words";

/** Chevrotain's message is only the name of what it expected. `faults/unexpected-token.ts` makes the sentence. */
const EXPECTED: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => expected.LABEL ?? "",
  buildNoViableAltMessage: () => "a value",
  buildEarlyExitMessage: () => "a value",
  buildNotAllInputParsedMessage: () => "",
};

const END = T.tokenOf(EOF, "", NaN);
/** Outside code only a token's type matters, so one token of each type is made in advance, at its type's index. */
const LONE_TOKENS: IToken[][] = [];
for (const type of [EOF, ...T.VOCABULARY]) LONE_TOKENS[type.tokenTypeIdx ?? 0] = [T.tokenOf(type, "", 0)];
const EMPTY_LINE: NestedLine = { line: { ...wordsAt("", 1, 1), indent: 0 }, under: [], depth: 0 };

/** Thrown to give up on one line. It is no Error, since a stack trace would cost more than the parse. */
export class LineRefused {
  constructor(readonly fault: Fault) {}
}

export class LineParser extends EmbeddedActionsParser {
  protected report = new Report();
  /** The line being read, with the lines under it. */
  protected branch = EMPTY_LINE;
  /** The part of that line that no rule has taken yet. */
  protected rest: Words = EMPTY_LINE.line;
  /** The tokens being read. While there are none, the next token is the start of `rest`. */
  private tokenList?: IToken[];
  private tokenIndex = 0;
  private tokensConsumed = 0;
  private restOpening?: Opening;

  constructor(validate: boolean) {
    super(T.VOCABULARY, { maxLookahead: 1, skipValidations: !validate, errorMessageProvider: EXPECTED });
  }

  /** Call before each parse. */
  protected start(report: Report): void {
    this.input = [];
    this.report = report;
    this.branch = EMPTY_LINE;
    this.tokensConsumed = 0;
    this.moveTo(EMPTY_LINE.line);
  }

  // Chevrotain reads its input through these three.

  protected override LA(ahead: number): IToken {
    this.tokenList ??= LONE_TOKENS[lineTokenType(this.rest.text, this.opening.word).tokenTypeIdx ?? 0];
    return this.tokenList[this.tokenIndex + ahead - 1] ?? END;
  }

  protected consumeToken(): void {
    this.tokenIndex++;
    this.tokensConsumed++;
  }

  protected getLexerPosition(): number {
    return this.tokensConsumed;
  }

  protected sees(type: TokenType, ahead = 1): boolean {
    return tokenMatcher(this.LA(ahead), type);
  }

  /** Runs `read` on other tokens, and then goes back to the present ones. */
  protected withTokens<Result>(tokens: IToken[], read: () => Result): Result {
    const { tokenList, tokenIndex } = this;
    this.tokenList = tokens;
    this.tokenIndex = 0;
    try {
      return read();
    } finally {
      this.tokenList = tokenList;
      this.tokenIndex = tokenIndex;
    }
  }

  protected withReport<Result>(report: Report, read: () => Result): Result {
    const outer = this.report;
    this.report = report;
    try {
      return read();
    } finally {
      this.report = outer;
    }
  }

  // Lines

  /** Reads each line under the present one, and gives the results of those that have one. Use it once in a rule. */
  protected indented<Result>(read: () => Result | undefined): Result[] {
    if (this.branch.under.length === 0 && !this.RECORDING_PHASE) return [];
    return this.lines(T.IndentedLine, childrenOf(this.branch, this.report), read);
  }

  protected lines<Result>(type: TokenType, branches: NestedLine[], read: () => Result | undefined): Result[] {
    const results: Result[] = [];
    const tokens = branches.map((branch) => T.tokenOf(type, "", 0, branch));
    this.withTokens(tokens, () =>
      this.MANY9(() => {
        const result = this.line(this.CONSUME(type).payload ?? EMPTY_LINE, read);
        if (result !== undefined && !this.RECORDING_PHASE) results.push(result);
      })
    );
    return results;
  }

  /** Runs `read` on one line. If it refuses the line, the fault is reported and there is no result. */
  protected line<Result>(branch: NestedLine, read: () => Result): Result | undefined {
    const { branch: outer, rest, restOpening, tokenList, tokenIndex } = this;
    this.branch = branch;
    this.moveTo(branch.line);
    const result = this.recover(read);
    this.branch = outer;
    this.rest = rest;
    this.restOpening = restOpening;
    this.tokenList = tokenList;
    this.tokenIndex = tokenIndex;
    return result;
  }

  /** Runs `read`. If it calls `refuse`, the fault is reported and there is no result. */
  protected recover<Result>(read: () => Result): Result | undefined {
    try {
      return read();
    } catch (thrown) {
      if (!(thrown instanceof LineRefused)) throw thrown;
      this.report.faults.push(thrown.fault);
      return undefined;
    }
  }

  /** The last alternative of an `OR`. It is no part of the language: it reports a line that fits none of the others. */
  protected otherwise(report: (line: Words) => void): IOrAlt<undefined> {
    return {
      IGNORE_AMBIGUITIES: true,
      ALT: () => {
        const line = this.take(T.AnyText);
        return void this.ACTION(() => report(line));
      },
    };
  }

  /** Reports any lines under the present one. */
  protected nothingIndented(): void {
    expectLeaf(this.branch, this.report);
  }

  /** Gives up on the present line, or on its code. */
  protected refuse(...fault: Parameters<typeof faultAt>): void {
    this.refuseWith(faultAt(...fault));
  }

  /** `refuse`, for the result of a check that may have found nothing. */
  protected refuseWith(fault: Fault | undefined): void {
    if (fault && !this.RECORDING_PHASE) throw new LineRefused(fault);
  }

  // Within a line

  /** `rest`, cut after its first word. */
  protected get opening(): Opening {
    return (this.restOpening ??= openingOf(this.rest));
  }

  protected moveTo(rest: Words): void {
    this.rest = rest;
    this.restOpening = undefined;
    this.tokenList = undefined;
    this.tokenIndex = 0;
  }

  /** Consumes a keyword, or any keyword of a group. */
  protected keyword(type: TokenType): Opening {
    const { opening } = this;
    this.CONSUME(type);
    this.report.mark(opening.first, "keyword");
    this.moveTo(opening.rest);
    return opening;
  }

  /**
   * Consumes the next `length` characters, or else the rest of the line, as one token. Gives them trimmed.
   * `index` tells several of one type in a rule apart.
   */
  protected take(type: TokenType, length = this.rest.text.length, index = 0): Words {
    this.assume(type);
    this.consume(index, type);
    return this.cut(length);
  }

  /** Consumes one character, and colours it as an operator. */
  protected sign(type: TokenType): Words {
    const sign = this.take(type, 1);
    this.report.mark(sign, "operator");
    return sign;
  }

  /** Makes the next token one of this type, whatever is written. */
  protected assume(type: TokenType): void {
    this.tokenList = LONE_TOKENS[type.tokenTypeIdx ?? 0];
    this.tokenIndex = 0;
  }

  /** Moves past the next `length` characters without consuming a token. */
  protected cut(length: number): Words {
    const { rest } = this;
    this.moveTo(part(rest, length));
    return length === rest.text.length ? rest : part(rest, 0, length);
  }

  /** How much of the line is left before `sign`, or before its end. */
  protected lengthBefore(sign: string): number {
    const at = this.rest.text.indexOf(sign);
    return at < 0 ? this.rest.text.length : at;
  }
}
