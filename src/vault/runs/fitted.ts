import { nameKey } from "../../../grammar/names";
import { clamp } from "../../common/numbers";
import type { Campaign } from "../../engine/campaign";
import type { Change } from "../../engine/outcome";
import { tidy } from "../../language/data/values";
import type { KeyEdit } from "../edits/keys";
import type { NoteEdit } from "../edits/note-edit";
import { readFrontmatter, REVISION_KEY, STAMP_KEY } from "../frontmatter/read";
import { heldIn, sameMeaning, textOf, tokensIn, YamlValue } from "../frontmatter/tokens";

/** A number moved by as much as this change moved it, or as much the other way, within the stat's bounds. */
export function shifted(campaign: Campaign, change: Change, from: unknown, direction: 1 | -1): number | undefined {
  const { before, after, thing, key } = change;
  const stat = campaign.program.kinds.find(thing.kind)?.stats.get(key);
  if (!stat || typeof before !== "number" || typeof after !== "number" || typeof from !== "number") return undefined;
  const isDay = stat.builtIn && key === "day";
  return clamp(tidy(from + direction * (after - before)), isDay ? 1 : stat.min, stat.max);
}

function numberIn(held: YamlValue): number | undefined {
  const number = typeof held === "string" && textOf(held).trim() ? Number(textOf(held)) : NaN;
  return Number.isFinite(number) ? number : undefined;
}

/**
 * Fits a run's edit to a note whose numbers have been changed by hand since, so that undoing or redoing it moves each by
 * just the run's own amount. The fitted edit is recorded before it is made, and so is as safe to repeat as any other.
 */
export function withNumbersFitted(
  campaign: Campaign,
  edit: NoteEdit,
  changes: Change[],
  text: string,
  backwards: boolean
): NoteEdit {
  const { fields } = readFrontmatter(text);
  const keys = edit.keys.map((each): KeyEdit => {
    const { key, before, after } = each;
    const now = heldIn(fields.get(nameKey(key)));
    const change = changes.find((it) => it.key === nameKey(key));
    if (!change || sameMeaning(tokensIn(now), tokensIn(backwards ? after : before))) return each;
    const moved = shifted(campaign, change, numberIn(now), backwards ? -1 : 1)?.toString();
    if (moved === undefined) return each;
    return backwards ? { key, before: moved, after: now } : { key, before: now, after: moved };
  });
  if (keys.every((key, at) => key === edit.keys[at])) return edit;
  // The note now holds a value of the GM's, so undoing must neither delete it nor stop it being a home.
  return { ...edit, made: undefined, spelling: undefined, keys: keys.filter(({ key }) => key !== STAMP_KEY) };
}

/** An edit to be made again, starting from whatever revision the note has now. */
export function withRevisionFitted(edit: NoteEdit, text: string): NoteEdit {
  const now = heldIn(readFrontmatter(text).fields.get(REVISION_KEY));
  const isStale = ({ key, before }: KeyEdit): boolean => key === REVISION_KEY && before !== now;
  if (!edit.keys.some(isStale)) return edit;
  return { ...edit, spelling: undefined, keys: edit.keys.map((key) => (isStale(key) ? { ...key, before: now } : key)) };
}
