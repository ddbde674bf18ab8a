import { nameKey } from "../../../grammar/names";
import type { Declaration, ThingDeclaration } from "../../../grammar/syntax";
import type { NoteSource } from "./note-source";

/** Kinds that do not count when deciding which thing a note is home to. */
const SECONDARY_KINDS = ["terrain", "path"];
/** The note of one of these stays its home when it also declares hexes, such as a camp or a birthplace. */
const KINDS_THAT_KEEP_THEIR_NOTE = ["party", "character"];

export const declarationsIn = (note: NoteSource): Declaration[] =>
  note.blocks.length === 1 ? note.blocks[0].declarations : note.blocks.flatMap((block) => block.declarations);

export const thingsIn = (note: NoteSource): ThingDeclaration[] =>
  declarationsIn(note).filter((node): node is ThingDeclaration => node.is === "thing");

// Cached, because it is asked once for each thing in a note, and one note may declare thousands.
const soleThings = new WeakMap<NoteSource, ThingDeclaration | undefined>();

/** The thing that an unstamped note is home to. */
export function soleThingIn(note: NoteSource): ThingDeclaration | undefined {
  if (!soleThings.has(note)) {
    const things = thingsIn(note);
    const main = things.length > 1 ? things.filter((thing) => !SECONDARY_KINDS.includes(thing.kind.key)) : things;
    const others = main.filter((thing) => thing.kind.key !== "hex");
    const traveller =
      others.length === 1 && KINDS_THAT_KEEP_THEIR_NOTE.includes(others[0].kind.key) ? others[0] : undefined;
    soleThings.set(note, main.length === 1 ? main[0] : traveller);
  }
  return soleThings.get(note);
}

/** `party First` is the kind `party` and the name `First`. The name is empty in a bare stamp. */
export function stampOf(note: NoteSource): { kind: string; name: string } | undefined {
  const match = note.stamp && /^\s*(\S+)\s*(.*)$/s.exec(note.stamp.text);
  return match ? { kind: nameKey(match[1]), name: match[2].trim() } : undefined;
}
