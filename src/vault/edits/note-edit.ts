import { commonEnds } from "../../common/ends";
import { fingerprint } from "../../common/fingerprint";
import type { ThingRef } from "../../engine/outcome";
import { Problem, problemAt, startOf } from "../../language/problem";
import { findFences } from "../../markdown/fences";
import { frontmatterExtent } from "../../markdown/frontmatter";
import { readFrontmatter, STAMP_KEY } from "../frontmatter/read";
import { Setting, unmet, withHeld, withoutEmptyFrontmatter } from "../frontmatter/write";
import { codeIn, wordsIn } from "../notes/text";
import { KeyEdit, keyEdit, reversedKey, withKeys } from "./keys";
import { Relink, reversedText, TextChange, textChange, withTextChange } from "./passages";

/** All that one run does to one note, in a form that can be done, undone, and finished when half done. */
export interface NoteEdit {
  path: string;
  /** Whose home it is, to find it again if it moves. */
  thing?: ThingRef;
  /** The run made the note, from this text. */
  made?: string;
  keys: KeyEdit[];
  /** The note had no frontmatter. */
  bare?: true;
  /** The old bytes of the frontmatter, when writing the old values back would spell or order them otherwise. */
  spelling?: { of: string; head: number; tail: number; text: string };
  text?: TextChange;
}

/** A note as an edit leaves it. `undefined` text is no note. Conflicts are the parts that were left alone. */
export interface Edited {
  text: string | undefined;
  conflicts: Problem[];
}

const topOf = (text: string): string => text.slice(0, frontmatterExtent(text)?.body ?? 0);

function withoutKeys(
  { path, keys, bare, made, spelling }: NoteEdit,
  text: string
): { text: string; conflicts: Problem[] } {
  const top = topOf(text);
  if (spelling?.of === fingerprint(top)) {
    return {
      text: top.slice(0, spelling.head) + spelling.text + text.slice(top.length - spelling.tail),
      conflicts: [],
    };
  }
  if (!keys.length) return { text, conflicts: [] };
  const reversed = keys.map(reversedKey).reverse();
  const stats = withKeys(
    path,
    text,
    reversed.filter(({ key }) => key !== STAMP_KEY)
  );
  // Without its stamp, the note might stop being the home of the values that the GM has put there.
  const size = (note: string): number => readFrontmatter(note).fields.size;
  if (stats.conflicts.length || (made !== undefined && size(stats.text) > size(made) + 1)) return stats;
  const all = withKeys(
    path,
    stats.text,
    reversed.filter(({ key }) => key === STAMP_KEY)
  );
  return bare ? { ...all, text: withoutEmptyFrontmatter(all.text) } : all;
}

/** Plans an edit that writes these values and then changes the text. `start` is the note, or what it is made from. */
export function planEdit(
  note: Pick<NoteEdit, "path" | "thing" | "made">,
  start: string,
  values: Setting[],
  change: (text: string) => string = (text) => text
): NoteEdit {
  const keys = unmet(note.path, start, values).map((setting) => keyEdit(note.path, start, setting));
  const edit: NoteEdit = { ...note, keys, ...(keys.length && !topOf(start) ? { bare: true } : {}) };
  const text = withHeld(note.path, start, values);
  if (note.made === undefined && withoutKeys(edit, text).text !== start) {
    const top = topOf(text);
    const old = start.slice(0, start.length - (text.length - top.length));
    const [head, tail] = commonEnds(old, top);
    edit.spelling = { of: fingerprint(top), head, tail, text: old.slice(head, old.length - tail) };
  }
  const changed = change(text);
  return changed === text ? edit : { ...edit, text: textChange(text, changed) };
}

const gone = (path: string): Edited => ({
  text: undefined,
  conflicts: [problemAt(startOf(path), "This note has been deleted or moved since.")],
});

const asItIs: Relink = (line) => line;

/** What a note says, whatever a formatter has made of its properties and their order, its prose and its blank lines. */
function contentOf(text: string): string {
  const top = topOf(text);
  const body = text.slice(top.length);
  const properties = codeIn(top)
    .replace(/^\s*- /gm, " ")
    .split(/\n(?=\S)/)
    .map((property) => property.replace(/[\s"',[\]]+/g, " ").trim())
    .sort();
  const code = findFences(body).flatMap(({ source }) => source.split("\n").map(codeIn));
  return JSON.stringify([properties, code, body.split("\n").map(wordsIn).filter(Boolean)]);
}

export function applyEdit(edit: NoteEdit, now: string | undefined, relinked = asItIs): Edited {
  const start = now ?? edit.made;
  if (start === undefined) return gone(edit.path);
  const keyed = withKeys(edit.path, start, edit.keys);
  const changed = edit.text ? withTextChange(edit.path, keyed.text, edit.text, relinked) : { ...keyed, conflicts: [] };
  return { text: changed.text, conflicts: [...keyed.conflicts, ...changed.conflicts] };
}

export function revertEdit(edit: NoteEdit, now: string | undefined, relinked = asItIs): Edited {
  if (now === undefined) return edit.made === undefined ? gone(edit.path) : { text: undefined, conflicts: [] };
  if (edit.made !== undefined && contentOf(relinked(now)) === contentOf(applyEdit(edit, undefined).text ?? "")) {
    return { text: undefined, conflicts: [] };
  }
  const changed = edit.text
    ? withTextChange(edit.path, now, reversedText(edit.text), relinked)
    : { text: now, conflicts: [] };
  const keyed = withoutKeys(edit, changed.text);
  return { text: keyed.text, conflicts: [...keyed.conflicts, ...changed.conflicts] };
}
