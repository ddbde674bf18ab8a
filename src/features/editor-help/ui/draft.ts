import type { EditorState, Text } from "@codemirror/state";
import { Draft } from "../core/draft";
import type { Program } from "../../../language/program";
import { readNote } from "../../../vault/notes/note";
import type { Session } from "../../../vault/session";
import { fencesIn } from "./fences";
import type { EditorHost } from "./host";

/** The last one made. Only one note is typed in at a time. */
const latest = new WeakMap<Session, { draft: Draft; doc: Text; revision: number }>();

function latestFor(session: Session, path: string): { draft: Draft; doc: Text } | undefined {
  const known = latest.get(session);
  return known?.revision === session.revision && known.draft.note.path === path ? known : undefined;
}

/** What the campaign meant at the last gap in the typing, which costs nothing to ask between keys. */
export const latestProgram = (session: Session, path: string): Program =>
  latestFor(session, path)?.draft.program ?? session.campaigns.of(path).program;

/** The note as it is in the editor, checked against its campaign. There is none for a note without blocks. */
export function draftOf({ app: { session }, pathOf }: EditorHost, state: EditorState): Draft | undefined {
  const path = pathOf(state);
  if (path === undefined || !session.ready || fencesIn(state).length === 0) return undefined;
  const known = latestFor(session, path);
  if (known?.doc === state.doc) return known.draft;
  const draft = new Draft(session.campaigns.of(path), readNote(path, state.doc.toString()));
  latest.set(session, { draft, doc: state.doc, revision: session.revision });
  return draft;
}
