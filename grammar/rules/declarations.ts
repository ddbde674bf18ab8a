/**
 * The top of the grammar: a block, and the declarations at its left edge. It goes on in `tables.ts`, `statements.ts`
 * and `expressions.ts`. `parser/line-parser.ts` explains how rules get their tokens.
 */
import type { IOrAlt } from "chevrotain";
import * as T from "../code/tokens";
import { K } from "../code/tokens";
import { hookColonFault, statTypeFault, unknownEvent } from "../faults/malformed-line";
import { needsIndent, reportMisindented } from "../faults/misindented";
import { faultAt, insert, replaceWith, Report } from "../faults/report";
import { unknownWord } from "../faults/unknown-keyword";
import { Keyword, KeywordIn, keywordsIn, keywordsStarting, traitsOf } from "../keywords";
import { NestedLine, declared } from "../lines/outline";
import { nameKey, nearestName } from "../names";
import { markProse } from "../parser/prose";
import type * as S from "../syntax";
import { before, nameOf, Opening, part, quoted, withoutFinalColon } from "../text/words";
import { TableRules } from "./tables";

const EVENTS = keywordsIn("event");
const STAT_MODIFIERS = keywordsIn("statModifier");
const MODIFIERS_AND_NAME = new RegExp(`^((?:(?:${STAT_MODIFIERS.join("|")})\\s+)*)[^:：=]*`, "i");

export class Grammar extends TableRules {
  /** With `validate`, Chevrotain checks the rules for ambiguity. That is slow, so only a test asks for it. */
  constructor(validate = false) {
    super(validate);
    this.performSelfAnalysis();
  }

  parseBlock(branches: NestedLine[], report: Report): S.Declaration[] {
    this.start(report);
    return this.block(branches);
  }

  parseExpression(code: S.Words, report: Report): S.Expression | undefined {
    this.start(report);
    return this.inlineCode(code);
  }

  private readonly block = this.RULE("block", (branches: NestedLine[] = []): S.Declaration[] =>
    this.lines(T.Line, branches, () => this.SUBRULE(this.declaration))
  );

  /** An expression outside any block, such as `wm: 2d6` in a sentence. */
  private readonly inlineCode = this.RULE("inlineCode", (code: S.Words): S.Expression | undefined =>
    this.codeIn(code, () => this.SUBRULE(this.expression))
  );

  private readonly declaration = this.RULE("declaration", (): S.Declaration | undefined => {
    if (this.ACTION(() => needsIndent(this.opening))) return reportMisindented(this.rest, this.opening, this.report);
    if (this.seesKindNamedLikeKeyword()) this.assume(T.AnyText);
    return this.OR(this.declarationKinds);
  });

  private readonly declarationKinds: IOrAlt<S.Declaration | undefined>[] = [
    { ALT: () => this.SUBRULE(this.map) },
    { ALT: () => this.SUBRULE(this.stats) },
    { ALT: () => this.SUBRULE(this.rule) },
    { ALT: () => this.SUBRULE(this.hook) },
    { ALT: () => this.SUBRULE(this.button) },
    { ALT: () => this.SUBRULE(this.show) },
    { ALT: () => this.SUBRULE(this.card) },
    { ALT: () => this.SUBRULE(this.forecast) },
    { ALT: () => this.SUBRULE(this.table) },
    { ALT: () => this.SUBRULE(this.scale) },
    { ALT: () => this.thingOrMisspelledKeyword(), IGNORE_AMBIGUITIES: true },
  ];

  // Things and the map

  private readonly thing = this.RULE("thing", (): S.ThingDeclaration => {
    const { word, first } = this.opening;
    const kind = nameOf(this.take(T.Kind, first.text.length));
    const title = withoutFinalColon(this.take(T.Title));
    this.report.mark(kind, "type", { is: "kind" });
    this.report.mark(title, "title");
    if (title.text === "" && word !== "campaign") {
      const example = word === "hex" ? "its number, as in `hex 0507`" : "a name";
      this.report.fault(first.span, `${quoted(first.text)} needs ${example} after it.`);
    }
    const thing: S.ThingDeclaration = { is: "thing", kind, title, stats: [], hooks: [], ...declared(this.branch) };
    const hookOrStat: IOrAlt<S.Hook | S.StatLine | undefined>[] = [
      { GATE: () => this.seesHook(), ALT: () => this.SUBRULE(this.hook), IGNORE_AMBIGUITIES: true },
      {
        ALT: () => {
          this.refuseStatementOutsideHook();
          return this.SUBRULE(this.statValue, { ARGS: [kind] });
        },
      },
    ];
    for (const line of this.indented(() => this.OR(hookOrStat))) {
      if ("event" in line) thing.hooks.push(line);
      else thing.stats.push(line);
    }
    return thing;
  });

