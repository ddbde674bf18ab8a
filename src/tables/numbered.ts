import type { Fault } from "../../grammar/syntax";
import type { Dice } from "../dice/dice";
import { isPlain } from "../dice/term";
import type { DraftRow } from "./draft";
import { isTwoD10 } from "./infer-die";
import { bareText, byLow, Range, readRanges } from "./ranges";

/** The number that a die's 0, 00 or 000 stands for, if the table uses it that way. */
function meaningOfZero(rows: DraftRow[], written: Range[][], die: Dice | undefined): number | undefined {
  const all = written.flat();
  const isFree = (top: number): boolean => !all.some(([low, high]) => low <= top && top <= high);
  const wraps = all.some(([low, high]) => low > 0 && high === 0);
  if (die && !isTwoD10(die)) {
    const sides = die.is === "term" && die.count === 1 && isPlain(die) ? die.sides : 0;
    return (sides === 10 || sides === 100 || sides === 1000) && (wraps || isFree(sides)) ? sides : undefined;
  }
  const zeros = rows.map(({ numbers }) => /(?:^|\D)(0{2,3})(?!\d)/.exec(numbers?.text ?? "")?.[1]).find(Boolean);
  if (zeros) return wraps || isFree(10 ** zeros.length) ? 10 ** zeros.length : undefined;
  const endsOnZero = written.length > 1 && written[written.length - 1].some(([, high]) => high === 0);
  return endsOnZero && written[0][0]?.[0] === 1 && isFree(10) ? 10 : undefined;
}

function withZeroAs(top: number, [low, high]: Range): Range[] {
  if (low >= 0 && high === 0) return [[low || top, top]];
  if (low !== 0 || high === Infinity) return [[low, high]];
  return [
    [1, high],
    [top, top],
  ];
}

/** The totals of each row. A row whose numbers cannot be read gets none, and a fault. */
export function numberRows(rows: DraftRow[], die: Dice | undefined, faults: Fault[]): Range[][] {
  const written = rows.map(({ ranges, numbers, span }) => {
    const read = ranges ?? (numbers && readRanges(numbers.text));
    if (read) return read;
    const problem = numbers?.text ? `"${numbers.text}" is not a number or a range.` : "This row has no number.";
    faults.push({ span: numbers?.text ? numbers.span : span, message: `${problem} Write one such as 4, 2-5 or 11+.` });
    return [];
  });
  const top = meaningOfZero(rows, written, die);
  return written.map((read, index) => {
    const ranges = top ? read.flatMap((range) => withZeroAs(top, range)) : read;
    if (ranges.every(([low, high]) => low <= high)) return ranges.sort(byLow);
    const { span, text } = rows[index].numbers ?? { span: rows[index].span, text: "it" };
    faults.push({
      span,
      message: `This range is reversed: ${bareText(text)} runs backwards. Put the lower number first.`,
    });
    return [];
  });
}
