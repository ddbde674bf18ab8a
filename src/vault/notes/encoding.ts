import { Problem, problemAt, startOf, warningAt } from "../../language/problem";
import type { Note } from "./note";
import { isUtf16, STRAY_BYTE } from "./text";

const SAVE_AGAIN = "Save it as UTF-8 in a text editor.";

/** An error if none of a note's rules or state can be read, and a warning if some of its letters cannot. */
export function encodingProblem(note: Note): Problem | undefined {
  const { path, text } = note;
  if (isUtf16(text)) {
    const ours = /(?:```|~~~) *wildmarch|^wildmarch *:/im.test(text.replace(/\0/g, ""));
    return ours
      ? problemAt(startOf(path), `This note is saved as UTF-16 and cannot be read. ${SAVE_AGAIN}`)
      : undefined;
  }
  const at = text.search(STRAY_BYTE);
  if (at < 0 || !(note.isOurs || note.plainTables().some((table) => table.rollTable))) return undefined;
  const line = text.slice(0, at).split("\n").length;
  return warningAt(startOf(path, line), `This note is not saved as UTF-8, so a letter here reads as �. ${SAVE_AGAIN}`);
}
