import type * as api from "obsidian";
import type { Entry } from "../../protocol";
import { Events } from "../core/events";
import type { Offers } from "../core/offers";
import { since1x, isModern } from "../core/profile";
import { nameOf, normalizePath, parentOf } from "../core/utilities";
import { Adapter } from "./adapter";

export abstract class TAbstractFile implements Offers<api.TAbstractFile> {
  parent: TFolder | undefined;
  constructor(readonly vault: Vault, public path: string) {}

  get name() {
    return nameOf(this.path);
  }
}

export class TFile extends TAbstractFile implements Offers<api.TFile> {
  stat: api.FileStats = { ctime: Date.now(), mtime: 0, size: 0 };

  get basename() {
    return this.name.replace(/\.[^.]*$/, "");
  }

  get extension() {
    return this.name.slice(this.basename.length + 1).toLowerCase();
  }
}

export class TFolder extends TAbstractFile implements Offers<api.TFolder> {
  children: TAbstractFile[] = [];

  isRoot() {
    return this.path === "/";
  }
}

const isHidden = (path: string) => /(^|\/)\./.test(path);

export class Vault extends Events implements Offers<api.Vault> {
  readonly adapter = new Adapter();
  readonly configDir = ".obsidian";
  /** The user's preferences, which are read from `.obsidian/app.json`. */
  private readonly preferences: Record<string, unknown> = { trashOption: "system", alwaysUpdateLinks: true };
  private readonly root = new TFolder(this, "/");
  private readonly files = new Map<string, TAbstractFile>([["/", this.root]]);

  static recurseChildren(root: TAbstractFile, visit: (file: TAbstractFile) => unknown) {
    visit(root);
    if (root instanceof TFolder) for (const child of root.children) Vault.recurseChildren(child, visit);
  }

  /** The scan at start-up. Until then the vault is empty. */
  _scan() {
    for (const entry of this.adapter._all()) this.put(entry);
    const saved = this.adapter._all().find(({ path }) => path === `${this.configDir}/app.json`);
    Object.assign(this.preferences, JSON.parse(saved?.text ?? "{}"));
    this.adapter.on("put", this.put, this);
    this.adapter.on("removed", this.drop, this);
    this.adapter.on("moved", this.move, this);
  }

  getName() {
    return this.adapter.getName();
  }
  /** Outside obsidian.d.ts. */
  getConfig(key: string) {
    return this.preferences[key];
  }
  getRoot() {
    return this.root;
  }
  getAbstractFileByPath(path: string) {
    return this.files.get(path) ?? null;
  }
  getAllLoadedFiles() {
    return [...this.files.values()];
  }
  // The app promises no order, so nothing should get used to the alphabet.
  getFiles() {
    return this.getAllLoadedFiles()
      .filter((file): file is TFile => file instanceof TFile)
      .reverse();
  }
  getMarkdownFiles() {
    return this.getFiles().filter((file) => file.extension === "md");
  }
  getResourcePath(file: TFile) {
    return this.adapter.getResourcePath(file.path);
  }
  /** Only this hides a byte-order mark. The adapter and `process` keep it. */
  async read(file: TFile) {
    const text = await this.adapter.read(file.path);
    return isModern ? text.replace(/^\ufeff/, "") : text;
  }
  cachedRead(file: TFile) {
    return this.read(file);
  }
  readBinary(file: TFile) {
    return this.adapter.readBinary(file.path);
  }
  modify(file: TFile, text: string) {
    return this.adapter.write(file.path, text);
  }
  modifyBinary(file: TFile, data: ArrayBuffer) {
    return this.adapter.writeBinary(file.path, data);
  }
  append(file: TFile, text: string) {
    return this.adapter.append(file.path, text);
  }
  process(file: TFile, change: (text: string) => string) {
    return this.adapter._process(file.path, change);
  }
  rename(file: TAbstractFile, path: string) {
    return this.adapter.rename(file.path, normalizePath(path));
  }
  delete(file: TAbstractFile) {
    return this.adapter.remove(file.path);
  }
  getFileByPath(path: string) {
    return this._file(path);
  }
  create(path: string, text: string) {
    return this.make(path, text) as Promise<TFile>;
  }
  createBinary(path: string, data: ArrayBuffer) {
    return this.make(path, data) as Promise<TFile>;
  }

  async createFolder(path: string): Promise<void> {
    const folder = await this.make(path);
    if (isModern) return folder as never;
  }

  async copy(file: TFile, path: string) {
    return this.createBinary(path, await this.readBinary(file));
  }

  async trash(file: TAbstractFile, system: boolean) {
    await (system ? this.adapter.trashSystem(file.path) : this.adapter.trashLocal(file.path));
  }

  _file(path: string): TFile | null {
    const file = this.files.get(path);
    return file instanceof TFile ? file : null;
  }

  private async make(path: string, content?: string | ArrayBuffer) {
    return this.getAbstractFileByPath(await this.adapter._create(normalizePath(path), content));
  }

  private put({ path, folder, mtime, size }: Entry) {
    if (isHidden(path)) return;
    const known = this.files.get(path);
    const file = known ?? this.attach(folder ? new TFolder(this, path) : new TFile(this, path));
    if (file instanceof TFile) file.stat = { ...file.stat, mtime: Math.round(mtime), size };
    this.trigger(known ? "modify" : "create", file);
  }

  private drop(path: string) {
    const file = this.files.get(path);
    if (file) this.trigger("delete", this.detach(file));
  }

  private move(moves: [string, string][]) {
    for (const [from, to] of moves) {
      const file = this.files.get(from);
      if (!file || isHidden(to)) {
        this.drop(from);
        continue;
      }
      this.detach(file).path = to;
      this.trigger("rename", this.attach(file), from);
    }
  }

  private attach(file: TAbstractFile) {
    this.files.set(file.path, file);
    file.parent = this.files.get(parentOf(file.path)) as TFolder;
    file.parent.children.push(file);
    return file;
  }

  private detach(file: TAbstractFile) {
    this.files.delete(file.path);
    file.parent?.children.remove(file);
    file.parent = undefined;
    return file;
  }
}

since1x(Vault.prototype, "process", "getFileByPath");

export const vault = new Vault();
