/**
 * The files of a vault, as the app and the command line each provide them.
 * Paths run from the vault's root with `/`. Text goes in and out exactly, with any BOM and CRLF.
 */
export interface VaultFiles {
  /** Every file, notes or not, outside folders whose names start with a dot. A folder that cannot be read is skipped. */
  list(skipped?: (folder: string, error: unknown) => void): Promise<string[]>;
  /** `undefined` if there is no such file. */
  read(path: string): Promise<string | undefined>;
  /** Writes the whole text or none of it, and only if the file still holds `expected`. Says whether it did. */
  replace(path: string, expected: string, text: string): Promise<boolean>;
  /** Makes the file and any missing folders. Says `false`, and writes nothing, if the path is taken. */
  create(path: string, text: string): Promise<boolean>;
  trash(path: string): Promise<void>;
  /** Saves typing in this note that is not on disk yet. */
  flush(path: string): Promise<void>;
  /**
   * Files that may have been changed, made or deleted without the session being told:
   * in the app the notes open in an editor, and in a folder whatever differs from when it was last listed or read.
   */
  unsettled(): Promise<string[]>;
  /** Does the work while no other program that plays this vault can. Calls are never nested. */
  exclusive<T>(work: () => Promise<T>): Promise<T>;
}
