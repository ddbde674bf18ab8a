import type { NoteBlock } from "../../language/notes/note-source";
import { readNote } from "./note";

// The app hands over a block with its own idea of line ends, tabs and indentation.
const squeezed = (source: string): string => source.replace(/\s+/g, " ").trim();

/**
 * The block of a saved note that the app is asking to have drawn. `line` is where the block starts, or the callout or
 * list that holds it. It chooses among blocks with the same text.
 */
export function savedBlock(blocks: readonly NoteBlock[], source: string, line?: number): NoteBlock | undefined {
  const loose = squeezed(source);
  const alike = blocks.filter((block) => squeezed(block.source) === loose);
  const exact = alike.filter((block) => block.source === source.trimEnd());
  const matches = exact.length ? exact : alike;
  return matches.find(({ lastLine }) => lastLine >= (line ?? 0)) ?? matches[matches.length - 1];
}

/** Reads a block by itself, as if it were all of the note at `path`. */
export const unsavedBlock = (path: string, source: string): NoteBlock =>
  readNote(path, `~~~~~~~~wildmarch\n${source}`).blocks[0];
