import { Plugin, TFile } from "obsidian";
import { makeHexNote } from "../../../obsidian/campaign-links";
import { openNote } from "../../../obsidian/open-note";
import { trash } from "../../../obsidian/trash";
import type { WidgetApp } from "../../../widgets/context";

/**
 * Followed by keyboard, a link to a hex that has no note makes the app create a blank one, often outside the campaign.
 * The GM gets the hex's own note in its place.
 */
export function followHexLinks(plugin: Plugin, app: WidgetApp): void {
  const { vault, workspace } = plugin.app;
  const { core } = app;
  let made: { path: string; from: string } | undefined;

  const replace = async (blank: TFile, from: string): Promise<void> => {
    const hex = core.map.hexWithoutNote(blank.basename, from);
    if (!hex || !(await makeHexNote(app, hex.thing, from)) || hex.path === blank.path) return;
    await openNote(plugin.app, hex.path, { from });
    if ((await vault.read(blank)) === "") await trash(plugin.app, blank);
  };

  plugin.registerEvent(
    vault.on("create", (file) => {
      if (!(file instanceof TFile) || file.stat.size) return;
      const from = workspace.getActiveFile()?.path;
      const links = [file.basename, file.path.replace(/\.md$/, "")];
      if (from && links.some((link) => core.notes.text(from)?.includes(`[[${link}`))) made = { path: file.path, from };
    })
  );
  plugin.registerEvent(
    workspace.on("file-open", (file) => {
      if (!file || file.path !== made?.path) return;
      void replace(file, made.from);
      made = undefined;
    })
  );
}
