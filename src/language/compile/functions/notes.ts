import { listOf, TEXT } from "../../data/types";
import type { Evaluate } from "../../runtime/machine";
import { folderOf, inOtherCampaign, isPrep, NoteSource } from "../../notes/note-source";
import type { Program } from "../../program";
import { nonNull } from "../code";
import { needed } from "../coerce";
import { BuiltIn, builtIn } from "./built-in";

/** Those in a folder that has a character come first, since they are the likeliest to be people. */
function plainNotes({ catalog, layers, lookup, homes, things, kinds }: Program): NoteSource[] {
  const characterNotes = things.of(kinds.character).flatMap((character) => homes.notesOf(character));
  const folders = new Set(characterNotes.map(({ path }) => folderOf(path)));
  const rank = ({ path }: NoteSource): number => (folders.has(folderOf(path)) ? 0 : 1);
  const inRulebook = (path: string): boolean =>
    layers.some(({ folder }) => folder.length > catalog.folder.length && path.startsWith(folder));
  return lookup
    .allNotes()
    .filter(({ path, blocks, stamp }) => !blocks.length && !stamp && isPrep(path, catalog.folder))
    .filter(({ path }) => !inOtherCampaign(lookup, path, catalog.folder) && !inRulebook(path))
    .filter((note) => !note.isWrittenByPlay() && !note.plainTables().some(({ rollTable }) => rollTable))
    .sort((a, b) => rank(a) - rank(b) || (a.path < b.path ? -1 : 1));
}

export const NOTE_FUNCTIONS: BuiltIn[] = [
  builtIn(
    "plain-notes()",
    "The names of the campaign's notes that have no block, stamp or roll table.",
    ({ program }, _, span) =>
      nonNull(listOf(TEXT), span, () => plainNotes(program).map(({ path }) => program.lookup.linkTo(path)))
  ),

  builtIn(
    'character-named("Name")',
    "The character of this name, or the note of this name as a character.",
    (scope, [arg], span) => {
      const { things, kinds, catalog } = scope.program;
      const nameOf = needed<string>(scope, arg, TEXT);
      const run: Evaluate = (machine, frame) => {
        const name = nameOf(machine, frame);
        const from = catalog.owner?.path ?? catalog.folder;
        return (
          things.find(kinds.character, name) ?? things.linked({ is: "link", note: name }, from, kinds.character) ?? null
        );
      };
      return { type: kinds.character.type, run, span };
    }
  ),
];
