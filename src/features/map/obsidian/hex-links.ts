import { Plugin, TFile } from "obsidian";
import type { Campaign } from "../../../engine/campaign";
import type { ThingRef } from "../../../engine/outcome";
import { thingCard } from "../../../engine/views/cards";
import { geographyOf } from "../../../engine/views/geography";
import { parseHexTitle } from "../../../hex/coordinates";
import { noteName } from "../../../language/notes/note-source";
import { hexRef } from "../core/edits";
import type { WidgetApp } from "../../../widgets/context";
import { tellResult } from "../../../widgets/run/run-controller";
import { openNote } from "../../../obsidian/open-note";
import { trash } from "../../../obsidian/trash";

interface HexWithoutNote {
  campaign: Campaign;
  thing: ThingRef;
  /** Where its note would be. */
  path: string;
}

/** The hex that a link names, if it is on the map of the link's campaign and has no note yet. */
export function hexWithoutNote({ session }: WidgetApp, link: string, from: string): HexWithoutNote | undefined {
  const hex = parseHexTitle(noteName(link))?.hex;
  if (hex === undefined) return undefined;
  const campaign = session.campaigns.of(from);
  const geography = geographyOf(campaign);
  const home = thingCard(campaign, hexRef(hex))?.home;
  const isOnMap = geography.keyed.has(hex) || geography.terrainAt(hex) !== undefined;
  if (!home || home.exists || !isOnMap || noteName(home.path) !== noteName(link)) return undefined;
  return { campaign, thing: hexRef(hex), path: home.path };
}

/** Says whether the note was made, and tells the GM why if it was not. */
export async function makeHexNote(app: WidgetApp, { campaign, thing }: HexWithoutNote): Promise<boolean> {
  const result = await app.session.makeHome(campaign, thing);
  tellResult(app, result);
  return result.status === "done";
}

/**
 * Followed by keyboard, a link to a hex that has no note makes the app create a blank one, often outside the campaign.
 * The GM gets the hex's own note in its place.
 */
export function followHexLinks(plugin: Plugin, app: WidgetApp): void {
  const { vault, workspace } = plugin.app;
  const { session } = app;
  let made: { path: string; from: string } | undefined;

  const replace = async (blank: TFile, from: string): Promise<void> => {
    const hex = hexWithoutNote(app, blank.basename, from);
    if (!hex || !(await makeHexNote(app, hex)) || hex.path === blank.path) return;
    await openNote(plugin.app, hex.path, { from });
    if ((await vault.read(blank)) === "") await trash(plugin.app, blank);
  };

  plugin.registerEvent(
    vault.on("create", (file) => {
      if (!(file instanceof TFile) || file.stat.size) return;
      const from = workspace.getActiveFile()?.path;
      const links = [file.basename, file.path.replace(/\.md$/, "")];
      if (from && links.some((link) => session.text(from)?.includes(`[[${link}`))) made = { path: file.path, from };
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
