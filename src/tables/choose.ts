import { nameKey, nearestName } from "../../grammar/names";
import { cached, MultiMap } from "../common/collections";
import type { PlainTable } from "./plain";

const MOST_LISTED = 8;

function listed(names: string[]): string {
  const unique = [...new Set(names)];
  const more = unique.length - MOST_LISTED;
  return unique.slice(0, MOST_LISTED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}

function missing(what: string, wanted: string, known: string[]): { fault: string } {
  const nearest = nearestName(wanted, known);
  const others = known.length > 0 ? ` There is: ${listed(known)}.` : "";
  return { fault: `${what}.${nearest ? ` Did you mean ${nearest}?` : others}` };
}

/** Narrows the tables by the first test that any of them passes. */
function preferring(tables: PlainTable[], ...tests: ((table: PlainTable) => boolean)[]): PlainTable[] {
  return tests.map((test) => tables.filter(test)).find((passed) => passed.length > 0) ?? tables;
}

const idKey = (anchor: string): string => anchor.normalize("NFC").toLowerCase();

/** A note may have thousands of tables that link to each other, so each link must not search them all. */
const indexes = new WeakMap<PlainTable[], MultiMap<string | number, PlainTable>>();

/** The tables with a `^id`, under a heading of this key, or starting on a line. */
function filedUnder(tables: PlainTable[], key: string | number): PlainTable[] {
  const index = cached(indexes, tables, () => {
    const made = new MultiMap<string | number, PlainTable>();
    for (const table of tables) {
      const { ids, headings, firstLine } = table;
      for (const each of [firstLine, ...ids.map((id) => idKey(`^${id}`)), ...headings.map(nameKey)])
        made.add(each, table);
    }
    return made;
  });
  return [...index.get(key)];
}

/** The tables of the grid or list that starts on a line. */
export const tablesAtLine = (tables: PlainTable[], line: number): PlainTable[] => filedUnder(tables, line);

/** `Region#Spring` names a heading under another. A table right under the heading beats those in its subsections. */
function underHeading(tables: PlainTable[], anchor: string): PlainTable[] {
  const path = anchor.split("#").map(nameKey);
  const onPath = filedUnder(tables, path[path.length - 1]).filter(({ headings }) =>
    path.every((key) => headings.some((heading) => nameKey(heading) === key))
  );
  const inside = [...new Set([...filedUnder(tables, nameKey(anchor)), ...onPath])];
  const isDirect = ({ heading = "" }: PlainTable): boolean => nameKey(heading) === path[path.length - 1];
  return preferring(inside, (table) => isDirect(table) && table.rollTable, isDirect);
}

function ambiguity(tables: PlainTable[], anchor: string | undefined): string {
  const where = anchor === undefined ? "This note holds" : `${anchor} leads to`;
  if (areOneGrid(tables)) {
    const titles = tables.map(({ columns }) => columns[0].title);
    const advice = `Put it after a bar at the end of the link, as in |${titles[0]}]].`;
    return `${where} ${tables.length} tables in one grid. Name a column: ${listed(titles)}. ${advice}`;
  }
  const names = tables.map(
    ({ ids, title, firstLine }) => `${ids.length > 0 ? `^${ids[0]}` : title} (line ${firstLine})`
  );
  return `${where} ${tables.length} tables: ${listed(names)}. Link to one by a heading or block id of its own.`;
}

const areOneGrid = (tables: PlainTable[]): boolean =>
  tables.every(({ firstLine }) => firstLine === tables[0].firstLine);

function anchoredBy(tables: PlainTable[], anchor: string | undefined): PlainTable[] {
  if (!anchor) return tables;
  return anchor.startsWith("^") ? filedUnder(tables, idKey(anchor)) : underHeading(tables, anchor);
}

function missingAnchor(tables: PlainTable[], anchor: string): { fault: string } {
  if (!anchor.startsWith("^")) {
    const headings = tables.flatMap(({ heading }) => heading ?? []);
    return missing(`No table or list in this note is under the heading "${anchor}"`, anchor, headings);
  }
  const known = tables.flatMap(({ ids }) => ids.map((id) => `^${id}`));
  return missing(`No table or list in this note has the block id ${anchor}`, anchor, known);
}

/**
 * The table that a link means: by `^id`, by heading, or the note's only one. It keeps all its columns.
 * `column` picks among several, unless it is only the link's shown text. If they share a grid, the fault has them.
 */
export function choosePlainTable(
  tables: PlainTable[],
  anchor: string | undefined,
  column?: string
): PlainTable | { fault: string; grid?: PlainTable[] } {
  if (tables.length === 0) return { fault: "This note holds no table or list." };
  let found = anchoredBy(tables, anchor);
  if (found.length === 0) return missingAnchor(tables, anchor ?? "");
  if (column !== undefined)
    found = preferring(found, ({ columns }) => columns.some(({ key }) => key === nameKey(column)));
  found = preferring(
    found,
    ({ rollTable, form, ids }) => rollTable && (form === "grid" || (anchor === undefined && ids.length > 0)),
    ({ rollTable }) => rollTable,
    ({ form }) => form === "grid"
  );
  if (found.length === 1) return found[0];
  return { fault: ambiguity(found, anchor), ...(areOneGrid(found) && { grid: found }) };
}
