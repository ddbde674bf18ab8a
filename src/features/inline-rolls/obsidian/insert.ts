import { Editor, MarkdownView, Plugin } from "obsidian";
import { withoutBom } from "../../../api";
import type { WidgetApp } from "../../../widgets/context";
import { tellResult } from "../../../widgets/run/run-controller";
import { Insert, inserted } from "../ui/insertion";

function editorOf(plugin: Plugin, path: string): Editor | undefined {
  for (const { view } of plugin.app.workspace.getLeavesOfType("markdown")) {
    if (view instanceof MarkdownView && view.file?.path === path && view.getMode() === "source") return view.editor;
  }
  return undefined;
}

/** Goes through the note's editor where it has one, so that the app's own undo takes the words back. */
export const inserter =
  (plugin: Plugin, app: WidgetApp): Insert =>
  async (path, plan) => {
    const editor = editorOf(plugin, path);
    if (editor) {
      const insertion = plan(editor.getValue());
      return insertion && editor.replaceRange(insertion.text, { line: insertion.line, ch: insertion.ch });
    }
    const change = (stored: string): string => {
      const text = withoutBom(stored);
      const insertion = plan(text);
      return insertion ? stored.slice(0, stored.length - text.length) + inserted(text, insertion) : stored;
    };
    tellResult(app, await app.core.notes.edit(path, change));
  };
