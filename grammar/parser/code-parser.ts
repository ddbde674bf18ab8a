/** Runs rules over the code in a line, and turns the place where they stop into a fault. */
import { IToken, isRecognitionException, IRecognitionException, TokenType } from "chevrotain";
import { Code, endOf, joinLines, spanOfTokens } from "../code/code";
import { tokenize } from "../code/lexer";
import * as T from "../code/tokens";
import { K } from "../code/tokens";
import type { Report, TokenRole, Wanted } from "../faults/report";
import { explainStop } from "../faults/unexpected-token";
import { LIMITS } from "../limits";
import { countBeforeStatement, countContinuing } from "../lines/continuation";
import { LINE_TOO_LONG } from "../lines/outline";
import { nameKey } from "../names";
import type { Expression, Fault, Name, Prose, Span, Words } from "../syntax";
import { wordsAt } from "../text/words";
import { LineParser, LineRefused } from "./line-parser";
import { ProseContext, ReadExpression, readProse, readQuoted } from "./prose";

export const TOO_DEEP = `This is too much for one line: it nests or chains more than ${LIMITS.nesting} deep. Split it up with \`let\`.`;

const VALUE_STARTS: TokenType[] = [
  T.Name,
  T.Numeral,
  T.Dice,
  T.DiceStart,
  T.Text,
  T.Link,
  T.Constant,
  T.OpenRound,
  T.OpenSquare,
  K.if,
];

/** One parse of a stretch of code. */
interface Attempt<Result> {
  /** Absent after a fault. */
  result?: Result;
  /** The only fault is that the code ended too soon. */
  unfinished: boolean;
}

export abstract class CodeParser extends LineParser {
  /** How many lines and operands enclose the operand being read. They share a limit, as they share the call stack. */
  protected nesting = 0;
  private source: Code = wordsAt("", 1, 1);

  protected abstract readonly expression: () => Expression;

  /**
   * Runs `read` on the rest of the line and on the deeper lines that continue it, which then no longer count as being
   * under it. After a fault there is no result. `example` is a correct line of this kind, for messages.
   */
  protected code<Result>(example: string | undefined, read: () => Result): Result | undefined {
    const { branch, report, rest: code } = this;
    const { under } = branch;
    if (under.length === 0) return this.codeIn(code, read, example);

    const withLines = (count: number): Attempt<Result> & { draft: Report } => {
      const draft = report.draft();
      const joined = count > 0 ? joinLines(code, under.slice(0, count)) : code;
      if (joined.text.length <= LIMITS.lineLength) return { draft, ...this.attempt(joined, read, draft, example) };
      draft.fault(code.span, LINE_TOO_LONG);
      return { draft, unfinished: false };
    };
    let attempt = withLines(0);
    let count = countContinuing(code, under, attempt.unfinished);
    if (count > 0) attempt = withLines(count);
    if (count > 0 && attempt.draft.faults.length > 0) {
      const fewer = countBeforeStatement(under.slice(0, count), attempt.draft.faults[0].span.line);
      if (fewer < count) attempt = withLines((count = fewer));
    }
    if (count > 0) branch.under = under.slice(count);
    report.adopt(attempt.draft);
    return attempt.result;
  }

  /** `code`, for a line that takes no others under it. */
  protected leafCode<Result>(example: string | undefined, read: () => Result): Result | undefined {
    const result = this.code(example, read);
    if (result) this.nothingIndented();
    return result;
  }

  /** Runs `read` on exactly this code. */
  protected codeIn<Result>(code: Words, read: () => Result, example?: string): Result | undefined {
    return this.RECORDING_PHASE ? read() : this.attempt(code, read, this.report, example).result;
  }

  /** Consumes the rest of the line as prose. */
  protected prose(): Prose {
    return this.proseIn(this.take(T.Prose));
  }

  protected proseIn(words: Words, escaped?: ProseContext["escaped"]): Prose {
    return readProse(words, this.report, { readExpression: this.readExpression, escaped, depth: 0 });
  }

  /** Parses an expression that the rules do not show, such as one in braces. */
  protected readonly readExpression: ReadExpression = (code, report, textDepth) =>
    this.attempt(code, () => this.expression(), report, undefined, textDepth).result;

