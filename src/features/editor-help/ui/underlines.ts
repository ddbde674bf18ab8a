import { Extension, Range, StateEffect, StateField, Text } from "@codemirror/state";
import { Decoration, DecorationSet, EditorView, ViewPlugin, ViewUpdate } from "@codemirror/view";
import type { Fix, Problem, Span } from "../../../api";
import type { EditorHost } from "../../../widgets/editor/host";
import { typedProblems } from "./draft";
import { fencesIn, rangeOf } from "./fences";
import { editedLines, overriddenMarks } from "./overridden-lines";

/** Checking waits for a pause in typing, so that it does not slow the keys or underline a half-typed word. */
const PAUSE_MS = 350;

/** A problem between two characters, such as something missing, marks the one before it. */
export function markedRange(doc: Text, span: Span): { from: number; to: number } {
  const { from, to } = rangeOf(doc, span);
  if (to > from) return { from, to };
  const line = doc.lineAt(from);
  return from > line.from ? { from: from - 1, to } : { from, to: Math.min(from + 1, line.to) };
}

function marksOf(doc: Text, problems: Problem[]): Range<Decoration>[] {
  return problems.flatMap((problem) => {
    const { from, to } = markedRange(doc, problem);
    return to > from ? Decoration.mark({ class: `wm-underline wm-underline-${problem.severity}` }).range(from, to) : [];
  });
}

const setMarks = StateEffect.define<DecorationSet>();

const marksField = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(marks, { effects, changes, docChanged }) {
    for (const effect of effects) if (effect.is(setMarks)) return effect.value;
    if (!docChanged || marks.size === 0) return marks;
    return marks.update({ filter: (from, to) => !changes.touchesRange(from, to) }).map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export function isUnderlined({ state }: Pick<EditorView, "state">, position: number): boolean {
  let found = false;
  state.field(marksField).between(position, position, (from, to) => void (found ||= to > from));
  return found;
}

export function applyFix(view: EditorView, { span, text }: Fix): void {
  const { from, to } = rangeOf(view.state.doc, span);
  view.dispatch({ changes: { from, to, insert: text }, selection: { anchor: from + text.length }, userEvent: "fix" });
  view.focus();
}

export function underlines(host: EditorHost): Extension {
  const checker = ViewPlugin.define((view) => {
    let timer: number | undefined;
    const check = (): void => {
      const { state } = view;
      const problems = marksOf(state.doc, typedProblems(host, state));
      const marks = Decoration.set([...problems, ...overriddenMarks(host, state)], true);
      if (marks.size > 0 || view.state.field(marksField).size > 0) view.dispatch({ effects: setMarks.of(marks) });
    };
    const checkSoon = (): void => {
      window.clearTimeout(timer);
      const needed = fencesIn(view.state).length > 0 || view.state.field(marksField).size > 0;
      if (needed) timer = window.setTimeout(check, PAUSE_MS);
    };
    const unsubscribe = host.app.core.notes.subscribe(checkSoon);
    checkSoon();
    return {
      update: ({ docChanged }: ViewUpdate) => void (docChanged && checkSoon()),
      destroy() {
        window.clearTimeout(timer);
        unsubscribe();
      },
    };
  });
  return [editedLines, marksField, checker];
}
