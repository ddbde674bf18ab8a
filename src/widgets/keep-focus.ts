/**
 * When a redraw takes away the field that has the focus, CodeMirror claims it, and the GM's next keys land in the note.
 * So the widget takes the focus itself, in the same turn as the redraw.
 */
import { options } from "preact";

let lastFocused: HTMLElement | undefined;

const holdsFocus = (widget: HTMLElement): boolean => widget.contains(widget.ownerDocument.activeElement);

options.debounceRendering = (redraw) =>
  void Promise.resolve().then(() => {
    const widget = lastFocused && holdsFocus(lastFocused) ? lastFocused : undefined;
    redraw();
    if (widget && widget.ownerDocument.activeElement === widget.ownerDocument.body)
      widget.focus({ preventScroll: true });
  });

/** Keeps the focus in a widget across redraws. Returns a function that stops doing so. */
export function keepFocus(widget: HTMLElement): () => void {
  const note = (): void => void (lastFocused = widget);
  widget.tabIndex = -1;
  widget.addEventListener("focus", note, true);
  return () => {
    widget.removeEventListener("focus", note, true);
    widget.removeAttribute("tabindex");
    if (lastFocused === widget) lastFocused = undefined;
  };
}
