import type { Extension } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { rangeOf } from "./fences";
import type { EditorHost } from "../../../widgets/editor/host";
import { explanationAt } from "./tips";

/** Says whether there was anywhere to go. */
export function goToDefinition(host: EditorHost, view: EditorView, position: number): boolean {
  const place = explanationAt(host, view.state, position)?.definition;
  if (!place) return false;
  if (place.path === host.pathOf(view.state)) {
    const { from, to } = rangeOf(view.state.doc, place);
    view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    view.focus();
  } else host.app.openPlace(place);
  return true;
}

export const definitionClicks = (host: EditorHost): Extension =>
  EditorView.domEventHandlers({
    mousedown(event, view) {
      const onCode =
        (event.target as Element).closest('[class*="wm-code-"]') && !(event.target as Element).closest(".wm");
      const position =
        (event.ctrlKey || event.metaKey) && event.button === 0 && onCode ? view.posAtCoords(event) : null;
      return position !== null && goToDefinition(host, view, position);
    },
  });
