import { EditorView } from "@codemirror/view";
import { Editor, editorLivePreviewField, editorViewField, requireApiVersion } from "obsidian";
import type { WidgetApp } from "../widgets/context";
import type { EditorHost } from "../widgets/editor/host";

/** The app's editor keeps its CodeMirror view here. The legacy editor has another kind. */
export function viewOf(editor: Editor): EditorView | undefined {
  const { cm } = editor as Editor & { cm?: unknown };
  return cm instanceof EditorView ? cm : undefined;
}

export const editorHost = (app: WidgetApp): EditorHost => ({
  app,
  pathOf: (state) => state.field(editorViewField, false)?.file?.path,
  isLivePreview: (state) => state.field(editorLivePreviewField, false) === true,
  hasTableEditor: requireApiVersion("1.5.0"),
});
