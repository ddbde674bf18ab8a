import { nameKey } from "../../../grammar/names";
import { groupBy } from "../../common/collections";
import { asRetold } from "../../engine/outcome";
import { rewoundTo, Script } from "../../engine/script";
import { applyEdit, NoteEdit, planEdit, revertEdit } from "../edits/note-edit";
import { readFrontmatter } from "../frontmatter/read";
import { heldIn } from "../frontmatter/tokens";
import type { Setting } from "../frontmatter/write";
import type { Entry } from "../journal/entry";
import { joinedChanges } from "../journal/joined-run";
import { standTogether, withEntry, withoutEntry, withRecord } from "../journal/page";
import type { RunRecord } from "../journal/record";
import { replacedBy } from "../journal/replaced";
import { onwardSetting, wayOf } from "./plan";
import type { RunWriter } from "./run-writer";

type Texts = Map<string, string | undefined>;

/** Parts with nothing done between them, oldest first, and the notes that they wrote as they were on either side. */
interface Stretch {
  entries: Entry[];
  before: Texts;
  after: Texts;
}

/** Works back from the notes as they are. A part that has been edited over since stays by itself. */
function stretchesOf({ runIndex, cache }: RunWriter, id: string): Stretch[] {
  const entries = runIndex.standingFrom(runIndex.partsOf(id)[0]);
  const texts: Texts = new Map(entries.flatMap(({ run }) => run.edits.map(({ path }) => [path, cache.text(path)])));
  const stretches: Stretch[] = [];
  let below: Entry | undefined;
  for (const entry of entries.reverse()) {
    const after = new Map(texts);
    let isClean = entry.runId === id && !entry.laterRenames().length;
    for (const edit of entry.run.edits) {
      const { text, conflicts } = revertEdit(edit, texts.get(edit.path), entry.relinker());
      texts.set(edit.path, text);
      // A value that was typed back to what it had been is no conflict, but joining would take it for the run's doing.
      const isAsLeft = !conflicts.length && applyEdit(edit, text).text === after.get(edit.path);
      if (!isAsLeft || (edit.made !== undefined && text !== undefined)) isClean = false;
    }
    const joins =
      isClean &&
      below?.path === entry.path &&
      !below.record.part?.followsEdits &&
      standTogether(cache.text(entry.path) ?? "", entry.record.id, below.record.id, runIndex);
    if (joins) stretches[0] = { ...stretches[0], entries: [entry, ...stretches[0].entries], before: new Map(texts) };
    else if (entry.runId === id) stretches.unshift({ entries: [entry], before: new Map(texts), after });
    below = isClean ? entry : undefined;
  }
  return stretches;
}

function joinedEdits({ entries, before, after }: Stretch): NoteEdit[] {
  const edits = entries.flatMap(({ run }) => run.edits);
  return [...groupBy(edits, ({ path }) => path)].map(([path, own]) => {
    const { fields } = readFrontmatter(after.get(path) ?? "");
    const keys = new Set(own.flatMap((edit) => edit.keys.map(({ key }) => key)));
    const values = [...keys].map((key): Setting => [key, heldIn(fields.get(nameKey(key)))]);
    const [{ thing, made }] = own;
    return planEdit({ path, thing, made }, made ?? before.get(path) ?? "", values);
  });
}

/** A stretch as one write: its edits, and the notes whose properties that write would have left in another order. */
interface Joining {
  entries: Entry[];
  edits: NoteEdit[];
  reordered: { path: string; from: string; to: string }[];
}

const sortedLines = (text: string): string => text.split("\n").sort().join("\n");

/**
 * Undo and Redo are exact only if the joined edits give just what the notes hold. A property that one part removed and
 * a later one set has moved to the end, so it is put back. If more differs, or the note has been written since, the
 * parts stay apart.
 */
function joiningsOf({ cache }: RunWriter, stretch: Stretch): Joining[] {
  const { entries, before, after } = stretch;
  const apart = entries.map((entry) => ({ entries: [entry], edits: entry.run.edits, reordered: [] }));
  if (entries.length === 1) return apart;
  const edits = joinedEdits(stretch);
  const reordered = edits.flatMap((edit) => {
    const { path } = edit;
    const [from, to] = [after.get(path) ?? "", applyEdit(edit, before.get(path)).text ?? ""];
    return from === to ? [] : { path, from, to };
  });
  const fits = reordered.every(
    ({ path, from, to }) => cache.text(path) === from && sortedLines(from) === sortedLines(to)
  );
  return fits ? [{ entries, edits, reordered }] : apart;
}

function joinedSetting({ campaign }: RunWriter, [first, ...rest]: RunRecord[]): string[] {
  const way = wayOf(campaign, { party: first.party, moves: rest.flatMap(({ moves }) => moves) });
  const [opening] = first.setting;
  if (!way) return first.setting;
  return opening ? [`${opening.slice(0, -1)}${first.moves.length ? "," : ", then"} ${way}.`] : onwardSetting(way);
}

function joinedRecord(writer: RunWriter, { entries, edits }: Joining, script: Script): RunRecord {
  const { record } = entries[0];
  if (entries.length === 1) return { ...record, script };
  const runs: RunRecord[] = entries.map(({ run }) => run);
  const part = record.part && { ...record.part, waits: runs[runs.length - 1].part?.waits };
  const isWhole = part && !part.resumes && !part.waits;
  return {
    ...record,
    ...(isWhole ? { id: part.of, part: undefined } : { part }),
    script,
    setting: joinedSetting(writer, runs),
    lines: runs.flatMap(({ lines }, at) => asRetold(lines, runs.slice(at + 1))),
    retold: part?.resumes && runs.flatMap(({ retold = [] }) => retold),
    replaces: replacedBy(runs, isWhole ? [] : runs.slice(1)),
    moves: runs.flatMap(({ moves }) => moves),
    answered: runs.flatMap(({ answered }) => answered),
    ...writer.recorded({ changes: joinedChanges(runs.flatMap(({ changes }) => changes)), edits }),
  };
}

/**
 * When a run has ended, makes one entry of each stretch of parts with nothing done between them. A day that nobody
 * interrupted is then recorded as if it had never stopped.
 */
export async function joinParts(writer: RunWriter, id: string, script: Script): Promise<void> {
  const { runIndex, cache } = writer;
  const stretches = stretchesOf(writer, id).flatMap((stretch) => joiningsOf(writer, stretch));
  let finished = 0;
  const joined = stretches.map((stretch) => {
    const { part, script: own } = stretch.entries[stretch.entries.length - 1].record;
    if (part?.waits) finished = own?.parts.length ?? finished;
    const kept = part?.waits ? rewoundTo(script, finished) : { ...script, parts: script.parts.slice(0, finished) };
    return { entries: stretch.entries, record: joinedRecord(writer, stretch, kept) };
  });
  for (const [path, own] of groupBy(joined, ({ entries }) => entries[0].path)) {
    const planned = cache.text(path);
    const rewritten = own.reduce((text, { entries: [first, ...rest], record }) => {
      if (!rest.length) return withRecord(text, record, runIndex);
      const without = rest.reduce((sofar, entry) => withoutEntry(sofar, entry.record.id, runIndex), text);
      return withEntry(without, record, runIndex, first.record.id);
    }, planned ?? "");
    await cache.update(path, (text) => (text === planned ? rewritten : text));
  }
  for (const { path, from, to } of stretches.flatMap(({ reordered }) => reordered))
    await cache.update(path, (text) => (text === from ? to : text));
}