  /** A stat of a thing, or a setting of the map. The value stays unparsed, because its type decides how it reads. */
  private readonly statValue = this.RULE("statValue", (kind: S.Name): S.StatLine => {
    const name = this.statAndColon("danger: 2", { is: "stat", kind });
    const value = this.take(T.Value);
    this.markStatValue(value, kind, name);
    if (this.ACTION(() => value.text !== "" || this.branch.under.length === 0)) {
      this.nothingIndented();
      return { name, value };
    }
    const items = this.indented(() => {
      const { span } = this.rest;
      if (!this.sees(T.Bullet))
        this.refuse(span, "Each item of a list starts with a dash.", insert(before(span), "- "));
      const item = this.SUBRULE(this.item);
      this.markStatValue(item, kind, name);
      this.nothingIndented();
      return item.text ? item : undefined;
    });
    return { name, value, items };
  });

  private readonly map = this.RULE("map", (): S.MapDeclaration => {
    const kind = nameOf(this.keyword(K.map).first);
    const title = withoutFinalColon(this.take(T.Title));
    this.report.mark(title, "title");
    const map: S.MapDeclaration = {
      is: "map",
      title: title.text ? title : undefined,
      settings: [],
      grid: [],
      ...declared(this.branch),
    };
    this.indented(() =>
      this.OR([
        { ALT: () => map.grid.push(this.gridRow()), IGNORE_AMBIGUITIES: true },
        {
          ALT: () => {
            const { text, span } = this.rest;
            if (/^(?:\S\S?(?:\s+|$)){3}/.test(text) && !text.includes(":")) {
              this.refuse(span, "Each row of the grid starts with `|`.", replaceWith(before(span), "| "));
            }
            return map.settings.push(this.SUBRULE(this.statValue, { ARGS: [kind] }));
          },
        },
      ])
    );
    return map;
  });

  private gridRow(): S.Words {
    this.sign(T.Pipe);
    this.report.mark(this.branch.line, "string");
    this.nothingIndented();
    return this.take(T.Symbols);
  }

  // Stats

  private readonly stats = this.RULE("stats", (): S.StatsDeclaration => {
    const keyword = this.keyword(K.stats);
    const kind = this.ofKind(keyword);
    this.refuseWith(missingKind(keyword, kind));
    const unread: S.Name[] = [];
    const stats = this.indented(() => {
      const { line } = this.branch;
      const stat = this.recover(() => this.SUBRULE(this.statDefinition, { ARGS: [kind] }));
      const [lead = "", modifiers = ""] = (!stat && MODIFIERS_AND_NAME.exec(line.text)) || [];
      if (!stat) unread.push(nameOf(part(line, modifiers.length, lead.length)));
      return stat;
    });
    return { is: "stats", kind, stats, unread, ...declared(this.branch) };
  });

  /** To add a modifier such as `open`, put it in `keywords.ts` and give `StatSyntax` a flag of that name. */
  private readonly statDefinition = this.RULE("statDefinition", (kind: S.Name): S.StatSyntax | undefined => {
    const example = "food: number 0.. = 5";
    const modifiers = Object.fromEntries(STAT_MODIFIERS.map((word) => [word, false])) as Record<
      KeywordIn<"statModifier">,
      boolean
    >;
    this.MANY({
      // In `open: flag`, the word is the stat's name.
      GATE: () => !modifiers[this.opening.word as KeywordIn<"statModifier">] && !/^[:：]/.test(this.opening.rest.text),
      DEF: () => (modifiers[this.keyword(T.StatModifier).word as KeywordIn<"statModifier">] = true),
    });
    const name = this.statAndColon(example);
    const fault = this.ACTION(() => statTypeFault(name, this.rest, example));
    const typeCode = this.cut(this.lengthBefore("="));
    const typed = fault ? undefined : this.codeIn(typeCode, () => this.SUBRULE(this.boundedType), example);
    const assigned = this.OPTION(() => ({ equals: this.sign(T.Equals), initial: this.take(T.Value) }));
    if (assigned?.initial) this.markStatValue(assigned.initial, kind, name);
    this.refuseWith(fault);
    if (!typed) return undefined;
    if (assigned?.initial?.text === "") this.refuse(assigned.equals.span, "The stat's default goes after `=`.");
    this.nothingIndented();
    const { span, help } = this.branch.line;
    return { span, name, ...modifiers, ...typed, initial: assigned?.initial, help };
  });

