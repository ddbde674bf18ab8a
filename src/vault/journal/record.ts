import type { Answer, Change, Outcome } from "../../engine/outcome";
import type { Script } from "../../engine/script";
import type { NoteEdit } from "../edits/note-edit";
import { unicodeEscape } from "../frontmatter/tokens";
import { isInside, isNote } from "../notes/paths";
import type { Run } from "../result";

const FORMAT = 1;

interface Recorded {
  id: string;
  /** A fingerprint of each line of prose above the record that is ours, and not the GM's. */
  prose: string[];
}

/** Paths in a record are given by `recordedPath`. */
export interface RunRecord extends Recorded, Omit<Run, "path" | "changes"> {
  is: "run";
  /** The number of the run that stood last when this one was played, or 0. */
  after: number;
  /** While half done or half undone: the GM has said to keep later edits. */
  keep?: boolean;
  /** Markdown: who played and where. */
  setting: string[];
  changes: (Change & { link: string })[];
  answered: Outcome["answered"];
  edits: NoteEdit[];
}

export interface PauseRecord extends Recorded {
  is: "pause";
  played: string;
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
const RECORD_START = /^[>\s]*<!-- wildmarch record (\d+) /;

/** Whatever could end the comment or its line, or be taken for a link, a tag or code. All lie within JSON's strings. */
const LIVELY = /[<>%`#$\u007F-\u00A0\u2028\u2029\uFEFF]|-(?=-)|:(?=:)/g;
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"/g;

export function recordLine(record: JournalRecord): string {
  const json = JSON.stringify(record)
    .replace(JSON_STRING, (text) => text.replace(/\[(?=\[)|\](?=\()/g, unicodeEscape))
    .replace(/\[(?=\[)/g, "[ ")
    .replace(LIVELY, unicodeEscape);
  return `${RECORD_OPENING}${FORMAT} ${json} -->`;
}

type Test = (value: unknown) => boolean;

const text: Test = (value) => typeof value === "string";
const whole: Test = Number.isInteger;
const listOf =
  (item: Test): Test =>
  (value) =>
    Array.isArray(value) && value.every(item);
const optional =
  (test: Test): Test =>
  (value) =>
    value === undefined || value === null || test(value);
const oneOf =
  (...words: string[]): Test =>
  (value) =>
    words.includes(value as string);
const having = (fields: Record<string, Test>): Test => {
  const tests = Object.entries(fields);
  return (value) => typeof value === "object" && !!value && tests.every(([key, test]) => test(Reflect.get(value, key)));
};

const notePath: Test = (path) => typeof path === "string" && isNote(path) && isInside("", vaultPath("", path));
const answer: Test = (value) => text(value) || listOf(text)(value as Answer);
const thing = having({ kind: text, name: text });
const script = having({
  action: having({ is: text }),
  seed: whole,
  draws: whole,
  faces: having({}),
  answers: having({}),
  drafts: having({}),
  stops: listOf(listOf(text)),
  given: having({ faces: listOf(whole), answers: Array.isArray }),
  edits: listOf(having({ thing })),
});
const edit = having({
  path: notePath,
  thing: optional(thing),
  made: optional(text),
  keys: listOf(having({ key: text, before: optional(answer), after: optional(answer), kept: optional(listOf(whole)) })),
  spelling: optional(having({ of: text, head: whole, tail: whole, text })),
  text: optional(having({ passages: listOf(having({ at: whole, before: listOf(text), after: listOf(text) })) })),
});
const recorded = { id: text, played: text, prose: listOf(text) };

const SHAPES: Test[] = [
  having({
    is: oneOf("run"),
    ...recorded,
    number: whole,
    after: whole,
    state: oneOf("writing", "done", "undoing", "undone"),
    label: text,
    party: optional(text),
    day: whole,
    setting: listOf(text),
    lines: listOf(having({ tone: text, text, roll: optional(having({ dice: listOf(having({})) })) })),
    changes: listOf(having({ path: text, thing, link: text, label: text, beforeText: text, afterText: text })),
    moves: listOf(having({ party: text, hex: text })),
    answered: listOf(listOf(answer)),
    edits: listOf(edit),
    script: optional(script),
  }),
  having({ is: oneOf("pause"), ...recorded, script }),
  having({
    is: oneOf("rename"),
    ...recorded,
    after: whole,
    paths: listOf(listOf(notePath)),
    links: listOf(listOf(text)),
  }),
];

/** `undefined` for a line that is no record. */
export function readRecord(line: string): JournalRecord | "newer" | "damaged" | undefined {
  const match = RECORD_START.exec(line);
  if (!match) return undefined;
  if (Number(match[1]) > FORMAT) return "newer";
  try {
    const record: unknown = JSON.parse(line.slice(match[0].length, line.lastIndexOf("-->")));
    return SHAPES.some((fits) => fits(record)) ? (record as JournalRecord) : "damaged";
  } catch {
    return "damaged";
  }
}
