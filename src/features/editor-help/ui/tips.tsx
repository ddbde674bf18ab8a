/** Shows a tip for the word under the pointer. On a phone, a tap on a problem or a command shows it. */
import { EditorState, Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, showTooltip, Tooltip, ViewPlugin } from "@codemirror/view";
import { h } from "preact";
import type { Explanation, Problem } from "../../../api";
import type { EditorHost } from "../../../widgets/editor/host";
import { mountWidget } from "../../../widgets/mount";
import { typedNote, typedProblems } from "./draft";
import { fenceAt, pointAt, rangeOf } from "./fences";
import { Tip } from "./tip";
import { applyFix, isUnderlined, markedRange } from "./underlines";

export function explanationAt(host: EditorHost, state: EditorState, position: number): Explanation | undefined {
  const point = pointAt(state.doc, position);
  const fence = fenceAt(state, point.line);
  const note = fence && typedNote(host, state);
  return note && host.app.core.editor.explain(note, fence.lines, point);
}

export function problemsAt(host: EditorHost, state: EditorState, position: number): Problem[] {
  return typedProblems(host, state).filter((problem) => {
    const { from, to } = markedRange(state.doc, problem);
    return from <= position && position <= to;
  });
}

/** Pixels that keep a tip off its word's underline and off the pane's edge. */
const GAP = 4;

/**
 * The app's panes contain their layout, which throws a fixed tooltip off its word and clips a wide one. CodeMirror's
 * settings for that would apply to every plugin's tooltips, so ours is moved after it has been placed.
 */
function keepInPane({ scrollDOM }: EditorView, tip: HTMLElement): void {
  const box = tip.closest<HTMLElement>(".cm-tooltip");
  if (!box) return;
  const { style } = box;
  style.transform = "";
  const drawn = box.getBoundingClientRect();
  const meant = style.position === "fixed" ? { left: parseFloat(style.left), top: parseFloat(style.top) } : drawn;
  // CodeMirror hides the tip of a word that is out of sight by moving it far above the window.
  if (meant.top < -box.ownerDocument.body.clientHeight) return;
  const pane = scrollDOM.getBoundingClientRect();
  const left = Math.max(pane.left + 2 * GAP, Math.min(meant.left, pane.right - 2 * GAP - drawn.width));
  const top = Math.max(pane.top, Math.min(meant.top, pane.bottom - drawn.height));
  style.transform = `translate(${Math.round(left - drawn.left)}px, ${Math.round(top - drawn.top)}px)`;
}

/** Shows the tip for the word at the cursor until the cursor moves, or hides it. */
export const pinTip = StateEffect.define<boolean>();

export function tips(host: EditorHost): Extension {
  // Tooltips are not told when they close, so each is taken down when the next one opens.
  let unmount: (() => void) | undefined;

  const tipAt = (state: EditorState, position: number): Tooltip | null => {
    const path = host.pathOf(state);
    const problems = problemsAt(host, state, position);
    const explanation = problems.some(({ severity }) => severity === "error")
      ? undefined
      : explanationAt(host, state, position);
    const range =
      problems.length > 0 ? markedRange(state.doc, problems[0]) : explanation && rangeOf(state.doc, explanation.span);
    if (!range || path === undefined) return null;
    const create: Tooltip["create"] = (view) => {
      const dom = view.dom.ownerDocument.createElement("div");
      dom.className = "wm-tip";
      // The editor keeps the focus, or Live Preview would fold the block away under the click.
      dom.addEventListener(
        "mousedown",
        (event) => (event.target as Element).closest("input") || event.preventDefault()
      );
      unmount?.();
      unmount = mountWidget(
        dom,
        { app: host.app, path },
        <Tip {...{ problems, explanation }} onFix={(fix) => applyFix(view, fix)} />
      );
      return { dom, offset: { x: 0, y: GAP }, positioned: () => keepInPane(view, dom) };
    };
    return { pos: range.from, end: range.to, create };
  };

  const pinned = StateField.define<Tooltip | null>({
    create: () => null,
    update(tip, change) {
      const { head, empty } = change.newSelection.main;
      const asked = change.effects.find((effect) => effect.is(pinTip));
      const tapped = change.isUserEvent("select.pointer") && empty && isUnderlined({ state: change.startState }, head);
      if (asked?.value || tapped) return tipAt(change.startState, head);
      return asked || change.docChanged || change.selection ? null : tip;
    },
    provide: (field) => showTooltip.from(field),
  });

  const unpin = (view: EditorView): boolean => {
    if (!view.state.field(pinned)) return false;
    view.dispatch({ effects: pinTip.of(false) });
    return true;
  };

  return [
    pinned,
    hoverTooltip(({ state }, position) => (state.field(pinned) ? null : tipAt(state, position)), {
      hideOnChange: true,
    }),
    keymap.of([{ key: "Escape", run: unpin }]),
    ViewPlugin.define(() => ({ destroy: () => unmount?.() })),
  ];
}
