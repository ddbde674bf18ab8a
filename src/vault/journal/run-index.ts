import { nameKey } from "../../../grammar/names";
import { cached, groupBy } from "../../common/collections";
import type { Answer } from "../../engine/outcome";
import { wordsIn } from "../notes/text";
import type { Run } from "../result";
import { answerTag, Entry, hexTag, isPlay, partyTag, runTag, stateTag } from "./entry";
import { joinedRun } from "./joined-run";
import type { Author, Wording } from "./page";
import { proseOf } from "./prose";
import type { JournalRecord, PauseRecord, RenameRecord, RunRecord } from "./record";

export interface RunFilter {
  party?: string;
  /** Runs that entered, changed or stocked this hex. */
  hex?: string;
  kind?: Run["kind"];
  limit?: number;
  /** Gives each part of a run by itself, so that what was done in a pause comes between them. */
  inParts?: boolean;
}

export interface History {
  /** Newest first. */
  runs(filter?: RunFilter): Run[];
  find(id: string): Run | undefined;
  /** What was done last, be it play, a card edit or prep. */
  undoable(): Run | undefined;
  /** The last run that was played. It can be undone and overruled, whatever has been edited since. */
  lastPlayed(): Run | undefined;
  /** The other runs that Undo takes back with this one, oldest first. */
  playedInside(id: string): Run[];
  redoable(): Run | undefined;
}

export interface FiledPause {
  record: PauseRecord;
  path: string;
}

const byTime = (a: { played: string; id: string }, b: { played: string; id: string }): number =>
  Date.parse(a.played) - Date.parse(b.played) || (a.id < b.id ? -1 : 1);

const inOrder = (a: RunRecord, b: RunRecord): number => a.number - b.number || byTime(a, b);

/** Of two notes with the same record, the one that scores lower is the original. */
const likeACopy = (path: string): number => (/\/Day \d{3,}\.md$/.test(path) ? 0 : path.length);

const stands = (entry: Entry): boolean => entry.stands;

/** One campaign's records, indexed so that a click does not depend on how long it has been played. */
export class RunIndex implements History, Author {
  private readonly entries = new Map<string, Entry>();
  private readonly tagged = new Map<string, Entry[]>();
  private readonly pauses = new Map<string, FiledPause>();
  private readonly renames: RenameRecord[];
  private readonly joined = new Map<string, Run | undefined>();
  private readonly sharedStarts = new Set<string>();
  /** The standing parts that end at a stop. */
  private readonly stopped = new Set<Entry>();
  /** The number of each record that was added or deleted, in order, for readers that keep up by looking at just those. */
  readonly changedNumbers: number[] = [];
  /** Notes that hold a second copy of a run, and the note that holds the first. */
  readonly copies = new Map<string, string>();

  constructor(readonly folder: string, filed: [path: string, record: JournalRecord][]) {
    this.renames = filed.flatMap(([, record]) => (record.is === "rename" ? [record] : [])).sort(byTime);
    const numberOf = (record: JournalRecord): number => (record.is === "run" ? record.number : 0);
    filed.sort(
      ([a, first], [b, second]) =>
        numberOf(first) - numberOf(second) || likeACopy(a) - likeACopy(b) || a.length - b.length
    );
    for (const [path, record] of filed) this.add(path, record);
  }

  add(path: string, record: JournalRecord): void {
    if (record.is === "pause") this.pauses.set(record.id, { record, path });
    if (record.is !== "run") return;
    const first = this.entries.get(record.id);
    if (first) return void this.copies.set(path, first.path);
    const entry = new Entry(record, path, this.folder, this.renames);
    this.entries.set(record.id, entry);
    this.changed(entry);
    if (record.part?.waits && entry.stands) this.stopped.add(entry);
    for (const tag of entry.tags()) {
      const list = cached(this.tagged, tag, () => []);
      let at = list.length;
      while (at > 0 && inOrder(list[at - 1].record, record) > 0) at--;
      list.splice(at, 0, entry);
      if (list.length > 1 && tag === entry.startTag) this.sharedStarts.add(tag);
    }
  }

  delete(record: JournalRecord): void {
    if (this.pauses.get(record.id)?.record === record) this.pauses.delete(record.id);
    const entry = this.entries.get(record.id);
    if (entry?.record !== record) return;
    this.entries.delete(record.id);
    this.changed(entry);
    this.stopped.delete(entry);
    for (const tag of entry.tags()) this.withTag(tag).splice(this.withTag(tag).lastIndexOf(entry), 1);
  }

