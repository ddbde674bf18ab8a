import * as fs from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import type { DiskRequest, Entry } from "./protocol";

const TEXT = /\.(md|json|txt|csv|svg|css|ya?ml)$/i;
const NEVER_LISTED = new Set([".git", "node_modules"]);

/** The vault's folder on the real disk. */
export class Folder {
  readonly root: string;
  refuses: (path: string) => boolean = () => false;

  constructor(root: string) {
    this.root = resolve(root);
  }

  locate(path: string): string {
    const full = resolve(this.root, path);
    if (!full.startsWith(this.root + sep)) throw new Error(`${path} is outside the vault`);
    return full;
  }

  /** Everything below a folder, parents first. */
  list(under = ""): { path: string; folder: boolean }[] {
    return fs
      .readdirSync(join(this.root, under), { withFileTypes: true })
      .filter(({ name }) => !NEVER_LISTED.has(name))
      .flatMap((child) => {
        const entry = { path: under ? `${under}/${child.name}` : child.name, folder: child.isDirectory() };
        return entry.folder ? [entry, ...this.list(entry.path)] : [entry];
      });
  }

  put(path: string, content: string | Uint8Array): void {
    fs.mkdirSync(dirname(this.locate(path)), { recursive: true });
    fs.writeFileSync(this.locate(path), content);
  }

  copyFrom(source: Folder): void {
    for (const { path, folder } of source.list()) {
      if (folder) fs.mkdirSync(this.locate(path));
      else fs.copyFileSync(source.locate(path), this.locate(path));
    }
  }

  perform(request: DiskRequest): Entry[] {
    if (request.op === "scan") {
      const known = new Map(Object.entries(request.known));
      return this.list().map(({ path }) => this.entry(path, known.get(path)));
    }
    const full = this.locate(request.path);
    if (this.refuses(request.path)) throw new Error(`EPERM: operation not permitted, open '${request.path}'`);
    if (request.op === "write") fs.writeFileSync(full, request.text);
    else if (request.op === "writeBinary") fs.writeFileSync(full, Uint8Array.from(request.bytes));
    else if (request.op === "mkdir") fs.mkdirSync(full);
    else if (request.op === "rename") fs.renameSync(full, this.locate(request.to));
    else fs.rmSync(full, { recursive: true });
    return fs.existsSync(full) ? [this.entry(request.path)] : [];
  }

  private entry(path: string, knownTime?: number): Entry {
    const stat = fs.statSync(this.locate(path));
    const wanted = stat.isFile() && TEXT.test(path) && stat.mtimeMs !== knownTime;
    const text = wanted ? fs.readFileSync(this.locate(path), "utf8") : undefined;
    return { path, folder: stat.isDirectory(), mtime: stat.mtimeMs, size: stat.size, text };
  }
}
