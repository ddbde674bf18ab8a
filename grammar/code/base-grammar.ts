import { EmbeddedActionsParser, IParserErrorMessageProvider, IToken, tokenMatcher, TokenType } from "chevrotain";
import { faultAt, Mistake, Report, TokenRole, Wanted } from "../faults/report";
import { nameKey } from "../names";
import type { Name, Prose, Span } from "../syntax";
import { wordsAt } from "../text/words";
import { Code, spanOfTokens } from "./code";
import * as T from "./tokens";

/** Chevrotain says only what it wanted. `mistakes.ts` makes the sentence. */
const WANTS: IParserErrorMessageProvider = {
  buildMismatchTokenMessage: ({ expected }) => expected.LABEL ?? "",
  buildNoViableAltMessage: () => "a value",
  buildEarlyExitMessage: () => "a value",
  buildNotAllInputParsedMessage: () => "",
};

const VALUE_STARTS = [
  T.Name,
  T.Numeral,
  T.Dice,
  T.DiceStart,
  T.Text,
  T.Link,
  T.Constant,
  T.OpenRound,
  T.OpenSquare,
  T.If,
];

/** What every rule of the grammar leans on: looking ahead, taking names and finding places. */
export class BaseGrammar extends EmbeddedActionsParser {
  protected code: Code = wordsAt("", 1, 1);
  protected report = new Report();
  protected depth = 0;

  constructor(validate: boolean) {
    super(T.VOCABULARY, { maxLookahead: 1, skipValidations: !validate, errorMessageProvider: WANTS });
  }

  start(code: Code, tokens: IToken[], report: Report): void {
    this.input = tokens;
    this.code = code;
    this.report = report;
    this.depth = 0;
  }

  /** The first token that no rule has taken. */
  get upcoming(): IToken {
    return this.LA(1);
  }

  protected name(index: number, role: TokenRole, wanted?: Wanted): Name {
    const token = this.consume(index, T.Name);
    const name = { text: token.image, span: this.spanFrom(token), key: nameKey(token.image) };
    this.report.mark(name, role, wanted);
    return name;
  }

  protected quotedText(): Prose {
    return this.CONSUME(T.Text).payload;
  }

  protected sees(type: TokenType, ahead = 1): boolean {
    return tokenMatcher(this.LA(ahead), type);
  }

  protected seesValue(ahead: number): boolean {
    return VALUE_STARTS.some((type) => this.sees(type, ahead)) || this.sees(T.Stray, ahead);
  }

  /** Whether a value starts here, and no operator that is also a name, as in `roll mod 2`. */
  protected seesOperand(ahead: number): boolean {
    return this.seesValue(ahead) && !(this.sees(T.Operator, ahead) && this.seesValue(ahead + 1));
  }

  protected spanOf(token: IToken): Span {
    return spanOfTokens(this.code, token);
  }

  /** From `first` to the token last taken. */
  protected spanFrom(first: IToken): Span {
    return spanOfTokens(this.code, first, this.LA(0));
  }

  protected refuse(...fault: Parameters<typeof faultAt>): void {
    if (!this.RECORDING_PHASE) throw new Mistake(faultAt(...fault));
  }
}