  /** Reports one fault at most for the code itself, since any later ones may only follow from it. */
  private attempt<Result>(
    code: Code,
    read: () => Result,
    report: Report,
    example?: string,
    textDepth = 0
  ): Attempt<Result> {
    const faultsBefore = report.faults.length;
    const tokens = tokenize(code);
    // Quoted texts are read first, so that they are coloured even if the rule stops before them.
    for (const token of tokens) {
      if (token.tokenType !== T.Text) continue;
      token.payload = readQuoted(code, token, report, { readExpression: this.readExpression, depth: textDepth });
    }
    this.source = code;
    this.nesting = Math.max(0, this.branch.depth - 1);
    const { result, taken, expected, refusal } = this.withReport(report, () =>
      this.withTokens(tokens, () => this.run(read, tokens))
    );
    if (report.marks) markTokens(code, tokens, taken, report);
    if (report.faults.length > faultsBefore) return { unfinished: false };

    if (refusal) report.faults.push(refusal);
    else if (expected !== undefined)
      report.faults.push(explainStop({ code, tokens, index: taken, wanted: expected, example }));
    else if (code.text.length > LIMITS.nesting && isDeeperThan(result, LIMITS.nesting))
      report.fault(code.span, TOO_DEEP);
    else return { result, unfinished: false };
    return { unfinished: expected !== undefined && taken === tokens.length };
  }

  /** `expected` names what the rule looked for where it stopped. It is empty if that was the end of the code. */
  private run<Result>(
    read: () => Result,
    tokens: IToken[]
  ): { result?: Result; taken: number; expected?: string; refusal?: Fault } {
    const taken = (): number => (this.seesEnd() ? tokens.length : tokens.indexOf(this.LA(1)));
    try {
      const result = read();
      return this.seesEnd() ? { result, taken: tokens.length } : { taken: taken(), expected: "" };
    } catch (thrown) {
      if (thrown instanceof LineRefused) return { taken: taken(), refusal: thrown.fault };
      if (!isRecognitionException(thrown as Error)) throw thrown;
      return { taken: taken(), expected: (thrown as IRecognitionException).message };
    }
  }

  // For rules, while they read code

  /** Consumes a name. `index` tells several in one rule apart, and the rest tells the editor what the name is. */
  protected name(index: number, role: TokenRole, wanted?: Wanted): Name {
    const token = this.consume(index, T.Name);
    const name = { text: token.image, span: this.spanFrom(token), key: nameKey(token.image) };
    this.report.mark(name, role, wanted);
    return name;
  }

  protected quotedText(): Prose {
    return this.CONSUME(T.Text).payload;
  }

  protected markNextAsRule(): void {
    this.report.mark({ span: this.spanOf(this.LA(1)) }, "rule", { is: "rule" });
  }

  protected seesEnd(ahead = 1): boolean {
    return this.LA(ahead).image === "";
  }

  /** Whether a value starts here, and no operator that is also a name, as in `roll mod 2`. */
  protected seesOperand(ahead: number): boolean {
    return this.seesValue(ahead) && !(this.sees(T.Operator, ahead) && this.seesValue(ahead + 1));
  }

  private seesValue(ahead: number): boolean {
    return VALUE_STARTS.some((type) => this.sees(type, ahead)) || this.sees(T.Unreadable, ahead);
  }

  protected get codeSpan(): Span {
    return this.source.span;
  }

  protected spanOf(token: IToken): Span {
    return spanOfTokens(this.source, token);
  }

  /** From `first` to the token last consumed. */
  protected spanFrom(first: IToken): Span {
    return spanOfTokens(this.source, first, this.LA(0));
  }

  protected sourceFrom(first: IToken): string {
    return this.source.text.slice(first.startOffset, endOf(this.LA(0)));
  }
}

function isDeeperThan(node: unknown, levels: number): boolean {
  if (typeof node !== "object" || node === null) return false;
  const { listDepth = 0 } = node as { listDepth?: number };
  const left = levels - listDepth - ("is" in node ? 1 : 0);
  return left < 0 || Object.entries(node).some(([key, child]) => key !== "span" && isDeeperThan(child, left));
}

/** The rules have already marked the words that they took for names. A word that they never reached is no keyword. */
function markTokens(code: Code, tokens: IToken[], taken: number, report: Report): void {
  tokens.forEach((token, index) => {
    const role = T.ROLES.get(token.tokenType);
    if (role) report.mark({ span: spanOfTokens(code, token) }, role === "keyword" && index >= taken ? "name" : role);
  });
}
