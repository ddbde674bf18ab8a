import type { Moment } from "moment";
import { nameKey } from "../../../grammar/names";
import type { Campaign } from "../../engine/campaign";
import type { Change } from "../../engine/outcome";
import { Problem, problemAt, startOf } from "../../language/problem";
import { applyEdit, NoteEdit, revertEdit } from "../edits/note-edit";
import { Entry, isPlay } from "../journal/entry";
import { dayPath } from "../journal/journal";
import type { FiledPause, RunIndex } from "../journal/run-index";
import { retypedLine, rewordedLine, typedIn, withEntry, withoutEntry, withRecord } from "../journal/page";
import { JournalRecord, recordedPath, RunRecord } from "../journal/record";
import { replacedBy } from "../journal/replaced";
import { FileError, VaultCache } from "../notes/vault-cache";
import type { Run } from "../result";
import { withNumbersFitted, withRevisionFitted } from "./fitted";
import { campaignsMadeBy, expectInside, homeOf } from "./homes";
import type { RunPlan } from "./plan";

export const conflictText = ({ path, message }: Problem): string => `${path}: ${message}`;

/** The GM has changed what was about to be written, and nothing has been. */
export class Conflict extends Error {
  constructor(doing: string, readonly conflicts: Problem[]) {
    super(`${doing} would overwrite later edits, so nothing was changed. ${conflicts.map(conflictText).join(" ")}`);
  }
}

export const newId = (now: Moment): string =>
  `${now.valueOf().toString(36)}-${Math.random().toString(36).slice(2, 10)}`;

const isSameStat = (a: Change, b: Change): boolean => a.path === b.path && a.key === b.key;

/**
 * Commits one campaign's runs to its notes, and undoes them.
 *
 * A commit changes several notes, and the app can be closed between any two of them. So it first adds a record to the
 * journal, marked `writing`, that lists every edit. Then it makes the edits, and last it marks the record `done`. Each
 * edit is safe to repeat, so `finishInterrupted` can complete a commit that stopped anywhere. An undo works the same
 * way, with the edits reversed.
 *
 * Use a commit for any change that Undo should take back. `Session` makes one writer for each queued piece of work.
 */
export class RunWriter {
  /** What the GM should be told besides the result. */
  readonly notices: string[] = [];

  constructor(
    readonly cache: VaultCache,
    private readonly folder: string,
    readonly now: Moment,
    readonly keepEdits = false
  ) {}

  /** Looked up afresh, because a change to a declaration replaces the object. */
  get campaign(): Campaign {
    return this.cache.campaigns.of(`${this.folder}.md`);
  }

  get runIndex(): RunIndex {
    return this.cache.journal.of(this.folder);
  }

  /**
   * Finishes what was cut short, and returns the last such run as it was found.
   * Before an undo, a note that still cannot be written is no obstacle: the run is about to be taken back.
   */
  async finishInterrupted(beforeUndo: boolean): Promise<Run | undefined> {
    let found: Run | undefined;
    for (const entry of this.runIndex.interrupted()) {
      const { state, label, number, keep } = entry.record;
      const what = `${state === "undoing" ? "the undo of " : ""}run ${number}, “${label}”`;
      if (!keep) await this.check([entry], state === "undoing", `Finishing ${what}, which was interrupted,`, entry);
      try {
        await this.carryOut(entry, state === "undoing");
      } catch (error) {
        const goesNext = beforeUndo && state === "writing" && entry === this.runIndex.lastStanding();
        if (goesNext && error instanceof FileError) return undefined;
        throw error;
      }
      this.notices.push(`Finished ${what}, which had been interrupted.`);
      found = { ...entry.run, id: entry.runId };
    }
    return found;
  }

