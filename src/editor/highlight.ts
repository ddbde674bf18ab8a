import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, DecorationSet, EditorView, ViewPlugin, ViewUpdate } from "@codemirror/view";
import { tokensOf } from "../../grammar/highlight";
import "../widgets/code.css";
import { fencesIn, linesAround, rangeOf } from "./fences";

function decorate({ state, visibleRanges }: EditorView): DecorationSet {
  const builder = new RangeSetBuilder<Decoration>();
  const shown = visibleRanges.map(({ from, to }) => [state.doc.lineAt(from).number, state.doc.lineAt(to).number]);
  for (const { lines, firstLine, lastLine } of fencesIn(state)) {
    const parts = shown.filter(([first, last]) => first < lastLine + 1 && last > firstLine);
    if (parts.length === 0) continue;
    const [first, last] = [parts[0][0], parts[parts.length - 1][1]];
    for (const { span, role } of tokensOf(linesAround(lines, first, last))) {
      const { from, to } = rangeOf(state.doc, span);
      if (span.line >= first && to > from) builder.add(from, to, Decoration.mark({ class: `wm-code-${role}` }));
    }
  }
  return builder.finish();
}

/** Colours the code on screen by what the parser took each word for. */
export const highlighting = ViewPlugin.define(
  (view) => ({
    decorations: decorate(view),
    update(update: ViewUpdate) {
      if (update.docChanged || update.viewportChanged || update.selectionSet) this.decorations = decorate(update.view);
    },
  }),
  { decorations: (plugin) => plugin.decorations }
);
