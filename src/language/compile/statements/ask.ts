import type { Expression, Show, Span, StatementOf } from "../../../../grammar/syntax";
import { DICE, isNumeric, itemType, listOf, Type, typeWords } from "../../data/types";
import type { List, Thing, Value } from "../../data/values";
import { Asking, Frame, GO_ON, Machine, Perform, Evaluate, Showing } from "../../runtime/machine";
import { asNumber, compileAs, testFrom, thingFrom } from "../coerce";
import { fieldNamed } from "../expressions/access";
import { compile } from "../expressions/expression";
import { compileProse } from "../expressions/prose";
import type { Scope } from "../scope";
import { checkSettable } from "./assign";
import { compileLines } from "./statements";

/** Whether the subject is only arithmetic on dice, whose exact odds can be computed without enumerating every roll. */
function isDiceLike(subject: Expression): boolean {
  if (subject.is === "dice" || subject.is === "number") return true;
  return (
    subject.is === "binary" &&
    ["+", "-", "*", "/"].includes(subject.operator) &&
    (isDiceLike(subject.left) || isDiceLike(subject.right))
  );
}

export function compileSubject(
  scope: Scope,
  subject: Expression,
  view: Showing["view"]
): Pick<Showing, "type" | "value" | "place" | "view"> {
  const { type, run } = compile(scope, subject, view === "odds" && isDiceLike(subject) ? DICE : undefined);
  return { view, type, value: run, place: scope.place(subject.span) };
}

function compileShow(scope: Scope, { view, subject, label, when, span }: Show): Showing {
  if (!subject || (view !== "value" && view !== "odds"))
    scope.fail(span, "Under an ask, a show line takes a value or odds.");
  return {
    ...compileSubject(scope, subject, view),
    label: label && compileProse(scope, label),
    when: when && testFrom(scope, when),
  };
}

/** The parts of an ask that do not depend on where its answer goes. `declare` gives the answer's slot. */
function compileQuestion(
  scope: Scope,
  line: StatementOf<"ask" | "ask-stat">,
  type: Type,
  declare: (choices: string[] | undefined) => number
): Omit<Asking, "name"> {
  const bound = line.min ?? line.max;
  if (bound && !isNumeric(type))
    scope.fail(bound.span, `Only a number can have bounds, and this asks for ${typeWords(type)}.`);
  const [min, max] = [line.min, line.max].map((edge) => edge && compile(scope, edge));
  const site = scope.site(line.span);
  const question = compileProse(scope, line.question);
  const from = line.from && compileAs(scope, line.from, listOf(itemType(type)));
  const initial = line.initial && compileAs(scope, line.initial, type).run;
  return {
    site,
    type,
    question,
    min: min && asNumber(scope, min),
    max: max && asNumber(scope, max),
    follows: [min, max].some((edge) => edge && !edge.known),
    from: from?.run as Evaluate<List> | undefined,
    initial,
    slot: declare(type.is === "text" ? (from?.known?.value as string[] | undefined) : undefined),
    shows: line.shows.flatMap((show) => scope.guarded<Showing[]>(() => [compileShow(scope, show)], [])),
  };
}

export function compileAsk(scope: Scope, line: StatementOf<"ask">): Perform {
  const type = scope.program.type(line.type, scope.path);
  if (itemType(type).is === "row" && !line.from)
    scope.fail(line.type.span, `To ask for a row, say which: "from rows(…)".`);
  const declare = (choices: string[] | undefined): number =>
    Object.assign(scope.declare(line.name, type), { choices }).slot;
  const asking: Asking = { name: line.name.key, ...compileQuestion(scope, line, type, declare) };
  const { slot } = asking;
  return (machine, frame) => {
    frame[slot] = machine.ask(asking, frame);
    return GO_ON;
  };
}

/** `ask party.pace "…"`, which offers the stat's present value and stores the answer. */
export function compileAskStat(scope: Scope, line: StatementOf<"ask-stat">): Perform {
  const { of, name } = line.target;
  const owner = thingFrom(scope, of);
  if (owner.type.is !== "thing")
    scope.fail(of.span, `It is not clear what kind of thing this is. Name it first, as in "let who: character = …".`);
  const stat = checkSettable(fieldNamed(scope, owner.type, name, of).stat, name.text, scope.place(name.span));
  const ownerSlot = scope.size++;
  const { min, max, initial, ...question } = compileQuestion(scope, line, stat.type, () => scope.size++);
  const store = (machine: Machine, frame: Frame, value: Value): void =>
    machine.write(frame[ownerSlot] as Thing, stat, value, question.site);
  const present: Evaluate = (machine, frame) => machine.read(frame[ownerSlot] as Thing, stat);
  const asking: Asking = {
    ...question,
    name: name.key,
    min: (machine, frame) => Math.max(stat.min, min?.(machine, frame) ?? -Infinity),
    max: (machine, frame) => Math.min(stat.max, max?.(machine, frame) ?? Infinity),
    initial: initial ?? present,
    store,
  };
  return (machine, frame) => {
    frame[ownerSlot] = owner.run(machine, frame);
    const answer = machine.ask(asking, frame);
    // An ask with nothing to choose from is skipped, and must not wipe the stat.
    if (asking.from?.(machine, frame).length !== 0) store(machine, frame, answer);
    return GO_ON;
  };
}

/** Names made under a `fold` stay in scope after it, since its lines always run. */
export function compileFold(scope: Scope, { label, unless, body, span }: StatementOf<"fold">): Perform {
  const { id } = scope.site(span);
  const sideEffects = scope.sideEffects;
  const { text } = compileProse(scope, label);
  const opens = unless && scope.guarded(() => testFrom(scope, unless), undefined);
  checkOnlyReads(scope, sideEffects, span, "fold");
  const perform = compileLines(scope, body);
  return (machine, frame) =>
    machine.folding(
      () => ({ key: id, label: text(machine, frame), open: opens?.(machine, frame) === true }),
      () => perform(machine, frame)
    );
}

export function compileWarn(scope: Scope, { prose, span }: StatementOf<"warn">): Perform {
  scope.site(span);
  const sideEffects = scope.sideEffects;
  const { text } = compileProse(scope, prose);
  checkOnlyReads(scope, sideEffects, span, "warn");
  return (machine, frame) => {
    machine.warn(() => text(machine, frame));
    return GO_ON;
  };
}

/** These lines are worked out only for a form, so anything that they did would not happen in a forecast. */
function checkOnlyReads(scope: Scope, deedsBefore: number, span: Span, word: string): void {
  if (scope.sideEffects > deedsBefore)
    scope.warn(span, `A "${word}" line is worked out only for the form, so it should not roll or change anything.`);
}
