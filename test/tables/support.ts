import { addChances, chanceOf, chanceText } from "../../src/dice/chance";
import { oddsOf } from "../../src/dice/odds";
import { dieOf, rowChances } from "../../src/tables/lookup";

/** A table's odds by result, or its faults as one text. */
export function outcomeOf(table, column?) {
  if (table.fault || table.faults.length > 0)
    return table.fault ?? table.faults.map(({ message }) => message).join(" ");
  const at = column ? table.columns.findIndex(({ title }) => title === column) : 0;
  const odds = new Map();
  rowChances(table.rows, oddsOf(dieOf(table))).forEach((chance, row) => {
    const { text } = table.rows[row].cells[at];
    const result = text.normalize("NFC").replace(/\s/g, " ");
    odds.set(result, addChances(odds.get(result) ?? chanceOf(0), chance));
  });
  return Object.fromEntries([...odds].map(([result, chance]) => [result, chanceText(chance)]));
}

/** A grid from rows written `d6|Foe ; 1-6|Rat`. */
export function grid(rows) {
  const [header, ...body] = rows.split(" ; ");
  return [header, header.replace(/[^|]*(\||$)/g, "-$1"), ...body].map((row) => `| ${row} |\n`).join("");
}
