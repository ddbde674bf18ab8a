import type * as api from "obsidian";
import type { DiskReply, DiskRequest, Entry } from "../../protocol";
import { Events } from "../core/events";
import type { Offers } from "../core/offers";
import { nameOf, parentOf } from "../core/utilities";

// The names that any of the app's systems refuses.
const BAD_CHARACTER = /[\\:*"<>|?]/;
const BAD_NAME = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)|[. ]$/i;

const isWithin = (path: string, folder: string) => path === folder || path.startsWith(`${folder}/`);

/** Lets other tasks run, without the delay that browsers add to nested timers. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((done) => (port1.onmessage = done)).then(() => port1.close());
}

/**
 * The disk, which like those of macOS and Windows ignores case. Writes go to the server one at a time;
 * reads come from a copy, so that 10,000 of them are quick. It fires "put", "removed" and "moved".
 */
export class Adapter extends Events implements Offers<api.DataAdapter> {
  _pending = 0;
  private readonly entries = new Map<string, Entry>();
  private queue: Promise<unknown> = Promise.resolve();

  getName = () => "Vault";
  getResourcePath = (path: string) => `${location.origin}/vault/${encodeURIComponent(path)}?${this.find(path)?.mtime}`;

  exists = (path: string, sensitive = false) =>
    this.inTurn(() => path === "/" || (sensitive ? this.find(path)?.path === path : !!this.find(path)));

  stat = (path: string) =>
    this.inTurn((): api.Stat | null => {
      const entry = this.find(path);
      return entry
        ? { type: entry.folder ? "folder" : "file", ctime: entry.mtime, mtime: entry.mtime, size: entry.size }
        : null;
    });

  list = (folder: string) =>
    this.inTurn(() => {
      const children = [...this.entries.values()].filter(({ path }) => parentOf(path) === (folder || "/"));
      const paths = (folders: boolean) => children.filter((each) => each.folder === folders).map(({ path }) => path);
      return { files: paths(false), folders: paths(true) };
    });

  read = (path: string) => this.inTurn(async () => this._textOf(path) ?? (await this.download(path)).text());
  readBinary = (path: string) => this.inTurn(async () => (await this.download(path)).arrayBuffer());
  write = (path: string, text: string) => this.inTurn(() => this.put({ op: "write", path, text }));
  append = (path: string, text: string) => this._process(path, (old) => old + text).then(() => undefined);

  writeBinary = (path: string, data: ArrayBuffer) =>
    this.inTurn(() => this.put({ op: "writeBinary", path, bytes: [...new Uint8Array(data)] }));

  mkdir = (path: string) => this.inTurn(() => this.makeFolder(path));
  rmdir = (path: string) => this.remove(path);
  trashSystem = (path: string) => this.remove(path).then(() => true);

  remove = (path: string) =>
    this.inTurn(async () => {
      const gone = this.require(path).path;
      await this.send({ op: "remove", path: gone });
      for (const entry of this.within(gone).reverse()) this.forget(entry);
    });

  trashLocal = async (path: string) => {
    await this.mkdir(".trash");
    let name = nameOf(path);
    while (this.find(`.trash/${name}`)) name = `1 ${name}`;
    await this.rename(path, `.trash/${name}`);
  };

  rename = (path: string, to: string) =>
    this.inTurn(async () => {
      const source = this.require(path);
      if ((this.find(to) ?? source) !== source) throw new Error("Destination file already exists!");
      const [from, target] = [source.path, this.newPath(to)];
      await this.send({ op: "rename", path: from, to: target });
      const moves = this.within(from).map((entry) => [entry.path, target + entry.path.slice(from.length)]);
      for (const [oldPath, newPath] of moves) {
        const entry = this.require(oldPath);
        this.entries.delete(oldPath.toLowerCase());
        this.entries.set(newPath.toLowerCase(), { ...entry, path: newPath });
      }
      this.trigger("moved", moves);
    });

