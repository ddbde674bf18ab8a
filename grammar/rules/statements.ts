/**
 * The statements of a rule, hook or table row.
 *
 * To add one, put its word in `keywords.ts` and its node in `syntax.ts`, write its rule here and list that rule in
 * `statementKinds`. A rule consumes its keyword, and then calls `leafCode`, `codeAndBody` or `prose`.
 */
import { EOF, IOrAlt } from "chevrotain";
import * as T from "../code/tokens";
import { K } from "../code/tokens";
import { needlessColon, statNameFault } from "../faults/malformed-line";
import { insert, remove, Wanted } from "../faults/report";
import { looksLikeAssignment, missingSet, unknownStatement, unknownWord } from "../faults/unknown-keyword";
import { KeywordIn, traitsOf } from "../keywords";
import { childrenOf, declared } from "../lines/outline";
import { StatementList } from "../parser/statement-list";
import type * as S from "../syntax";
import { before, nameOf, Opening, quoted } from "../text/words";
import { ExpressionRules } from "./expressions";

/** What a statement's rule gives: the statement without its place, or nothing after a fault. */
type Parsed<Is extends S.Statement["is"] = S.Statement["is"]> = Is extends unknown
  ? Omit<S.StatementOf<Is>, "span" | "source"> | undefined
  : never;

type AnswerPlace =
  | Pick<S.StatementOf<"ask">, "is" | "name" | "type">
  | Pick<S.StatementOf<"ask-stat">, "is" | "target">;

const IF_EXAMPLE = "if party.food > 0";

export class StatementRules extends ExpressionRules {
  /** The statements under a line. Having none is a fault, unless that line has one already. */
  protected readonly body = this.RULE("body", (required = true): S.Statement[] => {
    const { line, under } = this.branch;
    if (required && under.length === 0) {
      this.report.fault(line.span, `Nothing is under ${quoted(line.text)}. Put its lines below it, indented.`);
    }
    const list = new StatementList();
    this.indented(() => this.SUBRULE(this.statement, { ARGS: [list] }));
    return list.statements;
  });

  /** Reads one line into `list`. */
  protected readonly statement = this.RULE("statement", (list: StatementList = new StatementList()): void => {
    const { line } = this.branch;
    this.OR([
      { ALT: () => this.SUBRULE(this.elseLine, { ARGS: [list] }), IGNORE_AMBIGUITIES: true },
      {
        ALT: () => {
          const parsed = this.recover(() =>
            this.lacksSet() ? missingSet(line, this.report) : this.OR2(this.statementKinds)
          );
          this.ACTION(() => list.add(parsed && Object.assign(parsed, { span: line.span, source: line.text })));
        },
      },
    ]);
  });

  private readonly statementKinds: IOrAlt<Parsed>[] = [
    { ALT: () => this.SUBRULE(this.letLine) },
    { ALT: () => this.SUBRULE(this.setLine) },
    { ALT: () => this.SUBRULE(this.ifLine) },
    { ALT: () => this.SUBRULE(this.chooseLine) },
    { ALT: () => this.SUBRULE(this.eachLine) },
    { ALT: () => this.SUBRULE(this.repeatLine) },
    { ALT: () => this.SUBRULE(this.whileLine) },
    { ALT: () => this.SUBRULE(this.stopLine) },
    { ALT: () => this.SUBRULE(this.doLine) },
    { ALT: () => this.SUBRULE(this.returnLine) },
    { ALT: () => this.SUBRULE(this.sayLine) },
    { ALT: () => this.SUBRULE(this.refuseLine) },
    { ALT: () => this.SUBRULE(this.secretLine) },
    { ALT: () => this.SUBRULE(this.rollLine) },
    { ALT: () => this.SUBRULE(this.askLine) },
    { ALT: () => this.SUBRULE(this.foldLine) },
    { ALT: () => this.SUBRULE(this.warnLine) },
    { ALT: () => this.SUBRULE(this.pauseLine) },
    { ALT: () => this.SUBRULE(this.suspendLine) },
    { ALT: () => this.SUBRULE(this.resumeLine) },
    { ALT: () => this.SUBRULE(this.passLine) },
    { ALT: () => this.SUBRULE(this.moveLine) },
    { ALT: () => this.SUBRULE(this.effectLine) },
    { ALT: () => this.SUBRULE(this.endLine) },
    { ALT: () => this.SUBRULE(this.newLine) },
    { ALT: () => this.SUBRULE(this.retireLine) },
    { ALT: () => this.SUBRULE(this.refillLine) },
    { ALT: () => this.SUBRULE(this.asLine) },
    { ALT: () => this.SUBRULE(this.splitLine) },
    { ALT: () => this.SUBRULE(this.joinLine) },
    this.otherwise((line) => this.reportUnknownStatement(line)),
  ];

