import { syntaxTree } from "@codemirror/language";
import type { EditorState, Range } from "@codemirror/state";
import { Decoration, type DecorationSet, type EditorView, ViewPlugin, type ViewUpdate } from "@codemirror/view";
import { cursorPlacedField, editorLivePreviewField, sectionsField } from "./fields";

export function showsSource(state: EditorState, from: number, to: number): boolean {
  if (!state.field(editorLivePreviewField)) return true;
  return state.field(cursorPlacedField) && state.selection.ranges.some((range) => range.from <= to && range.to >= from);
}

function decorate({ state, viewport }: EditorView): DecorationSet {
  const ranges: Range<Decoration>[] = [];
  for (const [first, last] of state.field(sectionsField).flatMap(({ fences }) => fences)) {
    for (let line = first; line <= last; line++) {
      const edge = line === first ? " HyperMD-codeblock-begin" : line === last ? " HyperMD-codeblock-end" : "";
      ranges.push(
        Decoration.line({ class: `HyperMD-codeblock HyperMD-codeblock-bg${edge}` }).range(state.doc.line(line + 1).from)
      );
    }
  }
  syntaxTree(state).iterate({
    ...viewport,
    enter({ name, from, to }) {
      if (name === "Document" || name.startsWith("HyperMD")) return;
      const line = state.doc.lineAt(from);
      const hidden = name.includes("formatting") && !showsSource(state, line.from, line.to);
      const classes = name
        .split("_")
        .map((part) => `cm-${part}`)
        .join(" ");
      ranges.push((hidden ? Decoration.replace({}) : Decoration.mark({ class: classes })).range(from, to));
    },
  });
  return Decoration.set(ranges, true);
}

/** Gives tokens their classes. Live Preview also hides the marks on every line but the cursor's. */
export const tokenStyles = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update(update: ViewUpdate) {
      this.decorations = decorate(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations }
);
