import type { IOrAlt, IToken, TokenType } from "chevrotain";
import { insert, Wanted } from "../faults/report";
import { LIMITS } from "../limits";
import type { Expression } from "../syntax";
import { before } from "../text/words";
import { BaseGrammar } from "./base-grammar";
import { endOf } from "./code";
import type { DiceReading } from "./dice-notation";
import * as T from "./tokens";

export const TOO_DEEP = `This is too much for one line: it nests or chains more than ${LIMITS.nesting} deep. Split it up with \`let\`.`;

const VALUE: Wanted = { is: "value" };
/**
 * Expressions, by precedence climbing over `T.INFIXES`. Chevrotain first runs each rule on dummy values to record the
 * grammar, so whatever looks inside a result stands in an `ACTION`.
 */
export class ExpressionGrammar extends BaseGrammar {
  readonly expression = this.RULE("expression", (loosest: number = T.Binding.where): Expression => {
    const first = this.LA(1);
    let left = this.SUBRULE(this.operand);
    this.MANY({
      GATE: () => this.bindingAhead() >= loosest,
      DEF: () => {
        const token = this.CONSUME(T.Operator);
        const infix = T.INFIXES.get(token.tokenType);
        const second = this.OPTION({
          GATE: () => token.tokenType === T.Not || (token.tokenType === T.Is && this.sees(T.Not)),
          DEF: () => this.CONSUME2(T.Operator),
        });
        const right = this.SUBRULE(this.expression, { ARGS: [(infix?.binding ?? 0) + 1] });
        if (infix)
          left = this.combine(second && infix.operator === "is" ? "is not" : infix.operator, left, right, first);
      },
    });
    return left;
  });

  private readonly operands: IOrAlt<Expression>[] = [
    { GATE: () => this.seesRoll(), ALT: () => this.SUBRULE(this.roll) },
    { ALT: () => this.SUBRULE(this.chain) },
    { ALT: () => this.SUBRULE(this.choice) },
    { ALT: () => this.unary("-", this.CONSUME(T.Minus), this.SUBRULE(this.operand)) },
    { ALT: () => this.unary("not", this.CONSUME(T.Not), this.SUBRULE(this.expression, { ARGS: [T.Binding.not] })) },
  ];

  private readonly operand = this.RULE("operand", (): Expression => {
    if (++this.depth > LIMITS.nesting) this.refuse(this.spanOf(this.LA(0)), TOO_DEEP);
    const operand = this.OR({ DEF: this.operands, IGNORE_AMBIGUITIES: true });
    this.depth--;
    return operand;
  });

  private readonly choice = this.RULE("choice", (): Expression => {
    const first = this.CONSUME(T.If);
    const test = this.SUBRULE(this.expression);
    this.CONSUME(T.Then);
    const yes = this.SUBRULE2(this.expression);
    this.CONSUME(T.Else);
    const no = this.SUBRULE3(this.expression);
    return { is: "if", test, yes, no, span: this.spanFrom(first) };
  });

  private readonly roll = this.RULE("roll", (): Expression => {
    const first = this.CONSUME(T.Roll);
    const what = this.SUBRULE(this.expression, { ARGS: [T.Binding.range] });
    const number = this.clause(1, T.With, T.Binding.range);
    const by = this.OPTION2(() => {
      this.CONSUME(T.By);
      return this.SUBRULE(this.chain);
    });
    const label = this.OPTION3(() => this.quotedText());
    return { is: "roll", what, with: number, by, label, span: this.spanFrom(first) };
  });

  /** A value and the fields, items and calls that follow it. */
  protected readonly chain = this.RULE("chain", (): Expression => {
    const first = this.LA(1);
    let of = this.OR({ DEF: this.atoms, IGNORE_AMBIGUITIES: true });
    this.MANY(() => {
      of = this.OR2<Expression>([
        {
          ALT: () => {
            this.CONSUME(T.Dot);
            const name = this.name(1, "field", { is: "field", of });
            return { is: "field", of, name, span: this.spanFrom(first) };
          },
        },
        {
          ALT: () => {
            this.CONSUME2(T.OpenSquare);
            const index = this.SUBRULE(this.expression);
            this.CONSUME2(T.CloseSquare);
            return { is: "index", of, index, span: this.spanFrom(first) };
          },
        },
        {
          ALT: () => {
            const open = this.spanOf(this.CONSUME(T.OpenRound));
            if (of.is === "number" || of.is === "dice" || of.is === "binary") {
              this.refuse(open, "To multiply, put `*` before the bracket.", insert(before(open), "* "));
            }
            const args = this.SUBRULE2(this.items);
            this.CONSUME(T.CloseRound);
            return { is: "call", callee: of, args, span: this.spanFrom(first) };
          },
        },
      ]);
    });
    return of;
  });

