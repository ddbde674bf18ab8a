import type { EditorState } from "@codemirror/state";
import type { WidgetApp } from "../context";

/** What the editor's extensions need of the app. */
export interface EditorHost {
  app: WidgetApp;
  /** The note being edited. An editor may have none, as a card on a canvas does. */
  pathOf(state: EditorState): string | undefined;
  isLivePreview(state: EditorState): boolean;
  /** Live Preview draws a table as an editor of its own, which Markdown post-processors never see. */
  hasTableEditor: boolean;
}
