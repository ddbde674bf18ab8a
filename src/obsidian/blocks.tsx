import type { Plugin } from "obsidian";
import { h } from "preact";
import { BlockView } from "../widgets/block";
import type { WidgetApp } from "../widgets/context";
import { WidgetChild } from "./widget-child";

/** Draws `wildmarch` fences, in Reading view and Live Preview alike. `painted` waits for their canvases. */
export function addBlocks(plugin: Plugin, app: WidgetApp, painted: (element: HTMLElement) => unknown): void {
  const { core } = app;
  plugin.registerMarkdownCodeBlockProcessor("wildmarch", async (source, element, context) => {
    const path = context.sourcePath;
    const lineNow = (): number | undefined => {
      const section = context.getSectionInfo(element);
      return section ? section.lineStart + 1 : undefined;
    };
    context.addChild(new WidgetChild(element, { app, path }, <BlockView source={source} lineNow={lineNow} />));
    // PDF export waits for this promise. The layout may too, and the core waits for the layout.
    if (plugin.app.workspace.layoutReady) await core.notes.open();
    // A block that was just typed would otherwise wait two seconds for its cards. The app reports a failed save.
    if (!core.notes.savedBlock(path, source)) await app.saveTyping(path).catch(() => undefined);
    await painted(element);
  });
}