  entry(id: string): Entry | undefined {
    return this.entries.get(id);
  }

  wordingOf(record: JournalRecord): Wording {
    if (record.is !== "run") return { prose: proseOf(record), gist: wordsIn };
    const entry = new Entry(record, "", this.folder, this.renames);
    const relinked = entry.relinker();
    return { prose: proseOf(entry.run), gist: (line) => wordsIn(relinked(line)) };
  }

  /** Oldest first. */
  all(): readonly Entry[] {
    return this.withTag("");
  }

  inState(state: Run["state"]): Entry[] {
    return [...this.withTag(stateTag(state))];
  }

  /** Runs that were cut short, in the order to finish them. */
  interrupted(): Entry[] {
    return [...this.inState("undoing").reverse(), ...this.inState("writing")];
  }

  lastStanding(): Entry | undefined {
    return this.latest("", stands, 1)[0];
  }

  lastStandingPlay(): Entry | undefined {
    return this.latest("", (entry) => entry.stands && isPlay(entry.record), 1)[0];
  }

  /** A run's standing records, oldest first. Most runs have one. */
  partsOf(id: string): Entry[] {
    return this.withTag(runTag(id)).filter(stands);
  }

  /** The last part of each run that has stopped on its way, oldest first. */
  waitingParts(): Entry[] {
    const isLast = (entry: Entry): boolean => this.partsOf(entry.runId).pop() === entry;
    return [...this.stopped].filter(isLast).sort((a, b) => inOrder(a.record, b.record));
  }

  /** The standing records from this one on, oldest first. */
  standingFrom({ record }: Entry): Entry[] {
    return this.standingAfter(record.number - 1).filter((entry) => inOrder(entry.record, record) >= 0);
  }

  standingAfter(number: number): Entry[] {
    const all = this.all();
    let start = all.length;
    while (start > 0 && all[start - 1].record.number > number) start--;
    return all.slice(start).filter(stands);
  }

  /** The first records of runs that play the same day from the same point. Of several such sets, the earliest. */
  rivals(): Entry[] {
    const sets = [...this.sharedStarts].map((tag) => this.withTag(tag).filter(stands));
    return sets.filter(({ length }) => length > 1).sort(([a], [b]) => inOrder(a.record, b.record))[0] ?? [];
  }

  /** The records that Redo would put back, oldest first. */
  nextUndone(): Entry[] {
    const undone = this.inState("undone");
    const [play, edit] = [true, false].map((each) => this.firstUndone(undone, each));
    const editWentLast = edit && play && (edit.record.undoneAfter ?? edit.record.number) < play.record.number;
    const first = editWentLast ? edit : play ?? edit;
    if (!first) return [];
    const group = first.record.undoneWith;
    if (group === undefined) return [first];
    return undone.filter(({ record }) => record.undoneWith === group && record.number >= first.record.number);
  }

  /** Whether this is an edit that undone play started from. Redo needs it, whatever has been edited since. */
  underliesUndonePlay({ record: edit }: Entry): boolean {
    const isAbove = ({ record }: Entry): boolean => isPlay(record) && record.number > edit.number;
    return !isPlay(edit) && this.withTag(stateTag("undone")).some(isAbove);
  }

  /** The undone runs that playing a new one would replace, oldest first. */
  undonePlay(): Run[] {
    const after = this.lastStandingPlay()?.record.number ?? 0;
    const entries = this.inState("undone").filter(({ record }) => isPlay(record) && record.number > after);
    return [...groupBy(entries, ({ runId }) => runId).values()].map(joinedRun);
  }

  /** The next run's number. Numbers are never reused, so that a rename applies to just the runs before it. */
  nextNumber(): number {
    const { number = 0, replaces = [] } = this.latest("", () => true, 1)[0]?.record ?? {};
    const last = replaces.reduce((most, [, replaced]) => Math.max(most, replaced), number);
    return this.renames.reduce((most, { after }) => Math.max(most, after), last) + 1;
  }

  /** Oldest first. */
  filedPauses(): FiledPause[] {
    return [...this.pauses.values()].sort((a, b) => byTime(a.record, b.record));
  }

