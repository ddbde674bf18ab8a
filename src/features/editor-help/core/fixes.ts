import type { Fix } from "../../../../grammar/syntax";
import { noteName } from "../../../language/notes/note-source";
import type { Result, TextEdit } from "../../../vault/result";
import type { Session } from "../../../vault/session";

/** Applies only while the line still reads as it did when the fix was offered. */
function fixEdit(path: string, { span, text: words }: Fix, expected: string): TextEdit {
  return {
    path,
    change: (text = "") => {
      const parts = text.split(/(\r\n?|\n)/);
      const at = (span.line - 1) * 2;
      if (parts[at] !== expected) return undefined;
      parts[at] = expected.slice(0, span.column - 1) + words + expected.slice(span.end - 1);
      return parts.join("");
    },
  };
}

/** Writes a fix into a saved note, as a step that can be undone. */
export const commitFix = (session: Session, path: string, fix: Fix, expected: string): Promise<Result> =>
  session.commitEdits(session.vault.campaigns.of(path), `Fix in ${noteName(path)}`, [fixEdit(path, fix, expected)]);
