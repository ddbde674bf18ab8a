import { nameKey, nearestName } from "../../grammar/names";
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

/** The first of the tests that any table passes narrows them. */
function preferring(tables: PlainTable[], ...tests: ((table: PlainTable) => boolean)[]): PlainTable[] {
  return tests.map((test) => tables.filter(test)).find((passed) => passed.length > 0) ?? tables;
}

function withId(tables: PlainTable[], anchor: string): PlainTable[] {
  const spelling = (id: string): string => id.normalize("NFC").toLowerCase();
  return tables.filter(({ ids }) => ids.some((id) => spelling(`^${id}`) === spelling(anchor)));
}

/** `Region#Spring` names a heading under another. A table right under the heading beats those in its subsections. */
function underHeading(tables: PlainTable[], anchor: string): PlainTable[] {
  const path = anchor.split("#").map(nameKey);
  const inside = tables.filter(({ headings }) => {
    const keys = headings.map(nameKey);
    return keys.includes(nameKey(anchor)) || path.every((key) => keys.includes(key));
  });
  const isDirect = ({ heading = "" }: PlainTable): boolean => nameKey(heading) === path[path.length - 1];
  return preferring(inside, (table) => isDirect(table) && table.rollTable, isDirect);
}

function ambiguity(tables: PlainTable[], anchor: string | undefined): string {
  const where = anchor === undefined ? "This note holds" : `${anchor} leads to`;
  if (tables.every(({ firstLine }) => firstLine === tables[0].firstLine)) {
    const titles = tables.map(({ columns }) => columns[0].title);
    return `${where} ${tables.length} tables in one grid. Name a column: ${listed(titles)}.`;
  }
  const names = tables.map(
    ({ ids, title, firstLine }) => `${ids.length > 0 ? `^${ids[0]}` : title} (line ${firstLine})`
  );
  return `${where} ${tables.length} tables: ${listed(names)}. Link to one by a heading or block id of its own.`;
}

/** The table that a link means: by `^id`, by heading, or the note's only one. It keeps all its columns. */
export function choosePlainTable(
  tables: PlainTable[],
  anchor: string | undefined,
  column?: string
): PlainTable | { fault: string } {
  if (tables.length === 0) return { fault: "This note holds no table or list." };
  let found = tables;
  if (anchor?.startsWith("^")) {
    found = withId(tables, anchor);
    const known = tables.flatMap(({ ids }) => ids.map((id) => `^${id}`));
    if (found.length === 0) return missing(`No table or list in this note has the block id ${anchor}`, anchor, known);
  } else if (anchor) {
    found = underHeading(tables, anchor);
    const known = tables.flatMap(({ heading }) => heading ?? []);
    if (found.length === 0)
      return missing(`No table or list in this note is under the heading "${anchor}"`, anchor, known);
  }
  if (column !== undefined) {
    const known = found.flatMap(({ columns }) => columns.map(({ title }) => title));
    found = found.filter(({ columns }) => columns.some(({ key }) => key === nameKey(column)));
    if (found.length === 0) return missing(`This table has no column "${column}"`, column, known);
  }
  found = preferring(
    found,
    ({ rollTable, form, ids }) => rollTable && (form === "grid" || (anchor === undefined && ids.length > 0)),
    ({ rollTable }) => rollTable,
    ({ form }) => form === "grid"
  );
  return found.length === 1 ? found[0] : { fault: ambiguity(found, anchor) };
}