  /** Whether the run has gone on, or been taken back, since this pause was filed. */
  isSpent({ id, script }: PauseRecord): boolean {
    const last = this.partsOf(id).pop()?.record;
    if (this.entry(id) || (last && !last.part?.waits)) return true;
    return script.parts.length !== (last?.script?.parts.length ?? 0);
  }

  lastAnswer(memory: string): Answer | undefined {
    const answered = this.latest(answerTag(memory), stands, 1)[0]?.record.answered ?? [];
    return new Map(answered).get(memory);
  }

  changedLater(hex: string, party: string, day: number): { party: string; day: number } | undefined {
    const changed = (entry: Entry): boolean => {
      const { record } = entry;
      const byAnother = record.party !== null && nameKey(record.party) !== nameKey(party);
      const here = record.changes.some(({ thing, quiet }) => !quiet && thing.kind === "hex" && thing.name === hex);
      return stands(entry) && record.kind === "run" && byAnother && record.day > day && here;
    };
    const record = this.latest(hexTag(hex), changed, 1)[0]?.record;
    return record?.party ? { party: record.party, day: record.day } : undefined;
  }

  runs({ party, hex, kind, limit = Infinity, inParts }: RunFilter = {}): Run[] {
    const ids = new Set<string>();
    const wanted = (entry: Entry): boolean => {
      const matches =
        entry.stands && (!kind || entry.record.kind === kind) && (!hex || !party || entry.tags().has(partyTag(party)));
      if (!matches || (!inParts && ids.has(entry.runId))) return false;
      ids.add(entry.runId);
      return true;
    };
    const entries = this.latest(hex ? hexTag(hex) : party ? partyTag(party) : "", wanted, limit);
    return entries.flatMap((entry) => (inParts ? entry.run : this.find(entry.runId) ?? []));
  }

  /** A run with all its standing parts, or with all its parts if it is undone. */
  find(id: string): Run | undefined {
    return cached(this.joined, id, () => {
      const standing = this.partsOf(id);
      const parts = standing.length ? standing : this.withTag(runTag(id));
      return parts.length ? joinedRun(parts) : undefined;
    });
  }

  undoable(): Run | undefined {
    return this.runOf(this.lastStanding());
  }

  lastPlayed(): Run | undefined {
    return this.runOf(this.lastStandingPlay());
  }

  playedInside(id: string): Run[] {
    return this.playedAfter(this.partsOf(id)[0]);
  }

  /** The other runs that were played after this record of play, oldest first. */
  playedAfter(from: Entry | undefined): Run[] {
    const later = from && isPlay(from.record) ? this.standingFrom(from) : [];
    const ids = new Set(
      later.filter(({ record, runId }) => isPlay(record) && runId !== from?.runId).map(({ runId }) => runId)
    );
    return [...ids].flatMap((each) => this.find(each) ?? []);
  }

  redoable(): Run | undefined {
    return this.runOf(this.nextUndone()[0]);
  }

  private runOf(entry: Entry | undefined): Run | undefined {
    return entry && this.find(entry.runId);
  }

  private changed({ runId, record }: Entry): void {
    this.joined.delete(runId);
    this.changedNumbers.push(record.number);
  }

  /**
   * Of play, or else of edits, the record that was undone last, unless another has been made since. The record that it
   * followed may be gone with its note, so this is the one that followed the earliest, and of several such the newest.
   */
  private firstUndone(undone: Entry[], play: boolean): Entry | undefined {
    const alike = undone.filter(({ record }) => isPlay(record) === play);
    if (!alike.length) return undefined;
    const after = this.latest("", (entry) => entry.stands && isPlay(entry.record) === play, 1)[0]?.record.number ?? 0;
    const later = alike.filter((entry) => entry.record.number > after || this.underliesUndonePlay(entry));
    return later.reduce((next, entry) => (entry.record.after <= next.record.after ? entry : next), later[0]);
  }

  private withTag(tag: string): Entry[] {
    return this.tagged.get(tag) ?? [];
  }

  private latest(tag: string, wanted: (entry: Entry) => boolean, limit: number): Entry[] {
    const list = this.withTag(tag);
    const found: Entry[] = [];
    for (let at = list.length - 1; at >= 0 && found.length < limit; at--) if (wanted(list[at])) found.push(list[at]);
    return found;
  }
}
