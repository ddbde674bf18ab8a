import { DIFF_DELETE, DIFF_EQUAL, diff_match_patch as Differ } from "diff-match-patch";
import { fingerprint } from "../../common/fingerprint";
import { Problem, problemAt, startOf } from "../../language/problem";
import { findFences } from "../../markdown/fences";
import { codeIn, lineBreakOf, looseMarkOf, wordsIn } from "../notes/text";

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

const mark = (line: string | undefined): string => (line === undefined ? "" : looseMarkOf(line));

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

/** Brings a line's links up to date with the renames since the edit. */
export type Relink = (line: string) => string;

/** The lines from `at` up to `end`. */
interface Stretch {
  at: number;
  end: number;
}

const hasWords = (lines: string[]): boolean => lines.some((line) => line.trim());

function hasMostWordsOf(line: string, original: string): boolean {
  const [has, words] = [line, original].map((each): string[] => wordsIn(each).match(/[\p{L}\p{N}]+/gu) ?? []);
  return words.filter((word) => has.includes(word)).length * 2 > words.length;
}

/** Finds a passage's lines in a note that has changed since the edit. */
class Finder {
  private readonly code: string[];

  constructor(private readonly lines: string[], private readonly passage: Passage, relinked: Relink) {
    this.code = lines.map((line) => codeIn(relinked(line)));
  }

  /** The lines to replace, `done` if they are replaced already, or nothing if the GM has changed them. */
  locate(): Stretch | "done" | undefined {
    const { before, after } = this.passage;
    if (!hasWords(before) && hasWords(after) && (this.exactly(after, 1) ?? this.reformatted(after))) return "done";
    const snug = this.exactly(before, 2);
    if (snug) return snug;
    if (hasWords(after) ? this.exactly(after, 2) : this.isCleared()) return "done";
    return this.exactly(before, 1) ?? this.reformatted(before);
  }

  /** Where these lines stand between the passage's neighbours, or beside one of them if `sides` is 1. */
  private exactly(wanted: string[], sides: 1 | 2): Stretch | undefined {
    const { lines, passage, code } = this;
    const sought = wanted.map(codeIn);
    let best: (Stretch & { fit: number }) | undefined;
    for (let at = 0, end = sought.length; end <= lines.length; at++, end++) {
      if (!sought.every((line, index) => line === code[at + index])) continue;
      const neighbours = Number(mark(lines[at - 1]) === passage.above) + Number(mark(lines[end]) === passage.below);
      const fit = neighbours * lines.length - Math.abs(at - passage.at);
      if (neighbours >= sides && (!best || fit > best.fit)) best = { at, end, fit };
    }
    return best;
  }

  /**
   * The one place where this prose stands, with other formatting and blank lines. Lines that start within a block are
   * never found this way: formatters leave them be, and one row of a map can look just like another.
   */
  private reformatted(wanted: string[]): Stretch | undefined {
    const { lines, code } = this;
    const sought = wanted.filter((line) => line.trim());
    const fences = findFences(lines.join("\n"));
    const filled = [...lines.keys()].filter((at) => lines[at].trim());
    const inBlock = (at: number): boolean => fences.some(({ firstLine, lastLine }) => at >= firstLine && at < lastLine);
    const matches = (line: string, at: number | undefined): boolean =>
      at !== undefined && (inBlock(at) ? codeIn(line) === code[at] : wordsIn(line) === wordsIn(code[at]));
    const starts = [...filled.keys()].filter((first) => sought.every((line, n) => matches(line, filled[first + n])));
    if (!sought.length || starts.length !== 1 || inBlock(filled[starts[0]])) return undefined;
    const [at, end] = [filled[starts[0]], filled[starts[0] + sought.length - 1] + 1];
    const blankInBoth = (line: string, index: number): boolean => !line.trim() && lines[index]?.trim() === "";
    return {
      at: blankInBoth(wanted[0], at - 1) ? at - 1 : at,
      end: blankInBoth(wanted[wanted.length - 1], end) ? end + 1 : end,
    };
  }

  /**
   * Whether lines that were only to be removed are gone already. It searches for their words, since blank neighbours
   * prove nothing.
   */
  private isCleared(): boolean {
    const { before, after, above, below } = this.passage;
    if (!this.exactly(after, 2)) return false;
    const blank = [mark(""), mark(undefined)];
    if (!blank.includes(above) && !blank.includes(below)) return true;
    return !before.some((gone) => this.code.some((line) => hasMostWordsOf(line, gone)));
  }
}

export function withTextChange(
  path: string,
  text: string,
  change: TextChange,
  relinked: Relink
): { text: string; conflicts: Problem[] } {
  const now = fingerprint(text);
  const conflicts: Problem[] = [];
  if (now === change.after) return { text, conflicts };
  const ending = lineBreakOf(text).slice(0, -1);
  const untouched = now === change.before;
  let lines = text.split("\n");
  for (const passage of change.passages) {
    const { at, before, after } = passage;
    const found = untouched ? { at, end: at + before.length } : new Finder(lines, passage, relinked).locate();
    if (found === undefined) {
      const sample = [...before, ...after].find((each) => each.trim()) ?? "";
      const message = `The lines at “${sample.trim().slice(0, 40)}” have been changed since.`;
      conflicts.push(problemAt(startOf(path, Math.min(at + 1, lines.length)), message));
    } else if (found !== "done") {
      const rest = lines.slice(found.end);
      const fitted = (line: string, index: number): string =>
        line.replace(/\r$/, "") + (rest.length || index < after.length - 1 ? ending : "");
      lines = [...lines.slice(0, found.at), ...(untouched ? after : after.map(fitted)), ...rest];
    }
  }
  return { text: lines.join("\n"), conflicts };
}