  // Values and flow

  private readonly letLine = this.RULE("letLine", (): Parsed<"let" | "new"> => {
    this.keyword(K.let);
    const head = this.code("let total = 2d6 + 1", () => {
      const name = this.name(0, "name");
      const type = this.OPTION(() => this.typeAfterColon());
      this.CONSUME(T.Equals);
      return this.OR<Parsed<"let" | "new">>({
        IGNORE_AMBIGUITIES: true,
        DEF: [
          {
            GATE: () => this.sees(T.Name, 2) && !this.sees(T.Operator, 2),
            ALT: () => {
              this.CONSUME(K.new);
              return { ...this.SUBRULE(this.newThing), name };
            },
          },
          { ALT: () => ({ is: "let", name, type, value: this.SUBRULE(this.expression) }) },
        ],
      });
    });
    if (head?.is !== "let") return head && { ...head, stats: this.SUBRULE(this.assignments, { ARGS: [head.kind] }) };
    this.nothingIndented();
    return head;
  });

  private readonly setLine = this.RULE("setLine", (): Parsed<"set"> => {
    this.keyword(K.set);
    return this.leafCode("set party.food -= 1", () => {
      const target = this.SUBRULE(this.chain);
      if (target.is !== "name" && target.is !== "field" && target.is !== "index") {
        this.refuse(target.span, "`set` changes a name or a stat, as in `set party.food -= 1`.");
      }
      const { tokenType } = this.CONSUME(T.Assign);
      const operator = tokenType === T.Equals ? "=" : tokenType === T.AddTo ? "+=" : "-=";
      return { is: "set", target, operator, value: this.SUBRULE(this.expression) };
    });
  });

  private readonly ifLine = this.RULE("ifLine", (): Parsed<"if"> => {
    this.keyword(K.if);
    const branch = this.codeAndBody(IF_EXAMPLE, () => ({ test: this.SUBRULE(this.expression) }));
    return branch && { is: "if", branches: [branch] };
  });

  private readonly elseLine = this.RULE("elseLine", (list: StatementList = new StatementList()): void => {
    const { first, rest } = this.keyword(K.else);
    if (!list.openIf) {
      this.report.fault(
        first.span,
        "This `else` has no `if`. It goes after the lines of an `if`, lined up with that `if`."
      );
    }
    const test = this.OPTION(() => {
      this.keyword(K.if);
      return this.code(IF_EXAMPLE, () => this.SUBRULE(this.expression)) ?? "faulty";
    });
    if (rest.text === ":") this.report.faults.push(needlessColon("else", rest));
    else if (rest.text && !test) {
      this.report.fault(rest.span, "Only `if` can follow `else`. Put what happens on the next line, indented.");
    }
    const body = this.SUBRULE(this.body, { ARGS: [rest.text === "" || typeof test === "object"] });
    if (rest.text === "") list.addElse(body);
    else list.addElseIf(typeof test === "object" ? { test, body } : undefined);
  });

  private readonly chooseLine = this.RULE("chooseLine", (): Parsed<"choose"> => {
    const { first } = this.keyword(K.choose);
    const head = this.code("choose party.pace", () => ({ subject: this.OPTION(() => this.SUBRULE(this.expression)) }));
    if (this.branch.under.length === 0)
      this.refuse(first.span, "Put the cases under `choose`, indented. Each starts with `when`.");
    const cases: S.Case<S.Statement[]>[] = [];
    let otherwise: S.Statement[] | undefined;
    this.indented(() => {
      if (otherwise)
        this.refuse(this.opening.first.span, "`else` is the last case of a `choose`. Move this one above it.");
      this.OR([
        {
          ALT: () => {
            this.keyword(K.when);
            const values = this.code("when slow, normal", () => this.SUBRULE(this.caseValues));
            const result = this.SUBRULE(this.body, { ARGS: [values !== undefined] });
            if (values) cases.push({ values, result });
          },
        },
        {
          ALT: () => {
            const { rest } = this.keyword(K.else);
            if (rest.text)
              this.refuse(rest.span, "Under `choose`, `else` stands alone. Another case starts with `when`.");
            otherwise = this.SUBRULE2(this.body);
          },
        },
        this.otherwise((line) =>
          unknownWord(line, ["when", "else"], "The lines under `choose` start with `when` or `else`.", this.report)
        ),
      ]);
    });
    return head && { is: "choose", ...head, cases, otherwise };
  });

