/** Reads and changes the entries of one journal note. An entry is some prose with its record's comment below it. */
import { countIn } from "../../common/collections";
import { lineBreakOf, linksIn, looseMarkOf, withParagraph } from "../notes/text";
import { commentsIn, JournalRecord, ReadRecord, RECORD_OPENING, recordText, TypedPlace } from "./record";
import { countBelongingIn, placesOfTyped, takeTyped, withTyped } from "./typed-lines";

/** A record in a journal note. */
export interface Filed {
  record: ReadRecord;
  source: string;
  /** Its line, counted from 0. */
  index: number;
}

/** Records whose comments are as they were in `known` are the same objects, and are not parsed again. */
export function readPage(text: string, known: Filed[] = []): Filed[] {
  if (!text.includes(RECORD_OPENING)) return [];
  const parsed = new Map(known.map(({ source, record }) => [source, record]));
  return text
    .split("\n")
    .flatMap((line, index) =>
      commentsIn(line).map(({ source, read }) => ({ record: parsed.get(source) ?? read(), source, index }))
    );
}

/** The prose that a record wrote, and how to reduce a line to what must match for it to be part of that prose. */
export interface Wording {
  prose: string;
  gist(line: string): string;
}

export interface Author {
  wordingOf(record: JournalRecord): Wording;
}

const isBlank = (line: string | undefined): boolean => line !== undefined && /^[>\s]*$/.test(line);

interface Section {
  record: JournalRecord;
  source: string;
  retyped: boolean;
  /** The note's lines on either side of the record. Text that shared the record's line has a line of its own. */
  above: string[];
  below: string[];
  /** The record's line in the note, from 0. */
  end: number;
}

function sectionOf(text: string, id: string): Section | undefined {
  const lines = text.split("\n");
  const ending = lineBreakOf(text).slice(0, -1);
  const idField = `"id":${JSON.stringify(id)}`;
  for (const [end, line] of lines.entries()) {
    const comment = line.includes(idField)
      ? commentsIn(line).find(({ source }) => source.includes(idField))
      : undefined;
    const record = comment?.read();
    if (!comment || typeof record !== "object") continue;
    const before = line.slice(0, comment.column).replace(/\s*(?:> ?)*$/, "");
    const after = line.slice(comment.column + comment.source.length).trim();
    return {
      record,
      source: comment.source,
      retyped: comment.isRetyped(),
      above: [...lines.slice(0, end), ...(isBlank(before) ? [] : [before + ending])],
      below: [...(after ? [ending, after + ending] : []), ...lines.slice(end + 1)],
      end,
    };
  }
  return undefined;
}

/** Returns a function that consumes one occurrence of an item from the list, and says whether there was one left. */
function taker(items: string[]): (item: string) => boolean {
  const left = new Map<string, number>();
  for (const item of items) countIn(left, item);
  return (item) => {
    const count = left.get(item) ?? 0;
    left.set(item, count - 1);
    return count > 0;
  };
}

/** Which lines above a record are still its own, and which between them are the GM's. Both go from the bottom up. */
function linesOf({ record, above }: Section, author: Author): { own: Set<number>; others: number[]; missing: boolean } {
  const { prose, gist } = author.wordingOf(record);
  const written = prose.split("\n").filter((line) => !isBlank(line));
  const takeWords = taker(written.map(gist));
  // Format 1 may have worded a line otherwise. Its marks ignore links, so those must be ones that the story has.
  const usual = new Set(written.map(looseMarkOf));
  const takeMark = taker(record.marks?.filter((mark) => !usual.has(mark)) ?? []);
  const links = new Set(written.flatMap((line) => linksIn(gist(line))));
  const isOwn = (line: string): boolean =>
    takeWords(gist(line)) || (linksIn(gist(line)).every((link) => links.has(link)) && takeMark(looseMarkOf(line)));
  const { length } = record.marks ?? written;
  const own = new Set<number>();
  const others: number[] = [];
  const longest = written.reduce((most, line) => Math.max(most, gist(line).length), 0);
  /** Where the story's line that ends here begins. A formatter may have wrapped it. */
  const startOfOwn = (end: number): number | undefined => {
    if (isOwn(above[end])) return end;
    let joined = above[end];
    for (let at = end - 1; at >= 0 && !isBlank(above[at]) && gist(joined).length < longest; at--) {
      joined = `${above[at].trimEnd()} ${joined.replace(/^[>\s]+/, "")}`;
      if (takeWords(gist(joined))) return at;
    }
    return undefined;
  };
  let found = 0;
  for (let at = above.length - 1; at >= 0 && found < length && !commentsIn(above[at]).length; at--) {
    if (isBlank(above[at]) || own.has(at)) continue;
    const start = startOfOwn(at);
    if (start === undefined) others.push(at);
    else found++;
    for (let part = at; part >= (start ?? Infinity); part--) own.add(part);
  }
  return { own, others, missing: found < length };
}

