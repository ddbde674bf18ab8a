import { Plugin, TAbstractFile, TFile } from "obsidian";
import type { WidgetApp } from "../widgets/context";
import { tellResult } from "../widgets/run/run-controller";
import { appLinkUpdates } from "./link-updates";

/** A folder's rename comes as one event for each file. */
const RENAMES_SETTLE_MS = 500;

/** Tells the core of every change to the vault, from the moment the app has finished its first scan. */
export function followVault(plugin: Plugin, app: WidgetApp): void {
  const { vault, workspace } = plugin.app;
  const { core } = app;
  const linksUpdated = appLinkUpdates(plugin);
  let unloaded = false;
  let relinking: number | undefined;
  const changed = (file: TAbstractFile): void => void (file instanceof TFile && core.notes.changed(file.path));
  const renamed = (file: TAbstractFile, from: string): void => {
    core.notes.holdWrites(linksUpdated());
    core.notes.renamed(from, file.path);
    window.clearTimeout(relinking);
    relinking = window.setTimeout(async () => tellResult(app, await core.notes.updateLinks()), RENAMES_SETTLE_MS);
  };
  plugin.register(() => {
    unloaded = true;
    window.clearTimeout(relinking);
    core.notes.close();
  });
  workspace.onLayoutReady(() => {
    if (unloaded) return;
    plugin.registerEvent(vault.on("create", changed));
    plugin.registerEvent(vault.on("modify", changed));
    plugin.registerEvent(vault.on("delete", ({ path }) => core.notes.removed(path)));
    plugin.registerEvent(vault.on("rename", renamed));
    void core.notes.open();
  });
}
