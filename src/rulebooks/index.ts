import textByPath from "virtual:rulebook-notes";

export type BuiltInNote = [path: string, text: string];

const NOTES = Object.entries(textByPath).sort(([a], [b]) => (a < b ? -1 : 1));

const notesUnder = (folder: string): BuiltInNote[] =>
  NOTES.filter(([path]) => path.startsWith(folder)).map(([path, text]) => [path.slice(folder.length), text]);

const namesWith = (part: string): string[] => [
  ...new Set(NOTES.map(([path]) => path.split("/")).flatMap(([name, folder]) => (folder === part ? [name] : []))),
];

export const rulebookNames = (): string[] => namesWith("rules");
export const rulebookNotes = (name: string): BuiltInNote[] => notesUnder(`${name}/rules/`);

/** The rulebooks that come with a starter campaign. */
export const starterNames = (): string[] => namesWith("starter");
export const starterNotes = (name: string): BuiltInNote[] => notesUnder(`${name}/starter/`);
