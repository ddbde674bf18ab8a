import type { Block, Fault, Span } from "../../../grammar/syntax";
import type { PlainTable } from "../../tables/plain";

/** A YAML scalar as it was typed, without its quotes: `0507` keeps its zero and a bare `[[Link]]` its brackets. */
export interface Written {
  text: string;
  quoted: boolean;
  span: Span;
}

export interface FrontmatterField {
  /** The key as written. */
  name: string;
  span: Span;
  /** `undefined` for an empty value or `null`, which count as no value. */
  value: Written | Written[] | undefined;
  /** Why the value cannot be a stat's: a nested map, say, or a second key of the same name. */
  fault?: string;
}

export interface Frontmatter {
  /** By `nameKey`. */
  fields: ReadonlyMap<string, FrontmatterField>;
  /** Set when the YAML is broken. */
  fault?: Fault;
}

export interface NoteBlock extends Block {
  /** The fence's lines, joined by LF. */
  source: string;
  /** The lines of the fence's two marks. */
  firstLine: number;
  lastLine: number;
  /** Some of it waits for a template to fill it in, and declares nothing until then. */
  hasTemplate: boolean;
}

/** One version of one note. It never changes: an edit makes a new one. */
export interface NoteSource {
  /** From the vault's root, with `.md`. */
  path: string;
  blocks: readonly NoteBlock[];
  /** The value of the `wildmarch` key, found even when the YAML around it is broken. */
  stamp: Written | undefined;
  frontmatter(): Frontmatter;
  /** A cheap test that saves parsing: false only if the frontmatter surely has no key with this lower-case word. */
  mayHave(word: string): boolean;
  plainTables(): PlainTable[];
  /** Whether it is a page of the journal or a handout, wherever it has been moved to. */
  isWrittenByPlay(): boolean;
}

/** What the rules need to know of the vault. Every note is here, with or without blocks. */
export interface NoteLookup {
  note(path: string): NoteSource | undefined;
  allNotes(): NoteSource[];
  /** The path that `[[link]]` leads to from the note at `from`. That note's own campaign is searched first. */
  resolve(link: string, from: string): string | undefined;
  /** The innermost folder around this path that has a `campaign` block, if any has. */
  campaignFolderOf(path: string): string | undefined;
  /** What to put in `[[ ]]` for this path, which need not exist yet: its name, or its path when names clash. */
  linkTo(path: string): string;
  /** Whether a file has this path, in any letter case. */
  taken(path: string): boolean;
  /** A title made safe as a file name. */
  fileName(title: string): string;
  /** The notes of a built-in rulebook, with paths under `BUILT_IN_FOLDER`. */
  rulebook(name: string): NoteSource[] | undefined;
  rulebookNames(): string[];
}

/** The prefix of built-in notes' paths. No vault path can start with it, because the app bans the colon. */
export const BUILT_IN_FOLDER = "rulebook:";

export const isBuiltIn = (path: string): boolean => path.startsWith(BUILT_IN_FOLDER);
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf("/") + 1);
export const noteName = (path: string): string => path.slice(path.lastIndexOf("/") + 1).replace(/\.md$/i, "");

/** Whether a path lies in a campaign's folder, and outside the folders for its journal, handouts and hexes. */
export const isPrep = (path: string, folder: string): boolean =>
  path.startsWith(folder) && !/^(?:Journal|Handouts|Hexes)\//.test(path.slice(folder.length));

/** Whether a path lies in a campaign's folder, and that campaign is not the one whose folder is given. */
export function inOtherCampaign(lookup: Pick<NoteLookup, "campaignFolderOf">, path: string, folder: string): boolean {
  const theirs = lookup.campaignFolderOf(path);
  return theirs !== undefined && theirs !== lookup.campaignFolderOf(folder);
}

/** The name of the built-in rulebook that a path lies in. */
export const rulebookOf = (path: string): string => path.slice(BUILT_IN_FOLDER.length).split("/")[0];
