import { BUILT_IN_FOLDER, inOtherCampaign, isBuiltIn, NoteLookup } from "../../language/notes/note-source";

/** The note that a link leads to, unless that is in another campaign than the link. */
export function ownNoteFor(lookup: NoteLookup, link: string, from: string): string | undefined {
  const path = lookup.resolve(link, from);
  return path === undefined || inOtherCampaign(lookup, path, from) ? undefined : path;
}

/** The built-in page that a link leads to. A rulebook's name alone leads to its first page. */
export function builtInPage(lookup: NoteLookup, link: string, from: string): string | undefined {
  if (isBuiltIn(link)) return (lookup.note(link) ?? lookup.rulebook(link.slice(BUILT_IN_FOLDER.length))?.[0])?.path;
  const page = isBuiltIn(from) ? lookup.resolve(link, from) ?? from : "";
  return isBuiltIn(page) ? page : undefined;
}