  private readonly atoms: IOrAlt<Expression>[] = [
    {
      GATE: () => this.sees(T.HexNumber, 2),
      ALT: () => {
        const first = this.CONSUME(T.Hex);
        return { is: "hex", id: this.CONSUME(T.HexNumber).image.replace(/[−–]/g, "-"), span: this.spanFrom(first) };
      },
    },
    {
      ALT: () => {
        const name = this.name(0, this.sees(T.OpenRound, 2) ? "rule" : "name", VALUE);
        return { is: "name", name, span: name.span };
      },
    },
    { ALT: () => ({ is: "number", value: this.CONSUME(T.Numeral).payload, span: this.spanOf(this.LA(0)) }) },
    { ALT: () => ({ is: "text", prose: this.quotedText(), span: this.spanOf(this.LA(0)) }) },
    { ALT: () => ({ ...this.CONSUME(T.Link).payload, span: this.spanOf(this.LA(0)) }) },
    { ALT: () => this.SUBRULE(this.dice) },
    { ALT: () => this.SUBRULE(this.bracketed) },
    {
      ALT: () => {
        const token = this.CONSUME(T.Constant);
        const span = this.spanFrom(token);
        return token.tokenType === T.None
          ? { is: "none", span }
          : { is: "flag", value: token.tokenType === T.True, span };
      },
    },
    {
      ALT: () => {
        const first = this.CONSUME(T.OpenSquare);
        const items = this.SUBRULE(this.items);
        this.CONSUME(T.CloseSquare);
        return { is: "list", items, span: this.spanFrom(first) };
      },
    },
  ];

  /** Values between commas. One more comma at the end does no harm. */
  private readonly items = this.RULE("items", (): Expression[] => {
    const items: Expression[] = [];
    let more = true;
    this.MANY({
      GATE: () => more,
      DEF: () => {
        items.push(this.SUBRULE(this.expression));
        more = this.OPTION(() => this.CONSUME(T.Comma)) !== undefined;
      },
    });
    return items;
  });

  /** `(E)`, which is the count of any dice that touch it. */
  private readonly bracketed = this.RULE("bracketed", (): Expression => {
    const first = this.CONSUME(T.OpenRound);
    const inner = this.SUBRULE(this.expression);
    const last = this.CONSUME(T.CloseRound);
    const count = { ...inner, span: this.spanFrom(first) };
    const dice = this.OPTION({
      GATE: () => this.LA(1).startOffset === endOf(last) && this.LA(1).payload?.counted === false,
      DEF: () => this.SUBRULE(this.dice),
    });
    return dice?.is === "dice" ? { ...dice, count, span: this.spanFrom(first) } : count;
  });

  private readonly dice = this.RULE("dice", (): Expression => {
    const first = this.LA(1);
    const computed = this.OR([
      { ALT: () => void this.CONSUME(T.Dice) },
      {
        ALT: () => {
          this.CONSUME(T.DiceStart);
          const open = this.CONSUME(T.OpenRound);
          const inner = this.SUBRULE(this.expression);
          this.CONSUME(T.CloseRound);
          const sides = { ...inner, span: this.spanFrom(open) };
          return { sides, ...this.OPTION(() => this.CONSUME(T.DiceEnd).payload) };
        },
      },
    ]);
    return this.ACTION(() => ({ ...(first.payload as DiceReading).dice, ...computed, span: this.spanFrom(first) }));
  });

  /** An optional `KEYWORD E`. Chevrotain tells the uses within one rule apart by `index`. */
  protected clause(index: number, keyword: TokenType, loosest?: number): Expression | undefined {
    return this.option(index, () => {
      this.consume(index, keyword);
      return this.subrule(index, this.expression, { ARGS: [loosest] });
    });
  }

  protected seesRoll(): boolean {
    return this.sees(T.Roll) && this.seesOperand(2);
  }

  private bindingAhead(): number {
    const { tokenType } = this.LA(1);
    if (tokenType === T.Not && !this.sees(T.In, 2)) return 0;
    return T.INFIXES.get(tokenType)?.binding ?? 0;
  }

  private unary(operator: "-" | "not", first: IToken, operand: Expression): Expression {
    return { is: "unary", operator, operand, span: this.spanFrom(first) };
  }

  private combine(operator: T.Infix["operator"], left: Expression, right: Expression, first: IToken): Expression {
    const span = this.spanFrom(first);
    if (operator === "where") return { is: "where", list: left, test: right, span };
    if (operator === "not in") return this.unary("not", first, { is: "binary", operator: "in", left, right, span });
    if (isOrdering(operator) && left.is === "binary" && isOrdering(left.operator)) {
      this.refuse(span, "Compare two values at a time, and join the tests with `and`: `1 < x and x < 5`.");
    }
    return { is: "binary", operator, left, right, span };
  }
}

function isOrdering(operator: string): boolean {
  return operator[0] === "<" || operator[0] === ">";
}