  private readonly boundedType = this.RULE(
    "boundedType",
    (): Pick<S.StatSyntax, "type" | "min" | "max" | "sharing" | "daily"> => {
      const type = this.SUBRULE(this.type);
      const bound = (index: number): number | undefined =>
        this.option(index, () => this.subrule(index, this.signedNumber));
      const bounds = this.OPTION(() => this.bounds(bound));
      const { min, max } = bounds ?? {};
      if (bounds && this.sees(T.Name) && !this.sees(T.Behaviour)) {
        this.refuse(
          this.spanOf(this.LA(1)),
          "A bound is a plain number. To stop at another stat, use `min(…)` in the rule."
        );
      }
      if (min !== undefined && max !== undefined && min > max) {
        this.refuse(this.codeSpan, `The lower bound comes first: \`${max}..${min}\`.`);
      }
      return { type, min, max, ...this.SUBRULE(this.behaviours) };
    }
  );

  /** These come after the type, because a stat's name may be several words, such as `daily wage`. */
  private readonly behaviours = this.RULE("behaviours", (): Pick<S.StatSyntax, "sharing" | "daily"> => {
    const found: Pick<S.StatSyntax, "sharing" | "daily"> = {};
    this.MANY(() => {
      const token = this.CONSUME(T.Behaviour);
      const word = token.image.toLowerCase() as KeywordIn<"behaviour">;
      if (word === "daily") found.daily = true;
      else if (found.sharing)
        this.refuse(this.spanOf(token), `This stat is ${quoted(found.sharing)} already. Keep one of the two words.`);
      else found.sharing = word;
    });
    return found;
  });

  private readonly signedNumber = this.RULE("signedNumber", (): number => {
    const minus = this.OPTION(() => this.CONSUME(T.Minus));
    const size: number = this.CONSUME(T.Numeral).payload;
    return minus ? 0 - size : size;
  });

  // Rules and hooks

  private readonly rule = this.RULE("rule", (): S.RuleDeclaration | undefined => {
    const place = declared(this.branch);
    this.keyword(K.rule);
    const head = this.code('rule forage(who: character) "Forage"', () => ({
      name: this.name(0, "title"),
      parameters: this.OPTION(() => this.SUBRULE(this.parameters)) ?? [],
      label: this.OPTION2(() => this.quotedText()),
      result: this.OPTION3(() => {
        this.CONSUME(T.Equals);
        return this.expressionWithSource();
      }),
    }));
    if (!head) return this.faultyRule(place);
    const { name, parameters, label, result } = head;
    const returned = this.ACTION(
      (): S.Statement[] | undefined => result && [{ is: "return", ...result, span: result.value.span }]
    );
    if (returned) this.nothingIndented();
    const body = returned ?? this.SUBRULE(this.body);
    return { is: "rule", name, parameters, label: this.plainLabel(label), body, ...place };
  });

  private readonly parameters = this.RULE("parameters", (): S.Parameter[] => {
    const parameters: S.Parameter[] = [];
    this.CONSUME(T.OpenRound);
    this.MANY_SEP({
      SEP: T.Comma,
      DEF: () =>
        parameters.push({ name: this.name(0, "name"), type: this.typeAfterColon(), initial: this.clause(1, T.Equals) }),
    });
    this.CONSUME(T.CloseRound);
    return parameters;
  });

  /** A hook with a faulty first line is kept if its event can be guessed, so that a run refuses and does not skip it. */
  private readonly hook = this.RULE("hook", (): S.Hook | undefined => {
    const { name, event, rule, fault } = this.OR<HookHead>([
      { ALT: () => this.eventHook() },
      { ALT: () => this.ruleHook("before", this.keyword(K.before), 1) },
      { ALT: () => this.ruleHook("after", this.keyword(K.after), 2) },
    ]);
    const firstFault = fault ?? hookColonFault(this.rest);
    if (firstFault) this.report.faults.push(firstFault);
    const body = this.SUBRULE(this.body, { ARGS: [!firstFault] });
    return event && name.key ? { is: "hook", event, rule, body, ...declared(this.branch) } : undefined;
  });

