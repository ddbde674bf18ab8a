import { ZodError } from "zod";
import { fingerprint } from "../../common/fingerprint";
import type { Change, Outcome } from "../../engine/outcome";
import type { Script } from "../../engine/script";
import type { NoteEdit } from "../edits/note-edit";
import { unicodeEscape } from "../frontmatter/tokens";
import { wordsIn } from "../notes/text";
import type { Run } from "../result";
import { FORMAT, fromStored, storedRecord, toStored } from "./format";
import { format1Record, fromFormat1 } from "./format-1";

interface Recorded {
  id: string;
  fromFormat1?: true;
  /** While the prose above the record is still what format 1 wrote: a loose mark of each of its lines. */
  marks?: string[];
}

/** Where some lines that the GM typed stood in a story. Each field is the fingerprint of a line. */
export interface TypedPlace {
  /** The first of the GM's lines. */
  first: string;
  /** The story's heading above them, and its line just above them. */
  heading: string;
  below: string;
}

/** Marks a record as one part of a run that stopped on its way. */
export interface PartOfRun {
  /** The run's id. */
  of: string;
  /** It ends at a stop. */
  waits?: true;
  /** It is not the first. */
  resumes?: true;
  /** Another story stands between it and the part before, so it has a heading of its own. */
  headed?: true;
  /** Something that the run had read was changed in the pause before it. */
  followsEdits?: true;
}

/** Paths in a record are given by `recordedPath`. */
export interface RunRecord extends Recorded, Omit<Run, "path" | "changes" | "waiting"> {
  is: "run";
  /** The number of the record that stood last when this one was made, or 0. For play, only play counts. */
  after: number;
  /** While half done or half undone: the GM has said to keep later edits. */
  keep?: boolean;
  /** The id of the run or edit that stood last, which tells what one device did from what another did. */
  follows?: string;
  /** The records that went from the journal when this one was made. A copy of their note does not bring them back. */
  replaces?: [id: string, number: number][];
  /** While an edit is out of the way of an undo or overrule: the first record that is taken back. Empty for a redo. */
  liftedFor?: string;
  part?: PartOfRun;
  /** While undone: the first of the records that were undone together, and that Redo puts back together. */
  undoneWith?: string;
  /** While an edit is undone: the number of the play that stood last then, or 0. Redo comes to it after that play. */
  undoneAfter?: number;
  /** Markdown: who played and where. */
  setting: string[];
  changes: (Change & { link: string })[];
  answered: Outcome["answered"];
  edits: NoteEdit[];
  /** While undone: where the GM's lines go when the story is told again. */
  typed?: TypedPlace[];
}

export interface PauseRecord extends Recorded {
  is: "pause";
  played: string;
  /** Format 1 kept none. */
  label?: string;
  script: Script;
}

/** Notes that were renamed after run `after`. Earlier records are read through these, and never rewritten. */
export interface RenameRecord extends Recorded {
  is: "rename";
  after: number;
  played: string;
  paths: [from: string, to: string][];
  links: [from: string, to: string][];
}

export type JournalRecord = RunRecord | PauseRecord | RenameRecord;

/** From the campaign's folder, so that the folder can be moved or copied. A path outside it starts with a slash. */
export const recordedPath = (folder: string, path: string): string =>
  path.startsWith(folder) ? path.slice(folder.length) : `/${path}`;

export const vaultPath = (folder: string, path: string): string =>
  path.startsWith("/") ? path.slice(1) : folder + path;

export const RECORD_OPENING = "<!-- wildmarch record ";

/** A record ends with a fingerprint of its words. Text that runs add to a note has a backslash before any `<`. */
const RECORD = /<!-- wildmarch record (\d+) ([^>]*\}|[^>]*?)(?: (\w+))? ?(?:-->|>|$)/g;

/** Whatever could end the comment or its line, be taken for a link, a tag or code, or be tidied by a formatter. */
const MARKUP = /[<>%`#$⟦⟧\u007F-\u00A0\u2028\u2029\uFEFF]|-(?=-)|:(?=:)|\](?=\()| (?= )|\.(?=\.\.)/g;
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;

/** Links are written ⟦so⟧, which the app neither lists as backlinks nor rewrites in a rename. */
const escaped = (json: string): string =>
  json
    .replace(JSON_STRING, (text) => text.replace(MARKUP, unicodeEscape).replace(/\[\[/g, "⟦").replace(/\]\]/g, "⟧"))
    .replace(/\[(?=\[)/g, "[ ");

const sumOf = (json: string): string => fingerprint(wordsIn(json));

export function recordText(record: JournalRecord): string {
  const json = escaped(JSON.stringify(toStored(record)));
  return `${RECORD_OPENING}${FORMAT} ${json} ${sumOf(json)} -->`;
}

export type ReadRecord = JournalRecord | "newer" | "damaged";

function parsed(format: number, json: string): ReadRecord {
  if (format > FORMAT) return "newer";
  try {
    return format === 1
      ? fromFormat1(format1Record.parse(JSON.parse(json)))
      : fromStored(storedRecord.parse(JSON.parse(json.replace(/⟦/g, "[[").replace(/⟧/g, "]]"))));
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof ZodError) return "damaged";
    throw error;
  }
}

/** A record's comment within a line of a note. */
export interface RecordComment {
  source: string;
  column: number;
  read(): ReadRecord;
  /** Someone has typed in it since it was written. */
  isRetyped(): boolean;
}

/** A line can hold other text too, as when Backspace has joined it to the line above. */
export function commentsIn(line: string): RecordComment[] {
  if (!line.includes(RECORD_OPENING)) return [];
  const comments: RecordComment[] = [];
  for (let match = RECORD.exec(line); match; match = RECORD.exec(line)) {
    const { 0: source, 1: format, 2: json, 3: sum, index: column } = match;
    const opensLine = /^[>\s]*$/.test(line.slice(0, column));
    if (!opensLine && (line[column - 1] === "\\" || !json.startsWith('{"'))) continue;
    comments.push({
      source,
      column,
      read: () => parsed(Number(format), source.endsWith("-->") ? json : ""),
      isRetyped: () => (format === "1" ? sum !== undefined : sum !== sumOf(json)),
    });
  }
  return comments;
}
