import { Editor, MarkdownView, Plugin, TFile } from "obsidian";
import { Insert, inserted } from "../../editor/rolling/insertion";
import { causeOf } from "../../vault/mirror";
import type { WidgetApp } from "../../widgets/context";

function editorOf(plugin: Plugin, path: string): Editor | undefined {
  for (const { view } of plugin.app.workspace.getLeavesOfType("markdown")) {
    if (view instanceof MarkdownView && view.file?.path === path && view.getMode() === "source") return view.editor;
  }
  return undefined;
}

/** Goes through the note's editor where it has one, so that the app's own undo takes the words back. */
export function inserter(plugin: Plugin, app: WidgetApp): Insert {
  const { vault } = plugin.app;
  let last = Promise.resolve();
  const insert: Insert = async (path, plan) => {
    const editor = editorOf(plugin, path);
    if (editor) {
      const insertion = plan(editor.getValue());
      return insertion && editor.replaceRange(insertion.text, { line: insertion.line, ch: insertion.ch });
    }
    const file = vault.getAbstractFileByPath(path);
    if (!(file instanceof TFile)) return app.notify(`There is no note called ${path}.`);
    await app.saveTyping(path);
    const [, mark, text] = /^(\uFEFF?)(.*)$/s.exec(await vault.adapter.read(path)) ?? [];
    const insertion = plan(text);
    if (insertion) await vault.modify(file, mark + inserted(text, insertion));
  };
  // One at a time, or two quick clicks would both start from the same text.
  return (path, plan) =>
    (last = last
      .then(() => insert(path, plan))
      .catch((error) => app.notify(`${path} could not be written: ${causeOf(error)}`)));
}
