import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { isNote, VaultFiles } from "../../api";
import { bytesFrom, textFrom } from "./bytes";
import { codeOf, unlessMissing } from "./errors";
import { whileLocked } from "./lock";

/** One name is enough, since only the holder of the lock writes. */
const TEMPORARY = ".wildmarch.tmp";

const versionOf = ({ ino, size, mtimeMs, ctimeMs }: fs.Stats): string => `${ino} ${size} ${mtimeMs} ${ctimeMs}`;

function using<T>(descriptor: number, work: (descriptor: number) => T): T {
  try {
    return work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

/**
 * Writes a file atomically, through a temporary file. A reader, or a machine that loses power, sees the old text or the
 * new and never a part.
 */
export function writeWhole(file: string, bytes: Buffer, mode?: number): void {
  const temporary = join(dirname(file), TEMPORARY);
  fs.mkdirSync(dirname(file), { recursive: true });
  try {
    // Whatever was left at this name may be a link, and must not be written through.
    fs.rmSync(temporary, { force: true });
    using(fs.openSync(temporary, "wx"), (descriptor) => {
      if (mode !== undefined) fs.fchmodSync(descriptor, mode);
      fs.writeFileSync(descriptor, bytes);
      fs.fsyncSync(descriptor);
    });
    fs.renameSync(temporary, file);
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** A vault that is a folder on disk. Its calls are synchronous, which for small files is several times faster. */
export class FolderFiles implements VaultFiles {
  /** Each note as it was when last read. */
  private readonly versions = new Map<string, string>();
  private expectHeld?: () => void;

  constructor(private readonly root: string) {}

  async list(skipped: (folder: string, error: unknown) => void = () => undefined): Promise<string[]> {
    const paths: string[] = [];
    const walk = (folder: string, above: string[]): void => {
      try {
        for (const [path, real] of this.readFolder(folder, above, paths)) walk(path, [...above, real]);
      } catch (error) {
        if (!folder || !["EACCES", "EPERM"].includes(codeOf(error) ?? "")) throw error;
        skipped(folder, error);
      }
    };
    walk("", []);
    return paths;
  }

  async read(path: string): Promise<string | undefined> {
    return this.textAt(path);
  }

  async replace(path: string, expected: string, text: string): Promise<boolean> {
    if (this.textAt(path) !== expected) return false;
    // Write to the link's target, since renaming over a link would replace it. A read-only note is left alone.
    const file = fs.realpathSync(join(this.root, path));
    fs.accessSync(file, fs.constants.W_OK);
    this.expectHeld?.();
    writeWhole(file, bytesFrom(text), fs.statSync(file).mode);
    return true;
  }

  async create(path: string, text: string): Promise<boolean> {
    const file = join(this.root, path);
    if (unlessMissing(() => fs.lstatSync(file))) return false;
    this.expectHeld?.();
    writeWhole(file, bytesFrom(text));
    return true;
  }

  /** Only a note that holds nothing but what a run wrote is trashed, so there is nothing to keep. */
  async trash(path: string): Promise<void> {
    this.expectHeld?.();
    fs.rmSync(join(this.root, path), { force: true });
  }

  /** A folder holds no unsaved typing. */
  flush(): Promise<void> {
    return Promise.resolve();
  }

  async unsettled(): Promise<string[]> {
    const notes = new Set([...(await this.list()).filter(isNote), ...this.versions.keys()]);
    return [...notes].filter((path) => {
      const stats = unlessMissing(() => fs.statSync(`${this.root}/${path}`));
      return (stats && versionOf(stats)) !== this.versions.get(path);
    });
  }

  exclusive<T>(work: () => Promise<T>): Promise<T> {
    return whileLocked(this.root, (expectHeld) => {
      this.expectHeld = expectHeld;
      return work().finally(() => (this.expectHeld = undefined));
    });
  }

  private textAt(path: string): string | undefined {
    this.versions.delete(path);
    return unlessMissing(() =>
      using(fs.openSync(`${this.root}/${path}`, "r"), (descriptor) => {
        this.versions.set(path, versionOf(fs.fstatSync(descriptor)));
        return textFrom(fs.readFileSync(descriptor));
      })
    );
  }

  /**
   * Adds a folder's files to `paths`, and gives its folders, each with the real path of their parent. It follows links,
   * except back to a folder on the way here. Under the lock it clears what a killed process left.
   */
  private *readFolder(folder: string, above: string[], paths: string[]): Iterable<[folder: string, parent: string]> {
    const real = fs.realpathSync.native(join(this.root, folder));
    if (above.some((each) => join(each, "/").startsWith(join(real, "/")))) return;
    for (const entry of fs.readdirSync(real, { withFileTypes: true })) {
      const path = folder + entry.name;
      if (entry.name === TEMPORARY && this.expectHeld) fs.rmSync(join(this.root, path), { force: true });
      if (entry.name.startsWith(".")) continue;
      const kind = entry.isSymbolicLink() ? unlessMissing(() => fs.statSync(join(this.root, path))) : entry;
      if (kind?.isDirectory()) yield [`${path}/`, real];
      else if (kind?.isFile()) paths.push(path);
    }
  }
}
