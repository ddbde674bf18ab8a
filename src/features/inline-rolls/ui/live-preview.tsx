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
    private readonly spot: RollAnchor,
    private readonly context: WidgetContext,
    private readonly rolling: Rolling,
    tag: "span" | "div"
  ) {
    super(tag);
  }

  override eq({ spot, context }: RollAnchorWidget): boolean {
    return spot.id === this.spot.id && context.path === this.context.path;
  }

  protected mount(element: HTMLElement): () => void {
    element.className = `wm-inline wm-inline-${this.spot.is === "code" ? "code" : "table"}`;
    element.addEventListener("mousedown", pressInPlace);
    return mountWidget(element, this.context, <RollAnchorView spot={this.spot} rolling={this.rolling} />);
  }

  /** A click on a plain value is the editor's, and shows the code. */
  override ignoreEvent(event: Event): boolean {
    const target = event.target as Element;
    return !target.closest?.(".wm-inline-value, .wm-inline-fault") || target.closest("a") !== null;
  }
}

/** Reads only the lines on screen, so that a note with nothing to roll costs next to nothing. */
function showsSpot({ state: { doc }, visibleRanges }: EditorView): boolean {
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

function decorationFor(spot: RollAnchor, widget: WidgetType, state: EditorState): Range<Decoration>[] {
  const line = state.doc.line(spot.line);
  const from = line.from + spot.start;
  const to = line.from + spot.end;
  if (spot.is !== "code") return [Decoration.widget({ widget, side: 1 }).range(line.to)];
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
    const spots = TABLE_RULE.test(text) || LIST_ITEM.test(text) ? rolling.spots.in(path, text) : [];
    const tables = spots.filter((spot) => standsAbove(spot, state, hasTableEditor));
    return Decoration.set(
      tables.map((spot) => {
        const widget = new RollAnchorWidget(spot, { app, path }, rolling, "div");
        return Decoration.widget({ widget, block: true, side: -1 }).range(state.doc.line(spot.line).from);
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
    if (path === undefined || isCell || !isLivePreview(state) || !showsSpot(view)) return Decoration.none;
    const spots = rolling.spots
      .in(path, state.doc.toString())
      .filter((spot) => !standsAbove(spot, state, hasTableEditor));
    return Decoration.set(
      spots.flatMap((spot) => decorationFor(spot, new RollAnchorWidget(spot, { app, path }, rolling, "span"), state)),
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