  /** A plan's changes and edits with their paths as a record has them. */
  recorded({ changes, edits }: Pick<RunPlan, "changes" | "edits">): Pick<RunPlan, "changes" | "edits"> {
    const moved = <T extends { path: string }>(item: T): T => ({ ...item, path: recordedPath(this.folder, item.path) });
    return { changes: changes.map(moved), edits: edits.map(moved) };
  }

  /** Writes a whole run, and clears out the undone ones that it replaces. */
  async commit(plan: RunPlan, id = newId(this.now)): Promise<Run> {
    const { run } = await this.write(plan, id);
    await this.tidy(isPlay(plan));
    return run;
  }

  /** Writes a run, or the next part of the run with this id. */
  async write(plan: RunPlan, runId: string): Promise<Entry> {
    const { runIndex, folder } = this;
    const record = this.recordFor(plan, plan.part ? `${runId}.${runIndex.nextNumber()}` : runId);
    const replaced = this.retoldBy(record);
    // Map edits have a journal of their own, or an evening of painting would bury the story of the party's day.
    const usualPath = dayPath(folder, record.kind === "text" ? "Prep" : plan.party, plan.day);
    const path = replaced?.path ?? runIndex.partsOf(runId).pop()?.path ?? usualPath;
    await this.cache.update(this.cache.lookup.index.asSpelled(path), (text = "") => {
      // The new story goes where the old one stood among the GM's lines. A first part takes the place of its pause.
      const inPlaceOf = replaced?.record.id ?? (plan.part?.resumes ? record.id : runId);
      const rest = inPlaceOf === runId ? text : withoutEntry(text, runId, this.runIndex);
      return withEntry(rest, record, this.runIndex, inPlaceOf);
    });
    await this.carryOut(this.entry(record.id), false);
    return this.entry(record.id);
  }

  /** Writes an undone entry afresh. `inPlace` keeps its place in the order of runs. */
  async rewrite({ path, record: old }: Entry, plan: RunPlan, inPlace: boolean): Promise<void> {
    const { id, number, after, follows, played } = old;
    await this.file(path, { ...this.recordFor(plan, id), played, ...(inPlace && { number, after, follows }) });
    await this.carryOut(this.entry(id), false);
  }

  /**
   * Call `check` first. With `merge`, later edits are kept unasked, and a number that was changed since moves by the
   * run's own amount. Without it, a value that the GM has chosen to keep stays exactly as it was typed. So do the
   * stats of `asTyped`, in any case.
   */
  async undo(
    entry: Entry,
    merge: boolean,
    marks: Partial<Pick<RunRecord, "undoneWith" | "liftedFor" | "script">>,
    asTyped: Change[] = []
  ): Promise<void> {
    const keep = merge || this.keepEdits || undefined;
    const undoneAfter = isPlay(entry.record) ? undefined : this.runIndex.lastStandingPlay()?.record.number ?? 0;
    await this.mark(entry.path, {
      ...this.fitted(entry, true, merge, asTyped),
      state: "undoing",
      keep,
      undoneAfter,
      ...marks,
    });
    await this.carryOut(this.entry(entry.record.id), true);
  }

  async redo(entry: Entry, merge: boolean): Promise<void> {
    const keep = merge || this.keepEdits || undefined;
    const record = this.fitted(entry, false, merge);
    const whileUndone = { typed: undefined, undoneWith: undefined, undoneAfter: undefined };
    await this.file(entry.path, { ...record, ...whileUndone, state: "writing", keep });
    await this.carryOut(this.entry(record.id), false);
  }

