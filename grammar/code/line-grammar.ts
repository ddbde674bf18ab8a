import type { IToken } from "chevrotain";
import { insert } from "../faults/report";
import type * as S from "../syntax";
import { before, quoted } from "../text/words";
import { endOf } from "./code";
import { ExpressionGrammar } from "./expression-grammar";
import * as T from "./tokens";

/** A statement without its place. Any lines under it are still to be added. */
export type Head<K extends S.Statement["is"] = S.Statement["is"]> = K extends unknown
  ? Omit<S.StatementOf<K>, "span" | "source">
  : never;

type Placement<D> = Omit<D, "span" | "lastLine" | "broken" | "help">;

/** One rule for what follows the first word of each kind of line. */
export class LineGrammar extends ExpressionGrammar {
  constructor(validate = false) {
    super(validate);
    this.performSelfAnalysis();
  }

  readonly letLine = this.RULE("letLine", (): Head<"let" | "new"> => {
    const name = this.name(0, "name");
    const type = this.OPTION(() => this.typeAfterColon());
    this.CONSUME(T.Equals);
    return this.OR<Head<"let" | "new">>({
      IGNORE_AMBIGUITIES: true,
      DEF: [
        {
          GATE: () => this.sees(T.Name, 2) && !this.sees(T.Operator, 2),
          ALT: () => {
            this.CONSUME(T.New);
            return { ...this.SUBRULE(this.newLine), name };
          },
        },
        { ALT: () => ({ is: "let", name, type, value: this.SUBRULE(this.expression) }) },
      ],
    });
  });

  readonly newLine = this.RULE("newLine", (): Head<"new"> => {
    const kind = this.name(0, "type", { is: "kind" });
    return { is: "new", kind, title: this.SUBRULE(this.expression), stats: [] };
  });

  readonly setLine = this.RULE("setLine", (): Head<"set"> => {
    const target = this.SUBRULE(this.chain);
    if (target.is !== "name" && target.is !== "field" && target.is !== "index") {
      this.refuse(target.span, "`set` changes a name or a stat, as in `set party.food -= 1`.");
    }
    const { tokenType } = this.CONSUME(T.Assign);
    const operator = tokenType === T.Equals ? "=" : tokenType === T.AddTo ? "+=" : "-=";
    return { is: "set", target, operator, value: this.SUBRULE(this.expression) };
  });

  readonly eachLine = this.RULE("eachLine", (): Head<"each"> => {
    const name = this.name(0, "name");
    this.CONSUME(T.In);
    const list = this.SUBRULE(this.expression);
    const endsInWhere = list.is === "where" && list.span.column === list.list.span.column;
    return { is: "each", name, ...(endsInWhere ? { list: list.list, test: list.test } : { list }), body: [] };
  });

  readonly askLine = this.RULE("askLine", (): Head<"ask"> => {
    const name = this.name(0, "name");
    const type = this.typeAfterColon();
    const bound = (index: number): S.Expression | undefined =>
      this.option(index, {
        GATE: () => !this.sees(T.Text),
        DEF: () => this.subrule(index, this.expression, { ARGS: [T.Binding.sum] }),
      });
    const bounds = this.OPTION({ GATE: () => this.seesBounds(), DEF: () => this.bounds(bound) });
    const question = this.quotedText();
    const from = this.clause(3, T.From);
    return {
      is: "ask",
      name,
      type,
      min: bounds?.min,
      max: bounds?.max,
      question,
      from,
      initial: this.clause(4, T.Equals),
      shows: [],
    };
  });

  /** This rule alone takes its first word too, since that word begins the expression. */
  readonly rollLine = this.RULE("rollLine", (): Head<"roll"> => {
    if (!this.seesRoll()) this.refuse(this.code.span, "After `roll` come dice or a table, as in `roll 2d6`.");
    return { is: "roll", roll: this.SUBRULE(this.expression) };
  });

