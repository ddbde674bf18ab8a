import type { Moment } from "moment";
import type { Campaign } from "../../engine/campaign";
import { Problem, problemAt, startOf } from "../../language/problem";
import { applyEdit, NoteEdit, revertEdit } from "../edits/note-edit";
import type { Entry } from "../journal/entry";
import { dayPath } from "../journal/journal";
import type { RunIndex } from "../journal/run-index";
import { retypedLine, rewordedLine, typedIn, withEntry, withoutEntry, withRecord } from "../journal/page";
import { JournalRecord, recordedPath, RunRecord } from "../journal/record";
import { FileError, VaultCache } from "../notes/vault-cache";
import type { Run } from "../result";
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

/**
 * Writes one campaign's runs to its notes and takes them out again. The record always goes first and says what is
 * under way, and every step is safe to repeat, so work that stops anywhere can be finished later.
 */
export class RunWriter {
  /** What the GM should be told besides the result. */
  readonly notices: string[] = [];

  constructor(
    readonly cache: VaultCache,
    private readonly folder: string,
    readonly now: Moment,
    private readonly keepEdits = false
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
      await this.check(entry, state === "undoing", `Finishing ${what}, which was interrupted,`, keep);
      try {
        await this.carryOut(entry, state === "undoing");
      } catch (error) {
        const goesNext = beforeUndo && state === "writing" && entry === this.runIndex.lastStanding();
        if (goesNext && error instanceof FileError) return undefined;
        throw error;
      }
      this.notices.push(`Finished ${what}, which had been interrupted.`);
      found = entry.run;
    }
    return found;
  }

  async commit(plan: RunPlan, id = newId(this.now)): Promise<Run> {
    const { runIndex, folder } = this;
    const recorded = <T extends { path: string }>(item: T): T => ({ ...item, path: recordedPath(folder, item.path) });
    const record: RunRecord = {
      is: "run",
      id,
      number: runIndex.nextNumber(),
      after: runIndex.lastStanding()?.record.number ?? 0,
      state: plan.edits.length ? "writing" : "done",
      played: this.now.toISOString(true),
      ...plan,
      changes: plan.changes.map(recorded),
      edits: plan.edits.map(recorded),
    };
    // An evening of painting the map would bury the story of the party's day.
    const lookup = record.kind === "text" ? "Prep" : plan.party;
    const replaced = this.retoldBy(record);
    await (replaced ? this.fileInPlaceOf(replaced, record) : this.file(dayPath(folder, lookup, plan.day), record));
    await this.carryOut(this.entry(id), false);
    await this.tidy();
    return this.entry(id).run;
  }

  async undo(entry: Entry): Promise<Run> {
    const { id, label } = entry.record;
    await this.check(entry, true, `Undoing “${label}”`);
    await this.mark(entry, "undoing");
    await this.carryOut(this.entry(id), true);
    return this.entry(id).run;
  }

  async redo(entry: Entry): Promise<Run> {
    const { id, label } = entry.record;
    await this.check(entry, false, `Redoing “${label}”`);
    const keep = this.keepEdits || undefined;
    await this.file(entry.path, { ...entry.record, state: "writing", keep, typed: undefined });
    await this.carryOut(this.entry(id), false);
    return this.entry(id).run;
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

  /** The undone run that this one plays again, as after an overrule. */
  private retoldBy({ label, party, day }: RunRecord): Entry | undefined {
    const entry = this.runIndex.nextUndone();
    const same = entry?.record.label === label && entry.record.party === party && entry.record.day === day;
    return same && !this.isRetyped(entry) ? entry : undefined;
  }

  /** The new story goes where the old one stood among the GM's lines, and any pause of the new run goes. */
  private async fileInPlaceOf({ path, record: old }: Entry, record: RunRecord): Promise<void> {
    await this.cache.update(path, (text) =>
      withEntry(withoutEntry(text ?? "", record.id, this.runIndex), record, this.runIndex, old.id)
    );
  }

  private isRetyped({ path, record }: { path: string; record: JournalRecord }): boolean {
    return retypedLine(this.cache.text(path) ?? "", record.id) !== undefined;
  }

  private entry(id: string): Entry {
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

  private async check(entry: Entry, backwards: boolean, doing: string, keep = false): Promise<void> {
    const { path, record } = entry;
    await this.cache.freshen([path, ...entry.run.edits.map((edit) => edit.path)]);
    const apply = backwards ? revertEdit : applyEdit;
    const relinked = entry.relinker();
    const conflicts = this.editsOf(entry).flatMap(
      (edit) => apply(edit, this.cache.text(edit.path), relinked).conflicts
    );
    const page = this.cache.text(path) ?? "";
    const reworded = backwards ? rewordedLine(page, record.id, this.runIndex) : undefined;
    if (reworded) conflicts.push(problemAt(startOf(path, reworded), "The story of this run has been reworded."));
    const retyped = retypedLine(page, record.id);
    if (retyped)
      conflicts.push(problemAt(startOf(path, retyped), "Something has been typed inside this run's record."));
    if (conflicts.length && !keep && !this.keepEdits) throw new Conflict(doing, conflicts);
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
    else if (latest.record.state !== "done") await this.mark(latest, "done");
  }

  private async removeStory({ path, record }: Entry): Promise<void> {
    await this.cache.update(path, (text = "") => {
      const typed = typedIn(text, record.id, this.runIndex);
      return withEntry(text, { ...record, state: "undone", keep: undefined, typed }, this.runIndex);
    });
  }

  private async mark({ path, record }: Entry, state: Run["state"]): Promise<void> {
    const keep = (state !== "done" && this.keepEdits) || undefined;
    await this.cache.update(path, (text) => withRecord(text ?? "", { ...record, state, keep }, this.runIndex));
  }

  /** Clears out records that can no longer be used. The run is whole without this, so a failure waits for the next. */
  private async tidy(): Promise<void> {
    const { runIndex } = this;
    const spent = [
      ...runIndex.inState("undone"),
      ...runIndex.filedPauses().filter(({ record }) => runIndex.entry(record.id)),
    ];
    for (const { path, record } of spent.filter((each) => !this.isRetyped(each))) {
      await this.discard(path, record.id).catch((error: Error) => this.notices.push(error.message));
    }
  }
}
