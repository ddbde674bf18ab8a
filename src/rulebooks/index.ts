import { inflateSync, strFromU8 } from "fflate";
import rulebooks from "virtual:rulebook-notes";
import { fromBase91 } from "./base91";

export type BuiltInNote = [path: string, text: string];

/** The notes are the Markdown files beside this one. They are deflated only to keep main.js small. */
function notesOf(name: string, part: string): BuiltInNote[] {
  const deflated = rulebooks.find((rulebook) => rulebook.name === name)?.deflated;
  if (!deflated) return [];
  const fields = strFromU8(inflateSync(fromBase91(deflated))).split("\0");
  const folder = `${name}/${part}/`;
  return fields.flatMap((path, at): BuiltInNote[] =>
    at % 2 === 0 && path.startsWith(folder) ? [[path.slice(folder.length), fields[at + 1]]] : []
  );
}

const namesWith = (part: string): string[] =>
  rulebooks.filter(({ parts }) => parts.includes(part)).map(({ name }) => name);

export const rulebookNames = (): string[] => namesWith("rules");
export const rulebookNotes = (name: string): BuiltInNote[] => notesOf(name, "rules");

/** The rulebooks that come with a starter campaign. */
export const starterNames = (): string[] => namesWith("starter");
export const starterNotes = (name: string): BuiltInNote[] => notesOf(name, "starter");
