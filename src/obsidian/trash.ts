import type { App, FileManager, TFile, Vault } from "obsidian";

/** From 1.6.6. Before that, the preference can only be read with a method that the API's types lack. */
type NewerFileManager = FileManager & { trashFile?(file: TFile): Promise<void> };
type ConfiguredVault = Vault & { getConfig(key: "trashOption"): string };

/** Removes a file as the app's "Deleted files" setting says, except that an older app never deletes it outright. */
export function trash({ vault, fileManager }: App, file: TFile): Promise<void> {
  const manager: NewerFileManager = fileManager;
  if (manager.trashFile) return manager.trashFile(file);
  return vault.trash(file, (vault as ConfiguredVault).getConfig("trashOption") !== "local");
}
