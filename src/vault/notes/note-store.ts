import { nameKey } from "../../../grammar/names";
import { BUILT_IN_FOLDER, isBuiltIn, NoteSource, rulebookOf, NoteLookup } from "../../language/notes/note-source";
import { thingsIn } from "../../language/notes/stamps";
import { rulebookNames, rulebookNotes } from "../../rulebooks";
import { Note, readNote } from "./note";
import { PathIndex } from "./path-index";
import { fileName, originalOf } from "./paths";
import { isUtf16, STRAY_BYTE } from "./text";

/** Read on first use, and shared by every vault, since they never change. */
const builtIn = new Map<string, { notes: Note[]; index: PathIndex }>();

function builtInRulebook(name: string): { notes: Note[]; index: PathIndex } | undefined {
  if (!builtIn.has(name) && rulebookNames().includes(name)) {
    const notes = rulebookNotes(name).map(([path, text]) => readNote(`${BUILT_IN_FOLDER}${name}/${path}`, text));
    const index = new PathIndex();
    for (const note of notes) index.add(note.path);
    builtIn.set(name, { notes, index });
  }
  return builtIn.get(name);
}

const rulebookHolding = (path: string): ReturnType<typeof builtInRulebook> =>
  isBuiltIn(path) ? builtInRulebook(rulebookOf(path)) : undefined;

/** Holds the latest version of every note, and the index of their paths. */
export class NoteStore implements NoteLookup {
  readonly index = new PathIndex();
  readonly notes = new Map<string, Note>();
  /** Notes that may be sync conflict copies or badly encoded, going by their name or bytes. */
  readonly suspects = new Map<string, Note>();
  readonly fileName = fileName;
  readonly rulebookNames = rulebookNames;

  /** A file that is not a note has no text, and is here only so that links can lead to it. */
  put(path: string, text?: string): Note | undefined {
    if (text === undefined) return void this.index.add(path);
    const note = readNote(path, text);
    this.index.add(
      path,
      thingsIn(note).some(({ kind }) => kind.key === "campaign")
    );
    this.notes.set(path, note);
    if (originalOf(path) || isUtf16(text) || STRAY_BYTE.test(text)) this.suspects.set(path, note);
    else this.suspects.delete(path);
    return note;
  }

  remove(path: string): void {
    this.index.delete(path);
    this.notes.delete(path);
    this.suspects.delete(path);
  }

  note(path: string): Note | undefined {
    return this.notes.get(path) ?? rulebookHolding(path)?.notes.find((note) => note.path === path);
  }

  allNotes(): Note[] {
    return [...this.notes.values()];
  }

  resolve(link: string, from: string): string | undefined {
    return rulebookHolding(from)?.index.resolve(link, from) ?? this.index.resolve(link, from);
  }

  campaignFolderOf(path: string): string | undefined {
    return isBuiltIn(path) ? undefined : this.index.campaignFolderOf(path);
  }

  linkTo(path: string): string {
    return this.index.linkTo(path);
  }

  taken(path: string): boolean {
    return this.index.taken(path);
  }

  rulebook(name: string): NoteSource[] | undefined {
    return builtInRulebook(nameKey(name))?.notes;
  }
}
