import { cached } from "../../common/collections";
import { folderOf } from "../../language/notes/note-source";
import type { PathIndex } from "./path-index";
import { foldersAbove, pathKey } from "./paths";

/** Stands for every file that lies outside all campaigns, or for every file at all, among the keys of `Matches`. */
const SHARED = "\0shared";
const ANY = "\0any";

/** For one link: by campaign, and then by folder, the first match at or below that folder. */
type Matches = Map<string, Map<string, string>>;

function pathFrom(folder: string, relative: string): string {
  const parts = folder.split("/").slice(0, -1);
  for (const part of relative.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/**
 * Finds the file that a link leads to. The link's own campaign is searched first, then what lies outside every
 * campaign, and other campaigns last. Within each, a path from the vault's root wins, and then the nearest file.
 * It remembers its searches, so it holds only until the index changes.
 */
export class LinkResolver {
  private readonly matches = new Map<string, Matches>();

  constructor(private readonly index: PathIndex) {}

  resolve(link: string, from: string): string | undefined {
    const target = pathKey(link.replace(/[#^|].*/s, "").trim());
    if (!target) return this.index.paths.has(from) ? from : undefined;
    return this.fileFor(`${target}.md`, from) ?? this.fileFor(target, from);
  }

  private fileFor(target: string, from: string): string | undefined {
    const { index } = this;
    if (/^\.\.?\//.test(target)) return index.find(pathFrom(folderOf(from), target));
    const own = index.campaignFolderOf(from);
    const fromRoot = index.find(target.replace(/^\//, ""));
    const theirs = fromRoot === undefined ? undefined : index.campaignFolderOf(fromRoot);
    if (fromRoot !== undefined && theirs === own) return fromRoot;
    const nearest = (campaign: string): string | undefined => this.nearest(target, from, campaign);
    // A copied campaign's links still spell out the folder of the original, and mean the copy's own notes.
    const counterpart =
      own === undefined || theirs === undefined ? undefined : index.find(own + fromRoot?.slice(theirs.length));
    const inOwn = own === undefined ? undefined : counterpart ?? nearest(own);
    return inOwn ?? (theirs === undefined ? fromRoot : undefined) ?? nearest(SHARED) ?? fromRoot ?? nearest(ANY);
  }

  private nearest(target: string, from: string, campaign: string): string | undefined {
    const byFolder = cached(this.matches, target, () => this.search(target)).get(campaign);
    const folder = byFolder && foldersAbove(pathKey(from)).find((each) => byFolder.has(each));
    return folder === undefined ? undefined : byFolder?.get(folder);
  }

  private search(target: string): Matches {
    const { index } = this;
    const matches: Matches = new Map();
    const paths = index.namesakesOf(target).filter((path) => pathKey(path).endsWith(`/${target}`));
    // Longest first, so that the shortest path is the one left under each folder.
    for (const path of paths.sort((a, b) => b.length - a.length || (a < b ? 1 : -1))) {
      for (const campaign of [index.campaignFolderOf(path) ?? SHARED, ANY]) {
        const byFolder = cached(matches, campaign, () => new Map<string, string>());
        for (const folder of foldersAbove(pathKey(path))) byFolder.set(folder, path);
      }
    }
    return matches;
  }
}