/** The line, from 1, where the GM has reworded what a record wrote. Lines only added or only deleted do not count. */
export function rewordedLine(text: string, id: string, author: Author): number | undefined {
  const section = sectionOf(text, id);
  if (!section) return undefined;
  const { missing, others } = linesOf(section, author);
  return missing && others.length ? others[0] + 1 : undefined;
}

/** The line of the record, from 1, if someone has typed inside its comment. */
export function retypedLine(text: string, id: string): number | undefined {
  const section = sectionOf(text, id);
  return section?.retyped ? section.end + 1 : undefined;
}

/** Where the GM has typed within a record's story. */
export function typedIn(text: string, id: string, author: Author): TypedPlace[] {
  const section = sectionOf(text, id);
  return section ? placesOfTyped(section.above, linesOf(section, author).own) : [];
}

/** Whether two entries stand one right below the other, just as they were written. */
export function standTogether(text: string, upperId: string, lowerId: string, author: Author): boolean {
  const [upper, lower] = [upperId, lowerId].map((id) => sectionOf(text, id));
  if (!upper || !lower) return false;
  const isAsWritten = (section: Section): boolean => {
    const { missing, others } = linesOf(section, author);
    return !missing && !others.length && !section.retyped;
  };
  const between = withoutOwn(lower, author).slice(upper.end + 1);
  return upper.end < lower.end && between.every(isBlank) && isAsWritten(upper) && isAsWritten(lower);
}

/** The comment is inside the callout that ends the prose, which keeps it out of sight in Live Preview too. */
const entryText = (record: JournalRecord, prose: string): string =>
  `${prose}\n> ${recordText({ ...record, marks: undefined })}`;

/** Puts an entry in place of the one with this id, or else at the end. The GM's own lines stay. */
export function withEntry(text: string, record: JournalRecord, author: Author, id = record.id): string {
  const { prose } = author.wordingOf(record);
  const section = sectionOf(text, id);
  if (!section) return withParagraph(text, entryText(record, prose));
  const old = section.record;
  const { rest: above, typed } = takeTyped(withoutOwn(section, author), old.is === "run" ? old.typed ?? [] : []);
  let entries = entryText(record, withTyped(prose, typed));
  if (record.is === "run" && record.part?.waits && old.is === "run" && old.id !== record.id) {
    // The GM's lines that belong further on in the story wait below, with the undone entry to mark where the rest goes.
    const later = typed.slice(countBelongingIn(prose, typed));
    const typedBelow = /^\s*[^>\s]/.test(section.below.join(""));
    const marker = { ...old, typed: later.map(({ place }) => place), undoneWith: record.part.of };
    if (later.length || typedBelow) {
      entries = [
        entryText(record, withTyped(prose, typed.slice(0, typed.length - later.length))),
        ...later.map(({ text }) => text),
        entryText(marker, author.wordingOf(marker).prose),
      ].join("\n\n");
    }
  }
  const ending = lineBreakOf(text).slice(0, -1);
  const gap = endsParagraph(above) ? "" : "\n";
  const middle = `${gap}${entries}`.split("\n").map((line) => line + ending);
  return [...above, ...middle, ...(section.below.length ? section.below : [""])].join("\n");
}

export function withoutEntry(text: string, id: string, author: Author): string {
  const section = sectionOf(text, id);
  if (!section) return text;
  const above = withoutOwn(section, author);
  const { below } = section;
  if (endsParagraph(above) && below[0]?.trim() === "") {
    if (below.length === 1) above.pop();
    else below.shift();
  }
  return [...above, ...below].join("\n");
}

/** Changes a record and leaves all else as it stands. */
export function withRecord(text: string, record: JournalRecord, author: Author): string {
  const section = sectionOf(text, record.id);
  if (!section) return withEntry(text, record, author);
  const start = text.indexOf(section.source);
  return text.slice(0, start) + recordText(record) + text.slice(start + section.source.length);
}

const endsParagraph = (lines: string[]): boolean => !lines.length || lines[lines.length - 1].trim() === "";

function withoutOwn(section: Section, author: Author): string[] {
  const { own } = linesOf(section, author);
  return section.above.filter((line, at) => !own.has(at) && !(isBlank(line) && own.has(at - 1)));
}
