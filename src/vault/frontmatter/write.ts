import { isScalar, visit } from "yaml";
import { nameKey } from "../../../grammar/names";
import type { Stored } from "../../engine/outcome";
import { fail, Failure, placeIn, problemFrom } from "../../language/problem";
import type { FrontmatterField } from "../../language/source";
import { frontmatterExtent } from "../../markdown/frontmatter";
import { lineBreakOf, withoutBom } from "../text";
import { readEntries } from "./entries";
import type { Entries, Entry } from "./entries";
import { readFrontmatter } from "./read";
import { addition, removal, replacements, spliced } from "./splices";
import { heldFor, heldIn } from "./tokens";
import type { Held } from "./tokens";
import { lineOf } from "../place";

/** The key's field, if it has one. Fails when the note's YAML, or that key, is not fit to be written. */
export function writableField(path: string, text: string, name: string): FrontmatterField | undefined {
  const { fields, fault } = readFrontmatter(text);
  if (fault) throw new Failure(problemFrom(path, fault));
  const field = fields.get(nameKey(name));
  if (field?.fault) fail(placeIn(path, field.span), `“${field.name}” cannot be written. ${field.fault}`);
  return field;
}

/** The name of an anchor in this key's value that another key borrows. */
function sharedAnchor({ document, yaml }: Entries, entry: Entry): string | undefined {
  if (!yaml.slice(entry.start, entry.end).includes("&")) return undefined;
  const inside = (at = -1): boolean => at >= entry.start && at <= entry.end + 1;
  let shared: string | undefined;
  visit(document, {
    Alias(_, alias) {
      if (!inside(alias.range?.[0]) && inside(alias.resolve(document)?.range?.[0])) shared = alias.source;
    },
  });
  return shared;
}

const othersThan = (key: string, { yaml, entries }: Entries): string =>
  JSON.stringify(
    entries
      .filter((entry) => entry.key !== key)
      .map(({ start, end, node }) => [yaml.slice(start, end), isScalar(node) ? node.source : ""])
  );

function holdsJust(before: Entries, after: Entries, key: string, held: Held): boolean {
  const entry = after.entries.find((each) => each.key === key);
  const holds = JSON.stringify(heldIn(entry)) === JSON.stringify(held);
  return !after.fault && holds && othersThan(key, before) === othersThan(key, after);
}

function withEmptyFrontmatter(text: string): string {
  const [body, eol] = [withoutBom(text), lineBreakOf(text)];
  return `${text.slice(0, text.length - body.length)}---${eol}---${eol}${body}`;
}

export const withoutEmptyFrontmatter = (text: string): string => text.replace(/^(\uFEFF?)---\r?\n---\r?\n/, "$1");

/** Sets or removes one key, changing no other byte. The result is parsed again before it is trusted. */
export function withHeld(path: string, text: string, name: string, held: Held): string {
  const field = writableField(path, text, name);
  if (JSON.stringify(heldIn(field)) === JSON.stringify(held)) return text;
  const extent = frontmatterExtent(text);
  if (!extent) return withHeld(path, withEmptyFrontmatter(text), name, held);

  const [key, eol] = [nameKey(name), lineBreakOf(text)];
  const block = readEntries(text.slice(extent.start, extent.end));
  const entry = block.entries.find((each) => each.key === key);
  const place = entry ? placeIn(path, entry.span) : lineOf(path);
  const anchor = entry && sharedAnchor(block, entry);
  if (anchor) {
    fail(place, `Changing “${name}” would also change the property that says *${anchor}. Give that one its own value.`);
  }
  const splices = [];
  if (held !== undefined)
    splices.push(...(entry ? replacements(block, entry, held, eol) : [addition(block, name, held, eol)]));
  else if (entry) splices.push(removal(block, entry), { from: entry.colon, to: entry.end, text: "" });
  for (const splice of splices) {
    const yaml = spliced(block.yaml, splice, entry, eol);
    if (holdsJust(block, readEntries(yaml), key, held))
      return text.slice(0, extent.start) + yaml + text.slice(extent.end);
  }
  return fail(
    place,
    `“${name}” cannot be written without disturbing other properties. Put each on a plain line, as name: value.`
  );
}

export function withValues(path: string, text: string, values: [key: string, stored: Stored | undefined][]): string {
  return values.reduce((sofar, [key, stored]) => withHeld(path, sofar, key, heldFor(stored)), text);
}