  readonly call = this.RULE("call", (): S.Expression => {
    if (this.sees(T.Name) && !this.sees(T.Dot, 2)) this.markAhead();
    const call = this.SUBRULE(this.chain);
    if (!["name", "field", "index", "call", "link"].includes(call.is)) {
      this.refuse(call.span, "A rule's name belongs here, as in `forage` or `forage(who)`.");
    }
    return call;
  });

  readonly duration = this.RULE("duration", (): S.Duration => {
    const amount = this.SUBRULE(this.expression);
    const unit = this.CONSUME(T.Unit).image.toLowerCase().replace(/s$/, "");
    return { amount, unit: unit as S.Duration["unit"] };
  });

  readonly moveLine = this.RULE("moveLine", (): Head<"move"> => {
    if (this.sees(T.To) && this.seesOperand(2) && !this.sees(T.To, 2)) {
      const to = this.spanOf(this.LA(1));
      this.refuse(to, "Say who moves, as in `move party to hex 0507`.", insert(before(to), "party "));
    }
    const party = this.SUBRULE(this.expression);
    this.CONSUME(T.To);
    return { is: "move", party, to: this.SUBRULE2(this.expression), seeming: this.clause(3, T.Seeming) };
  });

  readonly endLine = this.RULE("endLine", (): Head<"end"> => {
    const name = this.SUBRULE(this.expression);
    this.CONSUME(T.On);
    return { is: "end", name, on: this.SUBRULE2(this.expression) };
  });

  readonly effectLine = this.RULE("effectLine", (): Head<"effect"> => {
    const { name, on } = this.SUBRULE(this.endLine);
    const duration = this.OPTION(() => {
      this.CONSUME(T.For);
      return this.SUBRULE(this.duration);
    });
    return { is: "effect", name, on, duration, stats: [] };
  });

  readonly ruleLine = this.RULE("ruleLine", () => {
    const name = this.name(0, "title");
    const parameters: S.Parameter[] = [];
    this.OPTION(() => {
      this.CONSUME(T.OpenRound);
      this.MANY_SEP({
        SEP: T.Comma,
        DEF: () =>
          parameters.push({
            name: this.name(1, "name"),
            type: this.typeAfterColon(),
            initial: this.clause(1, T.Equals),
          }),
      });
      this.CONSUME(T.CloseRound);
    });
    const label = this.OPTION2(() => this.quotedText());
    const result = this.OPTION3(() => {
      this.CONSUME(T.Equals);
      return this.SUBRULE(this.written);
    });
    return { name, parameters, label, result };
  });

  readonly buttonLine = this.RULE("buttonLine", (): Placement<S.Button> => {
    const first = this.LA(1);
    const call = this.SUBRULE(this.call);
    const source = this.sourceFrom(first);
    return { is: "button", call, source, label: this.OPTION(() => this.quotedText()), when: this.clause(1, T.When) };
  });

  readonly showLine = this.RULE("showLine", (): Placement<S.Show> => {
    const { view, shown } = this.OR<{ view: string; shown?: { value: S.Expression; source: string } }>({
      IGNORE_AMBIGUITIES: true,
      DEF: [
        { GATE: () => this.seesShowEnd(2), ALT: () => ({ view: this.CONSUME(T.LoneView).image }) },
        {
          GATE: () => this.seesOperand(2) || this.sees(T.Minus, 2) || this.LA(2).image === "",
          ALT: () => ({ view: this.CONSUME(T.Odds).image, shown: this.SUBRULE(this.written) }),
        },
        {
          GATE: () => this.seesShowEnd(2) || this.sees(T.Name, 2),
          ALT: () => ({
            view: this.CONSUME(T.Forecast).image,
            shown: this.OPTION({
              GATE: () => !this.seesShowEnd(1),
              DEF: () => {
                this.markAhead();
                return this.SUBRULE2(this.written);
              },
            }),
          }),
        },
        { ALT: () => ({ view: "value", shown: this.SUBRULE3(this.written) }) },
      ],
    });
    const label = this.OPTION2(() => this.quotedText());
    const folded = this.OPTION3(() => this.CONSUME(T.Folded)) !== undefined;
    const when = this.clause(4, T.When);
    return this.ACTION(() => ({
      is: "show",
      view: view.toLowerCase() as S.Show["view"],
      subject: shown?.value,
      source: shown?.source ?? "",
      label,
      folded,
      when,
    }));
  });

