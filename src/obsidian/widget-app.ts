import type { Moment } from "moment";
import { HoverParent, moment, Notice, parseLinktext, Plugin } from "obsidian";
import { createCore, isBuiltIn, noteName, Place } from "../api";
import type { Settings, Views, WidgetApp } from "../widgets/context";
import { UiStateStore } from "../widgets/ui-state-store";
import { AppFiles } from "./app-files";
import { followVault } from "./follow-vault";
import { NewNotes } from "./new-notes";
import { openNote } from "./open-note";
import { addReader } from "./reader";
import { renamedPath } from "./renamed-path";
import { addSettings } from "./settings";

const IMAGE = /^(?:png|jpe?g|gif|svg|webp|bmp|avif)$/i;

/** Opens the core on the app's vault, and gives widgets all that they need of the app. */
export function createWidgetApp(plugin: Plugin, views: Views): WidgetApp {
  const { workspace, metadataCache, vault } = plugin.app;
  const settings: Settings = { realDice: "none" };
  const laidOut = new Promise<void>((resolve) => workspace.onLayoutReady(resolve));
  const files = new AppFiles(plugin, Promise.all([addSettings(plugin, settings), laidOut]), new NewNotes(plugin));
  // obsidian.d.ts types `moment` as a namespace, though the app gives the function.
  const now = moment as unknown as (time?: string) => Moment;
  const core = createCore(files, { now, realDice: () => settings.realDice });
  const hoverParent: HoverParent = { hoverPopover: null };

  const builtInPage = (link: string, from: string): string | undefined =>
    core.notes.builtInPage(parseLinktext(link).path, from);

  const app: WidgetApp = {
    core,
    views,
    realDate: (time) => now(time).format("l"),
    memory: new UiStateStore(),
    saveTyping: (path) => files.flush(path),
    notify: (message) => void new Notice(message),
    followPath(path, moved) {
      const listener = vault.on("rename", (file, from) => {
        const next = renamedPath(path, from, file.path);
        if (next !== undefined) moved((path = next));
      });
      return () => vault.offref(listener);
    },
    openLink(link, from, newPane) {
      const page = builtInPage(link, from);
      void (page ? read(page) : openNote(plugin.app, link, { from, newPane }));
    },
    openPlace(place: Place) {
      const { path, line, column, end } = place;
      if (isBuiltIn(path)) return void read(path, place);
      if (!core.notes.has(path)) return app.notify(`There is no note called ${path}.`);
      const cursor = { from: { line: line - 1, ch: column - 1 }, to: { line: line - 1, ch: end - 1 } };
      void openNote(plugin.app, path, { state: { mode: "source" }, eState: { line: line - 1, cursor } });
    },
    previewLink(event, targetEl, link, from) {
      if (builtInPage(link, from)) return;
      // The app would read a `#` in a folder's name as the start of a heading.
      const [linktext, sourcePath] = link.includes("#") && core.notes.has(link) ? [noteName(link), link] : [link, from];
      workspace.trigger("hover-link", { event, source: "preview", hoverParent, targetEl, linktext, sourcePath });
    },
    imageAddress(link, from) {
      const file = metadataCache.getFirstLinkpathDest(parseLinktext(link).path, from);
      return file && IMAGE.test(file.extension) ? vault.getResourcePath(file) : undefined;
    },
  };
  const read = addReader(plugin, app);
  followVault(plugin, app);
  return app;
}