  /**
   * Throws if undoing or redoing these entries in order would overwrite what the GM has changed. Only changes to what
   * `asked` wrote count, and typing inside any record. `lifted` are to be undone first.
   */
  async check(entries: Entry[], backwards: boolean, doing: string, asked?: Entry, lifted: Entry[] = []): Promise<void> {
    const all = [...lifted, ...entries];
    await this.cache.freshen(all.flatMap(({ path, run }) => [path, ...run.edits.map((edit) => edit.path)]));
    const texts = new Map<string, string | undefined>();
    const conflicts = all.flatMap((entry) => {
      const { path, record } = entry;
      const apply = backwards || lifted.includes(entry) ? revertEdit : applyEdit;
      const relinked = entry.relinker();
      const found = this.editsOf(entry).flatMap((edit) => {
        const edited = apply(edit, texts.has(edit.path) ? texts.get(edit.path) : this.cache.text(edit.path), relinked);
        texts.set(edit.path, edited.text);
        return entry === asked ? edited.conflicts : [];
      });
      const page = this.cache.text(path) ?? "";
      const reworded = backwards ? rewordedLine(page, record.id, this.runIndex) : undefined;
      if (reworded) found.push(problemAt(startOf(path, reworded), "The story of this run has been reworded."));
      const retyped = retypedLine(page, record.id);
      if (retyped) found.push(problemAt(startOf(path, retyped), "Something has been typed inside this run's record."));
      return found;
    });
    if (conflicts.length && !this.keepEdits) throw new Conflict(doing, conflicts);
  }

  /** Of a standing entry's changes to numbers, those that have been typed over since. */
  typedOver(entry: Entry): Change[] {
    const { record, run } = entry;
    const { edits } = this.fitted(entry, true, true);
    return run.edits.flatMap(({ path }, at) => {
      const keys = edits[at].keys.filter((key) => !record.edits[at].keys.includes(key)).map(({ key }) => nameKey(key));
      return run.changes.filter((change) => change.path === path && keys.includes(change.key));
    });
  }

  /** Adds an entry to a journal note, or replaces the one with its id. */
  async file(path: string, record: JournalRecord): Promise<void> {
    await this.cache.update(this.cache.lookup.index.asSpelled(path), (text) =>
      withEntry(text ?? "", record, this.runIndex)
    );
  }

  /** Takes an entry out, and its note too if nothing else is in it. */
  async discard(path: string, id: string): Promise<void> {
    await this.cache.update(path, (text) => {
      const rest = text === undefined ? text : withoutEntry(text, id, this.runIndex);
      return rest === text || rest?.trim() ? rest : undefined;
    });
  }

  private recordFor(plan: RunPlan, id: string): RunRecord {
    const { runIndex } = this;
    const last = isPlay(plan) ? runIndex.lastStandingPlay() : runIndex.lastStanding();
    return {
      is: "run",
      id,
      number: runIndex.nextNumber(),
      after: last?.record.number ?? 0,
      follows: runIndex.lastStanding()?.runId,
      replaces: isPlay(plan)
        ? replacedBy(
            [],
            runIndex.inState("undone").map(({ record }) => record)
          )
        : undefined,
      state: plan.edits.length ? "writing" : "done",
      played: this.now.toISOString(true),
      ...plan,
      ...this.recorded(plan),
    };
  }

  private fitted(entry: Entry, backwards: boolean, merge: boolean, asTyped: Change[] = []): RunRecord {
    const { record, run } = entry;
    const edits = this.editsOf(entry).map((edit, at) => {
      const text = this.cache.text(edit.path);
      const recorded = record.edits[at];
      if (text === undefined) return recorded;
      const changes = run.changes.filter(
        (change) => change.path === run.edits[at].path && !asTyped.some((typed) => isSameStat(typed, change))
      );
      const fitted = merge ? withNumbersFitted(this.campaign, recorded, changes, text, backwards) : recorded;
      return backwards ? fitted : withRevisionFitted(fitted, text);
    });
    return { ...record, edits };
  }

  /** The undone run that this one plays again, as after an overrule. */
  private retoldBy({ label, party, day }: RunRecord): Entry | undefined {
    const isSame = ({ record }: Entry): boolean =>
      record.label === label && record.party === party && record.day === day;
    return this.runIndex
      .inState("undone")
      .find((entry) => isSame(entry) && !this.isRetyped(entry) && !this.runIndex.underliesUndonePlay(entry));
  }