  private readonly eachLine = this.RULE("eachLine", (): Parsed<"each"> => {
    this.keyword(K.each);
    return this.codeAndBody("each who in party.members", () => {
      const name = this.name(0, "name");
      this.CONSUME(K.in);
      const list = this.SUBRULE(this.expression);
      const endsInWhere = list.is === "where" && list.span.column === list.list.span.column;
      return { is: "each", name, ...(endsInWhere ? { list: list.list, test: list.test } : { list }) };
    });
  });

  private readonly repeatLine = this.RULE("repeatLine", (): Parsed<"repeat"> => {
    this.keyword(K.repeat);
    return this.codeAndBody("repeat 3", () => ({ is: "repeat", times: this.SUBRULE(this.expression) }));
  });

  private readonly whileLine = this.RULE("whileLine", (): Parsed<"while"> => {
    this.keyword(K.while);
    return this.codeAndBody("while miles > 0", () => ({ is: "while", test: this.SUBRULE(this.expression) }));
  });

  private readonly stopLine = this.RULE("stopLine", (): Parsed<"stop"> => {
    const { rest } = this.keyword(K.stop);
    if (rest.text)
      this.refuse(rest.span, "`stop` stands alone on its line. Put it under an `if` to stop only sometimes.");
    this.nothingIndented();
    return { is: "stop" };
  });

  private readonly suspendLine = this.RULE("suspendLine", (): Parsed<"suspend"> => this.loneWord("suspend"));

  private readonly resumeLine = this.RULE("resumeLine", (): Parsed<"resume"> => this.loneWord("resume"));

  private loneWord<Word extends "suspend" | "resume">(is: Word): { is: Word } {
    const { rest } = this.keyword(K[is]);
    if (rest.text) this.refuse(rest.span, `\`${is}\` stands alone on its line.`);
    this.nothingIndented();
    return { is };
  }

  private readonly doLine = this.RULE("doLine", (): Parsed<"do"> => {
    this.keyword(K.do);
    return this.leafCode("do forage(who)", () => ({ is: "do", call: this.SUBRULE(this.call) }));
  });

  private readonly returnLine = this.RULE("returnLine", (): Parsed<"return"> => {
    this.keyword(K.return);
    return this.leafCode("return total", () => ({
      is: "return",
      value: this.OR([{ ALT: () => this.SUBRULE(this.expression) }, { ALT: () => void this.CONSUME(EOF) }]),
    }));
  });

  // Telling

  private readonly sayLine = this.RULE("sayLine", (): Parsed<"say"> => {
    const keyword = this.keyword(T.Tone);
    return { is: "say", tone: keyword.word as KeywordIn<"tone">, prose: this.requiredProseAfter(keyword) };
  });

  private readonly refuseLine = this.RULE("refuseLine", (): Parsed<"refuse"> => {
    return { is: "refuse", prose: this.requiredProseAfter(this.keyword(K.refuse)) };
  });

  private readonly secretLine = this.RULE("secretLine", (): Parsed<"secret"> => {
    const { rest } = this.keyword(K.secret);
    const { word, first } = this.opening;
    if (word === "secret") this.refuse(first.span, "One `secret` is enough.", remove(first.span, "secret"));
    if (word === "else") this.refuse(first.span, "Put `secret` before the `if`. It then covers the `else` too.");
    if (rest.text === ":") this.refuseWith(needlessColon("secret", rest));
    return this.OR<Parsed<"secret">>({
      IGNORE_AMBIGUITIES: true,
      DEF: [
        {
          GATE: () => rest.text !== "",
          ALT: () => {
            const list = new StatementList();
            // The statement nests inside the `secret`, so it counts toward the limit that protects the call stack.
            const { line, under, depth } = this.branch;
            const inner = { line: { ...line, ...rest }, under, depth: depth + 1 };
            this.line(inner, () => this.SUBRULE(this.statement, { ARGS: [list] }));
            return list.statements.length > 0 ? { is: "secret", body: list.statements } : undefined;
          },
        },
        { ALT: () => ({ is: "secret", body: this.SUBRULE(this.body) }) },
      ],
    });
  });

