import { MultiMap } from "../../common/collections";
import { folderOf } from "../../language/notes/note-source";
import { LinkResolver } from "./link-resolver";
import { foldersAbove, pathKey } from "./paths";

const lastPart = (key: string): string => key.slice(key.lastIndexOf("/") + 1);

/** The folders at the start of a path, down to the last one whose name would break a link. */
const UNLINKABLE_FOLDERS = /^.*(?:[#^|[\]]|%%)[^/]*\//;

/** The paths of a vault's files, which campaign's folder each lies in, and where links lead among them. */
export class PathIndex {
  readonly paths = new Set<string>();
  private readonly byKey = new MultiMap<string, string>();
  private readonly byName = new MultiMap<string, string>();
  /** By `pathKey`: each folder's spelling, and how many files and folders it holds. */
  private readonly folders = new Map<string, { path: string; size: number }>();
  /** The notes that declare a campaign, by their folders. */
  private readonly campaignNotes = new MultiMap<string, string>();
  private resolver?: LinkResolver;

  add(path: string, declaresCampaign = false): void {
    const folder = folderOf(path);
    if (declaresCampaign !== this.campaignNotes.get(folder).has(path)) {
      if (declaresCampaign) this.campaignNotes.add(folder, path);
      else this.campaignNotes.delete(folder, path);
      this.resolver = undefined;
    }
    if (this.paths.has(path)) return;
    const key = pathKey(path);
    this.paths.add(path);
    this.byKey.add(key, path);
    this.byName.add(lastPart(key), path);
    this.count(folder, 1);
    this.resolver = undefined;
  }

  delete(path: string): void {
    if (!this.paths.delete(path)) return;
    const key = pathKey(path);
    this.byKey.delete(key, path);
    this.byName.delete(lastPart(key), path);
    this.campaignNotes.delete(folderOf(path), path);
    this.count(folderOf(path), -1);
    this.resolver = undefined;
  }

  /** An index of the same files under other paths, such as those that they had before a rename. */
  moved(pathOf: (path: string) => string): PathIndex {
    const index = new PathIndex();
    for (const path of this.paths) index.add(pathOf(path), this.campaignNotes.get(folderOf(path)).has(path));
    return index;
  }

  /** The file itself, or else every file in the folder of that name. */
  under(path: string): string[] {
    if (this.paths.has(path)) return [path];
    const folder = path.replace(/\/?$/, "/");
    return this.folders.has(pathKey(folder)) ? [...this.paths].filter((each) => each.startsWith(folder)) : [];
  }

  /** The file that has this path, in any letter case. */
  find(path: string): string | undefined {
    const [found] = this.byKey.get(pathKey(path));
    return found;
  }

  /** Every file with the same name as this path, in any folder. */
  namesakesOf(path: string): string[] {
    return [...this.byName.get(lastPart(pathKey(path)))];
  }

  taken(path: string): boolean {
    return this.find(path) !== undefined || this.folders.has(`${pathKey(path)}/`);
  }

  /** The path in the letter case of the file or folders that are already there. */
  asSpelled(path: string): string {
    if (this.paths.has(path)) return path;
    return this.find(path) ?? this.folderAsSpelled(folderOf(path)) + lastPart(path);
  }

  campaignFolderOf(path: string): string | undefined {
    return foldersAbove(path).find((folder) => this.campaignNotes.has(folder));
  }

  resolve(link: string, from: string): string | undefined {
    return (this.resolver ??= new LinkResolver(this)).resolve(link, from);
  }

  linkTo(path: string): string {
    const key = pathKey(path);
    const copies = this.byKey.get(key).size;
    const clashes = this.byName.get(lastPart(key)).size > copies;
    // Another campaign may make a note of this name first, and the app would then lead the link there.
    const mayClash = copies === 0 && this.campaignNotes.size > 1;
    return (clashes || mayClash ? path.replace(UNLINKABLE_FOLDERS, "") : lastPart(path)).replace(/\.md$/i, "");
  }

  private folderAsSpelled(folder: string): string {
    if (!folder) return "";
    const parent = folderOf(folder.slice(0, -1));
    return this.folders.get(pathKey(folder))?.path ?? this.folderAsSpelled(parent) + folder.slice(parent.length);
  }

  private count(path: string, by: 1 | -1): void {
    if (!path) return;
    const key = pathKey(path);
    const folder = this.folders.get(key) ?? { path, size: 0 };
    folder.size += by;
    if (folder.size === 0) this.folders.delete(key);
    else if (!this.folders.has(key)) this.folders.set(key, folder);
    else return;
    this.count(folderOf(path.slice(0, -1)), by);
  }
}
