import type { NoteEdit } from "../edits/note-edit";
import { REVISION_KEY, yamlOf } from "../frontmatter/read";
import { YamlValue, heldIn, textOf, tokensIn } from "../frontmatter/tokens";
import type { Entry } from "../journal/entry";
import type { RunIndex } from "../journal/run-index";
import type { Note } from "../notes/note";

/*
 * A run marks each home that it writes with a revision: one more than the highest that the campaign has had.
 * Hand edits leave the mark alone, so comparing it with the journal tells an older copy from an edited note.
 * An undone run keeps its revision, so a copy from before an overrule is older than the note that replaced it.
 */

const PLAIN_REVISION = new RegExp(`^${REVISION_KEY}: (\\d{1,9})\\r?$`, "m");

function numberIn(held: YamlValue): number | undefined {
  const text = tokensIn(held).map(textOf).join();
  return /^\d{1,9}$/.test(text) ? Number(text) : undefined;
}

/** Most revisions can be read without parsing the YAML, which matters in a campaign of thousands of hexes. */
export function revisionOf(note: Note | undefined): number | undefined {
  if (!note?.mayHave("revision")) return undefined;
  return numberIn(PLAIN_REVISION.exec(yamlOf(note.text))?.[1] ?? heldIn(note.frontmatter().fields.get(REVISION_KEY)));
}

/** The note's revision on one side of an edit. Runs recorded by Wildmarch 0.1 have none. */
export const revisionIn = ({ keys }: Pick<NoteEdit, "keys">, side: "before" | "after" = "after"): number | undefined =>
  numberIn(keys.find(({ key }) => key === REVISION_KEY)?.[side]);

export const highestIn = ({ run }: Entry): number =>
  run.edits.reduce((most, edit) => Math.max(most, revisionIn(edit) ?? 0), 0);

/** The revision for a new run. */
export function nextRevision(runIndex: RunIndex): number {
  return (
    runIndex.inState("undone").reduce((most, entry) => Math.max(most, highestIn(entry)), lastRevision(runIndex)) + 1
  );
}

/** The highest revision that a home can have if the journal is up to date. */
export function lastRevision(runIndex: RunIndex): number {
  const entries = runIndex.all();
  // An undone run still tells what came before it, when the notes of those earlier days have been deleted.
  let beforeUndone = 0;
  for (let at = entries.length - 1; at >= 0; at--) {
    const revision = highestIn(entries[at]);
    if (revision && entries[at].record.state !== "undone") return Math.max(revision, beforeUndone);
    if (revision) beforeUndone = revision - 1;
  }
  return beforeUndone;
}
