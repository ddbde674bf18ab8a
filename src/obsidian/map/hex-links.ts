import { Plugin, TFile } from "obsidian";
import { thingCard } from "../../engine/views/cards";
import { geographyOf } from "../../engine/views/geography";
import { parseHexTitle } from "../../hex/coordinates";
import { noteName } from "../../language/notes/note-source";
import { hexRef } from "../../vault/map/edits";
import type { WidgetApp } from "../../widgets/context";
import { tellResult } from "../../widgets/run/desk";
import { trash } from "../trash";

/**
 * A link to a hex that has no note makes the app create a blank one, often outside the campaign.
 * The GM gets the hex's own note in its place.
 */
export function followHexLinks(plugin: Plugin, app: WidgetApp): void {
  const { vault, workspace } = plugin.app;
  const { session } = app;
  let made: { path: string; from: string } | undefined;

  const replace = async (blank: TFile, from: string): Promise<void> => {
    const hex = parseHexTitle(blank.basename)?.hex;
    if (hex === undefined) return;
    const campaign = session.campaigns.of(from);
    const geography = geographyOf(campaign);
    const home = thingCard(campaign, hexRef(hex))?.home;
    const isOnMap = geography.keyed.has(hex) || geography.terrainAt(hex) !== undefined;
    if (!home || home.exists || !isOnMap || noteName(home.path) !== blank.basename) return;
    const result = await session.makeHome(campaign, hexRef(hex));
    tellResult(app, result);
    if (result.status !== "done" || home.path === blank.path) return;
    await workspace.openLinkText(home.path, from);
    if ((await vault.read(blank)) === "") await trash(plugin.app, blank);
  };

  plugin.registerEvent(
    vault.on("create", (file) => {
      if (!(file instanceof TFile) || file.stat.size) return;
      const from = workspace.getActiveFile()?.path;
      if (from && session.text(from)?.includes(`[[${file.basename}`)) made = { path: file.path, from };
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