  /** The keyword also begins the expression, so the code is the whole line. */
  private readonly rollLine = this.RULE("rollLine", (): Parsed<"roll"> => {
    this.keyword(K.roll);
    this.moveTo(this.branch.line);
    return this.leafCode('roll d20 + 2 by who "Label"', () => {
      if (!this.seesRoll()) this.refuse(this.codeSpan, "After `roll` come dice or a table, as in `roll 2d6`.");
      return { is: "roll", roll: this.SUBRULE(this.expression) };
    });
  });

  // Asking

  private readonly askLine = this.RULE("askLine", (): Parsed<"ask" | "ask-stat"> => {
    this.keyword(K.ask);
    const head = this.code('ask hours: number 1..8 "How long?" = 4', () => {
      const answer = this.OR2<AnswerPlace>({
        IGNORE_AMBIGUITIES: true,
        DEF: [
          {
            GATE: () => !this.sees(T.Name) || ![T.Dot, T.OpenRound, T.OpenSquare].some((type) => this.sees(type, 2)),
            ALT: () => ({ is: "ask", name: this.name(0, "name"), type: this.typeAfterColon() }),
          },
          { ALT: () => ({ is: "ask-stat", target: this.askedStat() }) },
        ],
      });
      const bound = (index: number): S.Expression | undefined =>
        this.option(index, {
          GATE: () => !this.sees(T.Text),
          DEF: () => this.subrule(index, this.expression, { ARGS: [T.Binding.sum] }),
        });
      const { min, max } = this.OPTION({ GATE: () => this.seesBounds(), DEF: () => this.bounds(bound) }) ?? {};
      const question = this.quotedText();
      const from = this.clause(3, K.from);
      return { ...answer, min, max, question, from, initial: this.clause(4, T.Equals) };
    });
    if (!head) return undefined;
    const shows = this.indented(() =>
      this.OR([
        { ALT: () => this.SUBRULE(this.show) },
        this.otherwise((line) => unknownWord(line, ["show"], "Only `show` lines go under an `ask`.", this.report)),
      ])
    );
    return { ...head, shows };
  });

  private askedStat(): S.ExpressionOf<"field"> {
    const target = this.SUBRULE(this.chain);
    if (target.is !== "field")
      this.refuse(target.span, 'Name the stat that takes the answer, as in `ask party.pace "How fast?"`.');
    if (this.sees(T.Colon))
      this.refuse(this.spanOf(this.LA(1)), "A stat has its type already. The question comes next, in quotes.");
    return target as S.ExpressionOf<"field">;
  }

  private readonly foldLine = this.RULE("foldLine", (): Parsed<"fold"> => {
    this.keyword(K.fold);
    return this.codeAndBody('fold "Camp" unless party.food < 3', () => ({
      is: "fold",
      label: this.quotedText(),
      unless: this.clause(1, K.unless),
    }));
  });

  private readonly warnLine = this.RULE("warnLine", (): Parsed<"warn"> => {
    return { is: "warn", prose: this.requiredProseAfter(this.keyword(K.warn)) };
  });

  /** Stands under an `ask`, on a card, or at the left edge. */
  protected readonly show = this.RULE("show", (): S.Show | undefined => {
    const place = declared(this.branch);
    this.keyword(K.show);
    const head = this.leafCode('show party.food "Food"', () => {
      const { view, subject, source } = this.SUBRULE(this.showSubject);
      const label = this.OPTION(() => this.quotedText());
      const folded = this.OPTION2(() => this.CONSUME(K.folded)) !== undefined;
      return { is: "show" as const, view, subject, source, label, folded, when: this.clause(3, K.when) };
    });
    return head && { ...head, ...place };
  });

  /** Each view's word is a plain name unless what follows it fits that view. */
  private readonly showSubject = this.RULE("showSubject", (): Pick<S.Show, "view" | "subject" | "source"> => {
    const { view, shown } = this.OR<{ view: string; shown?: { value: S.Expression; source: string } }>({
      IGNORE_AMBIGUITIES: true,
      DEF: [
        { GATE: () => this.seesShowEnd(2), ALT: () => ({ view: this.CONSUME(T.View).image }) },
        {
          GATE: () => this.seesOperand(2) || this.sees(T.Minus, 2) || this.seesEnd(2),
          ALT: () => ({ view: this.CONSUME(K.odds).image, shown: this.expressionWithSource(1) }),
        },
        {
          GATE: () => this.seesShowEnd(2) || this.sees(T.Name, 2),
          ALT: () => ({
            view: this.CONSUME(K.forecast).image,
            shown: this.OPTION({
              GATE: () => !this.seesShowEnd(1),
              DEF: () => {
                this.markNextAsRule();
                return this.expressionWithSource(2);
              },
            }),
          }),
        },
        { ALT: () => ({ view: "value", shown: this.expressionWithSource(3) }) },
      ],
    });
    return this.ACTION(() => ({
      view: view.toLowerCase() as S.Show["view"],
      subject: shown?.value,
      source: shown?.source ?? "",
    }));
  });

