/** The statements of a rule, hook or table row. The first word of each line chooses how the rest is read. */
import type { Head } from "../code/line-grammar";
import { EXPRESSION, Form, readProse } from "../code/read-code";
import { remove, Report } from "../faults/report";
import { looksLikeAssignment, missingSet, unknownStatement } from "../faults/slips";
import type { Assignment, Expression, Name, Show, Statement, StatementOf, Words } from "../syntax";
import { Opening, openingOf, quoted, spanIn } from "../text/words";
import { readLeaf, readLine } from "./continuation";
import { Branch, childrenOf, expectLeaf } from "./outline";
import { LineReaders, readLinesUnder, readShow } from "./show-and-button";
import { splitStat } from "./stat-lines";

type Reader = (branch: Branch, opening: Opening, report: Report) => Head | undefined;

const TONES = ["say", "phase", "detail", "remind"];
const SHOWS: LineReaders<Show> = new Map([["show", readShow]]);
const TEST: Form<Expression> = { ...EXPRESSION, example: "if party.food > 0" };

/** A line of code. What may stand under it follows from the statement that it turns out to be. */
function code(example: string, read: Form<Head>["read"]): Reader {
  const form = { example, read };
  return (branch, { word, rest }, report) => {
    const head = readLine(branch, word === "roll" ? branch.line : rest, form, report);
    if (head) readUnder(head, branch, report);
    else if (["if", "each", "repeat", "while", "as"].includes(word)) readStatements(childrenOf(branch, report), report);
    return head;
  };
}

function prose(is: "say" | "phase" | "detail" | "remind" | "pause" | "refuse"): Reader {
  return (branch, { first, rest }, report) => {
    if (rest.text === "" && is !== "pause") {
      return report.fault(first.span, `${quoted(is)} needs its words after it, on the same line.`);
    }
    if (branch.line.text[is.length] === ":") {
      const colon = spanIn(rest, 0, 1);
      return report.fault(colon, `${quoted(is)} takes no colon.`, remove(colon, ":"));
    }
    const prose = readProse(rest, report);
    expectLeaf(branch, report);
    return is === "pause" || is === "refuse" ? { is, prose } : { is: "say", tone: is, prose };
  };
}

const readReturn = code("return total", (grammar) => ({ is: "return", value: grammar.expression() }));

const readEndOfEffect = code('end "Tired" on party', (grammar) => grammar.endLine());

const readEnd: Reader = (branch, opening, report) =>
  /^(?:if|each|while|rule)?$/i.test(opening.rest.text)
    ? report.fault(
        branch.line.span,
        "No `end` is needed: indenting shows which lines belong together.",
        remove(branch.line.span, "end")
      )
    : readEndOfEffect(branch, opening, report);

const READERS = new Map<string, Reader>([
  ["say", prose("say")],
  ["let", code("let total = 2d6 + 1", (grammar) => grammar.letLine())],
  ["set", code("set party.food -= 1", (grammar) => grammar.setLine())],
  ["if", code("if party.food > 0", (grammar) => ({ is: "if", branches: [{ test: grammar.expression(), body: [] }] }))],
  ["each", code("each who in party.members", (grammar) => grammar.eachLine())],
  ["repeat", code("repeat 3", (grammar) => ({ is: "repeat", times: grammar.expression(), body: [] }))],
  ["while", code("while miles > 0", (grammar) => ({ is: "while", test: grammar.expression(), body: [] }))],
  ["stop", (branch, { rest }, report) => readStop(branch, rest, report)],
  ["ask", code('ask hours: number 1..8 "How long?" = 4', (grammar) => grammar.askLine())],
  ["phase", prose("phase")],
  ["detail", prose("detail")],
  ["remind", prose("remind")],
  ["pause", prose("pause")],
  ["refuse", prose("refuse")],
  ["secret", readSecret],
  ["roll", code('roll d20 + 2 by who "Label"', (grammar) => grammar.rollLine())],
  ["do", code("do forage(who)", (grammar) => ({ is: "do", call: grammar.call() }))],
  [
    "return",
    (branch, opening, report) =>
      opening.rest.text ? readReturn(branch, opening, report) : readBareReturn(branch, report),
  ],
  ["pass", code("pass 2 hours", (grammar) => ({ is: "pass", duration: grammar.duration() }))],
  ["move", code("move party to hex 0507", (grammar) => grammar.moveLine())],
  ["effect", code('effect "Tired" on party for 1 day', (grammar) => grammar.effectLine())],
  ["end", readEnd],
  ["new", code('new faction "Red Hand"', (grammar) => grammar.newLine())],
  ["retire", code("retire who", (grammar) => ({ is: "retire", thing: grammar.expression() }))],
  ["refill", code("refill rumours", (grammar) => ({ is: "refill", table: grammar.expression() }))],
  ["as", code("as scouts", (grammar) => ({ is: "as", party: grammar.expression(), body: [] }))],
]);

export const STATEMENT_WORDS = [...READERS.keys(), "else"];

