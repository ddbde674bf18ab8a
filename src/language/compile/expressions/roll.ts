import type { Expression, ExpressionOf, Span } from "../../../../grammar/syntax";
import { convert } from "../../data/convert";
import { ANY, isNumeric, NUMBER, ROW, TABLE, typeWords } from "../../data/types";
import { Pool, Value } from "../../data/values";
import type { Table } from "../../model/tables";
import { drawRow, revealRow } from "../../runtime/draw";
import type { Machine, RollSite, Evaluate, Template } from "../../runtime/machine";
import { Code, nonNull } from "../code";
import { asNumber, coerce, numberFrom } from "../coerce";
import type { Scope } from "../scope";
import { fixedDice, rolledPool } from "./dice";
import { compile, compileChoice } from "./expression";
import { arithmetic } from "./operators";
import { compileProse } from "./prose";

interface RollOptions {
  /** The number to look up, in place of the table's die. */
  number?: Evaluate<number>;
  /** Added to the table's die. */
  modifier?: Evaluate<number>;
  /** Numbers whose rows are not to come up. */
  avoided?: Evaluate<number[]>;
  /** The key of the only column that will be read. */
  column?: Evaluate<string>;
  label?: Template;
  by?: Evaluate;
  /** The roller and the label, less whatever in them is itself rolled. */
  about?: Evaluate<Value[]>;
}

/** Who makes a roll and what for. */
function rollerAndLabel(scope: Scope, roll: ExpressionOf<"roll">): Pick<RollOptions, "by" | "label" | "about"> {
  const { sideEffects } = scope;
  const by = roll.by && compile(scope, roll.by).run;
  const knownRoller = scope.sideEffects === sideEffects ? by : undefined;
  const label = roll.label && compileProse(scope, roll.label);
  const about: Evaluate<Value[]> = (machine, frame) => [
    knownRoller?.(machine, frame) ?? null,
    ...(label?.parts ?? []).map((part) => (typeof part !== "string" && part.inert ? part.text(machine, frame) : null)),
  ];
  return { by, label, about };
}

const isTable = (value: Value): value is Table => typeof value === "object" && (value as Table | null)?.is === "table";

/** Wraps `total` so that all the dice which it rolls appear in the story as one roll. */
function told(total: Evaluate<number>, site: RollSite, { label, by, about }: RollOptions): Evaluate<number> {
  const performs = label?.perform;
  return (machine, frame) => {
    const { storySink, tracer } = machine;
    tracer?.enter({ is: "roll", about: about?.(machine, frame) ?? [] });
    storySink?.open();
    const number = total(machine, frame);
    if (storySink) storySink.close(number, site, label?.text(machine, frame), by?.(machine, frame));
    else performs?.(machine, frame);
    tracer?.leave();
    return number;
  };
}

function drawing(
  scope: Scope,
  span: Span,
  how: RollOptions
): (machine: Machine, frame: Value[], table: Table | null) => Value {
  const site = { ...scope.site(span), sum: true };
  const { number, modifier, avoided, column, label, by, about } = how;
  return (machine, frame, table) => {
    const { storySink, tracer } = machine;
    if (!table) {
      storySink?.notice("There is no table here.");
      return null;
    }
    tracer?.enter({ is: "roll", about: [table.title, ...(about?.(machine, frame) ?? [])] });
    storySink?.open();
    const row = drawRow(
      machine,
      table,
      site,
      number?.(machine, frame),
      modifier?.(machine, frame),
      avoided?.(machine, frame)
    );
    if (storySink)
      storySink.close(row?.number ?? 0, site, label?.text(machine, frame), by?.(machine, frame), table.title);
    else label?.perform?.(machine, frame);
    if (!row) storySink?.notice(`No row of ${table.title} can come up now.`);
    const revealed = row ? revealRow(machine, row, site, column?.(machine, frame)) : null;
    tracer?.leave();
    return revealed;
  };
}

export function tableRoll(scope: Scope, code: Code, how: RollOptions = {}): Code {
  const { run, span, type } = coerce(scope, code, TABLE);
  const draw = drawing(scope, span, how);
  scope.facts.unlisted = true;
  const rowType = (type.is === "table" && type.table?.rowType) || ROW;
  return {
    type: rowType,
    span,
    name: "This roll",
    run: (machine, frame) => draw(machine, frame, run(machine, frame) as Table | null),
  };
}

/** Rolls a value that turns out to be dice or a table. In prose, anything else is left as it is. */
export function lateRoll(scope: Scope, code: Code, how: RollOptions = {}, inProse = false): Code {
  const { run, span } = code;
  const draw = drawing(scope, span, how);
  scope.facts.unlisted ||= code.type.is !== "dice";
  const slot = scope.size++;
  const site = { ...scope.site(span), sum: true };
  const rollDice = told((machine, frame) => machine.diceSource.roll(frame[slot] as Pool, site), site, how);
  return {
    type: ANY,
    span,
    name: "This roll",
    run(machine, frame) {
      const value = (frame[slot] = run(machine, frame));
      if (value instanceof Pool) return rollDice(machine, frame);
      if (isTable(value)) return draw(machine, frame, value);
      return inProse || typeof value === "number"
        ? value
        : draw(machine, frame, convert(scope.program, value, TABLE, site) as Table | null);
    },
  };
}

