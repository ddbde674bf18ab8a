/** The lines at a block's left edge. */
import { EXPRESSION, markProse, readCode } from "../code/read-code";
import { insert, Report } from "../faults/report";
import { unknownWord } from "../faults/slips";
import { isStray, reportStray } from "../faults/strays";
import { nearestName } from "../names";
import type * as S from "../syntax";
import { after, nameOf, Opening, openingOf, part, quoted, spanIn } from "../text/words";
import { readLeaf, readLine } from "./continuation";
import { Branch, childrenOf, declared, expectLeaf } from "./outline";
import { LineReaders, readButton, readLinesUnder, readShow } from "./show-and-button";
import { splitStat } from "./stat-lines";
import { readBody, readStatements } from "./statements";
import { readScale, readTable } from "./tables";
import { readHook, readMap, readThing, titleOf } from "./things";

type Reader = (branch: Branch, opening: Opening, report: Report) => S.Declaration | undefined;

const READERS = new Map<string, Reader>([
  ["table", readTable],
  ["rule", readRule],
  ["scale", (branch, { rest }, report) => readScale(branch, rest, false, report)],
  ["stats", readStats],
  ["map", readMap],
  ["button", (branch, { rest }, report) => readButton(branch, rest, report)],
  ["show", (branch, { rest }, report) => readShow(branch, rest, report)],
  ["on", readHook],
  ["before", readHook],
  ["after", readHook],
  ["forecast", readForecast],
  ["card", readCard],
  ["add", (branch, opening, report) => readScale(branch, afterLinkWord(opening, "to", report), true, report)],
]);

export const DECLARATION_WORDS = [...READERS.keys()];

const CARD_LINES: LineReaders<S.Show | S.Button> = new Map<string, typeof readShow | typeof readButton>([
  ["show", readShow],
  ["button", readButton],
]);

export function readDeclaration(branch: Branch, report: Report): S.Declaration | undefined {
  const opening = openingOf(branch.line);
  if (isStray(opening)) return reportStray(branch.line, opening, report);
  const read = READERS.get(opening.word);
  if (!read || isKindNamedLikeKeyword(branch, opening)) return readThingOrSlip(branch, opening, report);
  report.mark(opening.first, "keyword");
  return read(branch, opening, report);
}

/** `card The Tower` is a thing of the kind `card`. */
function isKindNamedLikeKeyword({ under }: Branch, { word, rest }: Opening): boolean {
  if ((word !== "card" && word !== "add") || rest.text === "") return false;
  return !/^(?:of|to)(?:\s|$)/i.test(rest.text) && !/^(?:\||(?:show|button)\s)/i.test(under[0]?.text ?? "");
}

/** `tabel Weather` over rows has one fault, in its first word, rather than one in each row. */
function readThingOrSlip(branch: Branch, opening: Opening, report: Report): S.Declaration | undefined {
  const asThing = report.draft();
  const thing = readThing(branch, opening, asThing);
  const meant = asThing.faults.length > 0 && branch.under.length > 0 && nearestName(opening.word, DECLARATION_WORDS);
  const asMeant = report.draft();
  const declaration = meant ? READERS.get(meant)?.({ ...branch }, opening, asMeant) : undefined;
  if (meant && declaration && asMeant.faults.length < asThing.faults.length) {
    unknownWord(branch.line, [meant], "", report);
    return declaration;
  }
  report.adopt(asThing);
  return thing;
}

/** What follows the `of` in `stats of` or the `to` in `add to`. */
function afterLinkWord({ first, rest }: Opening, linkWord: string, report: Report): S.Words {
  const second = openingOf(rest);
  if (second.word === linkWord) {
    report.mark(second.first, "keyword");
    return second.rest;
  }
  const message = `${quoted(first.text)} needs ${quoted(linkWord)} after it.`;
  if (rest.text) report.fault(first.span, message, insert(after(first.span), ` ${linkWord}`));
  return rest;
}

function readKind(opening: Opening, report: Report): S.Name | undefined {
  const kind = nameOf(titleOf(afterLinkWord(opening, "of", report)));
  report.mark(kind, "type", { is: "kind" });
  if (kind.key !== "") return kind;
  return report.fault(opening.first.span, `Say which kind of thing, as in \`${opening.word} of party\`.`);
}

function readCard(branch: Branch, opening: Opening, report: Report): S.CardDeclaration | undefined {
  const kind = readKind(opening, report);
  const lines = readLinesUnder(branch, CARD_LINES, "Only `show` and `button` lines go on a card.", report);
  return kind && { is: "card", kind, lines, ...declared(branch) };
}

function readStats(branch: Branch, opening: Opening, report: Report): S.StatsDeclaration | undefined {
  const kind = readKind(opening, report);
  if (!kind) return undefined;
  const declaration: S.StatsDeclaration = { is: "stats", kind, stats: [], unread: [], ...declared(branch) };
  for (const child of childrenOf(branch, report)) {
    const stat = readStat(child, kind, report);
    const [lead = "", flags = ""] = stat ? [] : /^((?:(?:open|quiet)\s+)*)[^:：=]*/i.exec(child.line.text) ?? [];
    if (stat) declaration.stats.push(stat);
    else declaration.unread.push(nameOf(part(child.line, flags.length, lead.length)));
  }
  return declaration;
}

