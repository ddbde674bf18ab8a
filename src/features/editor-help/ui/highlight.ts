import { RangeSetBuilder } from "@codemirror/state";
import { Decoration, DecorationSet, EditorView, ViewPlugin, ViewUpdate } from "@codemirror/view";
import { SourceLine, Token, tokensOf } from "../../../api";
import { byDeclaration, fencesIn, linesAround, rangeOf } from "./fences";

class Highlighter {
  decorations: DecorationSet;
  /**
   * The tokens of each declaration on screen, cached by its text with lines counted from 0. A keystroke changes only
   * one.
   */
  private parsed = new Map<string, Token[]>();

  constructor(view: EditorView) {
    this.decorations = this.decorate(view);
  }

  update({ view, docChanged, viewportChanged, selectionSet }: ViewUpdate): void {
    if (docChanged || viewportChanged || selectionSet) this.decorations = this.decorate(view);
  }

  private tokensFor(lines: SourceLine[], before: Map<string, Token[]>): Token[] {
    const key = lines.map(({ column, text }) => `${column} ${text}`).join("\n");
    const tokens = before.get(key) ?? tokensOf(lines.map((each, line) => ({ ...each, line })));
    this.parsed.set(key, tokens);
    return tokens;
  }

  private decorate({ state, visibleRanges }: EditorView): DecorationSet {
    const before = this.parsed;
    this.parsed = new Map();
    const builder = new RangeSetBuilder<Decoration>();
    const shown = visibleRanges.map(({ from, to }) => [state.doc.lineAt(from).number, state.doc.lineAt(to).number]);
    for (const { lines, firstLine, lastLine } of fencesIn(state)) {
      const parts = shown.filter(([first, last]) => first < lastLine + 1 && last > firstLine);
      if (parts.length === 0) continue;
      const first = parts[0][0];
      const last = parts[parts.length - 1][1];
      for (const piece of byDeclaration(linesAround(lines, first, last))) {
        for (const { span, role } of this.tokensFor(piece, before)) {
          const { line } = piece[span.line];
          const { from, to } = rangeOf(state.doc, { ...span, line });
          if (line >= first && to > from) builder.add(from, to, Decoration.mark({ class: `wm-code-${role}` }));
        }
      }
    }
    return builder.finish();
  }
}

/** Colours the code on screen by what the parser took each word for. */
export const highlighting = ViewPlugin.fromClass(Highlighter, { decorations: (plugin) => plugin.decorations });
