import { ChangeSet, EditorState, StateField, Text } from "@codemirror/state";
import type { SourceLine, Span } from "../../../api";
import { Fence, findFences } from "../../../markdown/fences";

interface Found {
  /** The language's name is somewhere in the note, so any edit may open a block. */
  named: boolean;
  fences: Fence[];
}

const LANGUAGE = /[`~]\s*wildmarch/i;

function search(doc: Text): Found {
  // Without the line break, an empty last line would not count as part of a block that is still open.
  const text = `${doc}\n`;
  return { named: LANGUAGE.test(text), fences: findFences(text) };
}

function namesLanguage(changes: ChangeSet, doc: Text): boolean {
  let named = false;
  changes.iterChangedRanges((_from, _to, from, to) => {
    named ||= LANGUAGE.test(doc.sliceString(doc.lineAt(from).from, doc.lineAt(to).to));
  });
  return named;
}

/** The app's syntax tree has no fences, so they are found in the text. With none, only changed lines are read. */
export const fencesField = StateField.define<Found>({
  create: ({ doc }) => search(doc),
  update: (found, { docChanged, changes, newDoc }) =>
    docChanged && (found.named || namesLanguage(changes, newDoc)) ? search(newDoc) : found,
});

export const fencesIn = (state: EditorState): Fence[] => state.field(fencesField, false)?.fences ?? [];

/** The block that has this line, counted from 1, as a line of its code. */
export const fenceAt = (state: EditorState, line: number): Fence | undefined =>
  fencesIn(state).find(({ firstLine, lines }) => firstLine < line && line <= firstLine + lines.length);

const STARTS_DECLARATION = /^\p{L}/u;

/** The lines from `first` to `last`, widened to the start of their declaration and a little way past their end. */
export function linesAround(lines: SourceLine[], first: number, last: number): SourceLine[] {
  const top = lines[0]?.line ?? 0;
  let from = Math.max(first - top, 0);
  while (from > 0 && !STARTS_DECLARATION.test(lines[from]?.text ?? "")) from--;
  return lines.slice(from, last - top + 2);
}

/** Cuts lines wherever a declaration starts. Each piece parses by itself. */
export function byDeclaration(lines: SourceLine[]): SourceLine[][] {
  const pieces: SourceLine[][] = [];
  for (const line of lines) {
    if (pieces.length === 0 || STARTS_DECLARATION.test(line.text)) pieces.push([]);
    pieces[pieces.length - 1].push(line);
  }
  return pieces;
}

export function rangeOf(doc: Text, { line, column, end }: Span): { from: number; to: number } {
  const { from, to } = doc.line(Math.min(line, doc.lines));
  return { from: Math.min(from + column - 1, to), to: Math.min(from + Math.max(column, end) - 1, to) };
}

export function pointAt(doc: Text, position: number): { line: number; column: number } {
  const { number, from } = doc.lineAt(position);
  return { line: number, column: position - from + 1 };
}
