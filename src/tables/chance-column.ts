/** Whether a column gives the chance of each row, or only tells something about it. */
import type { Fix } from "../../grammar/syntax";
import type { Column } from "./columns";
import type { Draft } from "./draft";
import { isChanceWord, isWeightWord, ODDS_MARK } from "./header";
import { bareText, hasSpans } from "./ranges";
import { isSurelyWhole, isWhole, percentTotal, totalText } from "./shares";
import type { TableInterpretation } from "./table";
import { readWeight } from "./weights";

export interface ChanceColumn extends Pick<Draft, "reading" | "warnings" | "faults"> {
  /** Absent when every row is equally likely. */
  column?: Column;
}

const WITH_UNIT = /\d ?(?!x$)[\p{L}#][\p{L}. ]*$/iu;

const nameOf = ({ title }: Column): string => bareText(title.text).replace(ODDS_MARK, "");
const isMarkedOut = ({ title }: Column): boolean => ODDS_MARK.exec(bareText(title.text))?.[1] !== undefined;
const isMarkedIn = (column: Column): boolean => ODDS_MARK.test(bareText(column.title.text)) && !isMarkedOut(column);
const totalOf = ({ title, filled }: Column): number | undefined => percentTotal(filled, title.text.includes("%"));

function holdsWeights({ filled }: Column): boolean {
  return filled.filter((text) => readWeight(text) !== undefined).length * 2 >= filled.length;
}

/** "Weight" with a unit in any cell is what the thing weighs. */
function isHeadedAsChance(column: Column): boolean {
  if (isChanceWord(column.title.text)) return true;
  return isWeightWord(column.title.text) && !column.filled.some((text) => WITH_UNIT.test(bareText(text)));
}

function makesWhole(column: Column): boolean {
  return isSurelyWhole(totalOf(column) ?? NaN, column.filled.length);
}

/** Rewrites the column's header, so that the choice is kept in the note. */
function marking(column: Column, asOdds: boolean): Fix {
  const { text, span } = column.title;
  const label = asOdds ? `Roll by “${nameOf(column)}”` : "Make all rows equally likely";
  return { label, span, text: `${text.replace(ODDS_MARK, "")} (${asOdds ? "odds" : "not odds"})` };
}

function taken(column: Column): ChanceColumn {
  const total = totalOf(column);
  const fix = marking(column, false);
  const faults: Draft["faults"] = [];
  if (total !== undefined && !isWhole(total, column.filled.length)) {
    const advice = "Change them or add a row, or write plain weights such as 3.";
    faults.push({ span: column.title.span, message: `These chances add up to ${totalText(total)}. ${advice}` });
  }
  const reading: TableInterpretation = { text: `“${nameOf(column)}” is read as each row's chance.`, fix };
  return { column, faults, reading: isChanceWord(column.title.text) || !column.title.text ? undefined : reading };
}

/** Why a column that is not read as chances may have been meant so. */
function reasonForWarning(column: Column): string | undefined {
  if (isMarkedOut(column) || /[(,]| in /.test(column.title.text.replace("(%)", ""))) return undefined;
  const total = totalOf(column);
  if (total !== undefined) return `adds up to ${totalText(total)}`;
  const sum = column.filled.reduce((all, text) => all + (readWeight(text) ?? NaN), 0);
  const whole = [1, 100].find((each) => Math.abs(sum - each) < 1e-9);
  return whole === undefined ? undefined : `adds up to ${whole}, but has no % sign`;
}

function passedOver(columns: Column[]): ChanceColumn {
  const counted = columns.filter(
    ({ title, filled }) => title.text && filled.length > 1 && filled.every((text) => readWeight(text) !== undefined)
  );
  const column = counted.find((each) => reasonForWarning(each) || isMarkedOut(each));
  if (!column) return { faults: [] };
  const fix = marking(column, true);
  const cause = reasonForWarning(column);
  const message = `“${nameOf(column)}” ${cause}, so it is not read as chances and every row is equally likely.`;
  return {
    faults: [],
    reading: { text: "Every row is equally likely.", fix },
    warnings: cause ? [{ span: column.title.span, message, fixes: [fix, marking(column, false)] }] : [],
  };
}

/** Beside a die or ranges, no column gives chances. Beside mere row numbers, one may. */
export function chanceColumn(columns: Column[], numbers: Column[]): ChanceColumn {
  const decidedByNumbers =
    numbers.length > 1 || numbers.some(({ named, ranges }) => named || hasSpans(ranges) || ranges[0]?.[0] !== 1);
  if (decidedByNumbers || columns.length < numbers.length + 2) return { faults: [] };
  const others = columns.filter((column) => !column.title.type && !numbers.includes(column));
  const open = others.filter((column) => !isMarkedOut(column) && holdsWeights(column));
  const saysChance = ({ title }: Column): boolean => isChanceWord(title.text);
  const column = [isMarkedIn, saysChance, makesWhole, isHeadedAsChance].map((test) => open.find(test)).find(Boolean);
  return column ? taken(column) : passedOver(others);
}