  private readonly pauseLine = this.RULE("pauseLine", (): Parsed<"pause"> => {
    return { is: "pause", prose: this.proseAfter(this.keyword(K.pause)) };
  });

  // Changing the world

  private readonly passLine = this.RULE("passLine", (): Parsed<"pass"> => {
    this.keyword(K.pass);
    return this.leafCode("pass 2 hours", () => ({ is: "pass", duration: this.SUBRULE(this.duration) }));
  });

  private readonly duration = this.RULE("duration", (): S.Duration => {
    const amount = this.SUBRULE(this.expression);
    const unit = this.CONSUME(T.Unit).image.toLowerCase().replace(/s$/, "");
    return { amount, unit: unit as KeywordIn<"unit"> };
  });

  private readonly moveLine = this.RULE("moveLine", (): Parsed<"move"> => {
    this.keyword(K.move);
    return this.leafCode("move party to hex 0507", () => {
      if (this.sees(K.to) && this.seesOperand(2) && !this.sees(K.to, 2)) {
        const to = this.spanOf(this.LA(1));
        this.refuse(to, "Say who moves, as in `move party to hex 0507`.", insert(before(to), "party "));
      }
      const party = this.SUBRULE(this.expression);
      this.CONSUME(K.to);
      return { is: "move", party, to: this.SUBRULE2(this.expression), seeming: this.clause(3, K.seeming) };
    });
  });

  private readonly effectLine = this.RULE("effectLine", (): Parsed<"effect"> => {
    this.keyword(K.effect);
    const head = this.code('effect "Tired" on party for 1 day', () => ({
      is: "effect" as const,
      ...this.effectOnThing(),
      duration: this.OPTION(() => {
        this.CONSUME(K.for);
        return this.SUBRULE(this.duration);
      }),
    }));
    return head && { ...head, stats: this.SUBRULE(this.assignments) };
  });

  private readonly endLine = this.RULE("endLine", (): Parsed<"end"> => {
    const { rest } = this.keyword(K.end);
    if (/^(?:if|each|while|rule)?$/i.test(rest.text)) {
      const { span } = this.branch.line;
      this.refuse(span, "No `end` is needed: indenting shows which lines belong together.", remove(span, "end"));
    }
    return this.leafCode('end "Tired" on party', () => ({ is: "end", ...this.effectOnThing() }));
  });

  private readonly newLine = this.RULE("newLine", (): Parsed<"new"> => {
    this.keyword(K.new);
    const head = this.code('new faction "Red Hand"', () => this.SUBRULE(this.newThing));
    return head && { ...head, stats: this.SUBRULE(this.assignments, { ARGS: [head.kind] }) };
  });

  private readonly newThing = this.RULE("newThing", (): NonNullable<Parsed<"new">> => {
    const kind = this.name(0, "type", { is: "kind" });
    return { is: "new", kind, title: this.SUBRULE(this.expression), stats: [] };
  });

  /** The `stat: E` lines under `new` or `effect`. An effect has no `kind`. */
  private readonly assignments = this.RULE("assignments", (kind?: S.Name): S.Assignment[] =>
    this.indented(() => {
      const example = "survival: -2";
      const stat = this.statAndColon(example, { is: "stat", kind });
      const value = this.leafCode(example, () => this.SUBRULE(this.expression));
      return value && { stat, value };
    })
  );

  private readonly retireLine = this.RULE("retireLine", (): Parsed<"retire"> => {
    this.keyword(K.retire);
    return this.leafCode("retire who", () => ({ is: "retire", thing: this.SUBRULE(this.expression) }));
  });

  private readonly refillLine = this.RULE("refillLine", (): Parsed<"refill"> => {
    this.keyword(K.refill);
    return this.leafCode("refill rumours", () => ({ is: "refill", table: this.SUBRULE(this.expression) }));
  });

  private readonly asLine = this.RULE("asLine", (): Parsed<"as"> => {
    this.keyword(K.as);
    return this.codeAndBody("as scouts", () => ({ is: "as", party: this.SUBRULE(this.expression) }));
  });