  /** Reads and writes with nothing in between. */
  _process = (path: string, change: (text: string) => string) =>
    this.inTurn(async () => {
      const text = change(this._textOf(path) ?? "");
      await this.put({ op: "write", path, text });
      return text;
    });

  /** Makes a file or folder, unless the name is taken. */
  _create = (path: string, content?: string | ArrayBuffer) =>
    this.inTurn(async () => {
      if (this.find(path)) throw new Error(`${content === undefined ? "Folder" : "File"} already exists.`);
      if (content === undefined) await this.makeFolder(path);
      else if (typeof content === "string") await this.put({ op: "write", path, text: content });
      else await this.put({ op: "writeBinary", path, bytes: [...new Uint8Array(content)] });
      return this.require(path).path;
    });

  _textOf(path: string): string | undefined {
    return this.require(path).text;
  }

  /** Takes in what changed behind the app's back. The clock may be too coarse to show that `changed` did. */
  _sync = (changed: string[] = []) =>
    this.inTurn(async () => {
      const trusted = [...this.entries.values()].filter(({ path }) => !changed.includes(path));
      const known = new Map(trusted.map(({ path, mtime }) => [path, mtime]));
      const found = await this.send({ op: "scan", known: Object.fromEntries(known) });
      const present = new Set(found.map(({ path }) => path));
      for (const entry of [...this.entries.values()].reverse()) if (!present.has(entry.path)) this.forget(entry);
      for (const entry of found) {
        if (entry.folder ? !known.has(entry.path) : known.get(entry.path) !== entry.mtime) this.remember(entry);
      }
    });

  _all = () => [...this.entries.values()];

  private find(path: string) {
    return this.entries.get(path.toLowerCase());
  }

  private require(path: string): Entry {
    const entry = this.find(path);
    if (!entry) throw new Error(`ENOENT: no such file or directory, open '${path}'`);
    return entry;
  }

  private within(folder: string) {
    return this._all()
      .filter(({ path }) => isWithin(path, folder))
      .sort((a, b) => a.path.length - b.path.length);
  }

  private newPath(path: string): string {
    if (BAD_CHARACTER.test(path))
      throw new Error('File name cannot contain any of the following characters: * " \\ / < > : | ?');
    if (BAD_NAME.test(nameOf(path))) throw new Error(`File name is forbidden: ${nameOf(path)}`);
    return parentOf(path) === "/" ? path : `${this.require(parentOf(path)).path}/${nameOf(path)}`;
  }

  private async makeFolder(path: string) {
    if (path === "/" || this.find(path)) return;
    await this.makeFolder(parentOf(path));
    await this.put({ op: "mkdir", path });
  }

  private async put(request: Extract<DiskRequest, { path: string }>) {
    const [entry] = await this.send({ ...request, path: this.find(request.path)?.path ?? this.newPath(request.path) });
    this.remember(entry);
  }

  private remember(entry: Entry) {
    this.entries.set(entry.path.toLowerCase(), entry);
    this.trigger("put", entry);
  }

  private forget(entry: Entry) {
    this.entries.delete(entry.path.toLowerCase());
    this.trigger("removed", entry.path);
  }

  private download(path: string) {
    return fetch(this.getResourcePath(this.require(path).path));
  }

  private async send(request: DiskRequest): Promise<Entry[]> {
    const reply: DiskReply = await (await fetch("/disk", { method: "POST", body: JSON.stringify(request) })).json();
    if (!reply.entries) throw new Error(reply.error);
    return reply.entries;
  }

  private inTurn<T>(job: () => T | Promise<T>): Promise<T> {
    const turn = this._pending++ ? this.queue : nextTask();
    const result = turn.then(job).finally(() => this._pending--);
    this.queue = result.catch(() => undefined);
    // A new promise, so that a failure which the caller ignores is still reported as unhandled.
    return result.then();
  }
}
