import { cached } from "../../common/collections";
import { commonEnds } from "../../common/ends";
import { folderOf } from "../../language/notes/note-source";
import { pathKey } from "./paths";

const lastPart = (key: string): string => key.slice(key.lastIndexOf("/") + 1);

function pathFrom(folder: string, relative: string): string {
  const parts = folder.split("/").slice(0, -1);
  for (const part of relative.split("/")) {
    if (part === "..") parts.pop();
    else if (part !== ".") parts.push(part);
  }
  return parts.join("/");
}

/** The paths of a vault's files, and where links lead among them. */
export class PathIndex {
  private readonly byName = new Map<string, string[]>();
  /** By `pathKey`: each folder's spelling, and how many files and folders it holds. */
  private readonly folders = new Map<string, { path: string; size: number }>();
  readonly paths = new Set<string>();

  add(path: string): void {
    if (this.paths.has(path)) return;
    this.paths.add(path);
    cached(this.byName, lastPart(pathKey(path)), () => []).push(path);
    this.count(folderOf(path), 1);
  }

  delete(path: string): void {
    if (!this.paths.delete(path)) return;
    const namesakes = this.named(pathKey(path));
    namesakes.splice(namesakes.indexOf(path), 1);
    this.count(folderOf(path), -1);
  }

  /** The file itself, or else every file in the folder of that name. */
  under(path: string): string[] {
    if (this.paths.has(path)) return [path];
    const folder = path.replace(/\/?$/, "/");
    return this.folders.has(pathKey(folder)) ? [...this.paths].filter((each) => each.startsWith(folder)) : [];
  }

  taken(path: string): boolean {
    return this.find(pathKey(path)) !== undefined || this.folders.has(`${pathKey(path)}/`);
  }

  /** The path in the letter case of the file or folders that are already there. */
  asSpelled(path: string): string {
    if (this.paths.has(path)) return path;
    return this.find(pathKey(path)) ?? this.folderAsSpelled(folderOf(path)) + lastPart(path);
  }

  resolve(link: string, from: string): string | undefined {
    const target = pathKey(link.replace(/[#^|].*/s, "").trim());
    if (!target) return this.paths.has(from) ? from : undefined;
    return this.lead(`${target}.md`, from) ?? this.lead(target, from);
  }

  linkTo(path: string): string {
    const key = pathKey(path);
    const clashes = this.named(key).some((other) => pathKey(other) !== key);
    return (clashes ? path : lastPart(path)).replace(/\.md$/i, "");
  }

  private lead(target: string, from: string): string | undefined {
    const folder = pathKey(folderOf(from));
    if (/^\.\.?\//.test(target)) return this.find(pathFrom(folder, target));
    const fromRoot = this.find(target.replace(/^\//, ""));
    if (fromRoot !== undefined) return fromRoot;
    const matches = this.named(target).filter((path) => pathKey(path).endsWith(`/${target}`));
    const nearness = (path: string): number => commonEnds(folderOf(pathKey(path)).split("/"), folder.split("/"))[0];
    return matches.sort((a, b) => nearness(b) - nearness(a) || a.length - b.length || (a < b ? -1 : 1))[0];
  }

  private named(key: string): string[] {
    return this.byName.get(lastPart(key)) ?? [];
  }

  private find(key: string): string | undefined {
    return this.named(key).find((path) => pathKey(path) === key);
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
