/** Tells of the word under the pointer. A phone has no pointer, so a tap on a problem or a command does the same. */
import { EditorState, Extension, StateEffect, StateField } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap, Rect, showTooltip, Tooltip, tooltips, ViewPlugin } from "@codemirror/view";
import { h } from "preact";
import { explain, Explanation } from "../engine/analysis/explain";
import type { Problem } from "../language/problem";
import { mountWidget } from "../widgets/mount";
import { draftOf } from "./draft";
import { fenceAt, pointAt, rangeOf } from "./fences";
import type { EditorHost } from "./host";
import { Tip } from "./tip";
import { applyFix, isUnderlined, markedRange } from "./underlines";

export function explanationAt(host: EditorHost, state: EditorState, position: number): Explanation | undefined {
  const point = pointAt(state.doc, position);
  const fence = fenceAt(state, point.line);
  const draft = fence && draftOf(host, state);
  return draft && explain(draft, fence.lines, point);
}

export function problemsAt(host: EditorHost, state: EditorState, position: number): Problem[] {
  return (draftOf(host, state)?.problems ?? []).filter((problem) => {
    const { from, to } = markedRange(state.doc, problem);
    return from <= position && position <= to;
  });
}

/** Pixels that keep a tip off its word's underline and off the pane's edge. */
const GAP = 4;

function spaceIn({ scrollDOM }: EditorView): Rect {
  const { top, bottom, left, right } = scrollDOM.getBoundingClientRect();
  return { top, bottom, left: left + 2 * GAP, right: right - 2 * GAP };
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
      return { dom, offset: { x: 0, y: GAP } };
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
    // The app's panes contain their layout, which would throw a fixed tooltip off its word and clip a wide one.
    tooltips({ position: "absolute", tooltipSpace: spaceIn }),
    ViewPlugin.define(() => ({ destroy: () => unmount?.() })),
  ];
}