  private eventHook(): HookHead {
    const { first } = this.keyword(K.on);
    const name = nameOf(this.take(T.Event, this.lengthBefore(":")));
    const event = EVENTS.find((known) => known === name.key);
    if (!event) return { name, ...unknownEvent(first, name) };
    this.report.mark(name, "keyword");
    return { name, event };
  }

  private ruleHook(event: "before" | "after", { first }: Opening, index: number): HookHead {
    const name = nameOf(this.take(T.Rule, this.lengthBefore(":"), index));
    this.report.mark(name, "rule", { is: "rule" });
    const fault = name.key
      ? undefined
      : faultAt(first.span, `${quoted(event)} needs a rule's name, as in \`${event} day\`.`);
    return { name, event, rule: name, fault };
  }

  // Buttons, cards and forecasts

  private readonly button = this.RULE("button", (): S.Button | undefined => {
    const place = declared(this.branch);
    this.keyword(K.button);
    const head = this.leafCode('button day "Roll day"', () => {
      const first = this.LA(1);
      const call = this.SUBRULE(this.call);
      const source = this.sourceFrom(first);
      const label = this.OPTION(() => this.quotedText());
      const spot = this.OPTION2(() => {
        this.CONSUME(K.in);
        return this.OR<Pick<S.Button, "inMenu" | "inPause">>([
          { ALT: () => (this.CONSUME(K.menu), { inMenu: true }) },
          { ALT: () => (this.CONSUME(K.pause), { inPause: true }) },
        ]);
      });
      return { is: "button" as const, call, source, label, ...spot, when: this.clause(1, K.when) };
    });
    return head && { ...head, ...place };
  });

  private readonly card = this.RULE("card", (): S.CardDeclaration => {
    const keyword = this.keyword(K.card);
    const kind = this.ofKind(keyword);
    const lines = this.indented(() =>
      this.OR<S.Show | S.Button | undefined>([
        { ALT: () => this.SUBRULE(this.show) },
        { ALT: () => this.SUBRULE(this.button) },
        this.otherwise((line) =>
          unknownWord(line, ["show", "button"], "Only `show` and `button` lines go on a card.", this.report)
        ),
      ])
    );
    this.refuseWith(missingKind(keyword, kind));
    return { is: "card", kind, lines, ...declared(this.branch) };
  });

  private readonly forecast = this.RULE("forecast", (): S.ForecastDeclaration => {
    const { first } = this.keyword(K.forecast);
    const rule = nameOf(withoutFinalColon(this.take(T.Rule)));
    this.report.mark(rule, "rule", { is: "rule" });
    const forecast: S.ForecastDeclaration = { is: "forecast", rule, watches: [], ...declared(this.branch) };
    const otherwise = "A forecast's lines start with `watch`, `tally`, `risk` or `until`.";
    const lines = this.indented(() =>
      this.OR<Watch | S.Expression | undefined>([
        { ALT: () => this.SUBRULE(this.watchLine) },
        { ALT: () => this.SUBRULE(this.untilLine) },
        this.otherwise((line) => unknownWord(line, keywordsStarting("forecastLine"), otherwise, this.report)),
      ])
    );
    for (const line of lines) {
      if ("how" in line) forecast.watches.push(line);
      else if (forecast.until) this.report.fault(line.span, "A forecast takes one `until`. Join the tests with `or`.");
      else forecast.until = line;
    }
    if (rule.key === "") this.refuse(first.span, "Say which rule to repeat, as in `forecast day`.");
    return forecast;
  });

  private readonly watchLine = this.RULE("watchLine", (): Watch | undefined => {
    const how = this.keyword(T.Watch).word as KeywordIn<"watch">;
    const head = this.leafCode(`${how} party.food "Food"`, () => ({
      ...this.expressionWithSource(),
      label: this.OPTION(() => this.quotedText()),
    }));
    return head && { how, ...head, label: this.plainLabel(head.label) };
  });

  private readonly untilLine = this.RULE("untilLine", (): S.Expression | undefined => {
    this.keyword(K.until);
    return this.leafCode("until party.food is 0", () => this.SUBRULE(this.expression));
  });

