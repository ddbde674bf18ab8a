import { commonEnds, withoutEnds } from "../../common/ends";
import { placeIn, Problem, problemAt, startOf } from "../../language/problem";
import { REVISION_KEY } from "../frontmatter/read";
import { YamlValue, heldIn, sameMeaning, textOf, Token, tokensIn } from "../frontmatter/tokens";
import { Setting, withHeld, writableField } from "../frontmatter/write";
import { codeIn, linksIn } from "../notes/text";

/** One frontmatter key, before and after a run. */
export interface KeyEdit {
  key: string;
  before?: YamlValue;
  after?: YamlValue;
  /** For a list: how many items stayed at its start and end. They are left out, or `seen` would fill the journal. */
  kept?: [head: number, tail: number];
}

export function keyEdit(path: string, text: string, [key, after]: Setting): KeyEdit {
  const field = writableField(path, text, key);
  const name = field?.name ?? key;
  const before = heldIn(field);
  if (!Array.isArray(before) || !Array.isArray(after)) return { key: name, before, after };
  const kept = commonEnds(before, after);
  return { key: name, before: withoutEnds(before, kept), after: withoutEnds(after, kept), kept };
}

export const reversedKey = (edit: KeyEdit): KeyEdit => ({ ...edit, before: edit.after, after: edit.before });

function inWords(held: YamlValue): string {
  const items = tokensIn(held).map(textOf);
  return items.length > 6 ? `a list of ${items.length}` : items.length ? `“${items.join(", ")}”` : "empty";
}

/** What a link shows is no part of the value, but it may be the GM's own words. */
const shownTexts = (tokens: Token[]): string =>
  tokens.flatMap((token) => linksIn(codeIn(textOf(token))).flatMap((link) => link.split("|").slice(1))).join();

/**
 * What to write for an edit: nothing if it is made already, and a problem if the key has changed since.
 * It compares values, not bytes, since the Properties pane respells a whole block when it saves one key.
 */
function settingsFor(path: string, text: string, { key, before, after, kept }: KeyEdit): Setting[] | Problem {
  const field = writableField(path, text, key);
  const now = tokensIn(heldIn(field));
  const [head, tail] = kept ?? [0, 0];
  const changing = withoutEnds(now, [head, tail]);
  const holds = (held: YamlValue): boolean => now.length >= head + tail && sameMeaning(changing, tokensIn(held));
  if (holds(before) && shownTexts(changing) === shownTexts(tokensIn(before)))
    return [[key, kept ? [...now.slice(0, head), ...tokensIn(after), ...now.slice(now.length - tail)] : after]];
  // The revision is the plugin's own count, so whatever it holds now is no edit of the GM's.
  if (holds(after) || key === REVISION_KEY) return [];
  const was = kept ? "" : `, not ${inWords(before)}`;
  const place = field ? placeIn(path, field.span) : startOf(path);
  return problemAt(place, `${key} has been changed since: it is ${inWords(now)}${was}.`);
}

export function withKeys(path: string, text: string, keys: KeyEdit[]): { text: string; conflicts: Problem[] } {
  const found = keys.map((key) => settingsFor(path, text, key));
  return {
    text: withHeld(
      path,
      text,
      found.flatMap((each) => (Array.isArray(each) ? each : []))
    ),
    conflicts: found.flatMap((each) => (Array.isArray(each) ? [] : each)),
  };
}
