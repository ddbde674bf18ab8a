import { freeName } from "../../common/wording";
import type { NoteLookup } from "../../language/notes/note-source";

/** Characters that some system refuses in a file name, or that break a link to the file. */
const BANNED = /[\\/:*"<>|?#^[\]`\p{Cc}\p{Cs}\s]+|%%+/gu;
const DEVICE = /^(?:con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?= *(?:\.|$))/i;
/** The most characters in a name. Even at four bytes each, they fit in the 255 bytes that file systems allow. */
const LONGEST_NAME = 56;

export const isNote = (path: string): boolean => /\.md$/i.test(path);

/** The form in which two paths are the same file on a Mac or on Windows. */
export const pathKey = (path: string): string =>
  (/[^ -~]/.test(path) ? path.normalize("NFC").replace(/\u00A0/g, " ") : path).toLowerCase();

/** The folders that hold a path, from its own up to the vault's root, each with its closing slash. */
export function foldersAbove(path: string): string[] {
  const folders = [""];
  for (let at = path.indexOf("/"); at >= 0; at = path.indexOf("/", at + 1)) folders.unshift(path.slice(0, at + 1));
  return folders;
}

export function fileName(title: string): string {
  const words = title
    .normalize("NFC")
    .replace(BANNED, " ")
    .replace(/ +/g, " ")
    .replace(/^[. ]+/, "");
  const name = Array.from(words)
    .slice(0, LONGEST_NAME)
    .join("")
    .replace(/[. ]+$/, "");
  return name.replace(DEVICE, "$&_") || "Untitled";
}

/** A folder named after the title that holds nothing yet, with its closing slash. */
export function freeFolder(lookup: Pick<NoteLookup, "taken">, title: string, parent = ""): string {
  return `${freeName(parent + fileName(title), (folder) => lookup.taken(folder))}/`;
}

/** Whether a path lies in the folder, with no `..` and no part that starts with a dot, which the app would hide. */
export const isInside = (folder: string, path: string): boolean =>
  path.startsWith(folder) && !/(?:^|\/)(?:\.|\/|$)|\\|^[a-z]:/i.test(path);

const CONFLICT_MARK = /\.sync-conflict-[\w-]+(?=\.md$)| ?\([^()/]*conflict(?:ed)? copy[^()/]*\)(?=\.md$)/i;

/** The note that this one is a sync service's conflict copy of, going by its name. */
export const originalOf = (path: string): string | undefined =>
  CONFLICT_MARK.test(path) ? path.replace(CONFLICT_MARK, "") : undefined;