  private isRetyped({ path, record }: { path: string; record: JournalRecord }): boolean {
    return retypedLine(this.cache.text(path) ?? "", record.id) !== undefined;
  }

  entry(id: string): Entry {
    const entry = this.runIndex.entry(id);
    if (!entry) throw new Error("The run's record went from the journal while it was being written.");
    return entry;
  }

  /** The edits with the paths that their notes have now, which a rename outside the app may have changed. */
  private editsOf({ run }: Entry): NoteEdit[] {
    const madeHere = campaignsMadeBy(run.edits);
    return run.edits.map((edit) => {
      const path =
        this.cache.text(edit.path) === undefined ? homeOf(this.campaign, edit.thing) ?? edit.path : edit.path;
      const creates = edit.made !== undefined && this.cache.text(path) === undefined;
      if (!edit.thing || creates) expectInside(this.campaign, path, madeHere);
      return { ...edit, path };
    });
  }

  private async carryOut(entry: Entry, backwards: boolean): Promise<void> {
    const relinked = entry.relinker();
    for (const edit of this.editsOf(entry)) {
      let notices: string[] = [];
      await this.cache.update(edit.path, (now) => {
        const { text, conflicts } = (backwards ? revertEdit : applyEdit)(edit, now, relinked);
        notices = conflicts.map((conflict) => `${conflictText(conflict)} That was left as it is.`);
        if (backwards && edit.made !== undefined && text !== undefined) {
          notices.push(`${edit.path} has been edited since the run made it, so it was kept.`);
        }
        return text;
      });
      this.notices.push(...notices);
    }
    const latest = this.entry(entry.record.id);
    if (backwards) await this.removeStory(latest);
    else if (latest.record.state !== "done")
      await this.mark(latest.path, { ...latest.record, state: "done", keep: undefined, liftedFor: undefined });
  }

  private async removeStory({ path, record }: Entry): Promise<void> {
    await this.cache.update(path, (text = "") => {
      const typed = typedIn(text, record.id, this.runIndex);
      return withEntry(text, { ...record, state: "undone", keep: undefined, typed }, this.runIndex);
    });
  }

  private async mark(path: string, record: RunRecord): Promise<void> {
    await this.cache.update(path, (text) => withRecord(text ?? "", record, this.runIndex));
  }

  /**
   * Clears out records that can no longer be used: spent pauses, undone edits and, after play, undone play. The run is
   * whole without this, so a failure waits for the next.
   */
  async tidy(afterPlay: boolean): Promise<void> {
    const waiting = new Set<string | undefined>(this.runIndex.waitingParts().map(({ runId }) => runId));
    const isForRedo = (entry: Entry): boolean => isPlay(entry.record) || this.runIndex.underliesUndonePlay(entry);
    const isSpent = (entry: Entry): boolean =>
      (afterPlay || !isForRedo(entry)) && !waiting.has(entry.record.undoneWith);
    const undone = this.runIndex.inState("undone").filter(isSpent);
    await this.discardAll([...undone, ...this.spentPauses()]);
  }

  /** Tidies after whatever has been written since this was the last standing record. */
  tidySince(last: Entry | undefined): Promise<void> {
    const written = this.runIndex.standingAfter(last?.record.number ?? 0);
    return written.length ? this.tidy(written.some(({ record }) => isPlay(record))) : this.tidyPauses();
  }

  tidyPauses(): Promise<void> {
    return this.discardAll(this.spentPauses());
  }

  private spentPauses(): FiledPause[] {
    return this.runIndex.filedPauses().filter(({ record }) => this.runIndex.isSpent(record));
  }

  private async discardAll(spent: (Entry | FiledPause)[]): Promise<void> {
    for (const { path, record } of spent.filter((each) => !this.isRetyped(each))) {
      await this.discard(path, record.id).catch((error: Error) => this.notices.push(error.message));
    }
  }
}
