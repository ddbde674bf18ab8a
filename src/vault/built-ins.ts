import { nameKey } from "../../grammar/names";
import { isBuiltIn } from "../language/notes/note-source";
import { fail, startOf } from "../language/problem";
import { BuiltInNote, rulebookNames, rulebookNotes, starterNames, starterNotes } from "../rulebooks";
import type { VaultCache } from "./notes/vault-cache";
import { freeFolder, isInside } from "./notes/paths";

/** Makes all of the notes, or none if one is already there. */
export async function createAll(cache: VaultCache, into: string, notes: BuiltInNote[]): Promise<string[]> {
  const folder = into.replace(/([^/])$/, "$1/");
  const placed = notes.map(([path, text]) => [cache.lookup.index.asSpelled(folder + path), text]);
  await cache.freshen(placed.map(([path]) => path));
  for (const [path] of placed) {
    if (!isInside("", path)) fail(startOf(path), `${folder} is not a folder of this vault.`);
    if (cache.lookup.taken(path))
      fail(startOf(path), "This note is already there, so nothing was made. Choose another folder.");
  }
  for (const [path, text] of placed) await cache.update(path, (existing) => existing ?? text);
  return placed.map(([path]) => path);
}

function expectOneOf(names: string[], name: string, what: string): void {
  if (!names.includes(nameKey(name)))
    fail(startOf(""), `There is no ${what} called ${name}. There are ${names.join(", ")}.`);
}

export function createStarter(cache: VaultCache, name: string, folder: string): Promise<string[]> {
  expectOneOf(starterNames(), name, "starter campaign");
  return createAll(cache, folder, starterNotes(nameKey(name)));
}

const notesUnder = ({ lookup }: VaultCache, folder: string): BuiltInNote[] =>
  [...lookup.notes.values()].flatMap(({ path, text }): BuiltInNote[] =>
    path.startsWith(folder) ? [[path.slice(folder.length), text]] : []
  );

/** Gives a campaign its own copy of the rulebook that serves it now, which may be a copy that all campaigns share. */
export function copyRulebook(cache: VaultCache, title: string, parent: string): Promise<string[]> {
  expectOneOf(rulebookNames(), title, "rulebook");
  const name = nameKey(title);
  const { lookup } = cache;
  const serving = cache.campaigns.rulebookFor(name, parent)?.catalog;
  const copy = serving && !isBuiltIn(serving.folder) ? serving : undefined;
  if (copy && lookup.campaignFolderOf(copy.folder) === lookup.campaignFolderOf(parent))
    fail(startOf(copy.owner?.path ?? ""), `This campaign already has its own copy of ${name}.`);
  const notes = copy ? notesUnder(cache, copy.folder) : rulebookNotes(name);
  return createAll(cache, freeFolder(lookup, name, `${parent}Rulebooks/`), notes);
}
