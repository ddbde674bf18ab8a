import type { Expression, Show, StatementOf } from "../../../../grammar/syntax";
import { DICE, isNumeric, itemType, listOf, typeWords } from "../../data/types";
import type { List } from "../../data/values";
import { Asking, GO_ON, Perform, Run, Showing } from "../../runtime/machine";
import { asNumber, compileAs, testFrom } from "../coerce";
import { compile } from "../expressions/expression";
import { compileProse } from "../expressions/prose";
import type { Scope } from "../scope";

/** Arithmetic on dice that are left unrolled has exact odds without trying every fall. */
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

export function compileAsk(scope: Scope, line: StatementOf<"ask">): Perform {
  const type = scope.program.type(line.type, scope.path);
  const item = itemType(type);
  const bound = line.min ?? line.max;
  if (bound && !isNumeric(type))
    scope.fail(bound.span, `Only a number can have bounds, and this asks for ${typeWords(type)}.`);
  if (item.is === "row" && !line.from) scope.fail(line.type.span, `To ask for a row, say which: "from rows(…)".`);
  const [min, max] = [line.min, line.max].map((edge) => edge && compile(scope, edge));
  const site = scope.site(line.span);
  const question = compileProse(scope, line.question);
  const from = line.from && compileAs(scope, line.from, listOf(item));
  const initial = line.initial && compileAs(scope, line.initial, type).run;
  const local = scope.declare(line.name, type);
  if (type.is === "text") local.choices = from?.known?.value as string[] | undefined;
  const asking: Asking = {
    site,
    name: line.name.key,
    type,
    question,
    min: min && asNumber(scope, min),
    max: max && asNumber(scope, max),
    follows: [min, max].some((edge) => edge && !edge.known),
    from: from?.run as Run<List> | undefined,
    initial,
    slot: local.slot,
    shows: line.shows.flatMap((show) => scope.guarded<Showing[]>(() => [compileShow(scope, show)], [])),
  };
  const { slot } = asking;
  return (machine, frame) => {
    frame[slot] = machine.ask(asking, frame);
    return GO_ON;
  };
}