function readStat(branch: Branch, kind: S.Name, report: Report): S.StatSyntax | undefined {
  const example = "food: number 0.. = 5";
  const flags = { open: false, quiet: false };
  let words: S.Words = branch.line;
  for (;;) {
    const { word, first, rest } = openingOf(words);
    if ((word !== "open" && word !== "quiet") || flags[word] || /^[:：]/.test(rest.text)) break;
    report.mark(first, "keyword");
    flags[word] = true;
    words = rest;
  }
  const stat = splitStat(words, example, report, "declares");
  if (!stat) return undefined;
  const { name, value } = stat;
  const equals = value.text.indexOf("=");
  const initial = equals < 0 ? undefined : part(value, equals + 1);
  if (initial) {
    report.mark(part(value, equals, equals + 1), "operator");
    markProse(initial, report, "prose", { is: "stat-value", kind, stat: name });
  }
  const typeWords = part(value, 0, equals < 0 ? undefined : equals);
  if (!/^\p{L}/u.test(typeWords.text)) {
    const message = `After the colon comes the stat's type, such as \`number\`, \`flag\` or \`text\`, as in \`${example}\`.`;
    const fixes =
      /^-?[\d.]+$/.test(value.text) && !value.text.includes("..") ? [insert(spanIn(value, 0, 0), "number = ")] : [];
    return report.fault(value.text ? value.span : name.span, message, ...fixes);
  }
  const typed = readCode(typeWords, { read: (grammar) => grammar.boundedType(), example }, report).result;
  if (!typed) return undefined;
  if (initial?.text === "")
    return report.fault(spanIn(value, equals, equals + 1), "The stat's default goes after `=`.");
  expectLeaf(branch, report);
  return { span: branch.line.span, name, ...flags, ...typed, initial, help: branch.line.help };
}

function readRule(branch: Branch, { rest }: Opening, report: Report): S.RuleDeclaration | undefined {
  const place = declared(branch);
  const example = 'rule forage(who: character) "Forage"';
  const head = readLine(branch, rest, { read: (grammar) => grammar.ruleLine(), example }, report);
  if (!head) {
    const name = nameOf(openingOf(rest).first);
    const isOneExpression = /(?:^[^(]*|[)"”]\s*)=/.test(rest.text.slice(0, 500));
    const body = readStatements(childrenOf(branch, report.muted()), isOneExpression ? report.muted() : report);
    return name.key ? { is: "rule", name, parameters: [], body, ...place } : undefined;
  }
  const { name, parameters, label, result } = head;
  if (result) expectLeaf(branch, report);
  const body: S.Statement[] = result
    ? [{ is: "return", value: result.value, source: result.source, span: result.value.span }]
    : readBody(branch, report);
  return { is: "rule", name, parameters, label: plainLabel(label, report), body, ...place };
}

/** A label that is shown before anything runs, and so cannot compute. */
function plainLabel(label: S.Prose | undefined, report: Report): string | undefined {
  const computed = label?.parts.find((piece): piece is S.Expression => typeof piece !== "string");
  if (computed)
    return report.fault(computed.span, "This label can't compute anything. For a plain brace, write `\\{`.");
  return label?.parts.join("");
}

type Watch = S.ForecastDeclaration["watches"][number];

const FORECAST_LINES: LineReaders<Watch | S.Expression> = new Map();
for (const how of ["watch", "tally", "risk"] as const) {
  FORECAST_LINES.set(how, (branch, rest, report) => {
    const head = readLeaf(
      branch,
      rest,
      { read: (grammar) => grammar.watchLine(), example: `${how} party.food "Food"` },
      report
    );
    return head && { how, value: head.value, source: head.source, label: plainLabel(head.label, report) };
  });
}
FORECAST_LINES.set("until", (branch, rest, report) =>
  readLeaf(branch, rest, { ...EXPRESSION, example: "until party.food is 0" }, report)
);

function readForecast(branch: Branch, { first, rest }: Opening, report: Report): S.ForecastDeclaration | undefined {
  const rule = nameOf(titleOf(rest));
  report.mark(rule, "rule", { is: "rule" });
  const forecast: S.ForecastDeclaration = { is: "forecast", rule, watches: [], ...declared(branch) };
  const allowed = "A forecast's lines start with `watch`, `tally`, `risk` or `until`.";
  for (const line of readLinesUnder(branch, FORECAST_LINES, allowed, report)) {
    if ("how" in line) forecast.watches.push(line);
    else if (forecast.until) report.fault(line.span, "A forecast takes one `until`. Join the tests with `or`.");
    else forecast.until = line;
  }
  return rule.key ? forecast : report.fault(first.span, "Say which rule to repeat, as in `forecast day`.");
}
