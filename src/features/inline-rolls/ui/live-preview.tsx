/** Inline code and table dice in Live Preview. */
import { EditorState, Extension, Range, StateField } from "@codemirror/state";
import { Decoration, DecorationSet, EditorView, ViewPlugin, ViewUpdate, WidgetType } from "@codemirror/view";
import { h } from "preact";
import { inlineCodeIn } from "../../../markdown/inline-code";
import type { WidgetContext } from "../../../widgets/context";
import { mountWidget } from "../../../widgets/mount";
import type { EditorHost } from "../../../widgets/editor/host";
import { MountedWidget } from "../../../widgets/editor/mounted-widget";
import { Rolling, RollAnchorView } from "./roll-anchor-view";
import { isRuleLine, RollAnchor } from "./roll-anchors";

/** Left to the browser, a press on a button may also move the cursor there, which swaps the widget for its code. */
function pressInPlace(event: MouseEvent): void {
  const button = (event.target as Element).closest("button");
  if (!button) return;
  event.preventDefault();
  button.focus({ preventScroll: true });
}

class RollAnchorWidget extends MountedWidget {
  constructor(
    private readonly anchor: RollAnchor,
    private readonly context: WidgetContext,
    private readonly rolling: Rolling,
    tag: "span" | "div"
  ) {
    super(tag);
  }

  override eq({ anchor, context }: RollAnchorWidget): boolean {
    return anchor.id === this.anchor.id && context.path === this.context.path;
  }

  protected mount(element: HTMLElement): () => void {
    element.className = `wm-inline wm-inline-${this.anchor.is === "code" ? "code" : "table"}`;
    element.addEventListener("mousedown", pressInPlace);
    return mountWidget(element, this.context, <RollAnchorView anchor={this.anchor} rolling={this.rolling} />);
  }

  /** A click on a plain value is the editor's, and shows the code. */
  override ignoreEvent(event: Event): boolean {
    const target = event.target as Element;
    return !target.closest?.(".wm-inline-value, .wm-inline-fault") || target.closest("a") !== null;
  }
}

/** Reads only the lines on screen, so that a note with nothing to roll costs next to nothing. */
function showsRollAnchor({ state: { doc }, visibleRanges }: EditorView): boolean {
  return visibleRanges.some(({ from, to }) => {
    const first = doc.lineAt(from);
    const last = doc.lineAt(to);
    if (!/wm:|\|/.test(doc.sliceString(first.from, last.to))) return false;
    for (let line = first.number; line <= last.number; line++) {
      const { text } = doc.line(line);
      if (inlineCodeIn(text).length > 0) return true;
      if (text.includes("|") && line < doc.lines && isRuleLine(doc.line(line + 1).text)) return true;
    }
    return false;
  });
}

function decorationFor(anchor: RollAnchor, widget: WidgetType, state: EditorState): Range<Decoration>[] {
  const line = state.doc.line(anchor.line);
  const from = line.from + anchor.start;
  const to = line.from + anchor.end;
  if (anchor.is !== "code") return [Decoration.widget({ widget, side: 1 }).range(line.to)];
  const touched = state.selection.ranges.some((range) => range.from <= to && range.to >= from);
  return touched ? [] : [Decoration.replace({ widget }).range(from, to)];
}

/** The line under a table's header, outside any quote or list. Only such a table gets the app's table editor. */
const TABLE_RULE = /^(?=.*\|)[|:-][|:\- \t]*$/m;

const LIST_ITEM = /^(?:[-*+]|\d+[.)])\s/m;

/** A list has no header to hold its die, and the app's table editor covers a table's lines. */
function standsAbove({ is, line }: RollAnchor, { doc }: EditorState, hasTableEditor: boolean): boolean {
  if (is === "list") return LIST_ITEM.test(doc.line(line).text);
  return hasTableEditor && is === "table" && line < doc.lines && TABLE_RULE.test(doc.line(line + 1).text);
}

/** The dice that take a line of their own, which only a state field may add. */
function diceAboveTables({ app, pathOf, isLivePreview, hasTableEditor }: EditorHost, rolling: Rolling): Extension {
  const decorate = (state: EditorState): DecorationSet => {
    const path = pathOf(state);
    if (path === undefined || !isLivePreview(state)) return Decoration.none;
    const text = state.doc.toString();
    const anchors = TABLE_RULE.test(text) || LIST_ITEM.test(text) ? rolling.anchors.in(path, text) : [];
    const tables = anchors.filter((anchor) => standsAbove(anchor, state, hasTableEditor));
    return Decoration.set(
      tables.map((anchor) => {
        const widget = new RollAnchorWidget(anchor, { app, path }, rolling, "div");
        return Decoration.widget({ widget, block: true, side: -1 }).range(state.doc.line(anchor.line).from);
      })
    );
  };
  return StateField.define<DecorationSet>({
    create: decorate,
    update: (dice, { docChanged, state, startState }) =>
      docChanged || isLivePreview(state) !== isLivePreview(startState) ? decorate(state) : dice,
    provide: (field) => EditorView.decorations.from(field),
  });
}

function spotsInLines({ app, pathOf, isLivePreview, hasTableEditor }: EditorHost, rolling: Rolling): Extension {
  const decorate = (view: EditorView): DecorationSet => {
    const { state } = view;
    const path = pathOf(state);
    // The editor of a table's cell has the note's path and only the cell's text.
    const isCell = view.dom.closest("td, th") !== null;
    if (path === undefined || isCell || !isLivePreview(state) || !showsRollAnchor(view)) return Decoration.none;
    const anchors = rolling.anchors
      .in(path, state.doc.toString())
      .filter((anchor) => !standsAbove(anchor, state, hasTableEditor));
    return Decoration.set(
      anchors.flatMap((anchor) =>
        decorationFor(anchor, new RollAnchorWidget(anchor, { app, path }, rolling, "span"), state)
      ),
      true
    );
  };
  return ViewPlugin.define(
    (view) => ({
      decorations: decorate(view),
      update({ view, docChanged, viewportChanged, selectionSet, state, startState }: ViewUpdate) {
        const switched = isLivePreview(state) !== isLivePreview(startState);
        if (docChanged || viewportChanged || selectionSet || switched) this.decorations = decorate(view);
      },
    }),
    { decorations: (plugin) => plugin.decorations }
  );
}

export const liveRollAnchors = (host: EditorHost, rolling: Rolling): Extension => [
  spotsInLines(host, rolling),
  diceAboveTables(host, rolling),
];
