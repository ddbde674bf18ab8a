import { DIFF_DELETE, DIFF_EQUAL, diff_match_patch as Differ } from "diff-match-patch";
import { fingerprint } from "../../common/fingerprint";
import { Problem, problemAt, startOf } from "../../language/problem";
import { gistOf, lineBreakOf } from "../notes/text";

/** Neighbouring lines that an edit replaced. */
export interface Passage {
  /** Its first line, counted from 0 once the passages above it are in place. */
  at: number;
  before: string[];
  after: string[];
  /** Fingerprints of the lines on either side, to find it again when the note has grown. */
  above: string;
  below: string;
}

export interface TextChange {
  /** Fingerprints of the whole note. */
  before: string;
  after: string;
  passages: Passage[];
}

const mark = (line: string | undefined): string => (line === undefined ? "" : fingerprint(gistOf(line)));

export function textChange(before: string, after: string): TextChange {
  const differ = new Differ();
  const { chars1, chars2, lineArray } = differ.diff_linesToChars_(`${before}\n`, `${after}\n`);
  const diffs = differ.diff_main(chars1, chars2, false);
  differ.diff_charsToLines_(diffs, lineArray);
  const lines = after.split("\n");
  const passages: Passage[] = [];
  let open: Passage | undefined;
  let at = 0;
  for (const [kind, text] of diffs) {
    const part = text.split("\n").slice(0, -1);
    if (kind === DIFF_EQUAL) open = undefined;
    else if (!open) passages.push((open = { at, before: [], after: [], above: mark(lines[at - 1]), below: "" }));
    if (kind !== DIFF_DELETE) at += part.length;
    if (open) Object.assign(open, { [kind === DIFF_DELETE ? "before" : "after"]: part, below: mark(lines[at]) });
  }
  return { before: fingerprint(before), after: fingerprint(after), passages };
}

/** The passages go last first, so that each `at` still holds. */
export const reversedText = ({ before, after, passages }: TextChange): TextChange => ({
  before: after,
  after: before,
  passages: passages.map((passage) => ({ ...passage, before: passage.after, after: passage.before })).reverse(),
});

/** Where these lines stand between the passage's neighbours, or beside one of them if `sides` is 1. */
function find(lines: string[], wanted: string[], passage: Passage, sides: 1 | 2): number | undefined {
  const gists = wanted.map(gistOf);
  let best: { at: number; fit: number } | undefined;
  for (let at = 0; at + gists.length <= lines.length; at++) {
    if (!gists.every((gist, index) => gist === gistOf(lines[at + index]))) continue;
    const neighbours =
      Number(mark(lines[at - 1]) === passage.above) + Number(mark(lines[at + gists.length]) === passage.below);
    const fit = neighbours * lines.length - Math.abs(at - passage.at);
    if (neighbours >= sides && (!best || fit > best.fit)) best = { at, fit };
  }
  return best?.at;
}

const hasWords = (lines: string[]): boolean => lines.some((line) => line.trim());

/** In a note that has changed since: where the passage goes, `done` if it is there already, or nowhere. */
function locate(lines: string[], passage: Passage): number | "done" | undefined {
  const { before, after } = passage;
  if (!hasWords(before) && hasWords(after) && find(lines, after, passage, 1) !== undefined) return "done";
  const snug = find(lines, before, passage, 2);
  if (snug !== undefined) return snug;
  if (find(lines, after, passage, 2) !== undefined) return "done";
  return find(lines, before, passage, 1);
}

export function withTextChange(path: string, text: string, change: TextChange): { text: string; conflicts: Problem[] } {
  const now = fingerprint(text);
  const conflicts: Problem[] = [];
  if (now === change.after) return { text, conflicts };
  const ending = lineBreakOf(text).slice(0, -1);
  let lines = text.split("\n");
  for (const passage of change.passages) {
    const at = now === change.before ? passage.at : locate(lines, passage);
    if (at === undefined) {
      const line = Math.min(passage.at + 1, lines.length);
      const sample = [...passage.before, ...passage.after].find((each) => each.trim()) ?? "";
      conflicts.push(
        problemAt(startOf(path, line), `The lines at “${sample.trim().slice(0, 40)}” have been changed since.`)
      );
    } else if (at !== "done") {
      const rest = lines.slice(at + passage.before.length);
      const fitted = (line: string, index: number): string =>
        line.replace(/\r$/, "") + (rest.length || index < passage.after.length - 1 ? ending : "");
      lines = [...lines.slice(0, at), ...(now === change.before ? passage.after : passage.after.map(fitted)), ...rest];
    }
  }
  return { text: lines.join("\n"), conflicts };
}
