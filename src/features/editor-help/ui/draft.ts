import type { EditorState } from "@codemirror/state";
import type { Problem, TypedNote } from "../../../api";
import type { EditorHost } from "../../../widgets/editor/host";
import { fencesIn } from "./fences";

/** The note as it is in the editor. There is none to check while it has no blocks. */
export function typedNote({ app, pathOf }: EditorHost, state: EditorState): TypedNote | undefined {
  const path = pathOf(state);
  if (path === undefined || !app.core.notes.isReady() || fencesIn(state).length === 0) return undefined;
  return { path, text: state.doc.toString() };
}

export function typedProblems(host: EditorHost, state: EditorState): Problem[] {
  const note = typedNote(host, state);
  return note ? host.app.core.editor.typedProblems(note) : [];
}
