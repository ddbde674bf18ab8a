import { isScalar, visit } from "yaml";
import { nameKey } from "../../../grammar/names";
import type { Stored } from "../../engine/outcome";
import type { FrontmatterField } from "../../language/notes/note-source";
import { fail, Failure, placeIn, problemFrom, startOf } from "../../language/problem";
import { frontmatterExtent } from "../../markdown/frontmatter";
import { lineBreakOf, withoutBom } from "../notes/text";
import { Entries, Entry, readEntries } from "./entries";
import { readFrontmatter } from "./read";
import { addition, removal, replacements, Splice, spliced } from "./splices";
import { YamlValue, heldFor, heldIn } from "./tokens";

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

/** A key and what it is to hold. */
export type Setting = [name: string, held: YamlValue];

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const entryFor = ({ entries }: Entries, name: string): Entry | undefined => {
  const key = nameKey(name);
  return entries.find((entry) => entry.key === key);
};

function holdsJust(before: Entries, after: Entries, settings: Setting[]): boolean {
  const keys = new Set(settings.map(([name]) => nameKey(name)));
  const others = ({ yaml, entries }: Entries): unknown =>
    entries
      .filter(({ key }) => !keys.has(key))
      .map(({ start, end, node }) => [yaml.slice(start, end), isScalar(node) ? node.source : ""]);
  const holds = ([name, held]: Setting): boolean => same(heldIn(entryFor(after, name)), held);
  return !after.fault && settings.every(holds) && same(others(before), others(after));
}

/** The ways to make one setting, the least disturbing first. */
function splicesFor(path: string, block: Entries, [name, held]: Setting, eol: string): Splice[] {
  const entry = entryFor(block, name);
  if (!entry) return held === undefined ? [] : [addition(block, name, held, eol)];
  const anchor = sharedAnchor(block, entry);
  if (anchor) {
    fail(
      placeIn(path, entry.span),
      `Changing “${name}” would also change the property that says *${anchor}. Give that one its own value.`
    );
  }
  const ways =
    held === undefined
      ? [removal(block, entry), { from: entry.colon, to: entry.end, text: "" }]
      : replacements(block, entry, held, eol);
  return ways.map((splice) => ({ ...splice, entry }));
}

function withEmptyFrontmatter(text: string): string {
  const body = withoutBom(text);
  const eol = lineBreakOf(text);
  return `${text.slice(0, text.length - body.length)}---${eol}---${eol}${body}`;
}

export const withoutEmptyFrontmatter = (text: string): string => text.replace(/^(\uFEFF?)---\r?\n---\r?\n/, "$1");

export const unmet = (path: string, text: string, settings: Setting[]): Setting[] =>
  settings.filter(([name, held]) => !same(heldIn(writableField(path, text, name)), held));

/** Sets or removes keys, changing no other byte. The result is parsed again before it is trusted. */
export function withHeld(path: string, text: string, wanted: Setting[]): string {
  const settings = unmet(path, text, wanted);
  if (!settings.length) return text;
  const extent = frontmatterExtent(text);
  if (!extent) return withHeld(path, withEmptyFrontmatter(text), settings);

  const eol = lineBreakOf(text);
  const block = readEntries(text.slice(extent.start, extent.end));
  const ways = settings.map((setting) => splicesFor(path, block, setting, eol));
  // Parsing is most of the cost, so several keys are first tried all at once.
  const trials = ways.length > 1 ? [ways.map(([best]) => best)] : ways[0].map((splice) => [splice]);
  for (const splices of trials) {
    const lastFirst = splices.reverse().sort((a, b) => b.from - a.from);
    const yaml = lastFirst.reduce((sofar, splice) => spliced(sofar, splice, eol), block.yaml);
    if (holdsJust(block, readEntries(yaml), settings))
      return text.slice(0, extent.start) + yaml + text.slice(extent.end);
  }
  if (settings.length > 1) return settings.reduce((sofar, setting) => withHeld(path, sofar, [setting]), text);
  const [[name]] = settings;
  return fail(
    startOf(path, entryFor(block, name)?.span.line),
    `“${name}” cannot be written without disturbing other properties. Put each on a plain line, as name: value.`
  );
}

export function withValues(path: string, text: string, values: [key: string, stored: Stored | undefined][]): string {
  return withHeld(
    path,
    text,
    values.map(([key, stored]) => [key, heldFor(stored)])
  );
}