/** Inside `roll`, stored dice are rolled wherever they stand in the arithmetic. */
function rolledTerm(scope: Scope, expression: Expression, top = false): Code {
  const fixed = fixedDice(scope, expression, undefined);
  if (fixed) return fixed;
  if (expression.is === "if") return compileChoice(scope, expression, undefined, (side) => rolledTerm(scope, side));
  if (expression.is === "binary") {
    const { operator, left, right, span } = expression;
    if (operator === "+" || operator === "-" || operator === "*" || operator === "/") {
      return arithmetic(
        scope,
        operator,
        coerce(scope, rolledTerm(scope, left), NUMBER),
        rolledTerm(scope, right),
        span
      );
    }
  }
  const code = compile(scope, expression, expression.is === "link" || expression.is === "name" ? TABLE : undefined);
  if (top) return code;
  if (code.type.is === "dice") return rolledPool(scope, code);
  return code.type.is === "any" ? lateRoll(scope, code, {}, true) : code;
}

/** `table + 2 - x` as its table and the terms after it. */
function terms(expression: Expression): { first: Expression; rest: [sign: number, term: Expression][] } {
  if (expression.is !== "binary" || (expression.operator !== "+" && expression.operator !== "-"))
    return { first: expression, rest: [] };
  const { first, rest } = terms(expression.left);
  return { first, rest: [...rest, [expression.operator === "+" ? 1 : -1, expression.right]] };
}

const isSum = (expression: Expression): boolean => terms(expression).first.is !== "binary";

function sumOf(scope: Scope, first: Code, rest: [number, Expression][], span: Span): Code {
  return rest.reduce(
    (sum, [sign, term]) => arithmetic(scope, sign > 0 ? "+" : "-", sum, rolledTerm(scope, term), span),
    first
  );
}

/** The faces that `rolled` gives, told as one roll with the label and roller that `roll` names. */
export function toldFaces(scope: Scope, roll: ExpressionOf<"roll">, rolled: Evaluate<number[]>): Evaluate<number[]> {
  const slot = scope.size++;
  const total: Evaluate<number> = (machine, frame) =>
    (frame[slot] = rolled(machine, frame)).reduce((sum, face) => sum + face, 0);
  const how = rollerAndLabel(scope, roll);
  const tell = told(total, { ...scope.site(roll.span), sum: true }, how);
  return (machine, frame) => {
    tell(machine, frame);
    return frame[slot] as number[];
  };
}

export function compileRoll(scope: Scope, roll: ExpressionOf<"roll">, column?: Evaluate<string>): Code {
  const { what, span } = roll;
  const fixed = fixedDice(scope, what, undefined);
  const { first, rest } = fixed ? { first: what, rest: [] } : terms(what);
  const subject = fixed ?? rolledTerm(scope, first, true);
  const { is } = subject.type;
  const isDrawn = is === "table" || is === "text" || is === "none" || (is === "any" && roll.with !== undefined);
  const zero = nonNull(NUMBER, span, () => 0);
  const modifier = isDrawn && rest.length ? asNumber(scope, sumOf(scope, zero, rest, span)) : undefined;
  const how: RollOptions = {
    column,
    modifier,
    number: roll.with && numberFrom(scope, roll.with),
    ...rollerAndLabel(scope, roll),
  };
  if (isDrawn) return { ...tableRoll(scope, subject, how), span };
  if (roll.with) {
    const message = `"with" gives the number to look up in a table, and this is ${typeWords(subject.type)}.`;
    scope.fail(roll.with.span, `${message} For advantage, roll 2d20kh1.`);
  }
  if ((is === "any" || is === "dice") && !rest.length && !subject.required)
    return { ...lateRoll(scope, subject, how), span, type: is === "dice" ? NUMBER : ANY };
  if (is === "any" && !rest.length) return { ...lateRoll(scope, subject, how), span };
  if (is !== "dice" && is !== "any" && !isNumeric(subject.type)) {
    scope.fail(what.span, `Only dice and tables can be rolled, and this is ${typeWords(subject.type)}.`);
  }
  const rolled =
    is === "dice" ? rolledPool(scope, subject) : is === "any" ? lateRoll(scope, subject, {}, true) : subject;
  const total = asNumber(scope, sumOf(scope, rolled, rest, what.span));
  return nonNull(NUMBER, span, told(total, { ...scope.site(span), sum: isSum(what) }, how));
}
