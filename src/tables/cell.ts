import { parseExpression } from "../../grammar/parse";
import type { Expression, Fault, Prose, Span, Words } from "../../grammar/syntax";
import type { Dice } from "../dice/dice";
import { readDice, syntaxFromDice } from "../dice/notation";
import {
  callOf,
  DICE_ROLLER_PREFIX,
  readDiceRollerDice,
  readDiceRollerRoll,
  readTableRoll,
  TableRoll,
  withoutFlags,
} from "./dice-roller";
import { textProse } from "./draft";

type Part = Prose["parts"][number];

const INLINE_CODE = /(`+)([^`]+)\1/g;
const OUR_PREFIX = /^wm:\s*(?!\s|(?:button|show)\s)/;
const TAG_ROLL = /^(?:(\d+)d?)?\s*(#[^\s|]+)/i;
/** Dice that count something: "2d4 wolves", "a hag and 1d6+1 goblins", "a cart with 3d6 x 10 gp". */
const HEAD_COUNT = /(^[*_]*|\b(?:and|with|plus) )(\d*d\d+(?: ?[-+x×*] ?\d+)*)(?= (?![x×] ?\d)[*_[]*\p{L})/giu;
/** Dice in brackets are a creature's statistics, or part of a link. */
const IN_BRACKETS = /[([`][^)\]`]*$/;
const MOST_DRAWS = 100;
const UNKNOWN = "is Dice Roller notation that Wildmarch cannot roll.";

function unescapeBars(text: string): string {
  return text.replace(/\\\|/g, "|");
}

/** `collect(1..COUNT, roll DRAW)`, which reads as "a, b and c". */
function rolledDraws(count: Dice, draw: Expression, span: Span): Expression {
  const first: Expression = { is: "number", value: 1, span };
  const times: Expression = { is: "binary", operator: "..", left: first, right: syntaxFromDice(count, span), span };
  return callOf("collect", [times, { is: "roll", what: draw, span }], span);
}

function tableDraws({ times, link, column }: TableRoll, span: Span): Part[] | string {
  if (!link?.anchor) {
    return "picks a random part of a note, which Wildmarch cannot do. Link to a table, as in [[Note#^id]].";
  }
  const table: Expression = { ...link, ...(column && { alias: column }), span };
  const index: Expression | undefined = column
    ? { is: "text", prose: textProse({ text: column, span }), span }
    : undefined;
  const draw: Expression = index ? { is: "index", of: table, index, span } : table;
  return repeated(draw, times, span);
}

/** A draw made as often as `times` says: nothing, a number or dice. */
export function repeated(draw: Expression, times: string, span: Span): Part[] | string {
  if (!/^\d*d?$/i.test(times)) {
    const count = readDiceRollerDice(times);
    return count ? [rolledDraws(count, draw, span)] : UNKNOWN;
  }
  const draws = parseInt(times || "1", 10);
  if (!(draws >= 1 && draws <= MOST_DRAWS)) return `cannot be rolled. A cell can make 1 to ${MOST_DRAWS} draws.`;
  return Array.from({ length: 2 * draws - 1 }, (_, position) => (position % 2 ? ", " : draw));
}

/** The parts of a cell that Dice Roller code rolls or, if it cannot be rolled, the reason as the end of a sentence. */
function diceRollerParts(formula: string, span: Span): Part[] | string {
  // Tags are not indexed, so the GM has to pick the note. The tag is shown as code, or it would tag the journal.
  const [, times, tag] = TAG_ROLL.exec(formula) ?? [];
  if (tag) return [`(pick ${Number(times) > 1 ? `${times} notes` : "a note"} tagged \`${tag}\`)`];
  const tableRoll = readTableRoll(formula);
  if (tableRoll) return tableDraws(tableRoll, span);
  const roll = readDiceRollerRoll(formula, span);
  return roll ? [roll] : UNKNOWN;
}

/** The parts that a piece of inline code rolls. Undefined if the code is only text, or has an error. */
function codeParts(code: string, span: Span, faults: Fault[]): Part[] | undefined {
  const ours = OUR_PREFIX.exec(code)?.[0];
  if (ours) {
    const parsed = parseExpression(code.slice(ours.length), { line: span.line, column: span.column + 1 + ours.length });
    faults.push(...parsed.faults);
    return parsed.expression && [parsed.expression];
  }
  if (!DICE_ROLLER_PREFIX.test(code)) return undefined;
  const parts = diceRollerParts(withoutFlags(code.replace(DICE_ROLLER_PREFIX, "")), span);
  if (typeof parts !== "string") return parts;
  faults.push({ span, message: `\`${code}\` ${parts}` });
  return undefined;
}

/** Rolls the counts in a cell. "2d4 wolves" becomes "5 (2d4) wolves", so that all the GM's words are kept. */
function headCounts({ text, span }: Words): Part[] {
  const parts: Part[] = [];
  let taken = 0;
  const counts = new RegExp(HEAD_COUNT);
  for (let match; (match = counts.exec(text)); ) {
    const written = match[2];
    const start = match.index + match[1].length;
    const dice = IN_BRACKETS.test(text.slice(0, start)) ? undefined : readDice(written);
    if (!dice) continue;
    const place = { line: span.line, column: span.column + start, end: span.column + counts.lastIndex };
    const prose = { text: written, span: place, parts: [syntaxFromDice(dice, place), ` (${written})`] };
    parts.push(unescapeBars(text.slice(taken, start)), { is: "text", prose, span: place });
    taken = counts.lastIndex;
  }
  return [...parts, unescapeBars(text.slice(taken))].filter(Boolean);
}

/**
 * Reads a plain Markdown cell. Its `dice:` and `wm:` code is rolled or, if it has none, its counts such as "2d4
 * wolves". Braces are plain text.
 */
export function readCell({ text, span }: Words, typed: boolean, faults: Fault[]): Prose {
  const parts: Part[] = [];
  let taken = 0;
  const takeText = (to: number): void => {
    if (to > taken) parts.push(unescapeBars(text.slice(taken, to)));
  };
  const codes = new RegExp(INLINE_CODE);
  for (let match; (match = codes.exec(text)); ) {
    const place = { line: span.line, column: span.column + match.index, end: span.column + codes.lastIndex };
    const rolled = codeParts(unescapeBars(match[2].trim()), place, faults);
    if (!rolled) continue;
    takeText(match.index);
    parts.push(...rolled);
    taken = codes.lastIndex;
  }
  if (!taken && !typed) return { text, span, parts: headCounts({ text, span }) };
  takeText(text.length);
  return { text, span, parts };
}
