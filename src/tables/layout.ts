import { chanceColumn } from "./chance-column";
import { Column, columnsOf, hasRepeats, numberColumns } from "./columns";
import type { Draft } from "./draft";
import { unfolded } from "./folds";
import { isBlank } from "./ranges";
import { withSharesInRows } from "./shares";
import { Sheet, sheetsOf } from "./sheet";
import { cornerDraft, nestedDraft } from "./two-dice";
import { readWeight } from "./weights";

function draftOf({ span, rows }: Sheet, by: Draft["by"], results: Column[]): Draft {
  const narrowed = rows.map((row) => ({ ...row, cells: results.map(({ index }) => row.cells[index]) }));
  return { span, by, titles: results.map(({ title }) => title), rows: narrowed, faults: [] };
}

function weightedDraft(sheet: Sheet, weights: Column, results: Column[]): Draft {
  const draft = draftOf(sheet, "weights", results);
  sheet.rows.forEach(({ cells }, index) => {
    const { text, span } = cells[weights.index];
    const weight = text !== "" && isBlank(text) ? 0 : readWeight(text);
    if (weight === undefined)
      draft.faults.push({ span, message: `"${text}" is not a weight. Write a number such as 3 or 0.5.` });
    draft.rows[index].weight = weight;
  });
  return draft;
}

/** With no numbers, a die in the first header still says how many rows there should be. */
function unnumberedDraft(sheet: Sheet, columns: Column[]): Draft {
  const [first, ...others] = columns;
  const named = first?.named;
  if (!named || (named.label !== "" && !/^\W*1?d\d+\b/i.test(first.title.text)))
    return withSharesInRows(draftOf(sheet, "place", columns));
  const title = { ...first.title, text: named.label };
  const results = first.filled.length === 0 && others.length > 0 ? others : [{ ...first, title }, ...others];
  return { ...draftOf(sheet, "place", results), named };
}

function numberedDraft(sheet: Sheet, numbers: Column, results: Column[], skipsUnnumbered = false): Draft {
  const draft = draftOf(sheet, "numbers", results);
  const rows = draft.rows
    .map((row, index) => ({ ...row, numbers: sheet.rows[index].cells[numbers.index] }))
    .filter((row) => !isBlank(row.numbers.text) || !(skipsUnnumbered || row.cells.every(({ text }) => isBlank(text))));
  const span = numbers.title.text ? numbers.title.span : sheet.span;
  return { ...draft, span, named: numbers.named, rows };
}

/** Several number columns for the same results: two dice rolled together, or a table for each, named after it. */
function sharedDrafts(sheet: Sheet, numbers: Column[], results: Column[]): Draft[] {
  if (numbers.length === 1) return [numberedDraft(sheet, numbers[0], results)];
  const [outer, inner] = numbers;
  const restarts = inner.ranges.filter(([low]) => low === inner.ranges[0][0]).length > 1;
  if (numbers.length === 2 && restarts && (hasRepeats(outer) || outer.filled.length < sheet.rows.length)) {
    return [nestedDraft(sheet, numbers, results)];
  }
  return numbers.map((column) => {
    const title = { ...results[0].title, text: column.named?.label || column.title.text };
    return numberedDraft(sheet, column, [{ ...results[0], title }, ...results.slice(1)], true);
  });
}

/** Cuts a sheet into tables that stand side by side, each a run of number columns and its results. */
function sideBySide(columns: Column[], numbers: Column[]): Column[][] {
  const numbersLead = numbers.includes(columns[0]);
  const groups: Column[][] = [];
  columns.forEach((column, position) => {
    const starts = numbers.includes(column) === numbersLead && numbers.includes(columns[position - 1]) !== numbersLead;
    if (position === 0 || starts) groups.push([]);
    groups[groups.length - 1].push(column);
  });
  const last = groups[groups.length - 1];
  const isWhole = last.some((column) => numbers.includes(column)) && last.some((column) => !numbers.includes(column));
  return isWhole ? groups : [...groups.slice(0, -2), groups.slice(-2).flat()];
}

function draftsOfSheet(sheet: Sheet, dieIsKnown: boolean): Draft[] {
  const columns = columnsOf(sheet);
  const corner = columns.length > 0 ? cornerDraft(sheet, columns) : undefined;
  if (corner) return [corner];
  const numbers = numberColumns(columns, dieIsKnown);
  const resultsIn = (group: Column[]): Column[] => group.filter((column) => !numbers.includes(column));
  const { column: weights, ...remarks } = chanceColumn(dieIsKnown && numbers.length > 0 ? [] : columns, numbers);
  const remarked = (draft: Draft): Draft => ({ ...remarks, ...draft, faults: [...draft.faults, ...remarks.faults] });
  if (weights) {
    const results = resultsIn(columns.filter((column) => column !== weights));
    return [remarked(weightedDraft(sheet, weights, results))];
  }
  if (numbers.length === 0) return [remarked(unnumberedDraft(sheet, columns))];
  return sideBySide(columns, numbers).flatMap((group) =>
    sharedDrafts(
      sheet,
      group.filter((column) => numbers.includes(column)),
      resultsIn(group)
    ).map(remarked)
  );
}

/** In `| Day (d6) | Foe | Night (d6) | Foe |`, only the words beside each die tell the tables apart. */
function namedApart(drafts: Draft[]): Draft[] {
  const differ = (nameOf: (draft: Draft) => string | undefined): boolean =>
    new Set(drafts.map(nameOf)).size === drafts.length;
  if (differ(({ titles }) => titles[0]?.text) || !differ(({ named }) => named?.label)) return drafts;
  return drafts.map((draft) => ({
    ...draft,
    titles: draft.titles.map((title, at) =>
      at === 0 && draft.named?.label ? { ...title, text: draft.named.label } : title
    ),
  }));
}

/** The tables in one grid. `dieIsKnown` when the die is named outside it. */
export function draftsOfGrid(grid: Sheet, dieIsKnown: boolean): Draft[] {
  return namedApart(unfolded(sheetsOf(grid).flatMap((sheet) => draftsOfSheet(sheet, dieIsKnown))));
}
