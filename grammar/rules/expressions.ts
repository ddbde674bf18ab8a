/** Expressions and types: the code within a line. */
import type { IOrAlt, IToken, TokenType } from "chevrotain";
import { endOf } from "../code/code";
import type { DiceMatch } from "../code/dice-notation";
import * as T from "../code/tokens";
import { K } from "../code/tokens";
import { insert, Wanted } from "../faults/report";
import { LIMITS } from "../limits";
import { CodeParser, TOO_DEEP } from "../parser/code-parser";
import type { Case, Expression, TypeSyntax } from "../syntax";
import { before, quoted } from "../text/words";

const VALUE: Wanted = { is: "value" };

export class ExpressionRules extends CodeParser {
  /** Operators are read by precedence climbing over `T.INFIXES`. One that is looser than `loosest` ends the rule. */
  protected readonly expression = this.RULE("expression", (loosest: number = T.Binding.where): Expression => {
    const first = this.LA(1);
    let left = this.SUBRULE(this.operand);
    this.MANY({
      GATE: () => this.bindingAhead() >= loosest,
      DEF: () => {
        const token = this.CONSUME(T.Operator);
        const infix = T.INFIXES.get(token.tokenType);
        const second = this.OPTION({
          GATE: () => token.tokenType === K.not || (token.tokenType === K.is && this.sees(K.not)),
          DEF: () => this.OR([{ ALT: () => this.CONSUME(K.not) }, { ALT: () => this.CONSUME(K.in) }]),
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
    { GATE: () => this.seesCases(), ALT: () => this.SUBRULE(this.cases) },
    { ALT: () => this.SUBRULE(this.chain) },
    { ALT: () => this.SUBRULE(this.choice) },
    { ALT: () => this.unary("-", this.CONSUME(T.Minus), this.SUBRULE(this.operand)) },
    { ALT: () => this.unary("not", this.CONSUME(K.not), this.SUBRULE(this.expression, { ARGS: [T.Binding.not] })) },
  ];

  private readonly operand = this.RULE("operand", (): Expression => {
    if (++this.nesting > LIMITS.nesting) this.refuse(this.spanOf(this.LA(0)), TOO_DEEP);
    const operand = this.OR({ DEF: this.operands, IGNORE_AMBIGUITIES: true });
    this.nesting--;
    return operand;
  });

  private readonly choice = this.RULE("choice", (): Expression => {
    const first = this.CONSUME(K.if);
    const test = this.SUBRULE(this.expression);
    this.CONSUME(K.then);
    const yes = this.SUBRULE2(this.expression);
    this.CONSUME(K.else);
    const no = this.SUBRULE3(this.expression);
    return { is: "if", test, yes, no, span: this.spanFrom(first) };
  });

  private readonly cases = this.RULE("cases", (): Expression => {
    const first = this.CONSUME(K.choose);
    const subject = this.OPTION({ GATE: () => !this.sees(K.when), DEF: () => this.SUBRULE(this.expression) });
    const cases: Case<Expression>[] = [];
    this.MANY(() => {
      this.CONSUME(K.when);
      const values = this.SUBRULE(this.caseValues);
      this.CONSUME(K.then);
      cases.push({ values, result: this.SUBRULE2(this.expression) });
    });
    if (this.seesEnd())
      this.refuse(this.spanOf(first), "End this `choose` with `else` and the value for all other cases.");
    this.CONSUME(K.else);
    return { is: "choose", subject, cases, otherwise: this.SUBRULE3(this.expression), span: this.spanFrom(first) };
  });

  protected readonly caseValues = this.RULE("caseValues", (): Expression[] => {
    const values = [this.SUBRULE(this.expression)];
    this.MANY(() => {
      this.CONSUME(T.Comma);
      values.push(this.SUBRULE2(this.expression));
    });
    return values;
  });

  private readonly roll = this.RULE("roll", (): Expression => {
    const first = this.CONSUME(K.roll);
    const what = this.SUBRULE(this.expression, { ARGS: [T.Binding.range] });
    const number = this.clause(1, K.with, T.Binding.range);
    const by = this.OPTION2(() => {
      this.CONSUME(K.by);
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
        const first = this.CONSUME(K.hex);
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
        return token.tokenType === K.none
          ? { is: "none", span }
          : { is: "flag", value: token.tokenType === K.true, span };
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
    return this.ACTION(() => ({ ...(first.payload as DiceMatch).dice, ...computed, span: this.spanFrom(first) }));
  });

  /** A rule's name, with or without values for it. */
  protected readonly call = this.RULE("call", (): Expression => {
    if (this.sees(T.Name) && !this.sees(T.Dot, 2)) this.markNextAsRule();
    const call = this.SUBRULE(this.chain);
    if (!["name", "field", "index", "call", "link"].includes(call.is)) {
      this.refuse(call.span, "A rule's name belongs here, as in `forage` or `forage(who)`.");
    }
    return call;
  });

  protected readonly type = this.RULE("type", (): TypeSyntax => {
    const first = this.LA(1);
    let listDepth = 0;
    this.MANY({
      GATE: () => this.sees(K.of, 2),
      DEF: () => {
        this.CONSUME(K.list);
        this.CONSUME(K.of);
        listDepth++;
      },
    });
    return { name: this.name(0, "type", { is: "type" }), listDepth, span: this.spanFrom(first) };
  });

  /** `: TYPE`, after a name. */
  protected typeAfterColon(): TypeSyntax {
    if (!this.sees(T.Colon) && !this.sees(T.Name)) {
      const name = this.LA(0);
      this.refuse(this.spanOf(name), `${quoted(name.image)} needs a type, as in ${quoted(`${name.image}: number`)}.`);
    }
    this.CONSUME(T.Colon);
    return this.SUBRULE(this.type);
  }

  /** `MIN..MAX`, where either may be left out. `bound` is given a different index for each. */
  protected bounds<Bound>(bound: (index: number) => Bound | undefined): { min?: Bound; max?: Bound } {
    const min = bound(1);
    this.CONSUME(T.Through);
    return { min, max: bound(2) };
  }

  /** An expression, with its text as written. */
  protected expressionWithSource(index = 0): { value: Expression; source: string } {
    const first = this.LA(1);
    return { value: this.subrule(index, this.expression), source: this.sourceFrom(first) };
  }

  /** An optional `KEYWORD E`. Chevrotain tells the uses within one rule apart by `index`. */
  protected clause(index: number, keyword: TokenType, loosest?: number): Expression | undefined {
    return this.option(index, () => {
      this.consume(index, keyword);
      return this.subrule(index, this.expression, { ARGS: [loosest] });
    });
  }

  protected seesRoll(): boolean {
    return this.sees(K.roll) && this.seesOperand(2);
  }

  /** `choose` is a GM's own name unless a `when` and a `then` follow it. */
  private seesCases(): boolean {
    let wanted = K.when;
    for (let ahead = 2; this.sees(K.choose) && !this.seesEnd(ahead); ahead++) {
      if (!this.sees(wanted, ahead)) continue;
      if (wanted === K.then) return true;
      wanted = K.then;
    }
    return false;
  }

  private bindingAhead(): number {
    const { tokenType } = this.LA(1);
    if (tokenType === K.not && !this.sees(K.in, 2)) return 0;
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