  // Parts that several rules share

  private ofKind(keyword: Opening): S.Name {
    this.secondKeyword(keyword, "of");
    const kind = nameOf(withoutFinalColon(this.take(T.Kind)));
    this.report.mark(kind, "type", { is: "kind" });
    return kind;
  }

  /** A label that is shown before anything runs, and so cannot compute. */
  private plainLabel(label: S.Prose | undefined): string | undefined {
    return this.ACTION(() => {
      const computed = label?.parts.find((piece): piece is S.Expression => typeof piece !== "string");
      if (!computed) return label?.parts.join("");
      return this.report.fault(computed.span, "This label can't compute anything. For a plain brace, write `\\{`.");
    });
  }

  private markStatValue(value: S.Words, kind: S.Name, stat: S.Name): void {
    markProse(value, this.report, "prose", { is: "stat-value", kind, stat });
  }

  // Looking ahead

  /** `card The Tower` is a thing of the kind `card`. */
  private seesKindNamedLikeKeyword(): boolean {
    const { word, rest } = this.opening;
    if ((word !== "card" && word !== "add") || rest.text === "") return false;
    const firstUnder = this.branch.under[0]?.text ?? "";
    return !/^(?:of|to)(?:\s|$)/i.test(rest.text) && !/^(?:\||(?:show|button)\s)/i.test(firstUnder);
  }

  /** `after dark: wolves` is a stat, while `on enter: …` and `after camp:` over statements are hooks with a fault. */
  private seesHook(): boolean {
    const { line, under } = this.branch;
    if (!/^(?:on|before|after)(?:\s|$)/i.test(line.text)) return false;
    const colon = line.text.indexOf(":");
    if (colon < 0 || EVENTS.some((event) => nameKey(line.text.slice(0, colon)) === `on-${event}`)) return true;
    return colon === line.text.length - 1 && under.length > 0 && /^\p{L}/u.test(under[0].text);
  }

  // Faulty lines

  /** Any word may be a kind. But `tabel Weather` over rows gets one fault, for its first word, and not one in each row. */
  private thingOrMisspelledKeyword(): S.Declaration | undefined {
    const { branch, report } = this;
    const { word } = this.opening;
    const asThing = report.draft();
    const thing = this.withReport(asThing, () => this.SUBRULE(this.thing));
    const isSuspect = asThing.faults.length > 0 && branch.under.length > 0;
    const meant = isSuspect && (nearestName(word, keywordsStarting("declaration")) as Keyword | undefined);
    if (meant) {
      const asMeant = report.draft();
      const declaration = this.withReport(asMeant, () =>
        this.line({ ...branch }, () => {
          this.assume(K[meant]);
          return this.OR(this.declarationKinds);
        })
      );
      if (declaration && asMeant.faults.length < asThing.faults.length) {
        unknownWord(branch.line, [meant], "", report);
        return declaration;
      }
    }
    report.adopt(asThing);
    return thing;
  }

  /** Keeps the name of a rule whose first line has a fault, so that the lines that use it get no fault of their own. */
  private faultyRule(place: ReturnType<typeof declared>): S.RuleDeclaration | undefined {
    const name = nameOf(this.opening.first);
    const isOneExpression = /(?:^[^(]*|[)"”]\s*)=/.test(this.rest.text.slice(0, 500));
    const body = this.bodyOfFaultyLine(!isOneExpression);
    return name.key ? { is: "rule", name, parameters: [], body, ...place } : undefined;
  }

  private refuseStatementOutsideHook(): void {
    const { word, first } = this.opening;
    if (!traitsOf(word).unlikelyName || /^[^"{]*:/.test(this.rest.text)) return;
    const message = `${quoted(
      first.text
    )} belongs in a hook, such as \`on enter\` or \`on new-day\`. Indent it under one.`;
    this.refuse(first.span, message);
  }
}

type Watch = S.ForecastDeclaration["watches"][number];

interface HookHead extends Partial<Pick<S.Hook, "event" | "rule">> {
  /** What follows the keyword. */
  name: S.Name;
  fault?: S.Fault;
}

function missingKind({ word, first }: Opening, kind: S.Name): S.Fault | undefined {
  return kind.key ? undefined : faultAt(first.span, `Say which kind of thing, as in \`${word} of party\`.`);
}
