/** A copy of a journal note can outlive the records that it repeats. These tell such records from ones that stand. */
import { countIn } from "../../common/collections";
import type { JournalRecord, RunRecord } from "./record";

/** What a record replaces if it takes over from `heirs` and ousts `ousted`. It inherits all that they had replaced. */
export function replacedBy(heirs: RunRecord[], ousted: RunRecord[]): RunRecord["replaces"] {
  const inherited = [...heirs, ...ousted].flatMap(({ replaces = [] }) => replaces);
  const all = [...inherited, ...ousted.map(({ id, number }): [string, number] => [id, number])];
  return all.length ? [...new Map(all.map((each) => [each.join(), each])).values()] : undefined;
}

/** A bare id stands for the parts of that run, which its whole record has taken the place of. */
const oustedBy = (record: JournalRecord): string[] =>
  record.is === "run" ? [record.id, ...(record.replaces ?? []).flatMap((each) => [each[0], each.join()])] : [];

/** Keeps track of what one campaign's records have replaced. */
export class Replaced {
  private readonly counts = new Map<string, number>();
  /** Whether any record has been found to be replaced. */
  found = false;

  add(record: JournalRecord): void {
    for (const key of oustedBy(record)) countIn(this.counts, key);
  }

  delete(record: JournalRecord): void {
    for (const key of oustedBy(record)) this.counts.set(key, (this.counts.get(key) ?? 1) - 1);
  }

  /** An undone record is not, since it is still to be cleared out of its note. */
  has(record: JournalRecord): boolean {
    if (record.is !== "run" || record.state === "undone") return false;
    const keys = [[record.id, record.number].join(), record.part?.of ?? ""];
    const isReplaced = keys.some((key) => this.counts.get(key));
    this.found ||= isReplaced;
    return isReplaced;
  }
}
