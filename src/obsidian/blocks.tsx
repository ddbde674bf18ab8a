import type { Plugin } from "obsidian";
import { h } from "preact";
import { mapsPainted } from "../features/map/ui/hex-map";
import { BlockView, savedBlock } from "../widgets/block";
import type { WidgetApp } from "../widgets/context";
import { WidgetChild } from "./widget-child";

/** Draws `wildmarch` fences, in Reading view and Live Preview alike. */
export function addBlocks(plugin: Plugin, app: WidgetApp): void {
  const { session } = app;
  plugin.registerMarkdownCodeBlockProcessor("wildmarch", async (source, element, context) => {
    const path = context.sourcePath;
    context.addChild(new WidgetChild(element, { app, path }, <BlockView source={source} />));
    // PDF export waits for this promise. The layout may too, and the session waits for the layout.
    if (plugin.app.workspace.layoutReady) await session.open();
    // A block that was just typed would otherwise wait two seconds for its cards. The app reports a failed save.
    if (!savedBlock(session, path, source)) await app.saveTyping(path).catch(() => undefined);
    await mapsPainted(element);
  });
}
