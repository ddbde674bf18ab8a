import { nameKey } from "../../../grammar/names";
import { cached } from "../../common/collections";
import type { Answer } from "../../engine/outcome";
import { wordsIn } from "../notes/text";
import type { Run } from "../result";
import { answerTag, Entry, hexTag, partyTag, stateTag } from "./entry";
import type { Author, Wording } from "./page";
import { proseOf } from "./prose";
import type { JournalRecord, PauseRecord, RenameRecord, RunRecord } from "./record";

export interface RunFilter {
  party?: string;
  /** Runs that entered, changed or stocked this hex. */
  hex?: string;
  kind?: Run["kind"];
  limit?: number;
  /** Also the runs that are undone and can be redone. */
  undone?: boolean;
}

export interface History {
  /** Newest first. */
  runs(filter?: RunFilter): Run[];
  find(id: string): Run | undefined;
  undoable(): Run | undefined;
  redoable(): Run | undefined;
}

export interface FiledPause {
  record: PauseRecord;
  path: string;
}

const byTime = (a: { played: string; id: string }, b: { played: string; id: string }): number =>
  Date.parse(a.played) - Date.parse(b.played) || (a.id < b.id ? -1 : 1);

const inOrder = (a: RunRecord, b: RunRecord): number => a.number - b.number || byTime(a, b);

const stands = ({ record }: Entry): boolean => record.state !== "undone";

/** One campaign's records, indexed so that a click does not depend on how long it has been played. */
export class RunIndex implements History, Author {
  private readonly entries = new Map<string, Entry>();
  private readonly tagged = new Map<string, Entry[]>();
  private readonly pauses = new Map<string, FiledPause>();
  private readonly renames: RenameRecord[];
  /** Notes that hold a second copy of a run, and the note that holds the first. */
  readonly copies = new Map<string, string>();

  constructor(readonly folder: string, filed: [path: string, record: JournalRecord][]) {
    this.renames = filed.flatMap(([, record]) => (record.is === "rename" ? [record] : [])).sort(byTime);
    const numberOf = (record: JournalRecord): number => (record.is === "run" ? record.number : 0);
    filed.sort(([a, first], [b, second]) => numberOf(first) - numberOf(second) || a.length - b.length);
    for (const [path, record] of filed) this.add(path, record);
  }

  add(path: string, record: JournalRecord): void {
    if (record.is === "pause") this.pauses.set(record.id, { record, path });
    if (record.is !== "run") return;
    const first = this.entries.get(record.id);
    if (first) return void this.copies.set(path, first.path);
    const entry = new Entry(record, path, this.folder, this.renames);
    this.entries.set(record.id, entry);
    for (const tag of entry.tags()) {
      const list = cached(this.tagged, tag, () => []);
      let at = list.length;
      while (at > 0 && inOrder(list[at - 1].record, record) > 0) at--;
      list.splice(at, 0, entry);
    }
  }

  delete(record: JournalRecord): void {
    if (this.pauses.get(record.id)?.record === record) this.pauses.delete(record.id);
    const entry = this.entries.get(record.id);
    if (entry?.record !== record) return;
    this.entries.delete(record.id);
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

  /**
   * The run that was undone last, unless another has been played since. The run that it followed may be gone with its
   * note, so this is the one that followed the earliest run, and of several such the newest.
   */
  nextUndone(after = this.lastStanding()?.record.number ?? 0): Entry | undefined {
    const later = this.latest(stateTag("undone"), ({ record }) => record.number > after, Infinity);
    return later.reduce((next, entry) => (entry.record.after < next.record.after ? entry : next), later[0]);
  }

  /** Never one that a record has had, so that renames apply to just the runs before them. */
  nextNumber(): number {
    const last = this.latest("", () => true, 1)[0]?.record.number ?? 0;
    return this.renames.reduce((most, { after }) => Math.max(most, after), last) + 1;
  }

  /** Oldest first. A pause whose run has a record is left over from a commit that was cut short. */
  filedPauses(): FiledPause[] {
    return [...this.pauses.values()].sort((a, b) => byTime(a.record, b.record));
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

  runs({ party, hex, kind, limit = Infinity, undone }: RunFilter = {}): Run[] {
    const redoable = new Set<Entry>();
    let next = undone ? this.nextUndone() : undefined;
    for (; next && !redoable.has(next); next = this.nextUndone(next.record.number)) redoable.add(next);
    const wanted = (entry: Entry): boolean =>
      (stands(entry) || redoable.has(entry)) &&
      (!kind || entry.record.kind === kind) &&
      (!hex || !party || entry.tags().has(partyTag(party)));
    return this.latest(hex ? hexTag(hex) : party ? partyTag(party) : "", wanted, limit).map((entry) => entry.run);
  }

  find(id: string): Run | undefined {
    return this.entry(id)?.run;
  }

  undoable(): Run | undefined {
    return this.lastStanding()?.run;
  }

  redoable(): Run | undefined {
    return this.nextUndone()?.run;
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
