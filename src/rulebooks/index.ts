import notes from "virtual:rulebook-notes";

export type BuiltInNote = [path: string, text: string];

type Part = "rules" | "starter";

/** The notes are the Markdown files beside this one, in folders named RULEBOOK/PART. */
function notesOf(name: string, part: Part): BuiltInNote[] {
  const folder = `${name}/${part}/`;
  return notes.filter(([path]) => path.startsWith(folder)).map(([path, text]) => [path.slice(folder.length), text]);
}

function namesWith(part: Part): string[] {
  const paths = notes.map(([path]) => path.split("/")).filter((folders) => folders[1] === part);
  return [...new Set(paths.map(([name]) => name))];
}

const RULEBOOK_NAMES = namesWith("rules");

export const rulebookNames = (): string[] => [...RULEBOOK_NAMES];
export const rulebookNotes = (name: string): BuiltInNote[] => notesOf(name, "rules");

/** The rulebooks that come with a starter campaign. */
export const starterNames = (): string[] => namesWith("starter");
export const starterNotes = (name: string): BuiltInNote[] => notesOf(name, "starter");