  private readonly splitLine = this.RULE("splitLine", (): Parsed<"split"> => {
    this.keyword(K.split);
    const head = this.code("split party into scouts by 0.5", () => {
      const parties = this.partyIntoParty();
      this.CONSUME(K.by);
      return { ...parties, share: this.SUBRULE3(this.expression) };
    });
    const body = this.SUBRULE(this.body, { ARGS: [false] });
    return head && { is: "split", ...head, body };
  });

  private readonly joinLine = this.RULE("joinLine", (): Parsed<"join"> => {
    this.keyword(K.join);
    const head = this.code("join scouts into party", () => this.partyIntoParty());
    const body = this.SUBRULE(this.body, { ARGS: [false] });
    return head && { is: "join", ...head, body };
  });

  // Parts that several rules share

  private partyIntoParty(): { party: S.Expression; into: S.Expression } {
    const party = this.SUBRULE(this.expression);
    this.CONSUME(K.into);
    return { party, into: this.SUBRULE2(this.expression) };
  }

  /** The rest of the line as code, and then the statements under it. They are checked even if the code is faulty. */
  private codeAndBody<Head extends { is?: S.Statement["is"]; test?: S.Expression }>(
    example: string,
    read: () => Head
  ): (Head & { body: S.Statement[] }) | undefined {
    const head = this.code(example, read);
    const body = this.SUBRULE(this.body, { ARGS: [head !== undefined] });
    return head && { ...head, body };
  }

  private proseAfter({ word, first, rest }: Opening): S.Prose {
    if (rest.text.startsWith(":") && rest.span.column === first.span.end) this.refuseWith(needlessColon(word, rest));
    const prose = this.prose();
    this.nothingIndented();
    return prose;
  }

  private requiredProseAfter(keyword: Opening): S.Prose {
    const { word, first, rest } = keyword;
    if (rest.text === "") this.refuse(first.span, `${quoted(word)} needs its words after it, on the same line.`);
    return this.proseAfter(keyword);
  }

  private effectOnThing(): { name: S.Expression; on: S.Expression } {
    const name = this.SUBRULE(this.expression);
    this.CONSUME(K.on);
    return { name, on: this.SUBRULE2(this.expression) };
  }

  /** `STAT:`. A stat's name may be several words. `example` is a correct line, for messages. */
  protected statAndColon(example: string, wanted?: Wanted): S.Name {
    const line = this.rest;
    const colon = line.text.search(/[:：]/);
    const name = nameOf(this.take(T.Stat, colon < 0 ? undefined : colon));
    this.report.mark(name, "stat", wanted);
    this.refuseWith(statNameFault(line, name, colon >= 0, example));
    this.sign(T.Colon);
    return name;
  }

  // Looking ahead

  private seesShowEnd(ahead: number): boolean {
    return this.seesEnd(ahead) || [T.Text, K.folded, K.when].some((type) => this.sees(type, ahead));
  }

  /** Whether `..` comes before the question. A question typed without quotes is then not taken for a bound. */
  private seesBounds(): boolean {
    let ahead = 1;
    while (!this.seesEnd(ahead) && !this.sees(T.Through, ahead)) ahead++;
    return !this.sees(T.Text) && (this.sees(T.Through, ahead) || this.sees(T.Numeral));
  }

  // Lines that are no statement

  /** Whether the line gives a value to a name that is also a statement's word, as `pass = 2` does. */
  private lacksSet(): boolean {
    const { word, rest } = this.opening;
    const { starts, group } = traitsOf(word);
    return (
      starts === "statement" && group !== "tone" && /^(?:[-+]?=|\.)/.test(rest.text) && looksLikeAssignment(this.rest)
    );
  }

  private reportUnknownStatement(line: S.Words): void {
    const meant = unknownStatement(line, this.report)?.split(" ")[0] ?? "";
    this.bodyOfFaultyLine(traitsOf(meant).hasBody === true);
  }

  /** Reads the lines under a faulty one as statements. Their faults are dropped unless `areStatements`. */
  protected bodyOfFaultyLine(areStatements: boolean): S.Statement[] {
    const list = new StatementList();
    const branches = childrenOf(this.branch, this.report.muted());
    this.withReport(areStatements ? this.report : this.report.muted(), () => {
      for (const branch of branches) this.line(branch, () => this.statement(list));
    });
    return list.statements;
  }
}
