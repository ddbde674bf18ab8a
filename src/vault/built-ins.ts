import { nameKey } from "../../grammar/names";
import { thingsIn } from "../language/notes/stamps";
import { fail, startOf } from "../language/problem";
import { BuiltInNote, rulebookNames, rulebookNotes, starterNames, starterNotes } from "../rulebooks";
import type { Mirror } from "./notes/mirror";
import type { Note } from "./notes/note";
import { freeFolder, isInside } from "./notes/paths";

/** Makes all of the notes, or none if one is already there. */
export async function createAll(mirror: Mirror, into: string, notes: BuiltInNote[]): Promise<string[]> {
  const folder = into.replace(/([^/])$/, "$1/");
  const placed = notes.map(([path, text]) => [mirror.shelf.index.asSpelled(folder + path), text]);
  await mirror.freshen(placed.map(([path]) => path));
  for (const [path] of placed) {
    if (!isInside("", path)) fail(startOf(path), `${folder} is not a folder of this vault.`);
    if (mirror.shelf.taken(path))
      fail(startOf(path), "This note is already there, so nothing was made. Choose another folder.");
  }
  for (const [path, text] of placed) await mirror.update(path, (existing) => existing ?? text);
  return placed.map(([path]) => path);
}

function expectOneOf(names: string[], name: string, what: string): void {
  if (!names.includes(nameKey(name)))
    fail(startOf(""), `There is no ${what} called ${name}. There are ${names.join(", ")}.`);
}

export function createStarter(mirror: Mirror, name: string, folder: string): Promise<string[]> {
  expectOneOf(starterNames(), name, "starter campaign");
  return createAll(mirror, folder, starterNotes(nameKey(name)));
}

const declaresRulebook = (note: Note, name: string): boolean =>
  thingsIn(note).some(({ kind, title }) => kind.key === "rulebook" && nameKey(title.text) === name);

/** A rulebook in the vault takes the place of the built-in one of its name. */
export function copyRulebook(mirror: Mirror, title: string, parent: string): Promise<string[]> {
  expectOneOf(rulebookNames(), title, "rulebook");
  const name = nameKey(title);
  const copy = [...mirror.shelf.notes.values()].find((note) => declaresRulebook(note, name));
  if (copy) fail(startOf(copy.path), `This vault already has its own copy of ${name}.`);
  return createAll(mirror, freeFolder(mirror.shelf, name, `${parent}Rulebooks/`), rulebookNotes(name));
}