function readBareReturn(branch: Branch, report: Report): Head {
  expectLeaf(branch, report);
  return { is: "return" };
}

function readStop(branch: Branch, rest: Words, report: Report): Head | undefined {
  if (rest.text)
    return report.fault(rest.span, "`stop` stands alone on its line. Put it under an `if` to stop only sometimes.");
  expectLeaf(branch, report);
  return { is: "stop" };
}

function readSecret(branch: Branch, { rest }: Opening, report: Report): Head | undefined {
  if (rest.text === "") return { is: "secret", body: readBody(branch, report) };
  const { word, first } = openingOf(rest);
  if (word === "secret") return report.fault(first.span, "One `secret` is enough.", remove(first.span, "secret"));
  if (word === "else") return report.fault(first.span, "Put `secret` before the `if`. It then covers the `else` too.");
  if (rest.text === ":") return report.fault(rest.span, "`secret` takes no colon.", remove(rest.span, ":"));
  const body = readStatements([{ ...branch, line: { ...branch.line, ...rest } }], report);
  return body.length > 0 ? { is: "secret", body } : undefined;
}

function readUnder(head: Head, branch: Branch, report: Report): void {
  if (head.is === "if") head.branches[0].body = readBody(branch, report);
  else if ("body" in head) head.body = readBody(branch, report);
  else if ("stats" in head) head.stats = readAssignments(branch, head.is === "new" ? head.kind : undefined, report);
  else if (head.is === "ask")
    head.shows = readLinesUnder(branch, SHOWS, "Only `show` lines go under an `ask`.", report);
  else expectLeaf(branch, report);
}

function readAssignments(parent: Branch, kind: Name | undefined, report: Report): Assignment[] {
  const assignments: Assignment[] = [];
  for (const branch of childrenOf(parent, report)) {
    const stat = splitStat(branch.line, "survival: -2", report, kind);
    const value = stat && readLeaf(branch, stat.value, { ...EXPRESSION, example: "survival: -2" }, report);
    if (stat && value) assignments.push({ stat: stat.name, value });
  }
  return assignments;
}

/** The statements under a line that must have some. */
export function readBody(branch: Branch, report: Report): Statement[] {
  if (branch.under.length === 0) {
    report.fault(branch.line.span, `Nothing is under ${quoted(branch.line.text)}. Put its lines below it, indented.`);
  }
  return readStatements(childrenOf(branch, report), report);
}

/** The `if` that an `else` would join. A faulty one takes any `else` without more complaint. */
type OpenIf = StatementOf<"if"> | "faulty" | undefined;

export function readStatements(branches: Branch[], report: Report): Statement[] {
  const statements: Statement[] = [];
  let openIf: OpenIf;
  for (const branch of branches) {
    const { line } = branch;
    const opening = openingOf(line);
    const read = READERS.get(opening.word);
    if (opening.word === "else") {
      openIf = readElse(branch, opening, openIf, report);
      continue;
    }
    let head: Head | undefined;
    if (!read) readUnknown(branch, report);
    else if (!TONES.includes(opening.word) && /^(?:[-+]?=|\.)/.test(opening.rest.text) && looksLikeAssignment(line))
      missingSet(line, report);
    else {
      report.mark(opening.first, "keyword");
      head = read(branch, opening, report);
    }
    const statement: Statement | undefined = head && Object.assign(head, { span: line.span, source: line.text });
    if (statement) statements.push(statement);
    const inner = statement?.is === "secret" && opening.rest.text ? statement.body[0] : statement;
    openIf = !inner ? "faulty" : inner.is === "if" ? inner : undefined;
  }
  return statements;
}

function readUnknown(branch: Branch, report: Report): void {
  const meant = unknownStatement(branch.line, STATEMENT_WORDS, report);
  const hasStatements = meant !== undefined && /^(?:if|else|each|repeat|while|as|secret)/.test(meant);
  readStatements(childrenOf(branch, report.muted()), hasStatements ? report : report.muted());
}

function readElse(branch: Branch, { first, rest }: Opening, openIf: OpenIf, report: Report): OpenIf {
  report.mark(first, "keyword");
  if (!openIf)
    report.fault(first.span, "This `else` has no `if`. It goes after the lines of an `if`, lined up with that `if`.");
  const second = openingOf(rest);
  let test: Expression | undefined;
  if (second.word === "if") {
    report.mark(second.first, "keyword");
    test = readLine(branch, second.rest, TEST, report);
  } else if (rest.text === ":") report.fault(rest.span, "`else` takes no colon.", remove(rest.span, ":"));
  else if (rest.text)
    report.fault(rest.span, "Only `if` can follow `else`. Put what happens on the next line, indented.");
  const sound = rest.text === "" || test !== undefined;
  const body = sound ? readBody(branch, report) : readStatements(childrenOf(branch, report), report);
  if (typeof openIf === "object" && test) openIf.branches.push({ test, body });
  else if (typeof openIf === "object" && sound) openIf.otherwise = body;
  return rest.text === "" ? undefined : openIf ?? "faulty";
}