  readonly watchLine = this.RULE("watchLine", () => ({
    ...this.SUBRULE(this.written),
    label: this.OPTION(() => this.quotedText()),
  }));

  /** What stands between a declared stat's colon and its `=`. */
  readonly boundedType = this.RULE("boundedType", (): Pick<S.StatSyntax, "type" | "min" | "max"> => {
    const type = this.SUBRULE(this.type);
    const bound = (index: number): number | undefined =>
      this.option(index, () => this.subrule(index, this.signedNumber));
    const bounds = this.OPTION(() => this.bounds(bound));
    const { min, max } = bounds ?? {};
    if (bounds && this.sees(T.Name)) {
      this.refuse(
        this.spanOf(this.upcoming),
        "A bound is a plain number. To stop at another stat, use `min(…)` in the rule."
      );
    }
    if (min !== undefined && max !== undefined && min > max) {
      this.refuse(this.code.span, `The lower bound comes first: \`${max}..${min}\`.`);
    }
    return { type, min, max };
  });

  readonly type = this.RULE("type", (): S.TypeSyntax => {
    const first = this.LA(1);
    let listDepth = 0;
    this.MANY({
      GATE: () => this.sees(T.Of, 2),
      DEF: () => {
        this.CONSUME(T.List);
        this.CONSUME(T.Of);
        listDepth++;
      },
    });
    return { name: this.name(0, "type", { is: "type" }), listDepth, span: this.spanFrom(first) };
  });

  private readonly signedNumber = this.RULE("signedNumber", (): number => {
    const minus = this.OPTION(() => this.CONSUME(T.Minus));
    const size: number = this.CONSUME(T.Numeral).payload;
    return minus ? 0 - size : size;
  });

  /** An expression, with its text. */
  private readonly written = this.RULE("written", () => {
    const first = this.LA(1);
    return { value: this.SUBRULE(this.expression), source: this.sourceFrom(first) };
  });

  /** `MIN..MAX`, where either may be left out. */
  private bounds<Bound>(bound: (index: number) => Bound | undefined): { min?: Bound; max?: Bound } {
    const min = bound(1);
    this.CONSUME(T.Through);
    return { min, max: bound(2) };
  }

  private typeAfterColon(): S.TypeSyntax {
    if (!this.sees(T.Colon) && !this.sees(T.Name)) {
      const name = this.LA(0);
      this.refuse(this.spanOf(name), `${quoted(name.image)} needs a type, as in ${quoted(`${name.image}: number`)}.`);
    }
    this.CONSUME(T.Colon);
    return this.SUBRULE(this.type);
  }

  private sourceFrom(first: IToken): string {
    return this.code.text.slice(first.startOffset, endOf(this.LA(0)));
  }

  /** Tells the editor that the next word names a rule. */
  private markAhead(): void {
    this.report.mark({ span: this.spanOf(this.LA(1)) }, "rule", { is: "rule" });
  }

  private seesShowEnd(ahead: number): boolean {
    return this.LA(ahead).image === "" || [T.Text, T.Folded, T.When].some((type) => this.sees(type, ahead));
  }

  /** Whether `..` comes before the question. A question typed without quotes is then not taken for a bound. */
  private seesBounds(): boolean {
    let ahead = 1;
    while (this.LA(ahead).image !== "" && !this.sees(T.Through, ahead)) ahead++;
    return !this.sees(T.Text) && (this.sees(T.Through, ahead) || this.sees(T.Numeral));
  }
}
