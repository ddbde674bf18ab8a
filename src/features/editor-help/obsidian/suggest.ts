import {
  Editor,
  EditorPosition,
  EditorSuggest,
  EditorSuggestContext,
  EditorSuggestTriggerInfo,
  Plugin,
  TFile,
  Workspace,
} from "obsidian";
import type { Completion } from "../../../api";
import { viewOf } from "../../../obsidian/editor";
import type { WidgetApp } from "../../../widgets/context";
import { plainText } from "../../../widgets/markdown";
import { fenceAt, linesAround } from "../ui/fences";

/** Completion through the app's own list, since CodeMirror's can clash between plugins. */
class Suggest extends EditorSuggest<Completion> {
  private offered: Completion[] = [];

  constructor(plugin: Plugin, private readonly widgets: WidgetApp) {
    super(plugin.app);
  }

  /** A card on a canvas has no file, and so no campaign to complete from. */
  onTrigger(cursor: EditorPosition, editor: Editor, file: TFile | null): EditorSuggestTriggerInfo | null {
    const { core } = this.widgets;
    const view = viewOf(editor);
    const fence = view && fenceAt(view.state, cursor.line + 1);
    if (!file || !view || !fence || !core.notes.isReady() || editor.somethingSelected()) return null;
    const lines = linesAround(fence.lines, cursor.line + 1, cursor.line + 1);
    const { span, items } = core.editor.completions(file.path, lines, { line: cursor.line + 1, column: cursor.ch + 1 });
    this.offered = items;
    const at = (column: number): EditorPosition => ({ line: cursor.line, ch: column - 1 });
    return items.length > 0 ? { start: at(span.column), end: at(span.end), query: "" } : null;
  }

  getSuggestions(_context: EditorSuggestContext): Completion[] {
    return this.offered;
  }

  renderSuggestion({ label, kind, help }: Completion, element: HTMLElement): void {
    element.addClass("wm-completion");
    const first = element.createDiv();
    first.createSpan({ cls: "wm-muted wm-completion-kind", text: kind });
    first.createSpan({ cls: "wm-tip-title", text: label });
    element.createDiv({ cls: "wm-muted", text: plainText(help) });
  }

  selectSuggestion({ label, text = label, back = 0 }: Completion): void {
    if (!this.context) return;
    const { editor, start, end } = this.context;
    editor.transaction({
      changes: [{ from: start, to: end, text }],
      selection: { from: { line: start.line, ch: start.ch + text.length - back } },
    });
  }
}

/** Not in the API's types: the lists that the app asks in turn, until one answers. */
type SuggestingWorkspace = Workspace & { editorSuggest?: { suggests: unknown[] } };

/** Ours is asked first, or the app's own would take every `[[` and `#`. It answers only inside our blocks. */
export function addSuggest(plugin: Plugin, app: WidgetApp): void {
  const suggest = new Suggest(plugin, app);
  plugin.registerEditorSuggest(suggest);
  const workspace: SuggestingWorkspace = plugin.app.workspace;
  workspace.editorSuggest?.suggests.sort((a, b) => Number(b === suggest) - Number(a === suggest));
}
