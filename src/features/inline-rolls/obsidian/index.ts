import type { Plugin } from "obsidian";
import { editorHost } from "../../../obsidian/editor";
import type { WidgetApp } from "../../../widgets/context";
import { liveRollAnchors } from "../ui/live-preview";
import { RollAnchors } from "../ui/roll-anchors";
import { inserter } from "./insert";
import { addDrawnRollAnchors } from "./reading-view";
import { addTablePicker } from "./table-picker";

/** Rolling within a note's text: inline code, the dice on plain tables, and Roll a table. */
export function addInlineRolls(plugin: Plugin, app: WidgetApp): void {
  const rolling = { anchors: new RollAnchors(), insert: inserter(plugin, app) };
  plugin.registerEditorExtension(liveRollAnchors(editorHost(app), rolling));
  addDrawnRollAnchors(plugin, app, rolling);
  addTablePicker(plugin, app, rolling.insert);
}
