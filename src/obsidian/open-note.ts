import { App, OpenViewState, TFile } from "obsidian";

/** Opens a path, or else a link. The app would cut a path such as `Game #2/Map.md` at the `#` and make a note of that. */
export function openNote(
  { vault, workspace }: App,
  link: string,
  { from = "", newPane = false, ...how }: OpenViewState & { from?: string; newPane?: boolean } = {}
): Promise<void> {
  const file = vault.getAbstractFileByPath(link);
  return file instanceof TFile
    ? workspace.getLeaf(newPane).openFile(file, { active: true, ...how })
    : workspace.openLinkText(link, from, newPane, how);
}
