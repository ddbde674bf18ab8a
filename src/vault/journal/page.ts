import { countIn } from "../../common/collections";
import { fingerprint } from "../../common/fingerprint";
import { gistOf, lineBreakOf, withParagraph } from "../notes/text";
import { JournalRecord, readRecord, RECORD_OPENING, recordLine } from "./record";

/** A record's line in a journal note. */
export interface Filed {
  record: Exclude<ReturnType<typeof readRecord>, undefined>;
  source: string;
  /** Counted from 0. */
  index: number;
}

/** Records whose lines are as they were in `known` are the same objects, and are not parsed again. */
export function readPage(text: string, known: Filed[] = []): Filed[] {
  if (!text.includes(RECORD_OPENING)) return [];
  const parsed = new Map(known.map(({ source, record }) => [source, record]));
  return text.split("\n").flatMap((source, index) => {
    const record = source.includes(RECORD_OPENING) ? parsed.get(source) ?? readRecord(source) : undefined;
    return record ? [{ record, source, index }] : [];
  });
}

const markOf = (line: string): string => fingerprint(gistOf(line));
const isBlank = (line: string | undefined): boolean => line?.trim() === "";

interface Section {
  /** The line of the record. */
  end: number;
  /** The lines above it that it wrote, and the others back to the record before. */
  ours: Set<number>;
  others: number[];
  missing: boolean;
}

function sectionOf(lines: string[], id: string): Section | undefined {
  const end = lines.findIndex((line) => line.includes(RECORD_OPENING) && line.includes(`"id":${JSON.stringify(id)}`));
  const record = end < 0 ? undefined : readRecord(lines[end]);
  if (typeof record !== "object") return undefined;
  const wanted = new Map<string, number>();
  for (const mark of record.prose) countIn(wanted, mark);
  const ours = new Set<number>();
  const others: number[] = [];
  for (let at = end - 1; at >= 0 && ours.size < record.prose.length && !readRecord(lines[at]); at--) {
    const mark = markOf(lines[at]);
    const left = wanted.get(mark);
    if (left) {
      wanted.set(mark, left - 1);
      ours.add(at);
    } else if (!isBlank(lines[at])) others.push(at);
  }
  return { end, ours, others, missing: ours.size < record.prose.length };
}

/** The line, from 1, where the GM has reworded what a record wrote. Lines only added or only deleted do not count. */
export function rewordedLine(text: string, id: string): number | undefined {
  const section = sectionOf(text.split("\n"), id);
  return section?.missing && section.others.length ? section.others[0] + 1 : undefined;
}

function entryText(record: JournalRecord, prose: string): string {
  const marks = prose.split("\n").filter((line) => !isBlank(line));
  const line = recordLine({ ...record, prose: marks.map(markOf) });
  // Inside a callout, the comment is out of sight in Live Preview too.
  return prose ? `${prose}\n> ${line}` : line;
}

/** Puts an entry in place of the one with its id, or else at the end. The GM's own lines stay. */
export function withEntry(text: string, record: JournalRecord, prose: string): string {
  return replaced(text, record.id, entryText(record, prose)) ?? withParagraph(text, entryText(record, prose));
}

export const withoutEntry = (text: string, id: string): string => replaced(text, id, undefined) ?? text;

/** Changes a record and leaves its prose as it stands. */
export function withRecord(text: string, record: JournalRecord): string {
  const lines = text.split("\n");
  const end = sectionOf(lines, record.id)?.end;
  if (end === undefined) return withEntry(text, record, "");
  lines[end] = lines[end].replace(/<!--.*-->/, () => recordLine(record));
  return lines.join("\n");
}

function replaced(text: string, id: string, entry: string | undefined): string | undefined {
  const lines = text.split("\n");
  const section = sectionOf(lines, id);
  if (!section) return undefined;
  const { end, ours } = section;
  const above = lines.slice(0, end).filter((line, at) => !ours.has(at) && !(isBlank(line) && ours.has(at - 1)));
  const below = lines.slice(end + 1);
  const ending = lineBreakOf(text).slice(0, -1);
  const apart = !above.length || isBlank(above[above.length - 1]);
  if (entry === undefined) {
    if (apart && below.length === 1 && isBlank(below[0])) above.pop();
    else if (apart && isBlank(below[0])) below.shift();
    return [...above, ...below].join("\n");
  }
  const middle = `${apart ? "" : "\n"}${entry}`.split("\n").map((line) => line + ending);
  return [...above, ...middle, ...(below.length ? below : [""])].join("\n");
}
